/* What the C tests share. In JSON given to these functions, ' stands for ". */
#pragma once

#include "run/run.h"

/* Keeps the test away from the user's own folders. */
void kit_init (int *argc, char ***argv);

/* For a long loop over seeds. Under the sanitizers, and in a build that repeats the tests on other
 * libraries, a fifth of them goes through the same code. */
#if defined(__SANITIZE_ADDRESS__) || defined(KIT_IS_A_REPEAT)
#define KIT_ROUNDS(count) ((count) / 5)
#else
#define KIT_ROUNDS(count) (count)
#endif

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
/* What the editor starts with: one room, ready to play. */
CaveDungeon *kit_new_room (void);

/* Adds a floor with a wall round it. Rows are split at "|". Beside the tiles there are:
 *   S E T F            the spawn, an exit, a treasure, a checkpoint
 *   D L C K            a door, a locked one, a chest of 50 coins, a locked one
 *   B > V $ R          cover, darts, a vent, a stand, a rack
 *   c x 2 3            a chaser, an enemy of the kind "x", and the same in later waves
 *   h m d s f o k b w  heal, max-health, damage, speed, fire-rate, coin, key, boots, weapon level
 */
CaveFloor *kit_add_floor (CaveDungeon *dungeon, const char *rows);

/* One such floor. `definitions` may give tables and kinds, or be NULL. */
CaveDungeon *kit_sketch (const char *rows, const char *definitions);

/* The same from the side, and a run of it in which everyone has come to rest. */
CaveDungeon *kit_side_sketch (const char *rows, const char *definitions);
CaveRun *kit_start_side (const char *rows, const char *definitions);
/* Opens the wall under each tile of its first floor's last row that is not wall, and returns it. */
CaveDungeon *kit_dig_pit (CaveDungeon *dungeon);
/* A side-view floor strewn with rock, ice, lava and ledges, with a spawn that has a footing. */
CaveDungeon *kit_random_side (CaveRandom *random, int width, int height);
/* Now and then changes a key of the side view's. */
void kit_fidget (CaveCommand *command, CaveRandom *random);

/* Definitions that make "x" a built-in kind, with `changes` that start with a comma. */
#define KIT_X(kind, changes) "'enemy_kinds': {'x': {'based_on': '" kind "'" changes "}}"
/* Makes some columns of its first floor a battle room, and returns it. */
CaveDungeon *kit_with_battle (CaveDungeon *dungeon, int x, int width);

/* Both take the dungeon. */
CaveRun *kit_start (CaveDungeon *dungeon);
CaveRun *kit_start_as (CaveDungeon *dungeon, const char *character, const char *weapon);
CaveRun *kit_save_and_load (const CaveRun *run);
int kit_count_hostile (const CaveRun *run);

CaveCommand kit_move (double x, double y);
CaveCommand kit_fire (double x, double y);
CaveCommand kit_press (double x, double y, CaveButtons buttons);
void kit_hold (CaveRun *run, CaveCommand command, int ticks);
void kit_wait (CaveRun *run, int ticks);

/* A path in the test's own folder. */
char *kit_path (const char *name);
/* Of a file that release 0.1 wrote. Transfer none. */
const char *kit_released (const char *name);
char *kit_read (const char *path);

/* A record as it would be saved. */
char *kit_text_of (gconstpointer record);

/* The oldest notice of this test that has not been taken; or NULL. */
char *kit_take_notice (void);
void kit_assert_notice (const char *part);
