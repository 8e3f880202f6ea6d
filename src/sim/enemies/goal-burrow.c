/* The `burrow` goal: dive, follow the player as a mound, mark a spot, erupt there, and lie open.
 * The mound goes only where the enemy could walk. */

#include "sim/enemies/goals.h"
#include "sim/enemies/perils.h"
#include "sim/motion/sweep.h"

#define DIVES_WITHIN 16
/* After this many seconds it comes up wherever it is, so that it can always be killed. */
#define LONGEST_DIVE 3
#define SHORTEST_DIVE 0.5
#define MARKS_WITHIN 2.5
#define ELBOW_ROOM 0.3

gboolean
cave_goal_burrow (CaveWorld *world, CaveEnemy *enemy)
{
  if (!cave_enemy_is_free (enemy) || enemy->burrow_timer > 0 ||
      !cave_enemy_sees_player (world, enemy, DIVES_WITHIN))
    return FALSE;

  enemy->burrow_timer = cave_time (enemy->kind->burrow_every);
  cave_enemy_begin (enemy, CAVE_ACT_BURROWING, LONGEST_DIVE);
  cave_enemy_announce (world, enemy, CAVE_EVENT_BURROWED, enemy->position);
  return TRUE;
}

static double
stride_of (const CaveEnemy *enemy)
{
  return enemy->kind->burrow_speed * CAVE_TICK_SECONDS * cave_enemy_pace (enemy);
}

CaveVec
cave_enemy_tunnel (CaveWorld *world, CaveEnemy *enemy)
{
  CaveVec target = cave_enemy_target (world, enemy);
  gboolean is_near =
    enemy->act_left <= cave_time (LONGEST_DIVE - SHORTEST_DIVE) &&
    cave_vec_within (enemy->position, target, MARKS_WITHIN) &&
    cave_sweep_is_clear (world->terrain, CAVE_TILES_UNWALKABLE, 0.1, enemy->position, target);

  if (!is_near && enemy->act_left > 0)
    return cave_enemy_pursue (world, enemy, stride_of (enemy));

  enemy->mark = is_near ? target : enemy->position;
  if (cave_floor_is_side_on (world->floor))
    enemy->mark.y = enemy->position.y;

  cave_enemy_begin (enemy, CAVE_ACT_ERUPTING, enemy->kind->wind_up);
  cave_enemy_announce (world, enemy, CAVE_EVENT_RUMBLED, enemy->mark);
  return cave_vec (0, 0);
}

/* From the circle's rim, or one who was caught in its middle would be hit by them all. */
static void
throw_up_shards (CaveWorld *world, const CaveEnemy *enemy)
{
  static const CaveVolley shard = {
    .look = CAVE_SHOT_SHARD, .count = { 1, 1 }, .speed = 5, .radius = 0.12, .life = 4
  };
  const CaveEnemyKind *kind = enemy->kind;
  CaveProjectile model = { .damage = cave_enemy_damage (world, enemy),
                           .hostile = TRUE,
                           .shooter = enemy->kind_name };

  for (int i = 0; i < kind->eruption_shots; i++)
    {
      /* One who has only just stepped clear finds a gap where they stand. */
      CaveVec way =
        cave_vec_turn (cave_enemy_bearing (world, enemy), 360 * (i + 0.5) / kind->eruption_shots);

      model.position = cave_vec_along (enemy->mark, way, kind->strike_radius);
      if (cave_sweep_is_clear (world->terrain, CAVE_TILES_SOLID, shard.radius, enemy->mark,
                               model.position))
        cave_volley_fire (world, &shard, way, model);
    }
}

/* Beside the mark's middle. On top of a player, every shot of its next volley would hit. */
static CaveVec
find_way_out (const CaveEnemy *enemy)
{
  CaveVec side = cave_vec_sub (enemy->position, enemy->mark);
  double gap = MIN (enemy->kind->radius + ELBOW_ROOM, 0.6 * enemy->kind->strike_radius);

  return cave_vec_along (
    enemy->mark, cave_vec_is_zero (side) ? cave_vec (-enemy->facing, 0) : cave_vec_unit (side),
    gap);
}

CaveVec
cave_enemy_surface (CaveWorld *world, CaveEnemy *enemy)
{
  if (enemy->act_left > 0)
    return cave_vec_limit (cave_vec_sub (find_way_out (enemy), enemy->position), stride_of (enemy));

  cave_enemy_strike_round (world, enemy, enemy->mark, CAVE_EVENT_ERUPTED);
  throw_up_shards (world, enemy);

  cave_enemy_begin (enemy, CAVE_ACT_STUNNED, enemy->kind->stun_time);
  return cave_vec (0, 0);
}
