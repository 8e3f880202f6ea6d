#include "app/editor/panels/loot-row.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/form.h"
#include "app/forms/inputs.h"
#include "dungeon/definitions/titles.h"
#include "edit/definitions.h"

struct _CaveLootRow
{
  GtkListBoxRow parent_instance;

  AdwBin *target_bin, *weight_bin;
  GtkProgressBar *bar;
  GtkLabel *odds, *limits;
  GtkToggleButton *fold;
  CaveForm *form;
  GtkDropDown *target;
  GtkSpinButton *weight;

  CaveDocument *document; /* Borrowed, as are the table and the entry. */
  CaveLootTable *table;
  CaveLootEntry *entry; /* NULL while the controls are being set. */
  GPtrArray *names;     /* The chooser's lines: `n_items` items, then tables. */
  guint n_items;
  gboolean is_adjusting; /* The weight has changed since its field took the focus. */
};

G_DEFINE_FINAL_TYPE (CaveLootRow, cave_loot_row, GTK_TYPE_LIST_BOX_ROW)

static void
on_target_chosen (CaveLootRow *self)
{
  guint index = gtk_drop_down_get_selected (self->target);
  const char *name = index < self->names->len ? self->names->pdata[index] : NULL;

  if (self->entry != NULL && name != NULL)
    cave_edit_point_entry (self->document, self->entry, index < self->n_items ? name : NULL,
                           index < self->n_items ? NULL : name);
}

static void
on_weight_changed (CaveLootRow *self)
{
  if (self->entry == NULL)
    return;

  (self->is_adjusting ? cave_document_amend : cave_document_set) (
    self->document, self->entry, "weight", cave_spinner_get (self->weight));
  self->is_adjusting = TRUE;
}

static void
on_focus_entered (CaveLootRow *self)
{
  self->is_adjusting = FALSE;
}

static void
on_fold_toggled (CaveLootRow *self)
{
  cave_form_show (self->form, self->document,
                  gtk_toggle_button_get_active (self->fold) ? self->entry : NULL);
}

/* Those that are not as by default. */
static void
show_limits (CaveLootRow *self, const CaveLootEntry *entry)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (entry->count != 1 || entry->max_count > entry->count)
    g_string_printf (text, entry->max_count > entry->count ? "×%d–%d  " : "×%d  ", entry->count,
                     entry->max_count);

  if (entry->max_depth < CAVE_DEEPEST)
    g_string_append_printf (text, _ ("at depths %d to %d"), entry->min_depth, entry->max_depth);
  else if (entry->min_depth > 1)
    g_string_append_printf (text, _ ("from depth %d"), entry->min_depth);

  cave_label_printf (self->limits, "%s", text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->limits), text->len > 0);
}

static void
on_remove_clicked (CaveLootRow *self)
{
  cave_document_remove (self->document, self->table, "entries", self->entry);
}

/* Adds a map's names, and `chosen` if it is not among them. Sets `index` to where `chosen` is. */
static void
list_names (CaveLootRow *self, const GPtrArray *map, const char *chosen, guint *index)
{
  for (guint i = 0; i <= map->len; i++)
    {
      const char *name = i < map->len ? cave_map_key (map->pdata[i]) : chosen;

      if (name == NULL || (i == map->len && cave_map_find (map, name) != NULL))
        continue;
      if (name == chosen)
        *index = self->names->len;
      g_ptr_array_add (self->names, (gpointer) name);
    }
}

static void
show_targets (CaveLootRow *self, const CaveLootEntry *entry)
{
  const CaveCatalogue *catalogue = cave_document_get_catalogue (self->document);
  const char *nothing = g_intern_static_string (CAVE_NOTHING);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint index = 0;

  g_ptr_array_set_size (self->names, 0);
  g_ptr_array_add (self->names, (gpointer) nothing);
  list_names (self, catalogue->items, entry->item != nothing ? entry->item : NULL, &index);
  self->n_items = self->names->len;
  list_names (self, catalogue->loot_tables, entry->table, &index);

  for (guint i = 0; i < self->names->len; i++)
    {
      const char *name = self->names->pdata[i];

      g_ptr_array_add (
        labels, i < self->n_items
                  ? g_strdup (cave_catalogue_title (catalogue, &cave_item_schema, name))
                  : g_strdup_printf (_ ("Table: %s"), cave_catalogue_title (
                                                        catalogue, &cave_loot_table_schema, name)));
    }

  cave_chooser_show (self->target, (const char *const *) labels->pdata, index);
}

void
cave_loot_row_show (CaveLootRow *self, CaveLootTable *table, CaveLootEntry *entry, int depth)
{
  double weight, share;

  self->entry = NULL;
  cave_form_show (self->form, self->document,
                  gtk_toggle_button_get_active (self->fold) ? entry : NULL);
  if (entry == NULL)
    return;

  weight = cave_loot_entry_weight (entry, depth);
  share = weight > 0 ? weight / cave_loot_table_weight (table, depth) : 0;
  show_targets (self, entry);
  show_limits (self, entry);
  cave_spinner_show (self->weight, (CaveValue){ .number = entry->weight });
  gtk_progress_bar_set_fraction (self->bar, share);
  cave_label_printf (self->odds, _ ("%.3g%%"), 100 * share);

  self->table = table;
  self->entry = entry;
}

static void
cave_loot_row_finalize (GObject *object)
{
  g_ptr_array_unref (CAVE_LOOT_ROW (object)->names);

  G_OBJECT_CLASS (cave_loot_row_parent_class)->finalize (object);
}

static void
cave_loot_row_class_init (CaveLootRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_loot_row_finalize;

  g_type_ensure (CAVE_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("loot-row"));
  gtk_widget_class_bind_template_child (widget_class, CaveLootRow, target_bin);
  gtk_widget_class_bind_template_child (widget_class, CaveLootRow, weight_bin);
  gtk_widget_class_bind_template_child (widget_class, CaveLootRow, bar);
  gtk_widget_class_bind_template_child (widget_class, CaveLootRow, odds);
  gtk_widget_class_bind_template_child (widget_class, CaveLootRow, limits);
  gtk_widget_class_bind_template_child (widget_class, CaveLootRow, fold);
  gtk_widget_class_bind_template_child (widget_class, CaveLootRow, form);
  gtk_widget_class_bind_template_callback (widget_class, on_fold_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
cave_loot_row_init (CaveLootRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->names = g_ptr_array_new ();
  self->target = cave_chooser_new (_ ("What It Drops"));
  self->weight = cave_spinner_new (cave_schema_field (&cave_loot_entry_schema, "weight"));
  cave_spinner_follow_typing (self->weight);
  cave_form_skip (self->form, "weight");
  adw_bin_set_child (self->target_bin, GTK_WIDGET (self->target));
  adw_bin_set_child (self->weight_bin, GTK_WIDGET (self->weight));

  g_signal_connect_object (self->target, "notify::selected", G_CALLBACK (on_target_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->weight, "value-changed", G_CALLBACK (on_weight_changed), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
cave_loot_row_new (CaveDocument *document)
{
  CaveLootRow *self = g_object_new (CAVE_TYPE_LOOT_ROW, NULL);

  self->document = document;
  return GTK_WIDGET (self);
}
