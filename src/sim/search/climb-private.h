/* What the two halves of the search share. climb.c takes no account of time; boarding.c adds the
 * waits, leaps and rides that moving platforms need. */
#pragma once

#include "sim/search/climb.h"
#include "sim/search/frontier.h"
#include "sim/search/state-filter.h"

#define N_RANKS 5

/* One command, held for some ticks after another leg. */
typedef struct
{
  guint before; /* Legs are numbered from 1; the first has none before it. */
  CaveCommand command;
  guint8 ticks;
} Leg;

typedef struct
{
  CaveBody player;
  guint leg; /* That led here. */
} Moment;

/* Moments with more in hand go first, since they make most of the others pointless. */
typedef struct
{
  CaveMesh mesh;
  CaveStateFilter *filter;
  GArray *queues[N_RANKS];
  guint heads[N_RANKS];
} Pass;

struct _CaveClimb
{
  CavePlatforming platforming;
  CaveBody start;
  CaveFlood *flood;
  gint64 *budget;
  GArray *legs;
  guint *visits; /* For each tile, the leg that first ended in it; or 0. */
  Pass coarse, close;
  GArray *footholds;      /* The coarse search's moments on the ground or a wall. */
  guint n_looked_at;      /* Of those, by the close search. */
  CaveFrontier *frontier; /* While that runs. */
  gboolean has_found, is_fine;

  /* On a floor with toys. */
  CaveToys *toys;
  GHashTable *ridden; /* The stretches of their laps for which platforms have been ridden. */
  GHashTable *rests;  /* From a leg to the Moment after it, if the player could wait there. */
  gboolean has_waited_for_toys;
};

static inline guint
keep_leg (CaveClimb *self, Leg leg)
{
  return leg.ticks > 0 ? g_array_append_val (self->legs, leg)->len : leg.before;
}

/* Plays one more tick of a leg. Returns whether the player lives. */
static inline gboolean
advance (CaveClimb *self, CaveBody *player, Leg *leg)
{
  const CavePhysics *physics = &self->platforming.physics;
  CaveCell cell;
  guint *visit;

  cave_platforming_step (&self->platforming, player, &leg->command);
  leg->ticks++;
  --*self->budget;

  if (self->toys != NULL)
    {
      /* A heap of them makes a tick as much slower. */
      CAVE_FOREACH_TOY_NEAR (toy, self->toys, player->position)
        --*self->budget;

      if (player->foresight.is_lost)
        return FALSE;
    }

  if (cave_physics_is_deadly (physics, player->position))
    return cave_body_lives (physics, player);

  cell = cave_cell_at (player->position);
  visit = &self->visits[cave_grid_index (physics->terrain, cell)];

  if (*visit == 0)
    {
      *visit = keep_leg (self, *leg);
      cave_flood_add (self->flood, cell);
      self->has_found |= self->frontier != NULL && cave_frontier_is_goal (self->frontier, cell);
    }

  return TRUE;
}

static inline CaveCommand
command_of (int run, int down, CaveButtons buttons)
{
  return (CaveCommand){ { (gint16) (run * CAVE_AXIS_FULL), (gint16) (down * CAVE_AXIS_FULL) },
                        .buttons = (guint8) buttons };
}

static inline void
enqueue (Pass *pass, const Moment *moment)
{
  g_array_append_vals (pass->queues[__builtin_popcount (cave_means_of (&moment->player))], moment,
                       1);
}

/* For a player who has just ended a leg. If that is on a moving platform, somewhere new in its lap,
 * rides it as far as it goes, and hands the coarse search a moment for each stretch. */
void cave_climb_ride (CaveClimb *self, const CaveBody *player, Leg leg);

/* Leaps for each platform that comes in range of the moment, if need be after a wait. */
void cave_climb_try_boarding (CaveClimb *self, const Moment *moment);

/* Presses nothing for so many ticks. Returns whether the player lives. */
gboolean cave_climb_wait (CaveClimb *self, Moment *moment, int ticks);
