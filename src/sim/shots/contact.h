/* What every shot in flight has to work out. */
#pragma once

#include "sim/world-private.h"

/* A shot of any size can be fired from against a wall. */
static inline double
cave_shot_wall_radius (const CaveProjectile *shot)
{
  return MIN (shot->radius, 0.2);
}

/* How far along `path` a point from `start` first comes within `radius` of `centre`: up to 1 if it
 * does, and more if it does not. */
static inline double
cave_find_contact (CaveVec start, CaveVec path, CaveVec centre, double radius)
{
  CaveVec gap = cave_vec_sub (centre, start);
  double outside = cave_vec_dot (gap, gap) - radius * radius;
  double closing = cave_vec_dot (gap, path);
  double squared_length = cave_vec_dot (path, path);
  double discriminant = closing * closing - squared_length * outside;

  if (outside <= 0)
    return 0;
  if (closing <= 0 || discriminant < 0 || squared_length == 0)
    return 2;

  return (closing - sqrt (discriminant)) / squared_length;
}

/* A shot that goes through enemies strikes each as it enters it. */
static inline gboolean
cave_shot_is_entering (const CaveProjectile *shot, const CaveEnemy *enemy, double touching)
{
  return shot->is_new || !cave_vec_within (shot->previous, enemy->previous, touching);
}

static inline void
cave_shot_bounce (CaveProjectile *shot, CaveBlocked blocked)
{
  shot->bounces--;
  shot->velocity = cave_vec (blocked.x ? -shot->velocity.x : shot->velocity.x,
                             blocked.y ? -shot->velocity.y : shot->velocity.y);
}

/* Damage, knockback, slowing and the `hit` triggers. */
static inline void
cave_shot_strike (CaveWorld *world, const CaveProjectile *shot, CaveEnemy *enemy)
{
  const CavePlayer *owner = &world->players.at[shot->owner];
  CaveVec direction = cave_vec_unit (shot->velocity);

  cave_enemy_hurt (world, enemy, owner, shot->damage, cave_vec_scale (direction, shot->knockback));

  if (shot->slow > 0)
    cave_enemy_slow (enemy, shot->slow, shot->slow_time);

  if (cave_player_listens (owner, CAVE_ON_HIT))
    cave_triggers_fire (world, owner, CAVE_ON_HIT,
                        &(CaveTriggerContext){ enemy->position, direction, enemy });
}
