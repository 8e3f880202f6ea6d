/* All that can be asked of the game in one tick. Keyboard, script and bot make the same command,
 * and its directions are whole numbers so that a recording of it is exact. */
#pragma once

#include "base/vec.h"

/* A tick takes a command for each player. Files name the second's keys, so a third needs more. */
#define CAVE_MOST_PLAYERS 2

#define CAVE_AXIS_FULL 16384

typedef enum
{
  CAVE_BUTTON_FIRE = 1 << 0,
  CAVE_BUTTON_DASH = 1 << 1,
  CAVE_BUTTON_JUMP = 1 << 2,
  CAVE_BUTTON_USE = 1 << 3,
  CAVE_BUTTON_GO_ON = 1 << 4, /* After the ending of an endless dungeon. */
  CAVE_BUTTON_RETRY = 1 << 5, /* Go back to the last checkpoint. */
  CAVE_BUTTON_ABILITY = 1 << 6,
  CAVE_BUTTON_SWAP = 1 << 7, /* Each press swaps the two weapons. */
} CaveButtons;

typedef struct
{
  gint16 x, y;
} CaveStick;

/* The help that the player has asked for. All zero is none. */
typedef struct
{
  int slowdown;       /* In per cent. Ticks only come less often, so every jump stays as long. */
  int mercy;          /* The per cent of damage that is spared. Lava and falls still kill. */
  gboolean auto_fire; /* The command already has the aim and the trigger that it chose. */
} CaveAssists;

#define CAVE_MOST_SLOWDOWN 50
#define CAVE_MOST_MERCY 90

typedef struct
{
  CaveStick move;
  CaveStick aim; /* Zero keeps the last direction. */
  guint8 buttons;
  CaveAssists assists;
} CaveCommand;

/* A direction longer than 1 is shortened to 1. */
static inline CaveStick
cave_stick (CaveVec direction)
{
  CaveVec scaled = cave_vec_scale (cave_vec_limit (direction, 1), CAVE_AXIS_FULL);

  /* Away from zero, so that a full tilt is never short of full speed. */
  return (CaveStick){ (gint16) (scaled.x < 0 ? floor (scaled.x) : ceil (scaled.x)),
                      (gint16) (scaled.y < 0 ? floor (scaled.y) : ceil (scaled.y)) };
}

static inline CaveVec
cave_stick_direction (CaveStick stick)
{
  return cave_vec_limit (cave_vec_scale (cave_vec (stick.x, stick.y), 1.0 / CAVE_AXIS_FULL), 1);
}
