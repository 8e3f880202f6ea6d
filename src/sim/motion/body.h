/* The player's body. What is carried from floor to floor is the hero, in world.h. */
#pragma once

#include "base/vec.h"
#include "dungeon/definitions/rules.h"
#include "sim/tick/timer.h"

/* What only movement in the side view keeps. From above it stays zero. */
typedef struct
{
  gboolean is_grounded, is_crouching;
  gboolean is_jumping; /* From a jump until it is let go, or past its top. */
  gboolean faces_left;
  gboolean has_air_jump, has_spent_dash; /* Landing gives both back. */
  gboolean holds_jump, holds_dash;       /* In the last command. */
  int wall; /* The side, −1 or 1, of the one last pressed into; 0 if the ground came later. */
  gboolean is_clinging;    /* To that wall. */
  CaveTime grace_left;     /* In which a jump still pushes off the ground or that wall. */
  CaveTime buffer_left;    /* In which the last press of Jump still counts. */
  CaveTime dash_wish_left; /* The same for Dash, which also counts while it is held. */
  CaveTime kick_left;      /* In which a wall jump cannot be steered. */
  gboolean is_refilled;    /* In this dash, which so ends with another in hand. */
} CaveStance;

/* From the middle of the player's body to its feet. */
static inline double
cave_stance_half (const CaveStance *self, const CaveSideRules *rules)
{
  return rules->half * (self->is_crouching ? rules->crouch_share : 1);
}

#define CAVE_MOST_FORESEEN_USES 20

typedef struct
{
  gint16 toy; /* Its index. */
  gint16 age; /* In ticks. */
} CaveToyUse;

/* How far a body has been played ahead of a floor's toys, and what it has done to them. So a copy
 * of a body is all that a search needs to try a future. A world empties it in every tick. */
typedef struct
{
  int ticks;
  int n_uses;
  gboolean is_lost; /* It has set off more than it can keep in mind. */
  CaveToyUse uses[CAVE_MOST_FORESEEN_USES];
} CaveForesight;

/* In each body, `previous` is where it was a tick ago, for drawing between steps. */
typedef struct
{
  CaveVec position, previous, velocity;
  CaveVec aim, dash_direction;
  CaveTime fire_timer, dash_timer, dash_left, hazard_timer;
  int since_shot, since_hurt;
  double charge;        /* Of a weapon that is charged: from 0 to 1. */
  gboolean has_traded;  /* At a stand or a rack, since Use was pressed. */
  gboolean dashed;      /* In this tick. */
  CaveTime safety_left; /* After coming back at a checkpoint: enemies and traps do no harm. */
  gboolean holds_swap;  /* In the last command, with a weapon to swap to. */
  /* These two are kept only for a player with a condition that asks. */
  gboolean is_moving;
  int still_for;
  CaveStance stance;
  CaveForesight foresight;
} CaveBody;

/* Spends a tick of a dash, which leaves the player moving at `speed`. Returns how far it goes. */
static inline CaveVec
cave_body_take_dash_step (CaveBody *self, const CaveCharacter *character, double speed)
{
  CaveTime spent = MIN (self->dash_left, CAVE_TICK);

  self->dash_left -= spent;
  self->velocity = cave_vec_scale (self->dash_direction, speed);
  return cave_vec_scale (self->dash_direction,
                         character->dash_distance * spent / cave_time (character->dash_time));
}
