/* The jumps on the most forgiving way through a side-view floor, and the timing that each needs. */
#pragma once

#include "dungeon/dungeon.h"

/* A window is measured up to this. */
#define CAVE_WIDEST_WINDOW_MS 600

typedef struct
{
  GArray *flight; /* Of CaveVec: the player's middle, from take-off to landing. */
  int window_ms;  /* In which its tightest press must come; 0 if it has too many to time. */
  int jumps, dashes, kicks;
} CaveTimedJump;

/* A GArray that owns CaveTimedJumps, in their order: from the spawn, by the keys and levers of the
 * floor's solution, to an exit. `painted` is floor `number`, or what its generator made. It heeds
 * cave_is_abandoned (). */
GArray *cave_time_jumps (const CaveDungeon *dungeon, int number, const CaveFloor *painted);

/* NULL if none was timed. */
const CaveTimedJump *cave_find_tightest_jump (const GArray *jumps);

/* Translated: "150 ms", and "Double jump and dash". */
char *cave_describe_window (int milliseconds);
const char *cave_timed_jump_title (const CaveTimedJump *self);
