/* What the files of goals share. A goal returns whether it could run, and may set the enemy's step.
 */

#pragma once

#include "sim/world-private.h"

gboolean cave_goal_shoot (CaveWorld *world, CaveEnemy *enemy, CaveVec *step);
gboolean cave_goal_charge (CaveWorld *world, CaveEnemy *enemy, CaveVec *step);
gboolean cave_goal_circle (CaveWorld *world, CaveEnemy *enemy, CaveVec *step);
gboolean cave_goal_mend (CaveWorld *world, CaveEnemy *enemy, CaveVec *step);
/* These only begin an act. */
gboolean cave_goal_burrow (CaveWorld *world, CaveEnemy *enemy);
gboolean cave_goal_blink (CaveWorld *world, CaveEnemy *enemy);
gboolean cave_goal_explode (CaveWorld *world, CaveEnemy *enemy);

/* A tick of an act that no goal can interrupt. */
void cave_enemy_hold_aim (CaveWorld *world, CaveEnemy *enemy);
CaveVec cave_enemy_tunnel (CaveWorld *world, CaveEnemy *enemy);
CaveVec cave_enemy_surface (CaveWorld *world, CaveEnemy *enemy);
void cave_enemy_blink (CaveWorld *world, CaveEnemy *enemy);
void cave_enemy_strike (CaveWorld *world, CaveEnemy *enemy);
void cave_enemy_fizz (CaveWorld *world, CaveEnemy *enemy);

/* For one that has died. */
void cave_enemy_leave_keg (CaveWorld *world, const CaveEnemy *enemy);
/* A step of that length on the way to its target. */
CaveVec cave_enemy_pursue (CaveWorld *world, CaveEnemy *enemy, double stride);

/* Turns to its target, and hurts them if it is time. */
void cave_enemy_snap (CaveWorld *world, CaveEnemy *enemy);
/* Whether its target is within `range`, with no wall or shut door between. Cover hides nobody. */
gboolean cave_enemy_sees_player (const CaveWorld *world, const CaveEnemy *enemy, double range);
/* The way to its target, of length 1. */
CaveVec cave_enemy_bearing (const CaveWorld *world, const CaveEnemy *enemy);
/* The nearest to `way` that it can run: from the side, left or right. */
CaveVec cave_enemy_course (const CaveWorld *world, CaveVec way);
/* For a kind that retreats, after it has struck. */
void cave_enemy_fall_back (CaveWorld *world, CaveEnemy *enemy);

/* Where the player whom it is after stands. */
static inline CaveVec
cave_enemy_target (const CaveWorld *world, const CaveEnemy *enemy)
{
  return cave_world_nearest_player (world, enemy->position)->body.position;
}

/* NULL before a boss's first change, and for any other enemy. */
static inline const CavePhase *
cave_enemy_phase (const CaveEnemy *enemy)
{
  return enemy->phase > 0 ? enemy->kind->phases->pdata[enemy->phase - 1] : NULL;
}

static inline const CaveGoals *
cave_enemy_goals (const CaveEnemy *enemy)
{
  const CavePhase *phase = cave_enemy_phase (enemy);

  return phase != NULL && phase->goals != NULL ? phase->goals : enemy->kind->goals;
}

/* Multiplies how fast it walks, and how soon it shoots or charges again. */
static inline double
cave_enemy_pace (const CaveEnemy *enemy)
{
  return (enemy->phase > 0 ? cave_enemy_phase (enemy)->haste : 1) *
         (1 - enemy->slow + enemy->haste);
}

static inline double
cave_enemy_damage (const CaveWorld *world, const CaveEnemy *enemy)
{
  return (enemy->kind->damage + enemy->kind->damage_per_depth * world->floor->depth) *
         enemy->difficulty;
}

/* Snaps at its target if that is within reach. Returns whether it is. */
static inline gboolean
cave_enemy_bite (CaveWorld *world, CaveEnemy *enemy)
{
  if (!cave_vec_within (enemy->position, cave_enemy_target (world, enemy), enemy->kind->reach))
    return FALSE;

  cave_enemy_snap (world, enemy);
  return TRUE;
}

/* It has noticed a player, which matters only to one that goes by sight. */
static inline void
cave_enemy_alert (const CaveWorld *world, CaveEnemy *enemy)
{
  if (enemy->kind->sight_range > 0 && cave_floor_is_side_on (world->floor))
    enemy->alert_left = cave_time (world->catalogue->rules->alert_time);
}

static inline void
cave_enemy_face (CaveEnemy *enemy, CaveVec direction)
{
  /* Nearly vertical headings keep the old facing, or the sprite would flicker. */
  double facings[] = { enemy->facing, copysign (1, direction.x) };

  enemy->facing = facings[fabs (direction.x) > 0.2 * fabs (direction.y)];
}

/* How far it walks in a tick. */
static inline double
cave_enemy_stride (const CaveWorld *world, const CaveEnemy *enemy)
{
  const CaveEnemyKind *kind = enemy->kind;

  return (kind->speed + kind->speed_per_depth * world->floor->depth) * CAVE_TICK_SECONDS *
         cave_enemy_pace (enemy);
}

/* Whether it can begin an attack. */
static inline gboolean
cave_enemy_is_free (const CaveEnemy *enemy)
{
  return enemy->act == CAVE_ACT_NONE && !enemy->is_faded;
}

static inline void
cave_enemy_announce (CaveWorld *world, const CaveEnemy *enemy, CaveEventType type, CaveVec where)
{
  cave_world_emit (world, (CaveEvent){ type, where, .kind = enemy->kind });
}
