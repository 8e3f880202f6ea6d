/* The `blink` goal: mark a place beside or behind the player, appear there, and strike all round.
 * It blinks only along a line that it could have walked. */

#include "sim/enemies/goals.h"
#include "sim/enemies/perils.h"
#include "sim/motion/sweep.h"

#define BLINKS_WITHIN 10
/* From the player to the mark, as a share of the strike's radius. */
#define GAP 0.6
#define WIDEST_ANGLE 100 /* In degrees, either side of straight behind. */
/* From the side, how far below the player it may appear. */
#define LONGEST_DROP 3

/* FALSE if it could not stand there. */
static gboolean
find_mark (CaveWorld *world, const CaveEnemy *enemy, CaveVec *mark)
{
  double angle = cave_random_range (&world->random, -WIDEST_ANGLE, WIDEST_ANGLE);
  CaveVec way = cave_enemy_course (world, cave_vec_turn (cave_enemy_bearing (world, enemy), angle));
  CaveCell cell;

  *mark = cave_world_place_beside (world, cave_enemy_target (world, enemy),
                                   cave_enemy_kind_wall_radius (enemy->kind),
                                   cave_vec_scale (way, GAP * enemy->kind->strike_radius));
  cell = cave_cell_at (*mark);

  if (cave_floor_is_side_on (world->floor))
    {
      if (!cave_fall_straight (world->floor, world->terrain, &cell) ||
          cell.y > mark->y + LONGEST_DROP)
        return FALSE;

      *mark = cave_cell_centre (cell);
    }

  return !cave_grid_is (world->terrain, cell, CAVE_TILES_UNWALKABLE);
}

gboolean
cave_goal_blink (CaveWorld *world, CaveEnemy *enemy)
{
  CaveVec target = cave_enemy_target (world, enemy), mark;

  if (!cave_enemy_is_free (enemy) || enemy->blink_timer > 0 ||
      !cave_vec_within (enemy->position, target, BLINKS_WITHIN) ||
      !cave_sweep_is_clear (world->terrain, CAVE_TILES_UNWALKABLE, 0.1, enemy->position, target) ||
      !find_mark (world, enemy, &mark))
    return FALSE;

  enemy->mark = mark;
  enemy->blink_timer = cave_time (enemy->kind->blink_every);
  cave_enemy_begin (enemy, CAVE_ACT_BLINKING, enemy->kind->wind_up);
  cave_enemy_announce (world, enemy, CAVE_EVENT_BLINK_BEGAN, mark);
  return TRUE;
}

/* A door may have shut on the mark meanwhile, or between it and the enemy. */
static gboolean
is_mark_open (const CaveWorld *world, const CaveEnemy *enemy)
{
  return !cave_grid_is (world->terrain, cave_cell_at (enemy->mark), CAVE_TILES_UNWALKABLE) &&
         (enemy->room == 0 ||
          cave_world_zone_number_at (world, cave_cell_at (enemy->mark)) == enemy->room);
}

void
cave_enemy_blink (CaveWorld *world, CaveEnemy *enemy)
{
  if (enemy->act_left > 0)
    return;

  if (!is_mark_open (world, enemy))
    {
      cave_enemy_begin (enemy, CAVE_ACT_NONE, 0);
      return;
    }

  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_BLINKED, enemy->mark,
                                cave_vec_sub (enemy->position, enemy->mark), .kind = enemy->kind });
  enemy->position = enemy->previous = enemy->mark;
  enemy->velocity = enemy->knockback = cave_vec (0, 0);
  cave_enemy_face (enemy, cave_enemy_bearing (world, enemy));
  cave_enemy_begin (enemy, CAVE_ACT_STRIKING, CAVE_STRIKE_SECONDS);
}

void
cave_enemy_strike (CaveWorld *world, CaveEnemy *enemy)
{
  if (enemy->act_left > 0)
    return;

  cave_enemy_strike_round (world, enemy, enemy->position, CAVE_EVENT_ENEMY_STRUCK);
  cave_enemy_begin (enemy, CAVE_ACT_NONE, 0);
  cave_enemy_fall_back (world, enemy);
}
