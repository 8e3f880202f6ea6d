/* The row for an object's route, which is drawn on the canvas. */
#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/binding.h"

static void
on_draw_clicked (CaveBinding *self)
{
  gtk_widget_activate_action (self->control, "editor.tool", "s", "route");
}

static void
on_clear_clicked (CaveBinding *self)
{
  cave_binding_set (self, (CaveValue){ .pointer = NULL });
}

static GtkWidget *
build (CaveBinding *self)
{
  self->control = cave_plain_row_new (_ (self->field->label), NULL);
  self->second = cave_small_button_new ("edit-clear-symbolic", _ ("Clear the Route"),
                                        G_CALLBACK (on_clear_clicked), self);
  adw_action_row_add_suffix (self->control, self->second);
  adw_action_row_add_suffix (self->control,
                             cave_small_button_new ("cave-route-symbolic", _ ("Draw the Route"),
                                                    G_CALLBACK (on_draw_clicked), self));
  gtk_widget_set_focusable (self->control, FALSE);
  return self->control;
}

static void
show (CaveBinding *self, CaveValue value)
{
  int count = value.pointer != NULL ? ((const CaveRoute *) value.pointer)->count : 0;
  g_autofree char *stops =
    g_strdup_printf (ngettext ("%d stop", "%d stops", (gulong) count), count);

  adw_action_row_set_subtitle (self->control, count > 0 ? stops : _ ("None"));
  gtk_widget_set_sensitive (self->second, value.pointer != NULL);
}

const CaveRowType cave_route_row = { build, show };
