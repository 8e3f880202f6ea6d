#include "input/aim.h"

#include "sim/motion/sweep.h"
#include "sim/weapon-profile.h"

/* Enemies further than this are out of the picture, or nearly. */
#define FURTHEST 12
#define SHOT_HALF 0.1

static CaveVec
way_to (const CavePlayer *player, const CaveEnemy *enemy)
{
  return cave_vec_sub (enemy->position, player->body.position);
}

static gboolean
can_be_hit (const CaveWorld *world, const CavePlayer *player, const CaveEnemy *enemy)
{
  double range =
    MIN (cave_weapon_reach (player->weapon, player->stats) + enemy->kind->radius, FURTHEST);

  return cave_enemy_is_awake (world, enemy) &&
         cave_vec_within (enemy->position, player->body.position, range) &&
         cave_sweep_is_clear (world->terrain, CAVE_TILES_SOLID, SHOT_HALF, player->body.position,
                              enemy->position);
}

CaveVec
cave_aim_bend (const CaveWorld *world, const CavePlayer *player, CaveVec aim, double degrees,
               double pull)
{
  double best = cave_vec_turn (cave_vec (1, 0), degrees).x;
  CaveVec target = aim;

  for (int i = 0; i < world->enemies.count; i++)
    {
      CaveVec way = cave_vec_unit (way_to (player, &world->enemies.at[i]));

      if (cave_vec_dot (way, aim) > best && can_be_hit (world, player, &world->enemies.at[i]))
        {
          best = cave_vec_dot (way, aim);
          target = way;
        }
    }

  return cave_vec_unit (cave_vec_mix (aim, target, pull));
}

CaveVec
cave_aim_at_nearest (const CaveWorld *world, const CavePlayer *player)
{
  CaveVec nearest = { 0, 0 };
  double least = G_MAXDOUBLE;

  for (int i = 0; i < world->enemies.count; i++)
    {
      CaveVec way = way_to (player, &world->enemies.at[i]);

      if (cave_vec_length (way) < least && can_be_hit (world, player, &world->enemies.at[i]))
        {
          least = cave_vec_length (way);
          nearest = way;
        }
    }

  return cave_vec_unit (nearest);
}
