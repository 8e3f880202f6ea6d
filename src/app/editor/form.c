#include "app/editor/form.h"

#include "app/editor/field-row.h"
#include "app/widgets.h"

struct _CaveForm
{
  AdwBin parent_instance;

  GtkListBox *list;
  gpointer record;
};

G_DEFINE_FINAL_TYPE (CaveForm, cave_form, ADW_TYPE_BIN)

static void
foreach_row (CaveForm *self, void (*func) (GtkWidget *row))
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    func (GTK_WIDGET (row));
}

static void
add_rows (CaveForm *self, CaveDocument *document)
{
  const CaveSchema *schema = ((CaveRecord *) self->record)->schema;

  for (guint i = 0; i < schema->n_fields; i++)
    {
      const CaveField *field = &schema->fields[i];

      if (field->label != NULL && cave_field_applies (schema, field, self->record))
        gtk_list_box_append (self->list, cave_field_row_new (document, self->record, field));
    }
}

void
cave_form_show (CaveForm *self, CaveDocument *document, gpointer record)
{
  if (record != self->record)
    {
      foreach_row (self, cave_field_row_detach);
      cave_list_box_clear (self->list);
      self->record = record;
      if (record != NULL)
        add_rows (self, document);
    }

  foreach_row (self, cave_field_row_refresh);
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_list_box_get_row_at_index (self->list, 0) != NULL);
}

static void
cave_form_class_init (CaveFormClass *klass)
{
}

static void
cave_form_init (CaveForm *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
