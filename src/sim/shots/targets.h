/* Finds the enemies that a blast, an arc or a homing shot can get at. None of those passes a wall
 * or cover, which the checker counts on. */
#pragma once

#include "sim/world-private.h"

/* Whether the straight line between two points crosses no solid tile before the last. */
gboolean cave_is_in_sight (const CaveGrid *terrain, CaveVec from, CaveVec to);

static inline gboolean
cave_enemy_can_be_hurt (const CaveWorld *world, const CaveEnemy *enemy)
{
  return enemy->health > 0 && cave_enemy_is_awake (world, enemy);
}

typedef struct
{
  CaveWorld *world;
  CaveVec centre;
  double radius;
  gboolean uses_buckets;
  CaveNearby nearby;
  int next;
} CaveTargets;

/* Walks the enemies that can be hurt, touch the circle, and are in sight of its centre. */
CaveTargets cave_targets (CaveWorld *world, CaveVec centre, double radius);
/* NULL after the last. */
CaveEnemy *cave_targets_next (CaveTargets *self);

/* The nearest of those whose id plus 1 is not in `spared`; or NULL. */
CaveEnemy *cave_targets_nearest (CaveWorld *world, CaveVec centre, double radius, const int *spared,
                                 int n_spared);

static inline gboolean
cave_enemy_is_among (const CaveEnemy *enemy, const int *marks, int count)
{
  for (int i = 0; i < count; i++)
    if (marks[i] == enemy->id + 1)
      return TRUE;

  return FALSE;
}

/* Whether a body of that size, at `gap` from the centre, touches an arc of so many degrees round
 * the unit `middle`. */
gboolean cave_is_in_arc (CaveVec gap, double size, double radius, CaveVec middle, double arc);
/* Hits all the cover in such an arc that is in sight. */
void cave_cover_hit_round (CaveWorld *world, CaveVec centre, double radius, CaveVec middle,
                           double arc, double damage);
