/* Which keys and buttons do what. Keys are known by their place on the keyboard, since layouts,
 * Shift and Caps Lock all change what a key is called. */
#pragma once

#include "input/pad.h"

typedef enum
{
  CAVE_ACTION_UP, /* From the side, its keys jump. */
  CAVE_ACTION_LEFT,
  CAVE_ACTION_DOWN,
  CAVE_ACTION_RIGHT,
  CAVE_ACTION_JUMP,
  CAVE_ACTION_DASH,
  CAVE_ACTION_FIRE,
  CAVE_ACTION_FIRE_UP, /* These four aim as well. */
  CAVE_ACTION_FIRE_LEFT,
  CAVE_ACTION_FIRE_DOWN,
  CAVE_ACTION_FIRE_RIGHT,
  CAVE_ACTION_ABILITY, /* From the side, an input that it shares with Jump only jumps. */
  CAVE_ACTION_SWAP,
  CAVE_ACTION_USE,
  CAVE_ACTION_PAUSE,
  CAVE_ACTION_RESTART,
  CAVE_N_ACTIONS
} CaveAction;

typedef enum
{
  CAVE_INPUT_NONE,
  CAVE_INPUT_KEY, /* By its keycode, which X11 and Wayland agree on. */
  CAVE_INPUT_MOUSE,
  CAVE_INPUT_PAD,
} CaveInputType;

typedef struct
{
  CaveInputType type;
  guint code;
} CaveInput;

/* An action has two slots for the keyboard and the mouse, and then two for a gamepad. */
#define CAVE_FIRST_PAD_SLOT 2
#define CAVE_N_BINDING_SLOTS 4

typedef struct
{
  CaveInput of[CAVE_N_ACTIONS][CAVE_N_BINDING_SLOTS];
} CaveBindings;

/* These always pause, so that no rebinding can shut the player in. */
#define CAVE_PAUSE_KEY ((CaveInput){ CAVE_INPUT_KEY, 9 })
#define CAVE_PAUSE_BUTTON ((CaveInput){ CAVE_INPUT_PAD, CAVE_PAD_START })

/* A turn of it either way is a tap. No button has this number, which X11 gives to the wheel. */
#define CAVE_MOUSE_WHEEL 4

/* The two Shift keys are one. */
CaveInput cave_input_of_key (guint keycode);

static inline gboolean
cave_input_equal (CaveInput a, CaveInput b)
{
  return a.type == b.type && a.code == b.code;
}

/* Translated. */
const char *cave_action_title (CaveAction action);

CaveBindings cave_bindings_default (void);

/* The stored form is "a{sas}", and has only the actions that were changed. One that makes no sense
 * keeps its defaults. Ability and Swap take spare inputs in place of defaults that settings from
 * before them already use. */
CaveBindings cave_bindings_read (GVariant *stored);
/* Returns a floating value. Actions in `stored` that this release does not know are kept. */
GVariant *cave_bindings_write (const CaveBindings *self, GVariant *stored);

/* Another action that this slot's input would set off at the same time, or CAVE_N_ACTIONS. */
CaveAction cave_bindings_find_conflict (const CaveBindings *self, CaveAction action, int slot);

gboolean cave_bindings_has (const CaveBindings *self, CaveAction action, CaveInput input);

/* Gives the arrow keys to firing, or back to moving. */
void cave_bindings_set_arrows_fire (CaveBindings *self, gboolean fire);
gboolean cave_bindings_get_arrows_fire (const CaveBindings *self);

/* Gives up every key that the other player at the keyboard has. */
void cave_bindings_give_way (CaveBindings *self, const CaveBindings *other);
