#include "sim/search/climb.h"
#include "sim/world-private.h"

/* Places tried in one tick. If none will do, the spawn waits for the next. */
#define TRIES 8
/* The ticks that a side-view floor may try in search of places. Enough for 500 × 40 tiles. */
#define SEARCH_BUDGET 1500000
/* What each restless turn after the first adds to the share of elites among those that it sends. */
#define ELITES_PER_TURN 0.2

static gboolean
can_stand (const CaveWorld *world, CaveCell cell)
{
  return !cave_floor_is_side_on (world->floor) ||
         cave_grid_is (world->terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING);
}

static CaveFlood *
find_reachable (const CaveWorld *world, const CaveGrid *passable)
{
  g_autoptr (CaveClimb) climb = NULL;
  gint64 budget = SEARCH_BUDGET;
  CaveFlood *flood;

  if (!cave_floor_is_side_on (world->floor))
    return cave_flood_new_from (passable, world->spawn);

  flood = cave_flood_new (passable);
  cave_flood_start (flood, world->spawn);
  climb =
    cave_climb_new_at_spawn (world->floor, world->catalogue->default_character, flood, &budget);

  while (cave_climb_advance (climb))
    continue;

  return flood;
}

void
cave_spawning_init (CaveWorld *world)
{
  const CaveSpawning *spawning = world->floor->spawning;
  g_autoptr (CaveGrid) passable = NULL;
  g_autoptr (CaveGrid) allowed = NULL;
  g_autoptr (CaveFlood) flood = NULL;

  if (spawning == NULL)
    return;

  world->enemy_timer = cave_time (spawning->enemy_every);
  world->pickup_timer = cave_time (spawning->pickup_every);

  passable = cave_floor_copy_terrain (world->floor);
  allowed = cave_grid_copy (world->floor->tiles);
  cave_grid_set (allowed, world->spawn, CAVE_TILE_WALL);
  for (int i = 0; i < world->exits.count; i++)
    cave_grid_set (allowed, world->exits.at[i]->cell, CAVE_TILE_WALL);

  for (int i = 0; i < world->props.count; i++)
    {
      const CaveObject *object = world->props.at[i].object;

      cave_grid_fill (allowed, cave_floor_area_of (world->floor, object), CAVE_TILE_WALL);

      if (cave_object_is_locked_door (object) || (cave_object_is (object, CAVE_TRAIT_BLOCKS) &&
                                                  cave_object_is (object, CAVE_TRAIT_PUZZLE)))
        cave_grid_set (passable, object->cell, CAVE_TILE_WALL);
    }

  for (guint i = 0; i < world->floor->rooms->len && spawning->spares_rooms; i++)
    cave_grid_fill (allowed,
                    cave_area_overlap (((const CaveRoom *) world->floor->rooms->pdata[i])->area,
                                       cave_grid_area (allowed)),
                    CAVE_TILE_WALL);

  flood = find_reachable (world, passable);
  world->spawn_spots.capacity = flood->n_reached;
  world->spawn_spots.at = g_new (CaveCell, (gsize) flood->n_reached);
  for (int i = 0; i < flood->n_reached; i++)
    if (cave_grid_get (allowed, flood->reached[i]) == CAVE_TILE_OPEN &&
        can_stand (world, flood->reached[i]))
      world->spawn_spots.at[world->spawn_spots.count++] = flood->reached[i];
}

static CaveCell
pick_spot (CaveWorld *world)
{
  return world->spawn_spots.at[cave_random_below (&world->random, world->spawn_spots.count)];
}

/* Elites come from a stream of their own, so their share changes nothing else about spawns. */
static CaveEnemy *
bring_in (CaveWorld *world, const char *kind, CaveCell cell, double elites)
{
  CaveEnemy *enemy = cave_enemy_add (world, kind, cell);
  CaveRandom random;

  if (enemy == NULL)
    return NULL;

  random = cave_random_new (world->random.state, (guint64) enemy->id + 1);
  cave_enemy_make_elite (world, enemy, cave_elite_roll (&random, elites, enemy->kind));
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_ENEMY_APPEARED, enemy->position,
                                       .kind = enemy->kind, .elite = enemy->elite });
  return enemy;
}

static gboolean
is_at_enemy_cap (const CaveWorld *world)
{
  return world->enemies.count >= world->catalogue->rules->most_enemies;
}

static gboolean
find_far_spot (CaveWorld *world, CaveCell *cell)
{
  for (int try = 0; try < TRIES; try++)
    {
      CaveVec place;

      *cell = pick_spot (world);
      place = cave_cell_centre (*cell);
      if (!cave_vec_within (place, cave_world_nearest_player (world, place)->body.position,
                            world->catalogue->rules->spawn_distance))
        return TRUE;
    }

  return FALSE;
}

/* The number, from 1, of this turn among those since the floor grew restless; or 0. */
static int
count_restless_turns (const CaveWorld *world)
{
  const CaveSpawning *spawning = world->floor->spawning;
  double overdue = (world->tick + 1.0) / CAVE_TICK_RATE - spawning->restless_after;

  return spawning->restless_after > 0 && overdue >= 0
           ? 1 + (int) MIN (overdue / spawning->enemy_every, CAVE_MOST_OF_ANYTHING)
           : 0;
}

/* They come from all sides and, like the summoned, pay nothing. */
static void
send_the_restless (CaveWorld *world, int turn)
{
  const CaveSpawning *spawning = world->floor->spawning;
  const char *kind =
    spawning->restless_kind != NULL ? spawning->restless_kind : spawning->enemy_kind;
  CaveCell cell;

  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_GREW_RESTLESS, world->players.at[0].body.position,
                                       .amount = turn });

  for (int i = 0; i < turn && !is_at_enemy_cap (world) && find_far_spot (world, &cell); i++)
    {
      CaveEnemy *enemy = bring_in (world, kind, cell, ELITES_PER_TURN * (turn - 1));

      if (enemy == NULL)
        return;

      enemy->summoned = TRUE;
    }
}

/* Each returns whether its turn is over: at the cap it is, and for want of a place it is not. */
static gboolean
spawn_enemies (CaveWorld *world)
{
  const CaveSpawning *spawning = world->floor->spawning;
  int turn = count_restless_turns (world);
  CaveCell cell;

  if (is_at_enemy_cap (world))
    return TRUE;

  if (!find_far_spot (world, &cell) ||
      bring_in (world, spawning->enemy_kind, cell, spawning->elites) == NULL)
    return FALSE;

  for (int i = 1; i < spawning->group && !is_at_enemy_cap (world); i++)
    bring_in (world, spawning->enemy_kind, cell, spawning->elites);

  if (turn > 0)
    send_the_restless (world, turn);

  return TRUE;
}

static gboolean
has_pickup (const CaveWorld *world, CaveCell cell)
{
  for (int i = 0; i < world->pickups.count; i++)
    if (cave_cell_equal (cave_cell_at (world->pickups.at[i].position), cell))
      return TRUE;

  return FALSE;
}

static gboolean
spawn_pickup (CaveWorld *world)
{
  const CaveSpawning *spawning = world->floor->spawning;
  int limit = spawning->pickup_limit >= 0 ? spawning->pickup_limit * world->players.count
                                          : CAVE_MOST_OF_ANYTHING;
  int room = MIN (world->catalogue->rules->most_pickups - world->pickups.count,
                  limit - world->timed_pickups);
  CaveCell cell;

  if (room <= 0)
    return TRUE;

  /* An empty tile is better, but a small room may have none. */
  cell = pick_spot (world);
  for (int try = 1; try < TRIES && has_pickup (world, cell); try++)
    cell = pick_spot (world);

  world->timed_pickups +=
    cave_pickups_drop (world, spawning->pickup_loot, cave_cell_centre (cell), room);
  return TRUE;
}

static void
run_timer (CaveWorld *world, CaveTime *timer, double period, gboolean (*spawn) (CaveWorld *world))
{
  if (period == 0)
    return;

  cave_timer_tick (timer);
  if (*timer <= 0 && spawn (world))
    cave_timer_take (timer, period);
}

void
cave_step_spawning (CaveWorld *world)
{
  const CaveSpawning *spawning = world->floor->spawning;

  if (spawning == NULL || world->spawn_spots.count == 0)
    return;

  CAVE_FOREACH_PLAYER (player, world)
    if (spawning->spares_rooms && cave_player_battle (world, player) != NULL)
      return;

  run_timer (world, &world->enemy_timer, spawning->enemy_every, spawn_enemies);
  run_timer (world, &world->pickup_timer, spawning->pickup_every / world->players.count,
             spawn_pickup);
}
