#include "app/editor/definitions/loot-row.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/form.h"
#include "app/forms/inputs.h"
#include "dungeon/definitions/titles.h"
#include "edit/definitions.h"

typedef struct
{
  const char *key, *name; /* The key is that of the entry which holds such a name. */
} Target;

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
  CaveLootEntry *entry;  /* NULL while the controls are being set. */
  GArray *targets;       /* A Target for each line of the chooser. */
  gboolean is_adjusting; /* The weight has changed since its field took the focus. */
};

G_DEFINE_FINAL_TYPE (CaveLootRow, cave_loot_row, GTK_TYPE_LIST_BOX_ROW)

static void
on_target_chosen (CaveLootRow *self)
{
  guint index = gtk_drop_down_get_selected (self->target);

  if (self->entry != NULL && index < self->targets->len)
    {
      Target target = g_array_index (self->targets, Target, index);

      cave_edit_point_entry (self->document, self->entry, target.key, target.name);
    }
}

static void
on_weight_changed (CaveLootRow *self)
{
  if (self->entry == NULL)
    return;

  if (self->is_adjusting)
    cave_document_amend (self->document, self->entry, "weight", cave_spinner_get (self->weight));
  else
    cave_document_set (self->document, self->entry, "weight", cave_spinner_get (self->weight));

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

static gboolean
find_target (const CaveLootRow *self, Target target, guint *index)
{
  for (*index = 0; *index < self->targets->len; ++*index)
    if (g_array_index (self->targets, Target, *index).name == target.name &&
        g_str_equal (g_array_index (self->targets, Target, *index).key, target.key))
      return TRUE;

  return FALSE;
}

static void
list_names (CaveLootRow *self, const char *key, const GPtrArray *map)
{
  for (guint i = 0; i < map->len; i++)
    g_array_append_vals (self->targets, &(Target){ key, cave_map_key (map->pdata[i]) }, 1);
}

static void
list_tags (CaveLootRow *self, const GPtrArray *items)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const CaveNames *tags = ((const CaveItem *) items->pdata[i])->tags;

      for (int j = 0; tags != NULL && j < tags->count; j++)
        if (g_hash_table_add (seen, (gpointer) tags->at[j]))
          g_array_append_vals (self->targets, &(Target){ "tag", tags->at[j] }, 1);
    }
}

static Target
target_of (const CaveLootEntry *entry)
{
  return entry->table != NULL    ? (Target){ "table", entry->table }
         : entry->weapon != NULL ? (Target){ "weapon", entry->weapon }
         : entry->tag != NULL    ? (Target){ "tag", entry->tag }
                                 : (Target){ "item", entry->item };
}

static char *
describe_target (const CaveCatalogue *catalogue, Target target)
{
  const CaveSchema *schema = cave_schema_field (&cave_loot_entry_schema, target.key)->schema;

  if (g_str_equal (target.key, "tag"))
    return g_strdup_printf (_ ("Tag: %s"), target.name);
  if (schema == &cave_item_schema)
    return g_strdup (cave_catalogue_title (catalogue, schema, target.name));

  return g_strdup_printf (schema == &cave_weapon_schema ? _ ("Weapon: %s") : _ ("Table: %s"),
                          cave_catalogue_title (catalogue, schema, target.name));
}

static void
show_targets (CaveLootRow *self, const CaveLootEntry *entry)
{
  const CaveCatalogue *catalogue = cave_document_get_catalogue (self->document);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  Target chosen = target_of (entry);
  guint index;

  g_array_set_size (self->targets, 0);
  g_array_append_vals (self->targets, &(Target){ "item", g_intern_static_string (CAVE_NOTHING) },
                       1);
  list_names (self, "item", catalogue->items);
  list_names (self, "weapon", catalogue->weapons);
  list_tags (self, catalogue->items);
  list_names (self, "table", catalogue->loot_tables);

  /* A name that nothing has still shows, for the designer to see what is wrong. */
  if (!find_target (self, chosen, &index))
    g_array_append_val (self->targets, chosen);

  for (guint i = 0; i < self->targets->len; i++)
    g_ptr_array_add (labels, describe_target (catalogue, g_array_index (self->targets, Target, i)));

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
  g_array_unref (CAVE_LOOT_ROW (object)->targets);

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
  self->targets = g_array_new (FALSE, FALSE, sizeof (Target));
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
