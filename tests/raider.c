#include "raider.h"

#include "sim/motion/sweep.h"
#include "sim/props.h"

#define FORESIGHT 8 /* Steps of three ticks. */
#define PATIENCE 1200
#define STEP_TIME (3 * CAVE_TICK_SECONDS)

typedef struct
{
  const CaveWorld *world;
  CaveFlood *flood; /* Over where it is willing to walk. */
  const CaveEnemy *target;
  CaveVec goal;
  const CaveProp *errand;
} Plan;

static CaveGrid *
draw_map (const CaveWorld *world, gboolean avoids_harm)
{
  CaveGrid *map = cave_grid_copy (world->terrain);
  CaveCell here = cave_cell_at (world->players.at[0].body.position);
  CaveArea near = cave_area_grown (cave_cell_area (here), 20);

  CAVE_FOREACH_CELL (cell, near)
    if (avoids_harm && !cave_cell_equal (cell, here) &&
        cave_grid_is (map, cell, 1 << CAVE_TILE_RIVER | 1 << CAVE_TILE_SPIKES))
      cave_grid_set (map, cell, CAVE_TILE_WALL);

  for (int i = 0; i < world->props.count; i++)
    {
      const CaveProp *door = &world->props.at[i];

      if (door->object->type == CAVE_OBJECT_DOOR && !door->barred &&
          (!cave_door_is_locked (door) || world->purse.keys > 0))
        cave_grid_set (map, door->object->cell, CAVE_TILE_OPEN);
    }

  return map;
}

static gboolean
is_in_sight (const CaveWorld *world, CaveVec point, CaveTileSet blocking)
{
  return cave_sweep_is_clear (world->terrain, blocking, 0.22, world->players.at[0].body.position,
                              point);
}

static const CaveEnemy *
choose_target (const CaveWorld *world)
{
  const CaveEnemy *target = NULL;
  double least = G_MAXDOUBLE;

  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    {
      double distance =
        cave_vec_length (cave_vec_sub (enemy->position, world->players.at[0].body.position));

      if (cave_enemy_is_waiting (world, enemy) || cave_enemy_has_got_up (enemy))
        continue;

      distance += is_in_sight (world, enemy->position, CAVE_TILES_SOLID) ? 0 : 8;

      if (distance < least)
        {
          least = distance;
          target = enemy;
        }
    }

  return target;
}

static void
consider (Plan *plan, const CaveFlood *flood, CaveVec point, const CaveProp *errand, int *least)
{
  int distance = cave_flood_distance (flood, cave_cell_at (point));

  if (distance < *least)
    {
      *least = distance;
      plan->goal = point;
      plan->errand = errand;
    }
}

static void
choose_goal (Plan *plan)
{
  const CaveWorld *world = plan->world;
  g_autoptr (CaveGrid) map = draw_map (world, FALSE);
  g_autoptr (CaveFlood) flood =
    cave_flood_new_from (map, cave_cell_at (world->players.at[0].body.position));
  int least = CAVE_UNREACHED;

  for (int i = 0; i < world->pickups.count; i++)
    if (world->pickups.at[i].item->effect != CAVE_EFFECT_HEAL ||
        world->players.at[0].hero.health < 0.75 * world->players.at[0].hero.max_health)
      consider (plan, flood, world->pickups.at[i].position, NULL, &least);

  for (int i = 0; i < world->enemies.count; i++)
    if (!cave_enemy_has_got_up (&world->enemies.at[i]))
      consider (plan, flood, world->enemies.at[i].position, NULL, &least);

  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if ((prop->object->type == CAVE_OBJECT_CHEST || prop->object->type == CAVE_OBJECT_STAND) &&
        prop->used_at == 0 &&
        cave_prop_refusal (world, world->players.at, prop) == CAVE_REFUSAL_NONE)
      consider (plan, flood, cave_cell_centre (prop->object->cell), prop, &least);

  if (least == CAVE_UNREACHED)
    plan->goal = cave_cell_centre (world->exits.at[0]->cell);
}

static double
rate_ground (const CaveWorld *world, CaveVec place)
{
  CaveCell cell = cave_cell_at (place);
  CaveTile tile = cave_grid_get (world->floor->tiles, cell);

  for (int i = 0; i < world->props.count; i++)
    if (world->props.at[i].object->type == CAVE_OBJECT_VENT &&
        cave_cell_equal (world->props.at[i].object->cell, cell))
      return cave_trap_state (world, world->props.at[i].object) != CAVE_TRAP_RESTING ? 4 : 0;

  if (tile == CAVE_TILE_LAVA)
    return 1000;

  return tile == CAVE_TILE_SPIKES || tile == CAVE_TILE_RIVER ? 0.15 : 0;
}

static double
rate_threats (const CaveWorld *world, CaveVec place, double time)
{
  double danger = 0;

  for (const CaveProjectile *shot = world->projectiles.at;
       shot < world->projectiles.at + world->projectiles.count; shot++)
    danger +=
      shot->hostile &&
          cave_vec_within (cave_vec_add (shot->position, cave_vec_scale (shot->velocity, time)),
                           place, 0.62)
        ? 6
        : 0;

  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    {
      CaveVec gap = cave_vec_sub (place, enemy->position);
      gboolean charges = enemy->act == CAVE_ACT_WINDING_UP || enemy->act == CAVE_ACT_RUSHING;

      if (cave_enemy_is_waiting (world, enemy) || enemy->kind->damage == 0)
        continue;

      danger += 1.5 * MAX (enemy->kind->reach + 1.4 - cave_vec_length (gap), 0);
      danger +=
        charges && cave_vec_dot (gap, enemy->heading) > 0 &&
            fabs (gap.x * enemy->heading.y - gap.y * enemy->heading.x) < enemy->kind->reach + 0.3
          ? 3
          : 0;
    }

  return danger;
}

static double
rate_danger (const CaveWorld *world, CaveVec way)
{
  CaveVec place = world->players.at[0].body.position;
  double danger = 0;

  for (int i = 1; i <= FORESIGHT; i++)
    {
      cave_sweep (world->terrain, CAVE_TILES_SOLID, 0.28, &place,
                  cave_vec_scale (way, cave_player_speed (world->players.at) * STEP_TIME));

      danger += (rate_ground (world, place) + rate_threats (world, place, i * STEP_TIME)) *
                (FORESIGHT + 4 - i) / FORESIGHT;
    }

  return danger;
}

static CaveVec
find_way (Plan *plan)
{
  CaveVec here = plan->world->players.at[0].body.position, next = plan->goal;
  CaveCell cell = cave_cell_at (here);

  cave_flood_start (plan->flood, cave_cell_at (plan->goal));

  while (!cave_flood_has (plan->flood, cell) && !cave_flood_is_done (plan->flood))
    cave_flood_advance (plan->flood, 64);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (cave_flood_distance (plan->flood, cave_cell_add (cell, cave_side_step (side))) <
        cave_flood_distance (plan->flood, cell))
      next = cave_cell_centre (cave_cell_add (cell, cave_side_step (side)));

  /* On ice it would otherwise slide to and fro past its turning. */
  if (cave_grid_get (plan->world->terrain, cell) == CAVE_TILE_ICE)
    here = cave_vec_add (here, cave_vec_scale (plan->world->players.at[0].body.velocity, 0.3));

  return cave_vec_unit (cave_vec_sub (next, here));
}

static CaveCommand
steer (Plan *plan)
{
  const CaveWorld *world = plan->world;
  const CaveVolley *volley = world->players.at[0].weapon->volley;
  double range = MIN (0.55 * cave_volley_range (volley), 6), least = G_MAXDOUBLE;
  gboolean is_in_place = plan->target != NULL &&
                         cave_vec_within (plan->goal, world->players.at[0].body.position,
                                          range + plan->target->kind->radius) &&
                         is_in_sight (world, plan->goal, CAVE_TILES_SOLID);
  gboolean can_walk_straight = is_in_sight (
    world, plan->goal, CAVE_TILES_UNWALKABLE | 1 << CAVE_TILE_RIVER | 1 << CAVE_TILE_SPIKES);
  CaveVec ahead = can_walk_straight
                    ? cave_vec_unit (cave_vec_sub (plan->goal, world->players.at[0].body.position))
                    : find_way (plan);
  CaveVec wanted = is_in_place ? cave_vec (0, 0) : ahead, best = wanted;

  for (int i = 0; i <= 9; i++)
    {
      CaveVec way =
        i < 8 ? cave_vec_turn (cave_vec (1, 0), 45.0 * i) : cave_vec_scale (wanted, i - 8);
      double cost = rate_danger (world, way) + 1.5 * cave_vec_length (cave_vec_sub (way, wanted));

      if (cost < least)
        {
          least = cost;
          best = way;
        }
    }

  return (CaveCommand){ .move = cave_stick (best) };
}

static CaveCommand
decide (const CaveWorld *world, CaveCommand last, gboolean rethinks)
{
  /* Now and then it wades straight at what it wants, so that caution cannot hold it for ever. */
  gboolean is_impatient = world->tick % PATIENCE > PATIENCE * 3 / 4;
  g_autoptr (CaveGrid) map = draw_map (world, !is_impatient);
  g_autoptr (CaveFlood) flood = cave_flood_new (map);
  Plan plan = { world, flood, choose_target (world) };
  const CaveProp *usable = cave_player_find_usable (world, world->players.at);
  CaveCommand command = { last.move };
  CaveVec ahead = cave_vec_add (world->players.at[0].body.position,
                                cave_vec_scale (cave_stick_direction (last.move), 0.4));

  if (plan.target != NULL)
    plan.goal = plan.target->position;
  else
    choose_goal (&plan);

  /* Nobody is slow to notice lava. */
  if (plan.target == NULL ||
      (is_impatient && (!is_in_sight (world, plan.goal, CAVE_TILES_SOLID) ||
                        !cave_vec_within (plan.goal, world->players.at[0].body.position, 4))))
    command.move = cave_stick (find_way (&plan));
  else if (rethinks || cave_grid_get (map, cave_cell_at (ahead)) == CAVE_TILE_LAVA)
    command = steer (&plan);

  if (plan.target != NULL)
    {
      command.aim =
        cave_stick (cave_vec_unit (cave_vec_sub (plan.goal, world->players.at[0].body.position)));
      command.buttons |= CAVE_BUTTON_FIRE;
    }

  if (usable != NULL && (usable == plan.errand || usable->object->type == CAVE_OBJECT_DOOR) &&
      !world->players.at[0].body.has_traded)
    command.buttons |= CAVE_BUTTON_USE;

  return command;
}

void
raider_play (CaveRun *run, int ticks, int reaction)
{
  CaveCommand command = { 0 };
  int floor = run->floor;

  for (int i = 0; i < ticks && cave_run_status (run) == CAVE_RUN_PLAYING && run->floor == floor;
       i++)
    {
      command = decide (run->world, command, i % reaction == 0);
      cave_run_step (run, &command);
    }
}
