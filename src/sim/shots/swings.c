/* A swing strikes all in its arc at once, and for a moment bats hostile shots back. */

#include "sim/shots/targets.h"
#include "sim/shots/trick-shot.h"

/* A swing that began this near to its player goes along with them. */
#define IN_HAND 0.01

static void
strike_all (CaveWorld *world, const CaveTrickShot *swing)
{
  const CaveProjectile *body = &swing->body;
  CaveTargets targets = cave_targets (world, body->position, swing->range);
  CaveTrickShot blow = *swing;
  CaveEnemy *enemy;

  while ((enemy = cave_targets_next (&targets)) != NULL)
    {
      CaveVec gap = cave_vec_sub (enemy->position, body->position);

      if (cave_enemy_is_among (enemy, swing->struck, 1) ||
          !cave_is_in_arc (gap, enemy->kind->radius, swing->range, body->velocity, swing->arc))
        continue;

      blow.body.position = enemy->position;
      blow.body.velocity = cave_vec_is_zero (gap) ? body->velocity : gap;
      cave_trick_shot_strike (world, &blow, enemy);
    }

  cave_cover_hit_round (world, body->position, swing->range, body->velocity, swing->arc,
                        body->damage);
}

gboolean
cave_swing_step (CaveWorld *world, CaveTrickShot *swing)
{
  const CavePlayer *owner = cave_trick_shot_owner (world, swing);
  CaveProjectile *body = &swing->body;

  if (body->life <= 0)
    return FALSE;

  body->previous = body->position;
  if (cave_vec_within (body->position, owner->body.previous, IN_HAND))
    body->position = owner->body.position;

  if (swing->age == 0)
    strike_all (world, swing);

  cave_shots_bat (world, owner, body->position, swing->range, body->velocity, swing->arc);
  swing->age = MIN (swing->age + CAVE_TICK, CAVE_LONGEST_TIME);
  body->life -= CAVE_TICK;
  return body->life > 0;
}
