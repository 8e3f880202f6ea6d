/* A kind of enemy: its figures, and its goals in the order in which they are tried. */
#pragma once

#include "dungeon/definitions/goal-list.h"
#include "dungeon/definitions/volley.h"

#define CAVE_MOST_PHASES 8

/* How a boss fights once its health is down to a share. What it leaves out is as for the kind. */
typedef struct
{
  CaveRecord record;
  double below;
  double haste; /* Multiplies its speed, and divides its waits between attacks. */
  CaveGoals *goals;
  GPtrArray *volleys;
} CavePhase;

typedef struct
{
  CAVE_DEFINITION_MEMBERS;
  int look; /* An index into cave_looks. */
  double radius, mass;
  double speed, speed_per_depth;
  double health, health_per_depth;
  double damage, damage_per_depth;
  double reach, attack_every;
  double chase_range;
  /* These three act only in the side view. */
  double chase_haste;
  double sight_range; /* If above 0, it chases only a player whom it has noticed. */
  double jump_height; /* At the default gravity. */
  double wind_up;     /* How long a volley or a charge is telegraphed. */
  double shoot_range, shoot_every;
  double retreat_range, retreat_time;
  double charge_range, charge_every, charge_speed, stun_time;
  double circle_range;
  double mend_range, mend_rate; /* The second is in per cent of a patient's health, a second. */
  double strike_radius; /* Of an eruption, of the blow after a blink, and of an explosion. */
  double burrow_every, burrow_speed;
  int eruption_shots;
  double blink_every;
  double shield_arc, shield_turn; /* In degrees, and degrees a second. */
  double shield_strength;         /* The share of its health that knocks the shield aside. */
  double trail_time, trail_radius;
  double pause_time; /* Of a boss, at its entrance and before each later phase. */
  CaveGoals *goals;
  GPtrArray *volleys; /* Fired in turn. */
  GPtrArray *phases;
  const char *splits_into;
  int splits;
  const char *loot;
  const char *carries; /* An item that it always drops, beside its loot. */
} CaveEnemyKind;

extern const CaveSchema cave_phase_schema;

/* Whether it has the goal, in any phase. */
gboolean cave_enemy_kind_ever_has (const CaveEnemyKind *self, CaveGoal goal);

/* The sprite sheets that a kind can wear. */
extern const char *const cave_looks[];

static inline gboolean
cave_enemy_kind_is_boss (const CaveEnemyKind *self)
{
  return self->phases->len > 0;
}

/* Whether it is wider than a tile. */
static inline gboolean
cave_enemy_kind_is_large (const CaveEnemyKind *self)
{
  return self->radius > 0.5;
}

/* Half its side against walls: however large it is, it fits a corridor. */
static inline double
cave_enemy_kind_wall_radius (const CaveEnemyKind *self)
{
  return MIN (self->radius, 0.45);
}
