#include "input/bindings.h"

#include <glib/gi18n.h>

#define N_DIRECTIONS 4
#define LOWEST_KEYCODE 8
#define HIGHEST_KEYCODE 775
#define HIGHEST_MOUSE_BUTTON 31

/* Named after a US keyboard. */
enum
{
  KEY_Q = 24,
  KEY_W = 25,
  KEY_E = 26,
  KEY_R = 27,
  KEY_T = 28,
  KEY_P = 33,
  KEY_A = 38,
  KEY_S = 39,
  KEY_D = 40,
  KEY_F = 41,
  KEY_G = 42,
  KEY_K = 45,
  KEY_L = 46,
  KEY_SEMICOLON = 47,
  KEY_APOSTROPHE = 48,
  KEY_SHIFT = 50,
  KEY_Z = 52,
  KEY_X = 53,
  KEY_C = 54,
  KEY_V = 55,
  KEY_RIGHT_SHIFT = 62,
  KEY_SPACE = 65,
  KEY_KEYPAD_8 = 80,
  KEY_KEYPAD_4 = 83,
  KEY_KEYPAD_5 = 84,
  KEY_KEYPAD_6 = 85,
  KEY_UP = 111,
  KEY_LEFT = 113,
  KEY_RIGHT = 114,
  KEY_DOWN = 116,
};

/* clang-format off */
#define NONE { CAVE_INPUT_NONE }
#define KEY(name) { CAVE_INPUT_KEY, KEY_##name }
#define MOUSE(button) { CAVE_INPUT_MOUSE, button }
#define PAD(name) { CAVE_INPUT_PAD, CAVE_PAD_##name }

static const struct
{
  const char *name, *title;
  CaveInput inputs[CAVE_N_BINDING_SLOTS];
} actions[CAVE_N_ACTIONS] = {
  { "up", N_ ("Move Up"), { KEY (W), KEY (UP), PAD (UP) } },
  { "left", N_ ("Move Left"), { KEY (A), KEY (LEFT), PAD (LEFT) } },
  { "down", N_ ("Move Down"), { KEY (S), KEY (DOWN), PAD (DOWN) } },
  { "right", N_ ("Move Right"), { KEY (D), KEY (RIGHT), PAD (RIGHT) } },
  { "jump", N_ ("Jump"), { KEY (SPACE), NONE, PAD (A), PAD (LEFT_BUMPER) } },
  { "dash", N_ ("Dash"), { KEY (SHIFT), MOUSE (3), PAD (LEFT_TRIGGER), PAD (B) } },
  { "fire", N_ ("Fire"), { MOUSE (1), NONE, PAD (RIGHT_TRIGGER), PAD (RIGHT_BUMPER) } },
  { "fire-up", N_ ("Fire Up"), { KEY (P), KEY (KEYPAD_8) } },
  { "fire-left", N_ ("Fire Left"), { KEY (L), KEY (KEYPAD_4) } },
  { "fire-down", N_ ("Fire Down"), { KEY (SEMICOLON), KEY (KEYPAD_5) } },
  { "fire-right", N_ ("Fire Right"), { KEY (APOSTROPHE), KEY (KEYPAD_6) } },
  { "ability", N_ ("Ability"), { KEY (F), MOUSE (2), PAD (LEFT_BUMPER), PAD (RIGHT_STICK) } },
  { "swap", N_ ("Swap Weapons"), { KEY (Q), MOUSE (CAVE_MOUSE_WHEEL), PAD (Y) } },
  { "use", N_ ("Use"), { KEY (E), KEY (K), PAD (X) } },
  { "pause", N_ ("Pause"), { KEY (SPACE) } },
  { "restart", N_ ("Play Again"), { KEY (R) } },
};

static const CaveInput spares[] = {
  KEY (C), KEY (V), KEY (X), KEY (Z), KEY (G), KEY (T), PAD (LEFT_STICK), PAD (BACK),
};
/* clang-format on */

static const char *const pad_names[CAVE_N_PAD_BUTTONS] = {
  "pad-a",
  "pad-b",
  "pad-x",
  "pad-y",
  "pad-left-bumper",
  "pad-right-bumper",
  "pad-left-trigger",
  "pad-right-trigger",
  "pad-left-stick",
  "pad-right-stick",
  "pad-up",
  "pad-down",
  "pad-left",
  "pad-right",
  "pad-back",
  "pad-start",
};

CaveInput
cave_input_of_key (guint keycode)
{
  return (CaveInput){ CAVE_INPUT_KEY, keycode == KEY_RIGHT_SHIFT ? KEY_SHIFT : keycode };
}

const char *
cave_action_title (CaveAction action)
{
  return _ (actions[action].title);
}

CaveBindings
cave_bindings_default (void)
{
  CaveBindings self;

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    memcpy (self.of[action], actions[action].inputs, sizeof self.of[action]);

  return self;
}

static char *
spell_input (CaveInput input)
{
  if (input.type == CAVE_INPUT_NONE)
    return g_strdup ("");

  if (input.type == CAVE_INPUT_PAD)
    return g_strdup (pad_names[input.code]);

  return g_strdup_printf ("%s-%u", input.type == CAVE_INPUT_KEY ? "key" : "mouse", input.code);
}

static gboolean
parse_numbered (const char *text, const char *prefix, guint lowest, guint highest, guint *code)
{
  guint64 number;

  if (!g_str_has_prefix (text, prefix) ||
      !g_ascii_string_to_unsigned (text + strlen (prefix), 10, lowest, highest, &number, NULL))
    return FALSE;

  *code = (guint) number;
  return TRUE;
}

static gboolean
parse_input (const char *text, gboolean is_for_pad, CaveInput *input)
{
  guint code;

  *input = (CaveInput) NONE;

  if (!is_for_pad && parse_numbered (text, "key-", LOWEST_KEYCODE, HIGHEST_KEYCODE, &code))
    *input = cave_input_of_key (code);
  else if (!is_for_pad && parse_numbered (text, "mouse-", 1, HIGHEST_MOUSE_BUTTON, &code))
    *input = (CaveInput) MOUSE (code);

  for (code = 0; is_for_pad && code < CAVE_N_PAD_BUTTONS; code++)
    if (g_str_equal (text, pad_names[code]))
      *input = (CaveInput){ CAVE_INPUT_PAD, code };

  return (input->type != CAVE_INPUT_NONE || *text == '\0') &&
         !cave_input_equal (*input, CAVE_PAUSE_KEY) &&
         !cave_input_equal (*input, CAVE_PAUSE_BUTTON);
}

static gboolean
is_among (const CaveInput *slots, CaveInput input)
{
  for (int slot = 0; slot < CAVE_N_BINDING_SLOTS; slot++)
    if (cave_input_equal (slots[slot], input))
      return input.type != CAVE_INPUT_NONE;

  return FALSE;
}

gboolean
cave_bindings_has (const CaveBindings *self, CaveAction action, CaveInput input)
{
  return is_among (self->of[action], input);
}

/* Whether an action has it that does not by default. */
static gboolean
is_claimed (const CaveBindings *self, CaveInput input)
{
  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    if (is_among (self->of[action], input) && !is_among (actions[action].inputs, input))
      return TRUE;

  return FALSE;
}

static CaveInput
find_spare (const CaveBindings *self, CaveInputType type)
{
  for (guint i = 0; i < G_N_ELEMENTS (spares); i++)
    if (spares[i].type == type && !is_claimed (self, spares[i]))
      return spares[i];

  return (CaveInput) NONE;
}

/* For an action that is not stored. Those that came after the first release give way to the
 * player's own choices. */
static void
set_unstored (CaveBindings *self, CaveAction action)
{
  gboolean gives_way = action == CAVE_ACTION_ABILITY || action == CAVE_ACTION_SWAP;

  memcpy (self->of[action], actions[action].inputs, sizeof self->of[action]);

  for (int slot = 0; gives_way && slot < CAVE_N_BINDING_SLOTS; slot++)
    if (is_claimed (self, self->of[action][slot]))
      self->of[action][slot] = find_spare (self, self->of[action][slot].type);
}

CaveBindings
cave_bindings_read (GVariant *stored)
{
  CaveBindings self = cave_bindings_default ();
  gboolean is_stored[CAVE_N_ACTIONS];

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    {
      g_autofree const char **texts = NULL;
      CaveInput inputs[CAVE_N_BINDING_SLOTS];
      gboolean is_sound = g_variant_lookup (stored, actions[action].name, "^a&s", &texts) &&
                          g_strv_length ((char **) texts) == CAVE_N_BINDING_SLOTS;

      for (int slot = 0; is_sound && slot < CAVE_N_BINDING_SLOTS; slot++)
        is_sound = parse_input (texts[slot], slot >= CAVE_FIRST_PAD_SLOT, &inputs[slot]);

      if (is_sound)
        memcpy (self.of[action], inputs, sizeof inputs);

      is_stored[action] = is_sound;
    }

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    if (!is_stored[action])
      set_unstored (&self, action);

  return self;
}

static gboolean
is_known (const char *name)
{
  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    if (g_str_equal (name, actions[action].name))
      return TRUE;

  return FALSE;
}

/* Defaults that the player has chosen to share are stored, or they would give way when read. */
static gboolean
needs_storing (const CaveBindings *self, CaveAction action)
{
  CaveBindings unstored = *self;

  set_unstored (&unstored, action);
  return memcmp (self->of[action], actions[action].inputs, sizeof self->of[action]) != 0 ||
         memcmp (self->of[action], unstored.of[action], sizeof self->of[action]) != 0;
}

GVariant *
cave_bindings_write (const CaveBindings *self, GVariant *stored)
{
  GVariantBuilder builder;
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{sas}"));

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    {
      g_auto (GStrv) texts = g_new0 (char *, CAVE_N_BINDING_SLOTS + 1);

      for (int slot = 0; slot < CAVE_N_BINDING_SLOTS; slot++)
        texts[slot] = spell_input (self->of[action][slot]);

      if (needs_storing (self, action))
        g_variant_builder_add (&builder, "{s^as}", actions[action].name, texts);
    }

  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_loop (&iter, "{&s@as}", &name, &value))
    if (!is_known (name))
      g_variant_builder_add (&builder, "{s@as}", name, value);

  return g_variant_builder_end (&builder);
}

/* Jump only counts from the side, where it takes what it shares with Pause and Ability; and Play
 * Again only after the end. */
static gboolean
can_share (CaveAction first, CaveAction second)
{
  CaveAction earlier = MIN (first, second), later = MAX (first, second);

  return first == second || (later == CAVE_ACTION_RESTART && earlier != CAVE_ACTION_PAUSE) ||
         (earlier == CAVE_ACTION_JUMP &&
          (later == CAVE_ACTION_PAUSE || later == CAVE_ACTION_ABILITY)) ||
         (earlier == CAVE_ACTION_UP && later == CAVE_ACTION_JUMP);
}

CaveAction
cave_bindings_find_conflict (const CaveBindings *self, CaveAction action, int slot)
{
  CaveInput input = self->of[action][slot];

  for (CaveAction other = 0; other < CAVE_N_ACTIONS && input.type != CAVE_INPUT_NONE; other++)
    for (int i = 0; i < CAVE_N_BINDING_SLOTS; i++)
      if (cave_input_equal (input, self->of[other][i]) && !can_share (action, other))
        return other;

  return CAVE_N_ACTIONS;
}

static CaveInput
arrow (int direction)
{
  return actions[CAVE_ACTION_UP + direction].inputs[1];
}

/* Of the keyboard's two, or −1. */
static int
find_key (const CaveBindings *self, CaveAction action, CaveInput input)
{
  for (int slot = 0; slot < CAVE_FIRST_PAD_SLOT; slot++)
    if (cave_input_equal (self->of[action][slot], input))
      return slot;

  return -1;
}

static void
replace_key (CaveBindings *self, CaveAction action, CaveInput old, CaveInput new_key)
{
  if (find_key (self, action, old) >= 0 &&
      (new_key.type == CAVE_INPUT_NONE || find_key (self, action, new_key) < 0))
    self->of[action][find_key (self, action, old)] = new_key;
}

/* The player's own keys stay, unless a direction of fire has two of them. */
void
cave_bindings_set_arrows_fire (CaveBindings *self, gboolean fire)
{
  static const CaveInput none = NONE;

  for (int i = 0; i < N_DIRECTIONS; i++)
    {
      CaveAction moving = CAVE_ACTION_UP + i, firing = CAVE_ACTION_FIRE_UP + i;
      int slot = find_key (self, firing, arrow (i));

      if (fire)
        {
          replace_key (self, moving, arrow (i), none);
          replace_key (self, firing, actions[firing].inputs[0], arrow (i));
          replace_key (self, firing, none, arrow (i));
          replace_key (self, firing, self->of[firing][1], arrow (i));
        }
      else if (slot >= 0)
        {
          self->of[firing][slot] = actions[firing].inputs[slot];
          replace_key (self, moving, none, arrow (i));
        }
    }
}

gboolean
cave_bindings_get_arrows_fire (const CaveBindings *self)
{
  for (int i = 0; i < N_DIRECTIONS; i++)
    if (find_key (self, CAVE_ACTION_FIRE_UP + i, arrow (i)) < 0)
      return FALSE;

  return TRUE;
}

void
cave_bindings_give_way (CaveBindings *self, const CaveBindings *other)
{
  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    for (int slot = 0; slot < CAVE_FIRST_PAD_SLOT; slot++)
      for (CaveAction theirs = 0; theirs < CAVE_N_ACTIONS; theirs++)
        if (cave_bindings_has (other, theirs, self->of[action][slot]))
          self->of[action][slot] = (CaveInput) NONE;
}
