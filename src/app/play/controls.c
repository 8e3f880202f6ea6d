#include "app/play/controls.h"

#include <glib/gi18n.h>

/* Aiming closer to oneself than this keeps the last direction. */
#define AIM_DEAD_ZONE 0.15

/* X11 and Wayland give keys the same numbers. */
enum
{
  KEY_ESCAPE = 9,
  KEY_W = 25,
  KEY_E = 26,
  KEY_R = 27,
  KEY_A = 38,
  KEY_S = 39,
  KEY_D = 40,
  KEY_K = 45,
  KEY_LEFT_SHIFT = 50,
  KEY_RIGHT_SHIFT = 62,
  KEY_SPACE = 65,
  KEY_UP = 111,
  KEY_LEFT = 113,
  KEY_RIGHT = 114,
  KEY_DOWN = 116,
};

typedef struct
{
  guint keycode, pointer_button;
  CaveVec move;
  CaveButtons buttons;
  CaveIntent intent;
  gboolean jumps; /* From the side, in place of all else. */
} Binding;

static const Binding bindings[] = {
  { KEY_W, .move = { 0, -1 }, .jumps = TRUE },
  { KEY_A, .move = { -1, 0 } },
  { KEY_S, .move = { 0, 1 } },
  { KEY_D, .move = { 1, 0 } },
  { KEY_UP, .move = { 0, -1 }, .jumps = TRUE },
  { KEY_LEFT, .move = { -1, 0 } },
  { KEY_DOWN, .move = { 0, 1 } },
  { KEY_RIGHT, .move = { 1, 0 } },
  { KEY_LEFT_SHIFT, .buttons = CAVE_BUTTON_DASH },
  { KEY_RIGHT_SHIFT, .buttons = CAVE_BUTTON_DASH },
  { KEY_E, .buttons = CAVE_BUTTON_USE },
  { KEY_K, .buttons = CAVE_BUTTON_USE },
  { KEY_ESCAPE, .intent = CAVE_INTENT_PAUSE },
  { KEY_SPACE, .intent = CAVE_INTENT_PAUSE, .jumps = TRUE },
  { KEY_R, .intent = CAVE_INTENT_RESTART },
  { .pointer_button = GDK_BUTTON_PRIMARY, .buttons = CAVE_BUTTON_FIRE },
  { .pointer_button = GDK_BUTTON_SECONDARY, .buttons = CAVE_BUTTON_DASH },
};

static gboolean
is_jump (guint index, CaveView view)
{
  return bindings[index].jumps && view == CAVE_VIEW_SIDE;
}

/* Returns whether it has just gone down. */
static gboolean
set_held (CaveControls *self, guint index, gboolean down)
{
  guint bit = 1U << index;
  gboolean is_new = down && !(self->held & bit);

  self->held = down ? self->held | bit : self->held & ~bit;
  self->tapped |= is_new ? bit : 0;
  return is_new;
}

CaveIntent
cave_controls_key (CaveControls *self, guint keycode, gboolean down, CaveView view)
{
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bindings[i].keycode == keycode && keycode != 0)
      return set_held (self, i, down) && bindings[i].intent != CAVE_INTENT_NONE &&
                 !is_jump (i, view)
               ? bindings[i].intent
               : CAVE_INTENT_PLAY;

  return CAVE_INTENT_NONE;
}

void
cave_controls_button (CaveControls *self, guint button, gboolean down)
{
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bindings[i].pointer_button == button && button != 0)
      set_held (self, i, down);
}

CaveCommand
cave_controls_take_command (CaveControls *self, CaveVec aim, CaveView view)
{
  CaveCommand command = { 0 };
  CaveVec move = { 0, 0 };
  guint jump_taps = 0;

  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if ((self->held | self->tapped) & 1U << i)
      {
        move = is_jump (i, view) ? move : cave_vec_add (move, bindings[i].move);
        command.buttons |= (guint8) (is_jump (i, view) ? CAVE_BUTTON_JUMP : bindings[i].buttons);
        jump_taps |= is_jump (i, view) ? self->tapped & 1U << i : 0;
      }

  /* A new press must show as one, though no tick saw the release, or another key holds Jump. */
  self->tapped = self->was_jumping ? jump_taps : 0;

  if (self->tapped != 0)
    command.buttons &= (guint8) ~CAVE_BUTTON_JUMP;

  self->was_jumping = (command.buttons & CAVE_BUTTON_JUMP) != 0;
  command.move = cave_stick (cave_vec (CLAMP (move.x, -1, 1), CLAMP (move.y, -1, 1)));
  if (cave_vec_length (aim) > AIM_DEAD_ZONE)
    command.aim = cave_stick (cave_vec_unit (aim));

  return command;
}

static char *
name_key (GdkDisplay *display, guint keycode)
{
  guint keyval = GDK_KEY_question;

  gdk_display_translate_key (display, keycode, 0, 0, &keyval, NULL, NULL, NULL);
  return gtk_accelerator_get_label (keyval, 0);
}

CaveKeyNames
cave_controls_name_keys (GdkDisplay *display)
{
  return (CaveKeyNames){ {
    [CAVE_KEY_LEFT] = name_key (display, KEY_A),
    [CAVE_KEY_RIGHT] = name_key (display, KEY_D),
    [CAVE_KEY_UP] = name_key (display, KEY_W),
    [CAVE_KEY_DOWN] = name_key (display, KEY_S),
    [CAVE_KEY_JUMP] = name_key (display, KEY_SPACE),
    [CAVE_KEY_DASH] = g_strdup (_ ("Shift")),
    [CAVE_KEY_FIRE] = g_strdup (_ ("the left mouse button")),
    [CAVE_KEY_USE] = name_key (display, KEY_E),
  } };
}

char *
cave_controls_name_restart (GdkDisplay *display)
{
  return name_key (display, KEY_R);
}
