/* The `circle` goal: walk round the player, and turn back at whatever is in the way. From the side
 * there is no way round, so the next goal has the turn. */

#include "sim/enemies/goals.h"
#include "sim/motion/sweep.h"

/* It begins this much further out than it circles. */
#define SLACK 2

gboolean
cave_goal_circle (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  CaveVec target = cave_enemy_target (world, enemy), inward, way, trial = enemy->position;
  double excess =
    cave_vec_length (cave_vec_sub (target, enemy->position)) - enemy->kind->circle_range;
  CaveBlocked blocked;

  if (cave_floor_is_side_on (world->floor) || enemy->act != CAVE_ACT_NONE || excess > SLACK ||
      !cave_sweep_is_clear (world->terrain, CAVE_TILES_UNWALKABLE, 0.1, enemy->position, target))
    return FALSE;

  inward = cave_enemy_bearing (world, enemy);
  way = enemy->circles_back != enemy->id % 2 ? cave_vec (inward.y, -inward.x)
                                             : cave_vec (-inward.y, inward.x);
  blocked =
    cave_sweep (world->terrain, CAVE_TILES_UNWALKABLE, cave_enemy_kind_wall_radius (enemy->kind),
                &trial, cave_vec_scale (way, 0.2));
  if ((blocked.x && fabs (way.x) > 0.5) || (blocked.y && fabs (way.y) > 0.5))
    {
      /* In a corridor both ways are shut, and it gets on with its next goal. */
      enemy->circles_back = !enemy->circles_back;
      return FALSE;
    }

  way = cave_vec_unit (cave_vec_along (way, inward, CLAMP (excess, -1, 1)));
  *step = cave_vec_scale (way, cave_enemy_stride (world, enemy));
  cave_enemy_face (enemy, *step);
  return TRUE;
}
