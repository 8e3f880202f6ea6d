/* Finds the difficulty at which the bot wins a dungeon, a floor or a room as often as is wanted. */
#pragma once

#include "analyze/advice/room-trial.h"
#include "analyze/report/playtest.h"

#define CAVE_LEAST_WIN_RATE 0.01
#define CAVE_MOST_WIN_RATE 0.99

/* It searches with so many plays, and then confirms with so many on other seeds. */
#define CAVE_TUNING_PLAYS 400
#define CAVE_CONFIRMING_PLAYS 200

typedef struct
{
  /* Its floor, if it has one, is tuned in place of the dungeon. Its seed is the first of many, and
   * its number of plays is not used. */
  CavePlan plan;
  int room; /* Of that floor, which is then painted; or CAVE_WHOLE_FLOOR. */
  double win_rate;
  guint n_threads;
  int *progress; /* Counts the plays, atomically. May be NULL. */
} CaveTuningTask;

typedef struct
{
  double before, after; /* The difficulty. */
  /* Whether the confirming plays bear it out. If not, it is as near as any difficulty gets. */
  gboolean is_reached;
  gboolean is_at_an_end;                          /* Of the range, and so seldom of use. */
  double win_rate, least_win_rate, most_win_rate; /* In those plays. */
} CaveTuning;

/* It leaves the dungeon as it is. Fails if that cannot be played, or it is cancelled. */
gboolean cave_tune (const CaveDungeon *dungeon, const CaveTuningTask *task, CaveTuning *tuning,
                    GCancellable *cancellable, GError **error);

/* The record whose "difficulty" the task is about. Transfer none. */
gpointer cave_tuning_find_subject (const CaveDungeon *dungeon, const CaveTuningTask *task);

/* Translated. */
char *cave_tuning_describe (const CaveTuning *self, double wanted_rate);
