#include "app/options/binding-button.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/pad/control-legend.h"
#include "app/pad/devices.h"

struct _CaveBindingButton
{
  GtkButton parent_instance;

  GtkLabel *label;
  int player;
  CaveAction action;
  int slot;
  gboolean is_listening;
  gboolean is_click_spent; /* The press that is under way was a choice. */
  guint held_key;          /* Its repeats neither choose the button nor are bound. */
};

G_DEFINE_FINAL_TYPE (CaveBindingButton, cave_binding_button, GTK_TYPE_BUTTON)

static gboolean
is_for_pad (CaveBindingButton *self)
{
  return self->slot >= CAVE_FIRST_PAD_SLOT;
}

static void
say (CaveBindingButton *self, const char *text)
{
  const char *title = cave_action_title (self->action);
  /* Translators: an action, such as Jump, and the key that does it. */
  g_autofree char *name =
    g_strdup_printf (self->slot % 2 == 0 ? _ ("%s: %s") : _ ("%s, second choice: %s"), title, text);

  gtk_label_set_text (self->label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
refresh (CaveBindingButton *self)
{
  CaveBindings bindings = cave_settings_get_bindings_of (self->player);
  CaveInput input = bindings.of[self->action][self->slot];
  g_autofree char *name = cave_name_input (input);
  const char *look = NULL;

  if (self->is_listening)
    look = "suggested-action";
  else if (input.type == CAVE_INPUT_NONE)
    look = "unset";
  else if (cave_bindings_find_conflict (&bindings, self->action, self->slot) != CAVE_N_ACTIONS)
    look = "clashing";

  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "binding", look, NULL });
  if (self->is_listening)
    say (self, is_for_pad (self) ? _ ("Press a Button") : _ ("Press a Key"));
  else
    say (self, name);
}

static void
stop_listening (CaveBindingButton *self)
{
  if (!self->is_listening)
    return;

  self->is_listening = FALSE;
  refresh (self);
}

static void
bind_input (CaveBindingButton *self, CaveInput input)
{
  CaveBindings bindings = cave_settings_get_bindings_of (self->player);

  bindings.of[self->action][self->slot] = input;
  cave_settings_set_bindings_of (self->player, &bindings);
  stop_listening (self);
}

/* The window or the desktop has a use for these during play. */
static gboolean
is_taken (guint keyval, GdkModifierType state)
{
  static const guint taken[] = { GDK_KEY_Control_L, GDK_KEY_Control_R, GDK_KEY_Alt_L, GDK_KEY_Alt_R,
                                 GDK_KEY_Super_L,   GDK_KEY_Super_R,   GDK_KEY_F3,    GDK_KEY_F5,
                                 GDK_KEY_F10,       GDK_KEY_F11 };

  for (guint i = 0; i < G_N_ELEMENTS (taken); i++)
    if (keyval == taken[i])
      return TRUE;

  return (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0;
}

static gboolean
on_key_pressed (CaveBindingButton *self, guint keyval, guint keycode, GdkModifierType state)
{
  CaveInput input = cave_input_of_key (keycode);

  self->is_click_spent = FALSE;

  if (keycode == self->held_key)
    return self->is_listening || keyval == GDK_KEY_Return || keyval == GDK_KEY_space;

  self->held_key = keycode;

  if (!self->is_listening)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Escape || cave_input_equal (input, CAVE_PAUSE_KEY))
    stop_listening (self);
  else if (keyval == GDK_KEY_BackSpace)
    bind_input (self, (CaveInput){ CAVE_INPUT_NONE });
  else if (is_for_pad (self))
    return GDK_EVENT_PROPAGATE;
  else if (is_taken (keyval, state))
    say (self, _ ("Not That Key"));
  else
    bind_input (self, input);

  return GDK_EVENT_STOP;
}

static void
on_key_released (CaveBindingButton *self)
{
  self->held_key = 0;
}

static void
on_focus_left (CaveBindingButton *self)
{
  self->held_key = 0;
  stop_listening (self);
}

/* The second half of a double click is not meant as a choice. */
static void
on_pressed (CaveBindingButton *self, int n_press, double x, double y, GtkGestureSingle *gesture)
{
  self->is_click_spent = self->is_listening && !is_for_pad (self);

  if (self->is_click_spent && n_press == 1)
    bind_input (self,
                (CaveInput){ CAVE_INPUT_MOUSE, gtk_gesture_single_get_current_button (gesture) });
}

static gboolean
on_scrolled (CaveBindingButton *self)
{
  if (!self->is_listening || is_for_pad (self))
    return GDK_EVENT_PROPAGATE;

  bind_input (self, (CaveInput){ CAVE_INPUT_MOUSE, CAVE_MOUSE_WHEEL });
  return GDK_EVENT_STOP;
}

/* A pad has no Backspace. */
static void
bind_or_clear (CaveBindingButton *self, CaveInput input)
{
  CaveInput old = cave_settings_get_bindings_of (self->player).of[self->action][self->slot];

  bind_input (self, cave_input_equal (input, old) ? (CaveInput){ CAVE_INPUT_NONE } : input);
}

static gboolean
on_pad (CaveBindingButton *self, const CavePadReading *reading)
{
  int button = g_bit_nth_lsf (reading->pad.pressed, -1);

  if (!self->is_listening || !gtk_widget_has_focus (GTK_WIDGET (self)))
    return FALSE;

  if (button >= 0 && is_for_pad (self) && button != CAVE_PAD_START)
    bind_or_clear (self, (CaveInput){ CAVE_INPUT_PAD, (guint) button });
  else if (button >= 0)
    stop_listening (self);

  return TRUE;
}

static void
cave_binding_button_clicked (GtkButton *button)
{
  CaveBindingButton *self = CAVE_BINDING_BUTTON (button);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->is_listening ^= !self->is_click_spent;
  self->is_click_spent = FALSE;
  refresh (self);
}

static void
cave_binding_button_class_init (CaveBindingButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_BUTTON_CLASS (klass)->clicked = cave_binding_button_clicked;
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("binding-button"));
  gtk_widget_class_bind_template_child (widget_class, CaveBindingButton, label);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
}

static void
cave_binding_button_init (CaveBindingButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cave_binding_button_new (int player, CaveAction action, int slot)
{
  CaveBindingButton *self = g_object_new (CAVE_TYPE_BINDING_BUTTON, NULL);

  self->player = player;
  self->action = action;
  self->slot = slot;
  cave_follow (cave_settings_get (), self, G_CALLBACK (refresh));
  cave_follow (cave_devices_get (), self, G_CALLBACK (refresh));
  g_signal_connect_object (cave_devices_get (), "pad", G_CALLBACK (on_pad), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
