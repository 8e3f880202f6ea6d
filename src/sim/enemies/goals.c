#include "sim/enemies/goals.h"

#include "sim/enemies/footwork.h"

#define THIN_AS_A_SHOT 0.1
#define RETREAT_SCATTER 75 /* In degrees, either side of straight away. */
#define CLOSE_TO_A_STOP 0.15

CaveVec
cave_enemy_bearing (const CaveWorld *world, const CaveEnemy *enemy)
{
  CaveVec way = cave_vec_sub (cave_enemy_target (world, enemy), enemy->position);

  return cave_vec_is_zero (way) ? cave_vec (1, 0) : cave_vec_unit (way);
}

CaveVec
cave_enemy_course (const CaveWorld *world, CaveVec way)
{
  return cave_floor_is_side_on (world->floor) ? cave_vec (way.x < 0 ? -1 : 1, 0) : way;
}

gboolean
cave_enemy_sees_player (const CaveWorld *world, const CaveEnemy *enemy, double range)
{
  CaveVec target = cave_enemy_target (world, enemy);

  return cave_vec_within (enemy->position, target, range) &&
         cave_sweep_is_clear (world->terrain, CAVE_TILES_OPAQUE, THIN_AS_A_SHOT, enemy->position,
                              target);
}

static void
begin_retreat (CaveWorld *world, CaveEnemy *enemy, double seconds)
{
  double angle = cave_random_range (&world->random, -RETREAT_SCATTER, RETREAT_SCATTER);

  enemy->heading =
    cave_enemy_course (world, cave_vec_turn (cave_enemy_bearing (world, enemy), 180 + angle));
  enemy->retreat_left = cave_time (seconds);
}

void
cave_enemy_fall_back (CaveWorld *world, CaveEnemy *enemy)
{
  if (enemy->act == CAVE_ACT_NONE && cave_goals_have (cave_enemy_goals (enemy), CAVE_GOAL_RETREAT))
    begin_retreat (world, enemy, enemy->kind->retreat_time);
}

void
cave_enemy_snap (CaveWorld *world, CaveEnemy *enemy)
{
  const CaveEnemyKind *kind = enemy->kind;
  CavePlayer *target = cave_world_pick_player (world, enemy->position);

  cave_enemy_face (enemy, cave_vec_sub (target->body.position, enemy->position));

  if (cave_timer_take (&enemy->attack_timer, kind->attack_every))
    {
      enemy->since_attack = 0;
      cave_player_hurt (world, target, cave_enemy_damage (world, enemy), &cave_harm_contact, kind);
      cave_enemy_fall_back (world, enemy);
    }
}

static gboolean
attack (CaveWorld *world, CaveEnemy *enemy)
{
  return enemy->retreat_left <= 0 && cave_enemy_bite (world, enemy);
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
    cave_sweep (world->terrain, CAVE_TILES_UNWALKABLE, cave_enemy_kind_wall_radius (enemy->kind),
                &trial, is_level ? cave_vec (step.x, 0) : cave_vec (0, step.y));

  if (blocked.x)
    return cave_vec (0, CLAMP (to_middle.y, -stride, stride));

  return blocked.y ? cave_vec (CLAMP (to_middle.x, -stride, stride), 0) : step;
}

G_ALWAYS_INLINE static inline CaveVec
walk_to (const CaveWorld *world, CaveEnemy *enemy, CaveVec waypoint, gboolean knows_way,
         double stride)
{
  CaveVec step = cave_vec_limit (cave_vec_sub (waypoint, enemy->position), stride);
  double half = cave_enemy_kind_wall_radius (enemy->kind);

  cave_enemy_face (enemy, step);

  if (knows_way && (cave_sweep_may_cross (enemy->position.x, half, step.x) ||
                    cave_sweep_may_cross (enemy->position.y, half, step.y)))
    return round_corner (world, enemy, step, stride);

  return step;
}

/* One that goes by sight must face the player, and then keeps after them for a while. */
static gboolean
has_noticed_player (const CaveWorld *world, CaveEnemy *enemy)
{
  if (enemy->kind->sight_range == 0)
    return TRUE;

  if ((cave_enemy_target (world, enemy).x - enemy->position.x) * enemy->facing >= 0 &&
      cave_enemy_sees_player (world, enemy, enemy->kind->sight_range))
    cave_enemy_alert (world, enemy);

  return enemy->alert_left > 0;
}

static gboolean
chase_from_the_side (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  CaveVec player = cave_enemy_target (world, enemy);

  if (!has_noticed_player (world, enemy))
    return FALSE;

  if (!cave_footwork_head_for (world, enemy, player,
                               cave_enemy_stride (world, enemy) * enemy->kind->chase_haste, step))
    cave_enemy_face (enemy, cave_vec_sub (player, enemy->position));

  return TRUE;
}

static gboolean
chase (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  CaveVec target = cave_enemy_target (world, enemy), waypoint;
  gboolean knows_way;

  if (!cave_vec_within (enemy->position, target, enemy->kind->chase_range))
    return FALSE;

  if (cave_floor_is_side_on (world->floor))
    return chase_from_the_side (world, enemy, step);

  knows_way = cave_paths_waypoint (&world->paths, (int) (enemy - world->enemies.at),
                                   enemy->position, target, &waypoint);
  *step = walk_to (world, enemy, waypoint, knows_way, cave_enemy_stride (world, enemy));
  return TRUE;
}

CaveVec
cave_enemy_pursue (CaveWorld *world, CaveEnemy *enemy, double stride)
{
  CaveVec target = cave_enemy_target (world, enemy), waypoint, step = { 0, 0 };
  gboolean knows_way;

  if (cave_floor_is_side_on (world->floor))
    {
      cave_footwork_head_for (world, enemy, target, stride, &step);
      return step;
    }

  knows_way = cave_paths_waypoint (&world->paths, (int) (enemy - world->enemies.at),
                                   enemy->position, target, &waypoint);
  return walk_to (world, enemy, waypoint, knows_way, stride);
}

/* It runs for a while after striking, and whenever the player comes too close. */
static gboolean
retreat (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  const CaveEnemyKind *kind = enemy->kind;

  if (enemy->act != CAVE_ACT_NONE)
    return FALSE;

  if (enemy->retreat_left <= 0)
    {
      if (!cave_enemy_sees_player (world, enemy, kind->retreat_range))
        return FALSE;

      begin_retreat (world, enemy, kind->retreat_time);
    }

  *step = cave_vec_scale (enemy->heading, cave_enemy_stride (world, enemy));
  cave_enemy_face (enemy, *step);
  return TRUE;
}

/* FALSE once it is there, or can get no nearer. */
static gboolean
walk_to_stop (CaveWorld *world, CaveEnemy *enemy, CaveCell stop, CaveVec *step)
{
  CaveVec waypoint;

  if (cave_floor_is_side_on (world->floor))
    return cave_footwork_head_for (world, enemy, cave_cell_centre (stop),
                                   cave_enemy_stride (world, enemy), step);

  if (cave_vec_within (enemy->position, cave_cell_centre (stop), CLOSE_TO_A_STOP) ||
      !cave_paths_errand (&world->paths, enemy->position, stop, &waypoint))
    return FALSE;

  *step = walk_to (world, enemy, waypoint, TRUE, cave_enemy_stride (world, enemy));
  return TRUE;
}

/* From the side, one without a route goes as far as it can, and turns round. */
static gboolean
pace (const CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  CaveVec ahead = { enemy->position.x + enemy->facing * CAVE_LONGEST_SIDE, enemy->position.y };

  if (!cave_floor_is_side_on (world->floor))
    return FALSE;

  if (!cave_footwork_head_for (world, enemy, ahead, cave_enemy_stride (world, enemy), step))
    enemy->facing = -enemy->facing;

  return TRUE;
}

/* A stop that it cannot get to is passed over. */
static gboolean
patrol (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  const CaveObject *object =
    enemy->object > 0 ? world->floor->objects->pdata[enemy->object - 1] : NULL;
  const CaveRoute *route = object != NULL ? object->route : NULL;

  if (route == NULL || route->count == 0)
    return pace (world, enemy, step);

  if (!walk_to_stop (world, enemy, route->stops[enemy->stop % route->count], step))
    enemy->stop = (enemy->stop + 1) % route->count;

  return TRUE;
}

/* A switch, unlike a table of functions, lets the common goals be inlined. */
static gboolean
try_goal (CaveWorld *world, CaveEnemy *enemy, CaveGoal goal, CaveVec *step)
{
  switch (goal)
    {
    case CAVE_GOAL_ATTACK:
      return attack (world, enemy);
    case CAVE_GOAL_CHASE:
      return chase (world, enemy, step);
    case CAVE_GOAL_SHOOT:
      return cave_goal_shoot (world, enemy, step);
    case CAVE_GOAL_RETREAT:
      return retreat (world, enemy, step);
    case CAVE_GOAL_CHARGE:
      return cave_goal_charge (world, enemy, step);
    case CAVE_GOAL_PATROL:
      return patrol (world, enemy, step);
    case CAVE_GOAL_CIRCLE:
      return cave_goal_circle (world, enemy, step);
    case CAVE_GOAL_MEND:
      return cave_goal_mend (world, enemy, step);
    case CAVE_GOAL_BURROW:
      return cave_goal_burrow (world, enemy);
    case CAVE_GOAL_BLINK:
      return cave_goal_blink (world, enemy);
    case CAVE_GOAL_EXPLODE:
      return cave_goal_explode (world, enemy);
    case CAVE_GOAL_GUARD:
    case CAVE_GOAL_TRAIL:
      return FALSE;
    case CAVE_GOAL_IDLE:
      return TRUE;
    default:
      g_assert_not_reached ();
    }
}

/* Returns whether it is in an act that keeps its goals from a turn. */
static gboolean
carry_on (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  switch (enemy->act)
    {
    case CAVE_ACT_LOCKED_ON:
      cave_enemy_hold_aim (world, enemy);
      return TRUE;
    case CAVE_ACT_BURROWING:
      *step = cave_enemy_tunnel (world, enemy);
      return TRUE;
    case CAVE_ACT_ERUPTING:
      *step = cave_enemy_surface (world, enemy);
      return TRUE;
    case CAVE_ACT_BLINKING:
      cave_enemy_blink (world, enemy);
      return TRUE;
    case CAVE_ACT_STRIKING:
      cave_enemy_strike (world, enemy);
      return TRUE;
    case CAVE_ACT_FIZZING:
      cave_enemy_fizz (world, enemy);
      return TRUE;
    case CAVE_ACT_POSING:
      if (enemy->act_left <= 0)
        cave_enemy_begin (enemy, CAVE_ACT_NONE, 0);
      return TRUE;
    default:
      return FALSE;
    }
}

CaveVec
cave_goals_run (CaveWorld *world, CaveEnemy *enemy)
{
  const CaveGoals *goals = cave_enemy_goals (enemy);
  CaveVec step = { 0, 0 };

  if (enemy->act != CAVE_ACT_NONE && carry_on (world, enemy, &step))
    return step;

  for (int i = 0; i < goals->count; i++)
    if (try_goal (world, enemy, goals->goals[i], &step))
      break;

  return step;
}
