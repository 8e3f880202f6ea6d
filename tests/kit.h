/* What the C tests share. In JSON given to these functions, ' stands for ". */
#pragma once

#include "run/run.h"

/* Keeps the test away from the user's own folders. */
void kit_init (int *argc, char ***argv);

#define KIT_ADD(test) kit_add ("/" #test, test)
void kit_add (const char *path, GTestFunc test);

#define kit_assert_contains(text, part)                                                            \
  g_assert_cmpstr (strstr ((text), (part)) != NULL ? (part) : (text), ==, (part))
#define kit_assert_near(actual, expected)                                                          \
  g_assert_cmpfloat_with_epsilon ((actual), (expected), 1e-6)

GBytes *kit_json (const char *text);

/* `members` follow "format" and "version". */
CaveDungeon *kit_try_dungeon (const char *members, GPtrArray *warnings, GError **error);
CaveDungeon *kit_dungeon (const char *members);

/* Adds a floor with a wall round it. Rows are split at "|". Beside the tiles there are S and E for
 * the spawn and an exit, c for a chaser, x for an enemy of the kind "x", and h, m, d, s, f, o and k
 * for heal, max-health, damage, speed, fire-rate, coin and key. */
CaveFloor *kit_add_floor (CaveDungeon *dungeon, const char *rows);

/* One such floor. `definitions` may give tables and kinds, or be NULL. */
CaveDungeon *kit_sketch (const char *rows, const char *definitions);

/* Takes the dungeon. */
CaveRun *kit_start (CaveDungeon *dungeon);

CaveCommand kit_move (double x, double y);
CaveCommand kit_fire (double x, double y);
void kit_hold (CaveRun *run, CaveCommand command, int ticks);
void kit_wait (CaveRun *run, int ticks);

/* A path in the test's own folder. */
char *kit_path (const char *name);
char *kit_read (const char *path);

/* A record as it would be saved. */
char *kit_text_of (gconstpointer record);
