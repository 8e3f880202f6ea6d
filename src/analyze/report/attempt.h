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

/* Its time on one floor. */
typedef struct
{
  int ticks;
  double health_lost; /* In whole healths, so more than 1 with heals or checkpoints. */
  double purse;       /* On arriving. */
  double earned, spent;
  double wares, prices, bought; /* What was on sale, for how much in all, and how many it took. */
} CaveStint;

typedef struct
{
  CaveCause cause;
  double damage;
} CaveHurt;

typedef struct
{
  CaveOutcome outcome;
  int ticks, kills;
  GArray *stints; /* From its first floor on. */
  GArray *hurts;  /* One for each cause. */
  GArray *mishaps;
  GArray *finds; /* Of CaveFind. */
  guint64 build; /* Stands for the set of items that it ended with. */
} CaveAttempt;

typedef struct
{
  int play; /* For its mishaps. */
  const CaveSkill *skill;
  int last_floor;            /* Leaving it is a win. */
  CaveHeat **heats;          /* One, or NULL, for each floor from the run's first; may be NULL. */
  GCancellable *cancellable; /* May be NULL. A cancelled attempt ends as stuck. */
  gboolean keeps_weapon;
} CaveBrief;

/* Has a bot play the run to its end. The run's seed decides what the bot does too. */
void cave_attempt_play (CaveAttempt *self, CaveRun *run, const CaveBrief *brief);
void cave_attempt_clear (CaveAttempt *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveAttempt, cave_attempt_clear)

/* Adds to the entry for that cause in a GArray of CaveHurt. */
void cave_hurts_add (GArray *hurts, CaveHurt hurt);
