#include "app/career/book-page.h"

#include <glib/gi18n.h>

#include "app/career/book-words.h"
#include "app/career/counts.h"
#include "app/career/damage-bar.h"
#include "app/career/locks.h"
#include "app/common/portrait.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "render/hud/build-words.h"

static const struct
{
  const char *title, *unmet;
} chapters[CAVE_N_CHAPTERS] = {
  { N_ ("Enemies"), N_ ("It is down there somewhere.") },
  { N_ ("Items"), N_ ("Look in offers, shops and chests.") },
  { N_ ("Weapons"), N_ ("Look on racks, in shops and in chests.") },
  { N_ ("Combos"), N_ ("Some things go well together. Hold these at once to learn their name.") },
};

struct _CaveBookPage
{
  AdwBin parent_instance;

  AdwBin *damage;
  GtkBox *tabs, *pictures, *figures;
  GtkFlowBox *entries;
  GtkLabel *title, *line;
  GtkWidget *depth_note;

  CaveProgress *progress;
  gboolean is_everything_open;
  CaveChapter chapter;
};

G_DEFINE_FINAL_TYPE (CaveBookPage, cave_book_page, ADW_TYPE_BIN)

static gboolean
has_met (CaveBookPage *self, const CaveBookEntry *entry)
{
  return cave_book_has (self->progress->book, self->chapter, entry->name);
}

static const char *
name_entry (CaveBookPage *self, const CaveBookEntry *entry)
{
  return has_met (self, entry) ? cave_entry_title (entry) : _ ("Not Met Yet");
}

static void
add_portraits (CaveBookPage *self, GtkBox *box, const CaveBookEntry *entry)
{
  g_autoptr (GPtrArray) parts = cave_entry_list_parts (entry);

  for (guint i = 0; i < parts->len; i++)
    {
      GtkWidget *portrait =
        cave_portrait_new (cave_sprite_of_definition (parts->pdata[i]), !has_met (self, entry));

      gtk_widget_set_hexpand (portrait, TRUE);
      gtk_box_append (box, portrait);
    }
}

static void
show_figures (CaveBookPage *self, const CaveBookEntry *entry)
{
  g_autoptr (GPtrArray) figures = cave_entry_list_figures (entry);
  g_autoptr (GPtrArray) parts = cave_entry_list_parts (entry);

  for (guint i = 0; i < figures->len; i += 2)
    {
      GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
      GtkWidget *name = cave_paragraph_new (figures->pdata[i], "muted");

      gtk_widget_set_hexpand (name, TRUE);
      gtk_box_append (row, name);
      gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", figures->pdata[i + 1],
                                         "css-classes", (const char *[]){ "heading", NULL }, NULL));
      gtk_box_append (self->figures, GTK_WIDGET (row));
    }

  for (guint i = 0; entry->combo != NULL && i < parts->len; i++)
    {
      g_autofree char *part = cave_describe_definition (parts->pdata[i]);

      gtk_box_append (self->figures, cave_paragraph_new (part, "muted"));
    }
}

/* An item that a feat withholds cannot be found yet. */
static char *
give_hint (CaveBookPage *self, const CaveBookEntry *entry)
{
  if (self->chapter == CAVE_CHAPTER_ITEMS && !self->is_everything_open &&
      !cave_progress_is_open (self->progress, &cave_item_schema, entry->name))
    return cave_describe_lock (cave_feat_opening (&cave_item_schema, entry->name), self->progress);

  return g_strdup (_ (chapters[self->chapter].unmet));
}

static char *
describe_entry (CaveBookPage *self, const CaveBookEntry *entry)
{
  const char *line = cave_entry_line (entry);

  return has_met (self, entry) ? g_strdup (line != NULL ? line : "") : give_hint (self, entry);
}

static void
on_entry_selected (CaveBookPage *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->entries);
  const CaveBookEntry *entry =
    selected != NULL ? g_object_get_data (selected->data, "entry") : NULL;
  g_autofree char *line = NULL;

  if (entry == NULL)
    return;

  line = describe_entry (self, entry);
  gtk_label_set_text (self->title, name_entry (self, entry));
  gtk_label_set_text (self->line, line);
  gtk_widget_set_visible (self->depth_note,
                          self->chapter == CAVE_CHAPTER_ENEMIES && has_met (self, entry));

  cave_remove_children (self->pictures);
  cave_remove_children (self->figures);
  add_portraits (self, self->pictures, entry);
  if (has_met (self, entry))
    show_figures (self, entry);
}

/* A gamepad moves only the focus. */
static void
on_cell_focused (GtkWidget *cell)
{
  if (gtk_widget_has_focus (cell))
    gtk_flow_box_select_child (GTK_FLOW_BOX (gtk_widget_get_parent (cell)),
                               GTK_FLOW_BOX_CHILD (cell));
}

static GtkWidget *
make_cell (CaveBookPage *self, const CaveBookEntry *entry)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *pictures = g_object_new (GTK_TYPE_BOX, "spacing", 2, NULL);
  GtkWidget *caption =
    cave_paragraph_new (has_met (self, entry) ? cave_entry_title (entry) : "?", "caption");
  GtkWidget *cell = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
  g_autofree char *line = describe_entry (self, entry);

  g_object_set (caption, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1,
                "vexpand", TRUE, NULL);
  add_portraits (self, pictures, entry);
  gtk_box_append (box, GTK_WIDGET (pictures));
  gtk_box_append (box, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name_entry (self, entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  line, -1);
  g_object_set_data (G_OBJECT (cell), "entry", (gpointer) entry);
  g_signal_connect (cell, "notify::has-focus", G_CALLBACK (on_cell_focused), NULL);
  return cell;
}

/* It opens at the first entry that has been met. */
static void
open_chapter (CaveBookPage *self, CaveChapter chapter)
{
  const GArray *entries = cave_book_entries (chapter);
  int first = -1;

  while (gtk_flow_box_get_child_at_index (self->entries, 0) != NULL)
    gtk_flow_box_remove (self->entries,
                         GTK_WIDGET (gtk_flow_box_get_child_at_index (self->entries, 0)));

  self->chapter = chapter;
  for (int i = 0; i < (int) entries->len; i++)
    {
      const CaveBookEntry *entry = &g_array_index (entries, CaveBookEntry, i);

      gtk_flow_box_append (self->entries, make_cell (self, entry));
      if (first < 0 && has_met (self, entry))
        first = i;
    }

  gtk_flow_box_select_child (self->entries,
                             gtk_flow_box_get_child_at_index (self->entries, MAX (first, 0)));
}

static void
on_tab_toggled (CaveBookPage *self, GtkToggleButton *tab)
{
  if (gtk_toggle_button_get_active (tab))
    open_chapter (self, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (tab), "chapter")));
}

static void
add_tab (CaveBookPage *self, CaveChapter chapter)
{
  CaveCount count = cave_count_chapter (self->progress->book, chapter);
  g_autofree char *label =
    g_strdup_printf ("%s %d/%d", _ (chapters[chapter].title), count.done, count.all);
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->tabs));
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "group", first, NULL);

  g_object_set_data (G_OBJECT (tab), "chapter", GUINT_TO_POINTER (chapter));
  g_signal_connect_object (tab, "toggled", G_CALLBACK (on_tab_toggled), self, G_CONNECT_SWAPPED);
  gtk_box_append (self->tabs, tab);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), first == NULL);
}

static void
cave_book_page_finalize (GObject *object)
{
  cave_record_free (CAVE_BOOK_PAGE (object)->progress);

  G_OBJECT_CLASS (cave_book_page_parent_class)->finalize (object);
}

static void
cave_book_page_class_init (CaveBookPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_book_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("book-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveBookPage, damage);
  gtk_widget_class_bind_template_child (widget_class, CaveBookPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, CaveBookPage, entries);
  gtk_widget_class_bind_template_child (widget_class, CaveBookPage, pictures);
  gtk_widget_class_bind_template_child (widget_class, CaveBookPage, title);
  gtk_widget_class_bind_template_child (widget_class, CaveBookPage, line);
  gtk_widget_class_bind_template_child (widget_class, CaveBookPage, figures);
  gtk_widget_class_bind_template_child (widget_class, CaveBookPage, depth_note);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_selected);
}

static void
cave_book_page_init (CaveBookPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cave_book_page_new (const CaveCareer *career, int slot)
{
  CaveBookPage *self = g_object_new (CAVE_TYPE_BOOK_PAGE, NULL);

  self->progress = cave_record_copy (career->progress);
  self->is_everything_open = cave_opened_progress (career) == NULL;
  cave_show_progress_damage (self->damage, career, slot, CAVE_PLACE_BOOK);
  for (CaveChapter chapter = 0; chapter < CAVE_N_CHAPTERS; chapter++)
    add_tab (self, chapter);

  return GTK_WIDGET (self);
}
