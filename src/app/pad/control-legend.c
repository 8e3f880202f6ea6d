#include "app/pad/control-legend.h"

#include <glib/gi18n.h>

#include "app/pad/devices.h"

/* A keypad's digit comes first, whatever Num Lock says. */
static guint
find_keyval (guint keycode)
{
  GdkDisplay *display = gdk_display_get_default ();
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  guint keyval = GDK_KEY_VoidSymbol;
  int count = 0;

  gdk_display_map_keycode (display, keycode, &keys, &keyvals, &count);
  for (int i = 0; i < count; i++)
    if (keyvals[i] >= GDK_KEY_KP_0 && keyvals[i] <= GDK_KEY_KP_9)
      return keyvals[i];

  gdk_display_translate_key (display, keycode, 0, cave_devices_get_state ().layout, &keyval, NULL,
                             NULL, NULL);
  return keyval;
}

char *
cave_name_keyval (guint keyval)
{
  static const struct
  {
    guint keyval;
    const char *name;
  } short_names[] = {
    { GDK_KEY_Up, "↑" },
    { GDK_KEY_Down, "↓" },
    { GDK_KEY_Left, "←" },
    { GDK_KEY_Right, "→" },
    { GDK_KEY_backslash, "\\" },
    { GDK_KEY_dead_circumflex, "^" },
    { GDK_KEY_dead_acute, "´" },
    { GDK_KEY_Shift_L, N_ ("Shift") },
    { GDK_KEY_Escape, N_ ("Esc") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (short_names); i++)
    if (short_names[i].keyval == keyval)
      return g_strdup (_ (short_names[i].name));

  if (keyval >= GDK_KEY_KP_0 && keyval <= GDK_KEY_KP_9)
    return g_strdup_printf (_ ("Keypad %u"), keyval - GDK_KEY_KP_0);

  return gtk_accelerator_get_label (keyval, 0);
}

static char *
name_key (guint keycode)
{
  guint keyval = find_keyval (keycode);

  return keyval != GDK_KEY_VoidSymbol && keyval != 0 ? cave_name_keyval (keyval)
                                                     : g_strdup_printf (_ ("Key %u"), keycode);
}

char *
cave_name_input (CaveInput input)
{
  static const char *const mouse_buttons[] = {
    NULL, N_ ("Left Click"), N_ ("Middle Click"),
    N_ ("Right Click"), [CAVE_MOUSE_WHEEL] = N_ ("Mouse Wheel")
  };

  switch (input.type)
    {
    case CAVE_INPUT_KEY:
      return name_key (input.code);
    case CAVE_INPUT_MOUSE:
      return input.code < G_N_ELEMENTS (mouse_buttons)
               ? g_strdup (_ (mouse_buttons[input.code]))
               : g_strdup_printf (_ ("Mouse Button %u"), input.code);
    case CAVE_INPUT_PAD:
      return g_strdup (cave_pad_button_name (input.code, cave_devices_get_state ().style));
    default:
      /* Translators: in place of a key, where there is none. */
      return g_strdup (_ ("Not Set"));
    }
}

/* Its first input for these hands. */
static char *
name_action (const CaveLegend *self, CaveAction action)
{
  const CaveInput *inputs =
    self->bindings.of[action] + (self->hands == CAVE_HANDS_PAD ? CAVE_FIRST_PAD_SLOT : 0);
  gboolean only_jumps = action == CAVE_ACTION_ABILITY && self->is_side_on &&
                        cave_bindings_has (&self->bindings, CAVE_ACTION_JUMP, inputs[0]);
  gboolean skips = inputs[0].type == CAVE_INPUT_NONE || only_jumps ||
                   (self->hands == CAVE_HANDS_KEYS && inputs[1].type == CAVE_INPUT_KEY &&
                    inputs[0].type == CAVE_INPUT_MOUSE);

  return cave_name_input (inputs[skips]);
}

const char *
cave_control_title (CaveControl control)
{
  static const char *const titles[CAVE_N_CONTROLS] = {
    N_ ("Move"),    N_ ("Run"),          N_ ("Jump"),         N_ ("Crouch or Drop"),
    N_ ("Aim"),     N_ ("Fire"),         N_ ("Aim and Fire"), N_ ("Dash"),
    N_ ("Ability"), N_ ("Swap Weapons"), N_ ("Use"),          N_ ("Pause"),
  };

  return _ (titles[control]);
}

/* The fixed part of a control: a stick or the mouse. NULL if it is all bindings. */
static const char *
name_fixed (const CaveLegend *self, CaveControl control)
{
  if (control == CAVE_CONTROL_AIM && self->hands != CAVE_HANDS_KEYS)
    return self->hands == CAVE_HANDS_PAD ? _ ("Right Stick") : _ ("Mouse");

  if (self->hands != CAVE_HANDS_PAD)
    return NULL;

  if (control == CAVE_CONTROL_CROUCH)
    return _ ("Left Stick ↓");

  return control == CAVE_CONTROL_MOVE || control == CAVE_CONTROL_RUN ? _ ("Left Stick") : NULL;
}

GStrv
cave_legend_list_caps (const CaveLegend *self, CaveControl control)
{
  static const struct
  {
    int count;
    CaveAction actions[4];
  } controls[CAVE_N_CONTROLS] = {
    [CAVE_CONTROL_MOVE] = { 4,
                            { CAVE_ACTION_UP, CAVE_ACTION_LEFT, CAVE_ACTION_DOWN,
                              CAVE_ACTION_RIGHT } },
    [CAVE_CONTROL_RUN] = { 2, { CAVE_ACTION_LEFT, CAVE_ACTION_RIGHT } },
    [CAVE_CONTROL_JUMP] = { 1, { CAVE_ACTION_JUMP } },
    [CAVE_CONTROL_CROUCH] = { 1, { CAVE_ACTION_DOWN } },
    [CAVE_CONTROL_FIRE] = { 1, { CAVE_ACTION_FIRE } },
    [CAVE_CONTROL_FIRE_WITH_KEYS] = { 4,
                                      { CAVE_ACTION_FIRE_UP, CAVE_ACTION_FIRE_LEFT,
                                        CAVE_ACTION_FIRE_DOWN, CAVE_ACTION_FIRE_RIGHT } },
    [CAVE_CONTROL_DASH] = { 1, { CAVE_ACTION_DASH } },
    [CAVE_CONTROL_ABILITY] = { 1, { CAVE_ACTION_ABILITY } },
    [CAVE_CONTROL_SWAP] = { 1, { CAVE_ACTION_SWAP } },
    [CAVE_CONTROL_USE] = { 1, { CAVE_ACTION_USE } },
  };
  GStrv caps = g_new0 (char *, G_N_ELEMENTS (controls[0].actions) + 1);
  gboolean is_pad = self->hands == CAVE_HANDS_PAD;
  gboolean is_lacking =
    (control == CAVE_CONTROL_FIRE_WITH_KEYS && is_pad) ||
    (control == CAVE_CONTROL_FIRE && self->hands == CAVE_HANDS_KEYS && !self->fires_at_nearest);

  if (control == CAVE_CONTROL_PAUSE)
    caps[0] = cave_name_input (is_pad ? CAVE_PAUSE_BUTTON : CAVE_PAUSE_KEY);
  else if (name_fixed (self, control) != NULL)
    caps[0] = g_strdup (name_fixed (self, control));
  else
    for (int i = 0; i < controls[control].count && !is_lacking; i++)
      caps[i] = name_action (self, controls[control].actions[i]);

  return caps;
}

static char *
join_caps (const CaveLegend *self, CaveControl control)
{
  g_auto (GStrv) caps = cave_legend_list_caps (self, control);

  return g_strjoinv (" ", caps);
}

static char *
name_direction (const CaveLegend *self, CaveAction action, const char *arrow)
{
  /* Translators: %s is an arrow. */
  return self->hands == CAVE_HANDS_PAD ? g_strdup_printf (_ ("Stick %s"), arrow)
                                       : name_action (self, action);
}

static CaveControl
way_to_fire (const CaveLegend *self)
{
  const CaveInput *fire = self->bindings.of[CAVE_ACTION_FIRE];
  gboolean is_unbound = fire[0].type == CAVE_INPUT_NONE && fire[1].type == CAVE_INPUT_NONE;

  return self->hands == CAVE_HANDS_KEYS || (self->hands == CAVE_HANDS_MOUSE && is_unbound)
           ? CAVE_CONTROL_FIRE_WITH_KEYS
           : CAVE_CONTROL_FIRE;
}

CaveKeyNames
cave_legend_name_keys (const CaveLegend *self)
{
  return (CaveKeyNames){
    {
      [CAVE_KEY_LEFT] = name_direction (self, CAVE_ACTION_LEFT, "←"),
      [CAVE_KEY_RIGHT] = name_direction (self, CAVE_ACTION_RIGHT, "→"),
      [CAVE_KEY_UP] = name_direction (self, CAVE_ACTION_UP, "↑"),
      [CAVE_KEY_DOWN] = name_direction (self, CAVE_ACTION_DOWN, "↓"),
      [CAVE_KEY_JUMP] = join_caps (self, CAVE_CONTROL_JUMP),
      [CAVE_KEY_DASH] = join_caps (self, CAVE_CONTROL_DASH),
      [CAVE_KEY_FIRE] = join_caps (self, way_to_fire (self)),
      [CAVE_KEY_USE] = join_caps (self, CAVE_CONTROL_USE),
      [CAVE_KEY_ABILITY] = join_caps (self, CAVE_CONTROL_ABILITY),
      [CAVE_KEY_SWAP] = join_caps (self, CAVE_CONTROL_SWAP),
    },
    self->hands == CAVE_HANDS_PAD,
  };
}

static void
teach (const CaveLegend *self, CavePrompt *prompt, CaveControl control, const char *words)
{
  cave_prompt_add (prompt, cave_legend_list_caps (self, control), words);
}

static void
teach_firing (const CaveLegend *self, CavePrompt *prompt)
{
  if (self->fires_at_nearest)
    teach (self, prompt, CAVE_CONTROL_FIRE, _ ("Fire at the nearest enemy"));
  else if (way_to_fire (self) == CAVE_CONTROL_FIRE_WITH_KEYS)
    teach (self, prompt, CAVE_CONTROL_FIRE_WITH_KEYS, _ ("Aim and Fire"));
  else
    {
      teach (self, prompt, CAVE_CONTROL_AIM, _ ("Aim"));
      teach (self, prompt, CAVE_CONTROL_FIRE, _ ("Hold to fire"));
    }
}

CavePrompt
cave_legend_teach (const CaveLegend *self, CaveLesson lesson)
{
  const struct
  {
    CaveControl control;
    const char *words;
  } lessons[CAVE_N_LESSONS] = {
    [CAVE_LESSON_MOVE] = { CAVE_CONTROL_MOVE, _ ("Move") },
    [CAVE_LESSON_RUN] = { CAVE_CONTROL_RUN, _ ("Run") },
    [CAVE_LESSON_JUMP] = { CAVE_CONTROL_JUMP, _ ("Jump. Hold it to go higher") },
    [CAVE_LESSON_DOUBLE_JUMP] = { CAVE_CONTROL_JUMP, _ ("Jump again in the air") },
    [CAVE_LESSON_SWAP] = { CAVE_CONTROL_SWAP, _ ("Swap to your other weapon") },
    [CAVE_LESSON_DASH] = { CAVE_CONTROL_DASH, _ ("Dash through danger") },
    [CAVE_LESSON_ABILITY] = { CAVE_CONTROL_ABILITY, _ ("Use your ability") },
  };
  CavePrompt prompt = { .is_for_pad = self->hands == CAVE_HANDS_PAD };

  if (lesson < CAVE_N_LESSONS && lesson != CAVE_LESSON_FIRE)
    teach (self, &prompt, lessons[lesson].control, lessons[lesson].words);

  if (cave_lesson_is_first (lesson) || lesson == CAVE_LESSON_FIRE)
    teach_firing (self, &prompt);

  return prompt;
}

GtkWidget *
cave_caps_new (const char *title, GStrv names, gboolean are_round)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 3, "valign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  g_autofree char *keys = g_strjoinv (" ", names);
  g_autofree char *said = g_strdup_printf (_ ("%s: %s"), title, keys);

  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL, said, -1);

  for (char **name = names; *name != NULL; name++)
    {
      GtkWidget *label = gtk_label_new (**name != '\0' ? *name : _ ("or"));

      gtk_widget_set_css_classes (label, (const char *[]){ **name != '\0' ? "cap" : "dim-label",
                                                           are_round ? "round" : NULL, NULL });
      gtk_box_append (GTK_BOX (box), label);
    }

  return box;
}
