#include "app/forms/form.h"

#include "app/common/widgets.h"
#include "app/forms/field-row.h"
#include "app/forms/fold-row.h"
#include "app/forms/sections.h"
#include "edit/objects/group.h"

struct _CaveForm
{
  AdwBin parent_instance;

  GtkListBox *list;
  GPtrArray *rows, *folds; /* In the list. The rows are of fields. */
  guint n_unfolded;        /* The rows before the first fold. */
  GHashTable *open;        /* Of the folds, for one record after another. */
  const char *skipped;
  GPtrArray *group; /* The objects that it edits together, from the record on; or NULL. */
  gpointer record;
  /* A record that is gone may leave its address to one of another type. */
  const CaveSchema *schema;
  int variant;
  gpointer base, resolved; /* Owned; NULL unless the record inherits. */
  gpointer inherited;      /* The copy that it shows, or NULL. */
};

G_DEFINE_FINAL_TYPE (CaveForm, cave_form, ADW_TYPE_BIN)

static void
add_row (CaveForm *self, CaveFoldRow *fold, GtkWidget *row)
{
  gtk_list_box_append (self->list, row);
  g_ptr_array_add (self->rows, row);
  if (fold != NULL)
    cave_fold_row_add (fold, row);
  else
    self->n_unfolded++;
}

static void
add_fields (CaveForm *self, CaveDocument *document, const GPtrArray *fields, CaveFoldRow *fold)
{
  for (guint i = 0; i < fields->len; i++)
    {
      const CaveField *field = fields->pdata[i];

      if (self->group != NULL && cave_group_shares (self->group, field))
        add_row (self, fold, cave_field_row_new_for_group (document, self->group, field));
      else if (self->group == NULL && g_strcmp0 (field->key, self->skipped) != 0)
        add_row (self, fold,
                 cave_field_row_new (document, self->record, field, self->base != NULL));
    }
}

static gboolean
is_of_a_part (CaveForm *self)
{
  const CaveField *id = cave_record_field (self->record, "id");

  return self->group == NULL && id != NULL && id->type == CAVE_FIELD_ID;
}

static void
add_sections (CaveForm *self, CaveDocument *document)
{
  g_autoptr (GArray) sections = cave_form_sections_new (self->record);

  add_fields (self, document, g_array_index (sections, CaveFormSection, 0).fields, NULL);
  if (is_of_a_part (self))
    add_row (self, NULL, cave_field_row_new_for_listeners (document, self->record));

  for (guint i = 1; i < sections->len; i++)
    {
      const CaveFormSection *section = &g_array_index (sections, CaveFormSection, i);
      CaveFoldRow *fold = cave_fold_row_new (section->title, self->open);

      gtk_list_box_append (self->list, GTK_WIDGET (fold));
      g_ptr_array_add (self->folds, fold);
      add_fields (self, document, section->fields, fold);
    }
}

/* The new rows are for the record, and for a copy of the group unless that is NULL. */
static void
replace_rows (CaveForm *self, CaveDocument *document, const GPtrArray *group)
{
  for (guint i = 0; i < self->rows->len; i++)
    cave_field_row_detach (self->rows->pdata[i]);

  g_ptr_array_set_size (self->rows, 0);
  g_ptr_array_set_size (self->folds, 0);
  self->n_unfolded = 0;
  cave_list_box_clear (self->list);

  g_clear_pointer (&self->group, g_ptr_array_unref);
  self->group = group != NULL ? g_ptr_array_copy ((GPtrArray *) group, NULL, NULL) : NULL;
  if (self->record != NULL)
    add_sections (self, document);
}

static void
refresh_rows (CaveForm *self)
{
  gboolean shows_any = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      GtkWidget *row = self->rows->pdata[i];

      /* Row by row, so that what is inherited can still be unfolded. */
      gtk_widget_set_sensitive (row, self->record != self->inherited);
      cave_field_row_refresh (row, self->base,
                              self->resolved != NULL ? self->resolved : self->record);
      shows_any |= cave_field_row_has_effect (row);
      if (i < self->n_unfolded)
        gtk_widget_set_visible (row, cave_field_row_has_effect (row));
    }

  for (guint i = 0; i < self->folds->len; i++)
    cave_fold_row_refresh (self->folds->pdata[i]);

  gtk_widget_set_visible (GTK_WIDGET (self), shows_any);
}

static gboolean
is_same_group (const GPtrArray *a, const GPtrArray *b)
{
  return a == NULL || b == NULL
           ? a == b
           : a->len == b->len && memcmp (a->pdata, b->pdata, a->len * sizeof *a->pdata) == 0;
}

static int
variant_of (const CaveRecord *record)
{
  const CaveField *first = &record->schema->fields[0];

  return first->flags & CAVE_FIELD_SELECTS ? cave_field_get (first, record).integer : 0;
}

static void
show (CaveForm *self, CaveDocument *document, gpointer record, gpointer base,
      const GPtrArray *group)
{
  const CaveSchema *schema = record != NULL ? ((const CaveRecord *) record)->schema : NULL;
  int variant = record != NULL ? variant_of (record) : 0;

  cave_record_free (self->base);
  cave_record_free (self->resolved);
  self->base = base;
  self->resolved = base != NULL && record != NULL ? cave_record_copy (record) : NULL;
  if (self->resolved != NULL)
    cave_record_inherit (self->resolved, base);

  if (record != self->record || schema != self->schema || variant != self->variant ||
      !is_same_group (group, self->group))
    {
      self->record = record;
      self->schema = schema;
      self->variant = variant;
      replace_rows (self, document, group);
    }

  refresh_rows (self);
}

void
cave_form_show_derived (CaveForm *self, CaveDocument *document, gpointer record, gpointer base)
{
  show (self, document, record, base, NULL);
}

void
cave_form_show_group (CaveForm *self, CaveDocument *document, const GPtrArray *group)
{
  show (self, document, group->pdata[0], NULL, group);
}

void
cave_form_show (CaveForm *self, CaveDocument *document, gpointer record)
{
  cave_form_show_derived (self, document, record, NULL);
}

void
cave_form_show_own_or_inherited (CaveForm *self, CaveDocument *document, gpointer own,
                                 gconstpointer inherited, gpointer base)
{
  gpointer old = self->inherited;
  gconstpointer wanted = own == NULL ? inherited : NULL;
  gboolean is_same =
    old != NULL && wanted != NULL && cave_record_hash (old) == cave_record_hash (wanted);

  if (!is_same)
    self->inherited = wanted != NULL ? cave_record_copy (wanted) : NULL;

  cave_form_show_derived (self, document, own != NULL ? own : self->inherited, base);
  if (!is_same)
    cave_record_free (old);
}

void
cave_form_skip (CaveForm *self, const char *key)
{
  self->skipped = key;
}

static void
cave_form_finalize (GObject *object)
{
  CaveForm *self = CAVE_FORM (object);

  cave_record_free (self->inherited);
  cave_record_free (self->base);
  cave_record_free (self->resolved);
  g_clear_pointer (&self->group, g_ptr_array_unref);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->folds);
  g_hash_table_unref (self->open);

  G_OBJECT_CLASS (cave_form_parent_class)->finalize (object);
}

static void
cave_form_class_init (CaveFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_form_finalize;
}

static void
cave_form_init (CaveForm *self)
{
  self->rows = g_ptr_array_new ();
  self->folds = g_ptr_array_new ();
  self->open = g_hash_table_new (g_str_hash, g_str_equal);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
