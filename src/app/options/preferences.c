#include "app/options/preferences.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/options/binding-row.h"
#include "app/options/setting-row.h"
#include "app/pad/devices.h"

static void
reset_slots (int first)
{
  CaveBindings bindings = cave_settings_get_bindings (), defaults = cave_bindings_default ();

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    for (int slot = first; slot < first + CAVE_FIRST_PAD_SLOT; slot++)
      bindings.of[action][slot] = defaults.of[action][slot];

  cave_settings_set_bindings (&bindings);
}

static void
on_reset_keys (void)
{
  reset_slots (0);
  g_settings_reset (cave_settings_get (), "second-bindings");
}

static void
on_reset_buttons (void)
{
  reset_slots (CAVE_FIRST_PAD_SLOT);
}

static void
on_reset_hints (void)
{
  g_settings_reset (cave_settings_get (), "lessons-learned");
}

static void
show_hints (AdwActionRow *row)
{
  g_auto (GStrv) learned = g_settings_get_strv (cave_settings_get (), "lessons-learned");

  adw_action_row_set_subtitle (row, learned[0] != NULL
                                      ? _ ("Each stops once you have used its control")
                                      : _ ("They will all show as you play"));
}

static void
on_arrows_switched (GtkSwitch *toggle)
{
  CaveBindings bindings = cave_settings_get_bindings ();

  if (gtk_switch_get_active (toggle) == cave_bindings_get_arrows_fire (&bindings))
    return;

  cave_bindings_set_arrows_fire (&bindings, gtk_switch_get_active (toggle));
  cave_settings_set_bindings (&bindings);
}

static void
show_arrows (GtkSwitch *toggle)
{
  CaveBindings bindings = cave_settings_get_bindings ();

  gtk_switch_set_active (toggle, cave_bindings_get_arrows_fire (&bindings));
}

static void
show_pads (AdwPreferencesGroup *group)
{
  adw_preferences_group_set_description (group,
                                         cave_devices_get_state ().n_pads > 0
                                           ? _ ("The left stick moves, and the right stick aims.")
                                           : _ ("No gamepad is plugged in."));
}

static gpointer
get (GtkBuilder *builder, const char *id)
{
  return gtk_builder_get_object (builder, id);
}

void
cave_show_preferences (GtkWidget *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();

  g_type_ensure (CAVE_TYPE_SETTING_ROW);
  gtk_builder_cscope_add_callback (scope, on_reset_keys);
  gtk_builder_cscope_add_callback (scope, on_reset_buttons);
  gtk_builder_cscope_add_callback (scope, on_reset_hints);
  gtk_builder_cscope_add_callback (scope, on_arrows_switched);
  gtk_builder_set_scope (builder, scope);
  if (!gtk_builder_add_from_resource (builder, CAVE_UI ("preferences"), NULL))
    g_return_if_reached ();

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    {
      adw_preferences_group_add (get (builder, "keys"), cave_binding_row_new (0, action, 0));
      if (action < CAVE_ACTION_PAUSE)
        adw_preferences_group_add (get (builder, "second_keys"),
                                   cave_binding_row_new (1, action, 0));

      /* A pad chooses that on the card. */
      if (action != CAVE_ACTION_RESTART)
        adw_preferences_group_add (get (builder, "buttons"),
                                   cave_binding_row_new (0, action, CAVE_FIRST_PAD_SLOT));
    }

  cave_follow (cave_settings_get (), get (builder, "hints"), G_CALLBACK (show_hints));
  cave_follow (cave_settings_get (), get (builder, "arrows"), G_CALLBACK (show_arrows));
  cave_follow (cave_devices_get (), get (builder, "sticks"), G_CALLBACK (show_pads));
  cave_show_pages (parent, _ ("Preferences"),
                   (AdwPreferencesPage *[]){ get (builder, "general"), get (builder, "assists"),
                                             get (builder, "keyboard"), get (builder, "gamepad"),
                                             NULL });
}
