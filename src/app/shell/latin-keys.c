#include "app/shell/latin-keys.h"

typedef struct
{
  guint keyval;
  GdkModifierType modifiers;
  GtkPropagationPhase phase;
} Press;

/* 0 if the key is not one of those. */
static guint
find_us_keyval (guint keycode)
{
  static const struct
  {
    guint first_keycode;
    const char *keys;
  } rows[] = { { 24, "qwertyuiop[]" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm,." } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first_keycode && keycode - rows[i].first_keycode < strlen (rows[i].keys))
      return gdk_unicode_to_keyval ((guint32) rows[i].keys[keycode - rows[i].first_keycode]);

  return 0;
}

static gboolean
matches (GtkShortcutTrigger *trigger, const Press *press)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return matches (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), press) ||
           matches (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), press);

  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == press->keyval &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == press->modifiers;
}

static gboolean
offer_to_shortcuts (GtkWidget *widget, GListModel *shortcuts, const Press *press)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (matches (gtk_shortcut_get_trigger (shortcut), press) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }

  return FALSE;
}

static gboolean
offer_to_controllers (GtkWidget *widget, const Press *press)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean holds_focus = (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) each = g_list_model_get_object (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (each) &&
          gtk_event_controller_get_propagation_phase (GTK_EVENT_CONTROLLER (each)) ==
            press->phase &&
          (holds_focus || gtk_shortcut_controller_get_scope (GTK_SHORTCUT_CONTROLLER (each)) !=
                            GTK_SHORTCUT_SCOPE_LOCAL) &&
          offer_to_shortcuts (widget, G_LIST_MODEL (each), press))
        return TRUE;
    }

  return FALSE;
}

/* In the order in which GTK would have offered the real key: inward, and then outward. */
static gboolean
offer (GtkWidget *widget, const Press *press)
{
  gboolean is_inward = press->phase == GTK_PHASE_CAPTURE;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget))
    return FALSE;
  if (is_inward && offer_to_controllers (widget, press))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (offer (child, press))
      return TRUE;

  return !is_inward && offer_to_controllers (widget, press);
}

static gboolean
on_key_pressed (GtkWidget *window, guint keyval, guint keycode, GdkModifierType state)
{
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  guint lent = find_us_keyval (keycode);
  g_autofree GdkKeymapKey *keys = NULL;
  int count = 0;

  if (lent == 0)
    return FALSE;

  gdk_display_map_keyval (gtk_widget_get_display (window), lent, &keys, &count);
  if (count > 0)
    return FALSE;

  return offer (window, &(Press){ lent, modifiers, GTK_PHASE_CAPTURE }) ||
         offer (window, &(Press){ lent, modifiers, GTK_PHASE_BUBBLE });
}

void
cave_lend_latin_keys (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
