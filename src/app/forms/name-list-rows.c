/* The rows for a list of names: tags, which are typed, and items or weapons, which are chosen. */
#include <glib/gi18n.h>

#include "app/common/counter.h"
#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/inputs.h"
#include "base/text.h"
#include "dungeon/definitions/titles.h"

static CaveNames
get_names (const CaveBinding *self)
{
  const CaveNames *names = cave_field_get (self->field, self->resolved).pointer;

  return names != NULL ? *names : (CaveNames){ 0 };
}

static CaveValue
value_of (const CaveNames *names)
{
  return (CaveValue){ .pointer = names->count > 0 ? g_memdup2 (names, sizeof *names) : NULL };
}

/* Those that fit. It counts the others. */
static CaveNames
read_tags (const CaveBinding *self, int *n_left_out)
{
  g_auto (GStrv) words = g_strsplit (gtk_editable_get_text (self->second), ",", -1);
  CaveNames tags = { 0 };

  *n_left_out = 0;
  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *folded = cave_fold_name (*word);

      if (*folded == '\0' || cave_names_have (&tags, g_intern_string (folded)))
        continue;

      if (tags.count < CAVE_LONGEST_NAME_LIST && g_utf8_strlen (folded, -1) <= CAVE_LONGEST_NAME)
        tags.at[tags.count++] = g_intern_string (folded);
      else
        ++*n_left_out;
    }

  return tags;
}

/* The binding's one part is the line that warns. */
static void
on_tags_typed (CaveBinding *self)
{
  int n_left_out;
  CaveNames tags = read_tags (self, &n_left_out);

  cave_counter_show (self->counter, tags.count + n_left_out);
  gtk_widget_set_visible (self->parts->pdata[0], n_left_out > 0);
  cave_binding_type (self, value_of (&tags));
}

static GtkWidget *
build_tags (CaveBinding *self)
{
  GtkWidget *counter = cave_counter_new (CAVE_LONGEST_NAME_LIST);
  GtkWidget *row = cave_binding_add_column (self, counter);
  g_autofree char *limits =
    g_strdup_printf (_ ("Only %d tags are kept, and none of more than %d characters"),
                     CAVE_LONGEST_NAME_LIST, CAVE_LONGEST_NAME);
  GtkWidget *warning = cave_paragraph_new (limits, "error");

  self->counter = counter;
  g_ptr_array_add (self->parts, warning);
  gtk_widget_add_css_class (warning, "caption");
  gtk_widget_set_visible (warning, FALSE);
  self->second = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Words with commas between"),
                               "enable-undo", FALSE, NULL);
  gtk_accessible_update_property (self->second, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (self->field->label), -1);
  g_signal_connect_swapped (self->second, "changed", G_CALLBACK (on_tags_typed), self);
  gtk_box_append (self->control, self->second);
  gtk_box_append (self->control, warning);
  return row;
}

/* What has been typed is left alone while it means the same. */
static void
show_tags (CaveBinding *self, CaveValue value)
{
  int n_left_out;
  CaveNames tags = get_names (self), typed = read_tags (self, &n_left_out);
  g_autoptr (GString) text = g_string_new (NULL);

  if (tags.count == typed.count &&
      memcmp (tags.at, typed.at, (gsize) tags.count * sizeof *tags.at) == 0)
    return;

  for (int i = 0; i < tags.count; i++)
    g_string_append_printf (text, i > 0 ? ", %s" : "%s", tags.at[i]);

  gtk_editable_set_text (self->second, text->str);
}

const CaveRowType cave_tags_row = { build_tags, show_tags };

typedef struct
{
  CaveBinding *binding;
  int index;
  GtkWidget *box, *remove;
  GtkLabel *title;
} Line;

/* The items, and then the weapons if the field does not say of which sort its names are. */
static gconstpointer
find_candidate (const CaveBinding *self, guint index)
{
  const CaveCatalogue *catalogue = cave_document_get_catalogue (self->document);

  if (index < catalogue->items->len)
    return catalogue->items->pdata[index];

  index -= catalogue->items->len;
  return self->field->schema == NULL && index < catalogue->weapons->len
           ? catalogue->weapons->pdata[index]
           : NULL;
}

static void
set_names (CaveBinding *self, const CaveNames *names)
{
  cave_binding_set (self, value_of (names));
}

/* The chooser's first line only invites. */
static void
on_chosen (CaveBinding *self)
{
  gconstpointer chosen = find_candidate (self, gtk_drop_down_get_selected (self->second) - 1);
  CaveNames names = get_names (self);

  if (chosen == NULL || !cave_binding_is_live (self))
    return;

  names.at[names.count++] = cave_map_key (chosen);
  set_names (self, &names);
}

static void
on_remove_clicked (Line *line)
{
  CaveNames names = get_names (line->binding);

  names.count--;
  for (int i = line->index; i < names.count; i++)
    names.at[i] = names.at[i + 1];

  cave_give_up_focus (line->box);
  set_names (line->binding, &names);
}

static GtkWidget *
build_names (CaveBinding *self)
{
  self->second = cave_chooser_new (_ (self->field->label));
  g_signal_connect_swapped (self->second, "notify::selected", G_CALLBACK (on_chosen), self);
  g_ptr_array_set_free_func (self->parts, g_free);
  return cave_binding_add_column (self, self->second);
}

static void
add_line (CaveBinding *self)
{
  Line *line = g_new (Line, 1);

  *line = (Line){ self, (int) self->parts->len, g_object_new (GTK_TYPE_BOX, NULL),
                  cave_small_button_new ("list-remove-symbolic", "", G_CALLBACK (on_remove_clicked),
                                         line),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL) };
  gtk_widget_add_css_class (line->box, "member");
  gtk_box_append (GTK_BOX (line->box), GTK_WIDGET (line->title));
  gtk_box_append (GTK_BOX (line->box), line->remove);
  gtk_box_append (self->control, line->box);
  g_ptr_array_add (self->parts, line);
}

static void
show_line (const Line *line, const CaveNames *names)
{
  const CaveBinding *self = line->binding;
  const CaveCatalogue *catalogue = cave_document_get_catalogue (self->document);
  const char *name = names->at[line->index];
  const char *title = cave_catalogue_title (
    catalogue,
    cave_map_find (catalogue->items, name) != NULL ? &cave_item_schema : &cave_weapon_schema, name);
  g_autofree char *remove = g_strdup_printf (_ ("Remove “%s”"), title);

  cave_label_printf (line->title, "%s", title);
  cave_name_widget (line->remove, remove);
  gtk_widget_set_sensitive (line->remove,
                            names->count > 1 || !(self->field->flags & CAVE_FIELD_REQUIRED));
}

static void
show_names (CaveBinding *self, CaveValue value)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  CaveNames names = get_names (self);

  g_ptr_array_add (labels, _ ("Add…"));
  for (guint i = 0; find_candidate (self, i) != NULL; i++)
    g_ptr_array_add (labels, (gpointer) cave_definition_title (find_candidate (self, i)));

  cave_chooser_show (self->second, (const char *const *) labels->pdata, 0);
  gtk_widget_set_sensitive (self->second, names.count < (self->field->codec == &cave_names_codec
                                                           ? CAVE_LONGEST_NAME_LIST
                                                           : CAVE_MANY_NAMES));

  while ((int) self->parts->len < names.count)
    add_line (self);

  for (int i = 0; i < (int) self->parts->len; i++)
    {
      gtk_widget_set_visible (((Line *) self->parts->pdata[i])->box, i < names.count);
      if (i < names.count)
        show_line (self->parts->pdata[i], &names);
    }
}

const CaveRowType cave_names_row = { build_names, show_names };
