/* The keys and buttons that are down, turned into a command for each tick. Keys are known by their
 * place on the keyboard, since layouts, Shift and Caps Lock all change what a key is called. */
#pragma once

#include <gtk/gtk.h>

#include "dungeon/floor.h"
#include "render/key-names.h"
#include "sim/command.h"

/* Starts zeroed. */
typedef struct
{
  guint held;   /* A bit for each binding. */
  guint tapped; /* Pressed since the last command, so that a tap shorter than a tick counts. */
  gboolean was_jumping; /* In the last command. */
} CaveControls;

typedef enum
{
  CAVE_INTENT_NONE, /* Not one of the game's keys. */
  CAVE_INTENT_PLAY, /* Nothing to do beyond the next command; also any key that is repeating. */
  CAVE_INTENT_PAUSE,
  CAVE_INTENT_RESTART,
} CaveIntent;

CaveIntent cave_controls_key (CaveControls *self, guint keycode, gboolean down, CaveView view);
void cave_controls_button (CaveControls *self, guint button, gboolean down);

/* `aim` is from the player to the pointer, in tiles. */
CaveCommand cave_controls_take_command (CaveControls *self, CaveVec aim, CaveView view);

/* What the keys are called on the user's layout. */
CaveKeyNames cave_controls_name_keys (GdkDisplay *display);
char *cave_controls_name_restart (GdkDisplay *display);
