/* The row for a record inside another, such as a weapon's volley. One that is inherited can be
 * looked at, and becomes the owner's own on request. */
#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/form.h"
#include "app/forms/members.h"

typedef struct
{
  GtkWidget *add, *change, *remove;
  GtkLabel *unset;
  CaveForm *form;
} Parts;

static void
set_record (CaveBinding *self, gpointer record)
{
  cave_give_up_focus (self->control);
  cave_binding_set (self, (CaveValue){ .pointer = record });
}

static void
on_add_clicked (CaveBinding *self)
{
  set_record (self, cave_member_new (self->field->schema, NULL));
}

static void
on_change_clicked (CaveBinding *self)
{
  set_record (self, cave_record_copy (cave_field_get (self->field, self->resolved).pointer));
}

static void
on_remove_clicked (CaveBinding *self)
{
  set_record (self, NULL);
}

static GtkWidget *
add_button (CaveBinding *self, GtkBox *box, const char *icon, char *name, GCallback func)
{
  GtkWidget *button = cave_small_button_new (icon, name, func, self);

  gtk_box_append (box, button);
  g_free (name);
  return button;
}

static GtkWidget *
build (CaveBinding *self)
{
  const char *label = _ (self->field->label);
  GtkBox *end = g_object_new (GTK_TYPE_BOX, NULL);
  Parts *parts = g_new0 (Parts, 1);
  GtkWidget *row = cave_binding_add_column (self, GTK_WIDGET (end));

  parts->unset = g_object_new (GTK_TYPE_LABEL, "label",
                               self->field->unset_label != NULL ? _ (self->field->unset_label) : "",
                               "ellipsize", PANGO_ELLIPSIZE_END, "margin-end", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (parts->unset), "dim-label");
  gtk_box_append (end, GTK_WIDGET (parts->unset));
  parts->add = add_button (self, end, "list-add-symbolic", g_strdup_printf (_ ("Add “%s”"), label),
                           G_CALLBACK (on_add_clicked));
  parts->change =
    add_button (self, end, "document-edit-symbolic", g_strdup_printf (_ ("Change “%s”"), label),
                G_CALLBACK (on_change_clicked));
  parts->remove =
    add_button (self, end, "list-remove-symbolic", g_strdup_printf (_ ("Remove “%s”"), label),
                G_CALLBACK (on_remove_clicked));
  parts->form = g_object_new (CAVE_TYPE_FORM, NULL);
  gtk_box_append (self->control, GTK_WIDGET (parts->form));
  g_ptr_array_set_free_func (self->parts, g_free);
  g_ptr_array_add (self->parts, parts);
  return row;
}

static void
show (CaveBinding *self, CaveValue value)
{
  Parts *parts = self->parts->pdata[0];
  gpointer own = cave_field_get (self->field, self->record).pointer;

  gtk_widget_set_visible (GTK_WIDGET (parts->unset), value.pointer == NULL);
  gtk_widget_set_visible (parts->add, value.pointer == NULL);
  gtk_widget_set_visible (parts->change, value.pointer != NULL && own == NULL);
  /* With a base, the button that inherits again does the same. */
  gtk_widget_set_visible (parts->remove, own != NULL && self->revert == NULL);
  cave_form_show_own_or_inherited (parts->form, self->document, own, value.pointer, NULL);
}

static void
detach (CaveBinding *self)
{
  cave_form_show (((Parts *) self->parts->pdata[0])->form, self->document, NULL);
}

const CaveRowType cave_record_row = { build, show, detach };
