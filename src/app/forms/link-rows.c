/* The rows for what a record refers to, and for what refers to it. Each link is a line, with a
 * button that goes to its other end and one that cuts it; a chooser adds another. */
#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/inputs.h"
#include "edit/wires.h"

/* The wire tool serves for what these leave out. */
#define MOST_LINES 64
#define MOST_CANDIDATES 200

typedef struct
{
  CaveBinding *binding;
  GtkWidget *box, *jump, *remove;
  GtkLabel *title;

  /* What it shows, which is the document's until the next change. */
  gpointer holder;
  const CaveField *field;
  const char *id;
  gpointer other; /* The part at the far end; NULL if the id names nothing. */
} Line;

static CaveFloor *
get_floor (const CaveBinding *self)
{
  return cave_document_get_floor (self->document);
}

static gboolean
shows_listeners (const CaveBinding *self)
{
  return self->field->type == CAVE_FIELD_ID;
}

static void
on_jump_clicked (const Line *line)
{
  guint index;

  if (cave_floor_find_part (get_floor (line->binding), line->other, &index))
    gtk_widget_activate_action (line->box, "editor.show-part", "u", index);
}

static void
on_remove_clicked (const Line *line)
{
  cave_give_up_focus (line->box);
  cave_edit_unlink (line->binding->document, line->holder, line->field, line->id);
}

static Line *
get_line (CaveBinding *self, guint index)
{
  Line *line;

  if (index < self->parts->len)
    return self->parts->pdata[index];

  line = g_new (Line, 1);
  *line =
    (Line){ self, g_object_new (GTK_TYPE_BOX, NULL),
            cave_small_button_new ("go-jump-symbolic", "", G_CALLBACK (on_jump_clicked), line),
            cave_small_button_new ("list-remove-symbolic", "", G_CALLBACK (on_remove_clicked),
                                   line),
            g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                          PANGO_ELLIPSIZE_MIDDLE, NULL) };
  gtk_widget_add_css_class (line->box, "member");
  gtk_box_append (GTK_BOX (line->box), GTK_WIDGET (line->title));
  gtk_box_append (GTK_BOX (line->box), line->jump);
  gtk_box_append (GTK_BOX (line->box), line->remove);
  gtk_box_append (self->control, line->box);
  g_ptr_array_add (self->parts, line);
  return line;
}

static char *
describe_far_end (const Line *line)
{
  g_autofree char *part = NULL;
  guint page;

  if (line->other == NULL)
    return g_strdup_printf (_ ("“%s”, which nothing has"), line->id);

  part = cave_part_describe (line->other, cave_document_get_catalogue (line->binding->document));
  if (shows_listeners (line->binding) && cave_record_is (line->holder, &cave_page_schema) &&
      g_ptr_array_find (((const CaveObject *) line->other)->pages, line->holder, &page))
    return g_strdup_printf (_ ("%s, page %u"), part, page + 1);

  return g_steal_pointer (&part);
}

static void
show_line (const Line *line)
{
  g_autofree char *title = describe_far_end (line);
  g_autofree char *jump = g_strdup_printf (_ ("Go to “%s”"), title);
  g_autofree char *remove = g_strdup_printf (_ ("Remove “%s”"), title);

  cave_label_printf (line->title, "%s", title);
  cave_name_widget (line->jump, jump);
  cave_name_widget (line->remove, remove);
  gtk_widget_set_sensitive (line->jump, line->other != NULL);
}

/* Once the first `count` lines have their links. The chooser's first line only invites. */
static void
show_lines (CaveBinding *self, guint count)
{
  const char *invitation = self->field->type == CAVE_FIELD_REFERENCE ? _ ("Choose…") : _ ("Add…");

  for (guint i = 0; i < self->parts->len; i++)
    {
      gtk_widget_set_visible (get_line (self, i)->box, i < count);
      if (i < count)
        show_line (get_line (self, i));
    }

  cave_chooser_show (self->second, (const char *[]){ invitation, NULL }, 0);
}

static void
show_sources (CaveBinding *self, CaveValue value)
{
  guint count;
  char *const *ids = cave_holder_get_ids (self->record, self->field, &count);
  g_autoptr (GHashTable) parts = count > 0 ? cave_floor_index_ids (get_floor (self)) : NULL;

  for (guint i = 0; i < count; i++)
    {
      Line *line = get_line (self, i);

      line->holder = self->record;
      line->field = self->field;
      line->id = ids[i];
      line->other = g_hash_table_lookup (parts, ids[i]);
    }

  show_lines (self, count);
  gtk_widget_set_sensitive (self->second, count < CAVE_MOST_WIRES);
}

static void
show_listeners (CaveBinding *self, CaveValue value)
{
  g_autoptr (GArray) links = cave_floor_list_links (get_floor (self), self->record, G_MAXUINT);
  guint count = 0;

  for (guint i = 0; i < links->len && count < MOST_LINES; i++)
    {
      const CaveLink *link = &g_array_index (links, CaveLink, i);
      Line *line;

      if (link->kind == CAVE_LINK_WAY || link->from != self->record)
        continue;

      line = get_line (self, count++);
      line->holder = link->holder;
      line->field = link->field;
      line->id = value.text;
      line->other = link->to;
    }

  show_lines (self, count);
  gtk_widget_set_sensitive (self->second, cave_part_gives_a_signal (self->record));
}

/* The record, or the speaker whose page it is. */
static gconstpointer
find_own_part (const CaveBinding *self)
{
  const GPtrArray *objects = get_floor (self)->objects;

  for (guint i = 0; i < objects->len && cave_record_is (self->record, &cave_page_schema); i++)
    {
      const CaveObject *object = objects->pdata[i];

      if (object->type == CAVE_OBJECT_SPEAKER &&
          g_ptr_array_find (object->pages, self->record, NULL))
        return object;
    }

  return self->record;
}

static gboolean
is_candidate (const CaveBinding *self, gconstpointer part)
{
  const CaveField *when;

  if (part == self->record)
    return FALSE;
  if (!shows_listeners (self))
    return (self->field->type == CAVE_FIELD_REFERENCE || cave_part_gives_a_signal (part)) &&
           !cave_holder_has (self->record, self->field, cave_part_id (part));

  when = cave_record_field (part, "when");
  return when != NULL && !cave_holder_has (part, when, cave_part_id (self->record));
}

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer data)
{
  CaveCell here = *(const CaveCell *) data;

  return cave_cell_distance (cave_area_clamp (cave_part_area (*(const gpointer *) a), here), here) -
         cave_cell_distance (cave_area_clamp (cave_part_area (*(const gpointer *) b), here), here);
}

/* The nearest first. */
static GPtrArray *
list_candidates (const CaveBinding *self)
{
  const CaveFloor *floor = get_floor (self);
  CaveCell here = cave_area_corner (cave_part_area (find_own_part (self)));
  GPtrArray *parts = g_ptr_array_new ();

  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    if (is_candidate (self, cave_floor_part (floor, i)))
      g_ptr_array_add (parts, cave_floor_part (floor, i));

  g_ptr_array_sort_with_data (parts, compare_nearness, &here);
  g_ptr_array_set_size (parts, (int) MIN (parts->len, MOST_CANDIDATES));
  return parts;
}

static void
on_opening (CaveBinding *self)
{
  g_autoptr (GPtrArray) parts = list_candidates (self);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  GtkStringList *shown = GTK_STRING_LIST (gtk_drop_down_get_model (self->second));

  g_ptr_array_add (labels, g_strdup (gtk_string_list_get_string (shown, 0)));
  for (guint i = 0; i < parts->len; i++)
    g_ptr_array_add (
      labels, cave_part_describe (parts->pdata[i], cave_document_get_catalogue (self->document)));

  cave_chooser_show (self->second, (const char *const *) labels->pdata, 0);
}

static void
on_chosen (CaveBinding *self)
{
  guint index = gtk_drop_down_get_selected (self->second) - 1;
  g_autoptr (GPtrArray) parts = cave_binding_is_live (self) ? list_candidates (self) : NULL;
  gpointer part = parts != NULL && index < parts->len ? parts->pdata[index] : NULL;

  if (part == NULL)
    return;

  if (shows_listeners (self))
    cave_edit_link (self->document, get_floor (self), part, cave_record_field (part, "when"),
                    self->record);
  else
    cave_edit_link (self->document, get_floor (self), self->record, self->field, part);
}

static GtkWidget *
build (CaveBinding *self)
{
  self->second = cave_chooser_new (cave_binding_get_label (self));
  cave_chooser_fill_late (self->second, G_CALLBACK (on_opening), self);
  g_signal_connect_swapped (self->second, "notify::selected", G_CALLBACK (on_chosen), self);
  g_ptr_array_set_free_func (self->parts, g_free);
  return cave_binding_add_column (self, self->second);
}

const CaveRowType cave_sources_row = { build, show_sources };
const CaveRowType cave_listeners_row = { build, show_listeners, .label = N_ ("Wired to") };
