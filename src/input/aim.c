#include "input/aim.h"

#include "sim/motion/sweep.h"

/* Enemies further than this are out of the picture, or nearly. */
#define FURTHEST 12
#define SHOT_HALF 0.1

static CaveVec
way_to (const CaveWorld *world, const CaveEnemy *enemy)
{
  return cave_vec_sub (enemy->position, world->players.at[0].body.position);
}

static gboolean
can_be_hit (const CaveWorld *world, const CaveEnemy *enemy)
{
  double range =
    MIN (cave_volley_range (world->players.at[0].weapon->volley) + enemy->kind->radius, FURTHEST);

  return cave_enemy_is_awake (world, enemy) &&
         cave_vec_within (enemy->position, world->players.at[0].body.position, range) &&
         cave_sweep_is_clear (world->terrain, CAVE_TILES_SOLID, SHOT_HALF,
                              world->players.at[0].body.position, enemy->position);
}

CaveVec
cave_aim_bend (const CaveWorld *world, CaveVec aim, double degrees, double pull)
{
  double best = cave_vec_turn (cave_vec (1, 0), degrees).x;
  CaveVec target = aim;

  for (int i = 0; i < world->enemies.count; i++)
    {
      CaveVec way = cave_vec_unit (way_to (world, &world->enemies.at[i]));

      if (cave_vec_dot (way, aim) > best && can_be_hit (world, &world->enemies.at[i]))
        {
          best = cave_vec_dot (way, aim);
          target = way;
        }
    }

  return cave_vec_unit (cave_vec_mix (aim, target, pull));
}

CaveVec
cave_aim_at_nearest (const CaveWorld *world)
{
  CaveVec nearest = { 0, 0 };
  double least = G_MAXDOUBLE;

  for (int i = 0; i < world->enemies.count; i++)
    {
      CaveVec way = way_to (world, &world->enemies.at[i]);

      if (cave_vec_length (way) < least && can_be_hit (world, &world->enemies.at[i]))
        {
          least = cave_vec_length (way);
          nearest = way;
        }
    }

  return cave_vec_unit (nearest);
}
