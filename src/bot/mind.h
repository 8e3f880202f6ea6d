/* What the parts of the bot share, from one thought to the next. */
#pragma once

#include "bot/exits.h"
#include "bot/senses.h"
#include "bot/taste/taste.h"
#include "solve/solver.h"

/* It thinks a move through in strides of this many ticks. */
#define CAVE_STRIDE_TICKS 6
#define CAVE_STRIDE_SECONDS (CAVE_STRIDE_TICKS * CAVE_TICK_SECONDS)
#define CAVE_MOST_STRIDES 10

/* The next step of its plan for a puzzle. */
typedef struct
{
  CaveSolver *solver; /* NULL while it has no plan. */
  CaveStep step;
  gboolean is_urgent; /* A time runs, say, so nothing else is worth a detour. */
  int revision;       /* It rises whenever any of that may have changed. */
  gboolean has_key_to_spare;
  gboolean is_for_two; /* The plan says where both players are to be. */
} CaveAgenda;

typedef struct
{
  const CaveSkill *skill;
  const CaveWorld *world;
  const CavePlayer *player; /* Whom it plays. */
  const CaveGlimpse *belief;
  const CaveSlicks *slicks;
  CaveRandom random;
  CaveTaste *taste;
  CaveExitChoice exits;
  CaveAgenda agenda;
  CavePlayManner manner;
  double idle_for; /* The seconds since it last got anywhere. */

  const CaveFoe *target; /* In the belief, with a clear line of fire; or NULL. */
  int target_id;
  double stray;          /* The degrees by which its aim is off just now. */
  double liked_distance; /* From the target, for the weapon in hand. */

  double held_back; /* The seconds for which the ability could have been of some use. */
  int swaps_at;     /* The first tick in which it may change weapons again. */
} CaveMind;

/* Where a move would take the player, stride by stride. */
typedef struct
{
  CaveVec at[CAVE_MOST_STRIDES + 1];
  guint dashes; /* A bit for each stride that is spent dashing. */
} CaveCourse;

static inline int
cave_mind_strides (const CaveMind *self)
{
  return CLAMP ((int) (self->skill->foresight / CAVE_STRIDE_SECONDS + 0.5), 2, CAVE_MOST_STRIDES);
}

static inline gboolean
cave_mind_follows (const CaveMind *self)
{
  return self->player->index > 0;
}

/* A camper waits so many seconds on a floor to which enemies or pickups keep coming. */
#define CAVE_CAMPING_SECONDS 120

static inline gboolean
cave_mind_is_camping (const CaveMind *self)
{
  return self->manner.style == CAVE_STYLE_CAMPER && self->world->floor->spawning != NULL &&
         self->world->tick < CAVE_CAMPING_SECONDS * CAVE_TICK_RATE;
}

/* danger.c. Danger is counted in about per cent of health. It weighs less the longer the bot gets
 * nowhere, so that in the end it runs a gauntlet rather than wait before it for good. */
double cave_danger_of_course (const CaveMind *self, const CaveCourse *course);
double cave_danger_of_ground (const CaveMind *self, const CaveCourse *course);
/* Whether going straight from one to the other would end the floor, or very nearly. If it may
 * leave, only the exits that it does not want count. For a follower, teleporters do too. */
gboolean cave_passes_an_exit (const CaveMind *self, gboolean may_leave, CaveVec from, CaveVec to);

/* gear.c. The buttons for the ability and for swapping, at one thought. */
CaveButtons cave_work_gear (CaveMind *self);
/* Use, to take a weapon; but first a swap, if that would give up the better of its two. */
CaveButtons cave_reach_for_weapon (CaveMind *self);

/* gunnery.c */
void cave_choose_target (CaveMind *self);
gboolean cave_foe_is_shielded_from (const CaveFoe *foe, CaveVec place);
/* Sets the command's aim and trigger: at the target, or else at `obstacle`, which may be NULL. */
void cave_take_aim (CaveMind *self, const CaveVec *obstacle, CaveCommand *command);
gboolean cave_has_line_of_fire (const CaveWorld *world, const CavePlayer *player, CaveVec from,
                                CaveVec to);
/* How far off it fires at all, and how far it likes to be. */
double cave_longest_shot (const CavePlayer *player);
double cave_fighting_distance (const CaveMind *self);
