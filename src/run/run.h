/* A run: one attempt at a dungeon, across its floors. It is wholly decided by its dungeon, its seed
 * and its commands. */
#pragma once

#include "dungeon/carry.h"
#include "dungeon/problems/problem.h"
#include "run/run-state.h"

typedef enum
{
  CAVE_RUN_PLAYING,
  CAVE_RUN_DEAD,
  CAVE_RUN_WON,
} CaveRunStatus;

/* The statuses as files and scripts spell them, ending with NULL. */
extern const char *const cave_run_statuses[];

/* Adds the problems that show without generating a floor. A fatal one keeps a run from starting. */
void cave_run_find_problems (const CaveDungeon *dungeon, const CaveCatalogue *catalogue,
                             GPtrArray *problems);

/* Copies the dungeon, and into that what it needs of the library. Fails with CAVE_ERROR_UNPLAYABLE
 * if it has a fatal problem or no such floor.
 */
CaveRun *cave_run_new (const CaveDungeon *dungeon, guint64 seed, int floor, GError **error);
/* For another run's dungeon, which has been checked, and carries what it needs. */
CaveRun *cave_run_new_unchecked (const CaveDungeon *dungeon, guint64 seed, int floor);

/* The same for a designer trying one floor: the run ends at any other that cannot be played. */
CaveRun *cave_run_new_trial (const CaveDungeon *dungeon, guint64 seed, int floor, GError **error);

/* Before the first tick, and before it is equipped. */
void cave_run_set_terms (CaveRun *self, const CaveTerms *terms);
int cave_run_ripeness (const CaveRun *self);

/* Before the first tick. A run begins with one player, and equipping the index after the last adds
 * another. Both names are interned; NULL, or a name that nothing has, is the default. The dungeon's
 * start overrules them. */
void cave_run_equip (CaveRun *self, int player, const char *character, const char *weapon);
/* The same for each outfit that has a character, from the first. */
void cave_run_equip_all (CaveRun *self, const CaveOutfit outfits[CAVE_MOST_PLAYERS]);
void cave_run_free (CaveRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveRun, cave_run_free)

/* Drops the recording and the tally, for a run that will never be kept. Its steps then cost nothing
 * extra. */
void cave_run_stop_recording (CaveRun *self);

CaveRunStatus cave_run_status (const CaveRun *self);

/* Whether it is at an ending from which anyone's CAVE_BUTTON_GO_ON leads deeper. */
gboolean cave_run_can_go_on (const CaveRun *self);

/* Whether it is being played, or one of these commands goes on from its ending. */
gboolean cave_run_would_step (const CaveRun *self, const CaveCommand *commands);

/* One tick, with a command for each player; nothing, once the run is over. Taking an exit replaces
 * `world`. */
void cave_run_step (CaveRun *self, const CaveCommand *commands);

/* The same in parts, since laying a floor out may take longer than a frame. If the first returns
 * TRUE, the other two must follow before the run is stepped or saved. The second only reads the
 * run, and may be called in another thread. */
gboolean cave_run_step_on_floor (CaveRun *self, const CaveCommand *commands);
CaveWorld *cave_run_lay_out_next_floor (const CaveRun *self);
void cave_run_descend (CaveRun *self, CaveWorld *next);

/* Whether loading it would lay its floor out anew: that is marked `reroll_on_load`, and has no
 * fight that is won. */
gboolean cave_run_would_start_anew (const CaveRun *self);

/* How often loading has done so, on all its floors. */
int cave_run_count_retries (const CaveRun *self);

/* Whether it has been on this floor before. One that is not recorded does not know. */
gboolean cave_run_has_come_back (const CaveRun *self);

/* A seed for a run that was not given one. */
guint64 cave_run_random_seed (void);
