/* A bot playing a dungeon many times, in many threads. Each play follows from the plan and its own
 * number alone, so the report does not depend on the threads, and any play can be had again. */
#pragma once

#include "analyze/report/report.h"

#define CAVE_DEFAULT_PLAYS 100
#define CAVE_MOST_PLAYS 10000

typedef struct
{
  int floor; /* To play alone, as a new player; or 0 for the whole dungeon. */
  int plays;
  guint64 seed; /* Of the first play; the others count up from it. */
  const CaveSkill *skill;
  const char *character, *weapon; /* Interned; NULL for the default. */
  /* Generated floors are in every play as they are in the first, and so can have heat maps. */
  gboolean keeps_layouts;
  /* Otherwise: a quarter as many plays again, the samples, are of the first one's layouts. They
   * give those floors heat maps, and are left out of the report. */
  gboolean samples_layouts;
  /* The bot takes no other weapon, so that the report is about this one. */
  gboolean keeps_weapon;
  int ripeness;
  int players; /* 0 for as many as the dungeon needs. Two have the same outfit. */
  CavePlayManner manner;
  /* Each side-view floor's tightest jump is found, as the first play has the floor. */
  gboolean times_jumps;
  gboolean has_no_maps; /* For a playtest of which only the figures are wanted. */
} CavePlan;

typedef struct _CavePlaytest CavePlaytest;

/* Copies the dungeon. Fails with CAVE_ERROR_UNPLAYABLE if a run of it could not start. */
CavePlaytest *cave_playtest_new (const CaveDungeon *dungeon, const CavePlan *plan, GError **error);
CavePlaytest *cave_playtest_ref (CavePlaytest *self);
void cave_playtest_unref (CavePlaytest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CavePlaytest, cave_playtest_unref)

/* Call it once. It returns when all have been played: FALSE if it was cancelled first. */
gboolean cave_playtest_run (CavePlaytest *self, guint n_threads, GCancellable *cancellable);

/* Whether any of its floors has a generator with no seed of its own. */
gboolean cave_playtest_has_layouts (const CavePlaytest *self);

/* The samples are numbered after the plan's plays, and count in both of these. Any thread
 * may ask how many have been played so far. */
int cave_playtest_count_plays (const CavePlaytest *self);
int cave_playtest_count_played (CavePlaytest *self);

/* These transfer none. The dungeon is as it is played, with any layouts fixed; and the plan
 * has any character or weapon that the dungeon insists on. */
const CavePlan *cave_playtest_get_plan (const CavePlaytest *self);
const CaveDungeon *cave_playtest_get_dungeon (const CavePlaytest *self);
/* Once it has run. A floor that was not played, or whose layout varied with no samples, has no heat
 * map; nor have those that come after 32 of the largest. */
const CaveReport *cave_playtest_get_report (const CavePlaytest *self);
const CaveHeat *cave_playtest_get_heat (const CavePlaytest *self, int floor);
/* How many samples that floor's heat map is of; 0 if it is of the report's own plays. */
int cave_playtest_count_samples (const CavePlaytest *self, int floor);

/* Has that play again, recorded this time, and returns the run at its end. */
CaveRun *cave_playtest_repeat (const CavePlaytest *self, int play, GCancellable *cancellable);
