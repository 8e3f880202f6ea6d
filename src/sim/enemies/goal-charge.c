/* The `charge` goal: wind up, rush along a line that was fixed at the start, and be stunned by
 * whatever stops that. Cover stops it too, and is smashed. */

#include "sim/enemies/goals.h"
#include "sim/motion/sweep.h"

/* A rush goes this much further than the player can have been, to carry it past one who dodges. */
#define OVERSHOOT 1.25
/* With less of its heading than this going into a wall, it only scrapes along. */
#define HEAD_ON 0.35

double
cave_enemy_rush_length (const CaveEnemy *enemy)
{
  return enemy->kind->charge_range * OVERSHOOT;
}

static CaveVec
rush (CaveWorld *world, CaveEnemy *enemy)
{
  const CaveEnemyKind *kind = enemy->kind;
  CaveVec step =
    cave_vec_scale (enemy->heading, kind->charge_speed * CAVE_TICK_SECONDS * (1 - enemy->slow));
  CaveVec trial = enemy->position;
  CaveBlocked blocked = cave_sweep (world->terrain, CAVE_TILES_UNWALKABLE,
                                    cave_enemy_kind_wall_radius (enemy->kind), &trial, step);

  cave_enemy_bite (world, enemy);

  if ((blocked.x && fabs (enemy->heading.x) > HEAD_ON) ||
      (blocked.y && fabs (enemy->heading.y) > HEAD_ON))
    {
      cave_obstacle_hit (world, blocked.cell, world->catalogue->rules->cover_health);
      cave_enemy_begin (enemy, CAVE_ACT_STUNNED, kind->stun_time);
      cave_world_emit (
        world, (CaveEvent){ CAVE_EVENT_ENEMY_STUNNED, trial, enemy->heading, .kind = kind });
    }
  else if (enemy->act_left <= 0)
    cave_enemy_begin (enemy, CAVE_ACT_NONE, 0);

  return step;
}

gboolean
cave_goal_charge (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  const CaveEnemyKind *kind = enemy->kind;

  if (enemy->act == CAVE_ACT_NONE && enemy->charge_timer <= 0 &&
      cave_enemy_sees_player (world, enemy, kind->charge_range))
    {
      cave_timer_take (&enemy->charge_timer, kind->charge_every);
      cave_enemy_begin (enemy, CAVE_ACT_WINDING_UP, kind->wind_up);
      enemy->heading = cave_enemy_course (world, cave_enemy_bearing (world, enemy));
      cave_enemy_face (enemy, enemy->heading);
      cave_world_emit (world,
                       (CaveEvent){ CAVE_EVENT_ENEMY_WOUND_UP, enemy->position, .kind = kind });
    }

  if (enemy->act == CAVE_ACT_WINDING_UP && enemy->act_left <= 0)
    {
      cave_enemy_begin (enemy, CAVE_ACT_RUSHING,
                        cave_enemy_rush_length (enemy) / kind->charge_speed);
      cave_world_emit (world,
                       (CaveEvent){ CAVE_EVENT_ENEMY_RUSHED, enemy->position, .kind = kind });
    }

  if (enemy->act != CAVE_ACT_RUSHING)
    return enemy->act == CAVE_ACT_WINDING_UP;

  *step = rush (world, enemy);
  return TRUE;
}
