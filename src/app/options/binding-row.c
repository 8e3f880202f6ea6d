#include "app/options/binding-row.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/options/binding-button.h"
#include "app/pad/control-legend.h"
#include "app/pad/devices.h"

struct _CaveBindingRow
{
  AdwActionRow parent_instance;

  GtkWidget *warning;
  int player;
  CaveAction action;
  int first_slot;
};

G_DEFINE_FINAL_TYPE (CaveBindingRow, cave_binding_row, ADW_TYPE_ACTION_ROW)

/* NULL if it has none. */
static char *
describe_conflict (CaveBindingRow *self)
{
  CaveBindings bindings = cave_settings_get_bindings_of (self->player);

  for (int slot = self->first_slot; slot < self->first_slot + CAVE_FIRST_PAD_SLOT; slot++)
    {
      CaveAction other = cave_bindings_find_conflict (&bindings, self->action, slot);

      if (other != CAVE_N_ACTIONS)
        {
          g_autofree char *name = cave_name_input (bindings.of[self->action][slot]);

          /* Translators: a key, and an action such as Jump. */
          return g_strdup_printf (_ ("%s is also set to %s"), name, cave_action_title (other));
        }
    }

  return NULL;
}

/* Empty unless it shares an input with Jump. */
static char *
explain_ability (CaveBindingRow *self)
{
  CaveBindings bindings = cave_settings_get_bindings_of (self->player);

  for (int slot = self->first_slot; slot < self->first_slot + CAVE_FIRST_PAD_SLOT; slot++)
    if (cave_bindings_has (&bindings, CAVE_ACTION_JUMP, bindings.of[self->action][slot]))
      {
        g_autofree char *name = cave_name_input (bindings.of[self->action][slot]);

        /* Translators: %s is a key or a button. */
        return g_strdup_printf (_ ("From the side, %s only jumps"), name);
      }

  return g_strdup ("");
}

static char *
explain (CaveBindingRow *self)
{
  gboolean is_for_pad = self->first_slot == CAVE_FIRST_PAD_SLOT;
  g_autofree char *pause = cave_name_input (is_for_pad ? CAVE_PAUSE_BUTTON : CAVE_PAUSE_KEY);

  if (self->action == CAVE_ACTION_ABILITY)
    return explain_ability (self);

  if (self->action == CAVE_ACTION_UP && !is_for_pad)
    return g_strdup (_ ("Jumps, from the side"));

  if (self->action == CAVE_ACTION_PAUSE)
    return g_strdup_printf (_ ("%s always pauses"), pause);

  return g_strdup (self->action == CAVE_ACTION_DOWN ? _ ("Crouches, from the side") : "");
}

static void
refresh (CaveBindingRow *self)
{
  g_autofree char *conflict = describe_conflict (self);
  g_autofree char *remark = explain (self);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), conflict != NULL ? conflict : remark);
  gtk_widget_set_visible (self->warning, conflict != NULL);
}

static void
cave_binding_row_class_init (CaveBindingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("binding-row"));
  gtk_widget_class_bind_template_child (widget_class, CaveBindingRow, warning);
}

static void
cave_binding_row_init (CaveBindingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cave_binding_row_new (int player, CaveAction action, int first_slot)
{
  CaveBindingRow *self =
    g_object_new (CAVE_TYPE_BINDING_ROW, "title", cave_action_title (action), NULL);

  self->player = player;
  self->action = action;
  self->first_slot = first_slot;

  for (int slot = first_slot; slot < first_slot + CAVE_FIRST_PAD_SLOT; slot++)
    adw_action_row_add_suffix (ADW_ACTION_ROW (self),
                               cave_binding_button_new (player, action, slot));

  cave_follow (cave_settings_get (), self, G_CALLBACK (refresh));
  cave_follow (cave_devices_get (), self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
