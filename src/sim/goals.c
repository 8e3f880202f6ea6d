#include "sim/sweep.h"
#include "sim/world-private.h"

/* Returns whether the goal could run. */
typedef gboolean (*Goal) (CaveWorld *world, CaveEnemy *enemy, CaveVec *step);

static void
face (CaveEnemy *enemy, CaveVec direction)
{
  /* Nearly vertical headings keep the old facing, or the sprite would flicker. */
  if (fabs (direction.x) > 0.2 * fabs (direction.y))
    enemy->facing = direction.x > 0 ? 1 : -1;
}

static gboolean
attack (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  const CaveEnemyKind *kind = enemy->kind;

  if (!cave_vec_within (enemy->position, world->player.position, kind->reach))
    return FALSE;

  face (enemy, cave_vec_sub (world->player.position, enemy->position));
  if (cave_timer_take (&enemy->attack_timer, kind->attack_every))
    {
      enemy->since_attack = 0;
      cave_player_hurt (world, kind->damage + kind->damage_per_depth * world->floor->depth, enemy);
    }

  return TRUE;
}

/* A body that has caught a wall's corner sidesteps to the middle of its tile to get past. */
static CaveVec
round_corner (const CaveWorld *world, const CaveEnemy *enemy, CaveVec step, double stride)
{
  CaveVec to_middle =
    cave_vec_sub (cave_cell_centre (cave_cell_at (enemy->position)), enemy->position);
  gboolean is_level = fabs (step.x) >= fabs (step.y);
  CaveVec trial = enemy->position;
  /* Along the main axis alone, since a neighbour's push may undo the rest of the step. */
  CaveBlocked blocked =
    cave_sweep (world->floor->tiles, CAVE_TILES_UNWALKABLE, cave_enemy_wall_radius (enemy), &trial,
                is_level ? cave_vec (step.x, 0) : cave_vec (0, step.y));

  if (blocked.x)
    return cave_vec (0, CLAMP (to_middle.y, -stride, stride));

  return blocked.y ? cave_vec (CLAMP (to_middle.x, -stride, stride), 0) : step;
}

static gboolean
chase (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  const CaveEnemyKind *kind = enemy->kind;
  double stride = (kind->speed + kind->speed_per_depth * world->floor->depth) * CAVE_TICK_SECONDS;
  CaveVec waypoint;
  gboolean knows_way =
    cave_paths_waypoint (&world->paths, enemy->position, world->player.position, &waypoint);

  *step = cave_vec_limit (cave_vec_sub (waypoint, enemy->position), stride);
  face (enemy, *step);
  if (knows_way)
    *step = round_corner (world, enemy, *step, stride);

  return TRUE;
}

static gboolean
idle (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  return TRUE;
}

CaveVec
cave_goals_run (CaveWorld *world, CaveEnemy *enemy)
{
  static const Goal functions[] = {
    [CAVE_GOAL_ATTACK] = attack,
    [CAVE_GOAL_CHASE] = chase,
    [CAVE_GOAL_IDLE] = idle,
  };
  const CaveGoals *goals = enemy->kind->goals;
  CaveVec step = { 0, 0 };

  for (int i = 0; i < goals->count; i++)
    if (functions[goals->goals[i]](world, enemy, &step))
      break;

  return step;
}
