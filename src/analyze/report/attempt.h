/* One run by a bot, and what befell it on each floor. */
#pragma once

#include <gio/gio.h>

#include "analyze/report/finds.h"
#include "bot/bot.h"
#include "run/run.h"
#include "sim/logs/heat.h"

typedef enum
{
  CAVE_OUTCOME_WON,
  CAVE_OUTCOME_DIED,
  CAVE_OUTCOME_STUCK,
  CAVE_N_OUTCOMES
} CaveOutcome;

/* Its time on one floor, over all its visits. */
typedef struct
{
  int floor, visits;
  int ticks;
  guint first_room;   /* Its index among the attempt's rooms, if the floor's are there. */
  double health_lost; /* In whole healths, so more than 1 with heals or checkpoints. */
  double purse;       /* On first arriving. */
  double earned, spent;
  double wares, prices, bought; /* What was on sale, for how much in all, and how many it took. */
} CaveStint;

/* What befell it in one room. */
typedef struct
{
  int floor;
  CaveArea area;
  double health_lost;
  int deaths;
} CaveRoomToll;

typedef struct
{
  CaveCause cause;
  double damage;
} CaveHurt;

typedef struct
{
  CaveOutcome outcome;
  int ticks, kills;
  int last_floor; /* On which it died or gave up, if it did. */
  GArray *stints; /* In the order of their first visits. */
  GArray *rooms;  /* Of CaveRoomToll, on the floors that are the same with every seed. */
  GArray *hurts;  /* One for each cause. */
  GArray *mishaps;
  GArray *finds; /* Of CaveFind. */
  guint64 build; /* Stands for the set of items that it ended with. */
} CaveAttempt;

typedef struct
{
  int play; /* For its mishaps. */
  const CaveSkill *skill;
  int last_floor;            /* Getting past it is a win. */
  CaveHeat **heats;          /* One, or NULL, for each floor from the run's first; may be NULL. */
  GCancellable *cancellable; /* May be NULL. A cancelled attempt ends as stuck. */
  gboolean keeps_weapon;
  gboolean is_one_floor; /* Any way out of the run's first floor is a win. */
  CavePlayManner manner;
} CaveBrief;

/* Has a bot play the run to its end. The run's seed decides what the bot does too. */
void cave_attempt_play (CaveAttempt *self, CaveRun *run, const CaveBrief *brief);
void cave_attempt_clear (CaveAttempt *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveAttempt, cave_attempt_clear)

/* NULL if it never came to that floor. */
CaveStint *cave_attempt_find_stint (const CaveAttempt *self, int floor);

/* Adds to the entry for that cause in a GArray of CaveHurt. */
void cave_hurts_add (GArray *hurts, CaveHurt hurt);
