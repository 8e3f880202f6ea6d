#include "app/forms/form.h"

#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/field-row.h"

struct _CaveForm
{
  AdwBin parent_instance;

  GtkListBox *list;
  const char *skipped;
  gpointer record;
  /* A record that is gone may leave its address to one of another type. */
  const CaveSchema *schema;
  int variant;
  gpointer base, resolved; /* Owned; NULL unless the record inherits. */
  gpointer inherited;      /* The copy that it shows, or NULL. */
};

G_DEFINE_FINAL_TYPE (CaveForm, cave_form, ADW_TYPE_BIN)

static GtkWidget *
row_at (CaveForm *self, int index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, index));
}

static void
add_rows (CaveForm *self, CaveDocument *document, CaveFieldFlags leading)
{
  for (guint i = 0; self->record != NULL && i < self->schema->n_fields; i++)
    {
      const CaveField *field = &self->schema->fields[i];

      if (field->label != NULL && (field->flags & CAVE_FIELD_LEADING) == leading &&
          cave_field_applies (self->schema, field, self->record) &&
          g_strcmp0 (field->key, self->skipped) != 0)
        gtk_list_box_append (
          self->list, cave_field_row_new (document, self->record, field, self->base != NULL));
    }
}

/* Of a part of a floor: what refers to it, and by what name. */
static void
add_id_rows (CaveForm *self, CaveDocument *document)
{
  const CaveField *id = self->record != NULL ? cave_record_field (self->record, "id") : NULL;

  if (id == NULL || id->type != CAVE_FIELD_ID)
    return;

  gtk_list_box_append (
    self->list, cave_binding_new_row (&cave_listeners_row, document, self->record, id, FALSE));
  gtk_list_box_append (self->list,
                       cave_binding_new_row (&cave_id_row, document, self->record, id, FALSE));
}

static void
replace_rows (CaveForm *self, CaveDocument *document)
{
  for (int i = 0; row_at (self, i) != NULL; i++)
    cave_field_row_detach (row_at (self, i));

  cave_list_box_clear (self->list);
  add_rows (self, document, CAVE_FIELD_LEADING);
  add_rows (self, document, 0);
  add_id_rows (self, document);
}

static int
variant_of (const CaveRecord *record)
{
  const CaveField *first = &record->schema->fields[0];

  return first->flags & CAVE_FIELD_SELECTS ? cave_field_get (first, record).integer : 0;
}

void
cave_form_show_derived (CaveForm *self, CaveDocument *document, gpointer record, gpointer base)
{
  const CaveSchema *schema = record != NULL ? ((const CaveRecord *) record)->schema : NULL;
  int variant = record != NULL ? variant_of (record) : 0;

  cave_record_free (self->base);
  cave_record_free (self->resolved);
  self->base = base;
  self->resolved = base != NULL && record != NULL ? cave_record_copy (record) : NULL;
  if (self->resolved != NULL)
    cave_record_inherit (self->resolved, base);

  if (record != self->record || schema != self->schema || variant != self->variant)
    {
      self->record = record;
      self->schema = schema;
      self->variant = variant;
      replace_rows (self, document);
    }

  for (int i = 0; row_at (self, i) != NULL; i++)
    cave_field_row_refresh (row_at (self, i), base,
                            self->resolved != NULL ? self->resolved : record);

  gtk_widget_set_visible (GTK_WIDGET (self), row_at (self, 0) != NULL);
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

  gtk_widget_set_sensitive (GTK_WIDGET (self), own != NULL);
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
  cave_record_free (CAVE_FORM (object)->inherited);
  cave_record_free (CAVE_FORM (object)->base);
  cave_record_free (CAVE_FORM (object)->resolved);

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
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
