/* The check against the game, on random floors: what it calls impossible is never won, and what it
 * passes is won by the expert bot or by a search of real moves. */
#include "analyze/check.h"
#include "analyze/report/attempt.h"
#include "kit.h"
#include "sim/search/climb.h"
#include "sim/state/snapshot.h"

#define FLOORS KIT_ROUNDS (1500)
#define TICKS_IN_A_TRY 40
/* Tries of the search: on each floor that is called impossible, and on a passed one that the bot
 * does not win. */
#define TRIES_TO_REFUTE 150
#define TRIES_TO_PROVE 100000

/* No enemy does harm, and no table is a matter of luck. */
static const char definitions[] =
  "'floors': [{}], 'enemy_kinds': {"
  "  'post': {'based_on': 'dummy', 'health': 20},"
  "  'keeper': {'based_on': 'post', 'loot': 'key'},"
  "  'carrier': {'based_on': 'key-carrier', 'health': 20, 'health_per_depth': 0},"
  "  'pest': {'based_on': 'chaser', 'health': 10, 'damage': 0, 'damage_per_depth': 0}},"
  "'loot_tables': {"
  "  'key': {'entries': [{'item': 'key'}]},"
  "  'coins': {'entries': [{'item': 'coin', 'count': 2}]},"
  "  'deep': {'entries': [{'item': 'key', 'min_depth': 2}, {'item': 'key', 'weight': 0}]}}";

typedef enum
{
  VERDICT_IMPOSSIBLE,
  VERDICT_DOUBTFUL,
  VERDICT_PASSED,
  N_VERDICTS
} Verdict;

typedef struct
{
  CaveFloor *floor;
  CaveRandom *random;
} Builder;

static int
roll (const Builder *self, int low, int high)
{
  return cave_random_between (self->random, low, high);
}

static const char *
pick_name (const Builder *self, const char *const *names)
{
  return g_intern_string (names[roll (self, 0, (int) g_strv_length ((GStrv) names) - 1)]);
}

/* On a free tile, which from the side is nearly always on the ground. */
static CaveObject *
place (const Builder *self, CaveObjectType type)
{
  CaveFloor *floor = self->floor;
  CaveCell cell;

  do
    {
      cell.x = roll (self, 1, floor->tiles->width - 2);
      cell.y = roll (self, 1, floor->tiles->height - 2);
    }
  while (cave_floor_object_at (floor, cell) != NULL ||
         (cave_floor_is_blocked (floor, cell) && roll (self, 0, 200) > 0) ||
         (cave_floor_is_side_on (floor) && roll (self, 0, 40) > 0 &&
          !cave_floor_is_solid (floor, cave_cell (cell.x, cell.y + 1))));

  cave_grid_set (floor->tiles, cell, CAVE_TILE_OPEN);
  return cave_floor_add (floor, type, cell);
}

static void
add_strip (const Builder *self)
{
  static const CaveTile tiles[] = { CAVE_TILE_WALL,  CAVE_TILE_WALL,  CAVE_TILE_ICE,
                                    CAVE_TILE_ICE,   CAVE_TILE_LAVA,  CAVE_TILE_LAVA,
                                    CAVE_TILE_LEDGE, CAVE_TILE_RIVER, CAVE_TILE_SPIKES };
  CaveArea inside = cave_area_grown (cave_grid_area (self->floor->tiles), -1), strip;
  gboolean is_upright = roll (self, 0, 1);

  strip.x = roll (self, 1, inside.width);
  strip.y = roll (self, 1, inside.height);
  strip.width = roll (self, 1, is_upright ? 3 : 8);
  strip.height = roll (self, 1, is_upright ? 8 : 2);
  cave_grid_fill (self->floor->tiles, cave_area_overlap (strip, inside),
                  tiles[roll (self, 0, G_N_ELEMENTS (tiles) - 1)]);
}

static void
add_pool (const Builder *self)
{
  CaveArea inside = cave_area_grown (cave_grid_area (self->floor->tiles), -1), pool;

  pool.x = roll (self, 0, inside.width);
  pool.y = roll (self, 0, inside.height);
  pool.width = pool.height = roll (self, 1, 4);
  pool = cave_area_overlap (pool, inside);
  if (!cave_area_is_empty (pool))
    cave_grid_fill (self->floor->tiles, pool,
                    roll (self, 0, 5) > 0 ? CAVE_TILE_LAVA : CAVE_TILE_WALL);
}

/* A wall from top to bottom with a door in it, and perhaps a battle room to its left. */
static void
add_partition (const Builder *self, int left, int x)
{
  CaveFloor *floor = self->floor;
  int height = floor->tiles->height - 2;
  CaveCell door = { x, roll (self, 1, height) };

  cave_grid_fill (floor->tiles, (CaveArea){ x, 1, 1, height },
                  roll (self, 0, 1) ? CAVE_TILE_WALL : CAVE_TILE_ICE);
  cave_grid_fill (floor->tiles, (CaveArea){ x - 1, door.y, 3, 1 }, CAVE_TILE_OPEN);
  cave_floor_add (floor, CAVE_OBJECT_DOOR, door)->locked = roll (self, 0, 2) > 0;

  if (roll (self, 0, 2) == 0)
    g_ptr_array_add (floor->rooms,
                     cave_room_new (CAVE_ROOM_BATTLE, (CaveArea){ left, 1, x - left, height }));
}

static void
add_thing (const Builder *self)
{
  static const char *const kinds[] = { "post", "keeper", "carrier", "pest", NULL };
  static const char *const tables[] = { "key", "coins", "deep", NULL };
  static const char *const items[] = { "key", "key", "coin", NULL };
  static const CaveObjectType types[] = { CAVE_OBJECT_PICKUP,    CAVE_OBJECT_PICKUP,
                                          CAVE_OBJECT_ENEMY,     CAVE_OBJECT_ENEMY,
                                          CAVE_OBJECT_ENEMY,     CAVE_OBJECT_CHEST,
                                          CAVE_OBJECT_COVER,     CAVE_OBJECT_STAND,
                                          CAVE_OBJECT_CHECKPOINT };
  CaveObject *object = place (self, types[roll (self, 0, G_N_ELEMENTS (types) - 1)]);

  if (object->type == CAVE_OBJECT_PICKUP)
    object->item = pick_name (self, items);
  else if (object->type == CAVE_OBJECT_STAND)
    {
      object->item = g_intern_string ("key");
      object->price = roll (self, 0, 3);
    }
  else if (object->type == CAVE_OBJECT_ENEMY)
    {
      object->kind = pick_name (self, kinds);
      object->wave = roll (self, 0, 5) == 0 ? 2 : 1;
      object->loot = roll (self, 0, 3) == 0 ? pick_name (self, tables) : NULL;
    }
  else if (object->type != CAVE_OBJECT_CHECKPOINT)
    {
      object->loot = pick_name (self, tables);
      object->locked = object->type == CAVE_OBJECT_CHEST && roll (self, 0, 2) == 0;
    }
}

static CaveDungeon *
new_dungeon (CaveRandom *random, CaveView view)
{
  CaveDungeon *dungeon = kit_dungeon (definitions);
  Builder self = { cave_dungeon_floor (dungeon, 1), random };
  CaveFloor *floor = self.floor;
  int width = roll (&self, 10, 20);

  g_free (floor->tiles);
  floor->tiles = cave_grid_new_room (width, roll (&self, 5, 11));
  floor->view = view;
  /* Low jumps, so that a small floor has holes. */
  floor->gravity = roll (&self, 0, 1) ? CAVE_DEFAULT_GRAVITY : CAVE_MOST_GRAVITY;
  floor->exit_kills = roll (&self, 0, 2) == 0 ? roll (&self, 1, 2) / 2.0 : 0;

  if (view == CAVE_VIEW_SIDE && roll (&self, 0, 1))
    for (CaveSide side = CAVE_SIDE_RIGHT; side <= CAVE_SIDE_LEFT; side += 2)
      cave_grid_fill (floor->tiles, cave_area_edge (cave_grid_area (floor->tiles), side),
                      CAVE_TILE_ICE);

  for (int count = roll (&self, 0, 9); count > 0; count--)
    add_strip (&self);
  /* From above, it takes more than strips to cut anything off. */
  for (int count = view == CAVE_VIEW_TOP_DOWN ? roll (&self, 0, 2) * roll (&self, 0, 25) : 0;
       count > 0; count--)
    add_pool (&self);
  for (int left = 1, x = roll (&self, 4, 12); x < width - 3; left = x + 1, x += roll (&self, 4, 12))
    add_partition (&self, left, x);

  place (&self, CAVE_OBJECT_SPAWN);
  place (&self, CAVE_OBJECT_EXIT);
  for (int count = roll (&self, 0, 6); count > 0; count--)
    add_thing (&self);

  return dungeon;
}

static Verdict
judge (const CaveDungeon *dungeon)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);

  /* A thing that is badly placed is an error which says nothing of the way out. */
  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      if (problem->severity >= CAVE_SEVERITY_ERROR &&
          !g_strv_contains ((const char *[]){ "in-wall", "in-lava", "deadly-fall", NULL },
                            problem->code))
        return VERDICT_IMPOSSIBLE;
    }

  for (guint i = 0; i < problems->len; i++)
    if (g_strv_contains ((const char *[]){ "exit-undecided", "deadly-route", NULL },
                         ((const CaveProblem *) problems->pdata[i])->code))
      return VERDICT_DOUBTFUL;

  return VERDICT_PASSED;
}

static CaveRun *
start (const CaveDungeon *dungeon, const char *character, const char *weapon)
{
  CaveRun *run = cave_run_new (dungeon, 1, 1, NULL);

  cave_run_equip (run, 0, g_intern_string (character), g_intern_string (weapon));
  cave_run_stop_recording (run);
  return run;
}

static gboolean
bot_wins (const CaveDungeon *dungeon, int seconds)
{
  g_autoptr (CaveRun) run = start (dungeon, NULL, NULL);
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);

  while (cave_run_status (run) == CAVE_RUN_PLAYING && run->tick < seconds * CAVE_TICK_RATE)
    {
      CaveCommand command = cave_bot_decide (bot, run->world);

      cave_run_step (run, &command);
    }

  return cave_run_status (run) == CAVE_RUN_WON;
}

static CaveStick
pick_direction (CaveRandom *random)
{
  CaveVec way = cave_vec_turn (cave_vec (1, 0), cave_random_range (random, 0, 360));

  return kit_move (way.x, way.y).move;
}

static void
improvise (CaveCommand *command, const CaveWorld *world, CaveRandom *random)
{
  if (cave_floor_is_side_on (world->floor))
    kit_fidget (command, random);
  else if (cave_random_below (random, 10) == 0)
    {
      command->move = pick_direction (random);
      command->buttons = cave_random_below (random, 4) == 0 ? CAVE_BUTTON_DASH : 0;
    }

  if (cave_random_below (random, 10) == 0)
    {
      command->aim = pick_direction (random);
      command->buttons ^= cave_random_below (random, 2) ? CAVE_BUTTON_USE : CAVE_BUTTON_FIRE;
    }

  if (world->enemies.count > 0 && cave_random_below (random, 10) == 0)
    {
      const CaveEnemy *enemy = &world->enemies.at[cave_random_below (random, world->enemies.count)];
      CaveVec way =
        cave_vec_unit (cave_vec_sub (enemy->position, world->players.at[0].body.position));

      command->aim = kit_fire (way.x, way.y).aim;
    }

  command->buttons &= ~CAVE_BUTTON_RETRY;
  command->buttons |= cave_random_below (random, 500) == 0 ? CAVE_BUTTON_RETRY : 0;
}

/* From the side, chance alone seldom gets up a wall. This plays the keys that lead to some tile. */
static void
climb_somewhere (CaveWorld *world, CaveRandom *random)
{
  g_autoptr (CaveFlood) flood = cave_flood_new (world->terrain);
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  g_autoptr (CaveClimb) climb = NULL;
  g_autoptr (GArray) route = NULL;
  gint64 budget = G_MAXINT64;
  guint8 held;
  CaveCell cell =
    ((const CaveObject *)
       world->floor->objects->pdata[cave_random_below (random, (int) world->floor->objects->len)])
      ->cell;

  cave_flood_start (flood, cave_cell_at (world->players.at[0].body.position));
  climb = cave_climb_new (
    cave_climb_platforming (world->floor, world->terrain, world->catalogue->default_character),
    &world->players.at[0].body, flood, &budget);
  if (cave_random_below (random, 4) == 0)
    cave_climb_refine (climb);

  cave_climb_spread (climb, G_MAXINT);

  cell.x += cave_random_between (random, -1, 1);
  if (cave_grid_is (world->terrain, cell, CAVE_TILES_UNWALKABLE))
    return;

  g_array_append_val (wanted, cell);
  while (!cave_flood_has (flood, cell) && cave_climb_look_closer (climb, wanted))
    continue;

  /* Use on the way would spend a key on any door that it passes, so only some climbs hold it. */
  held = cave_random_below (random, 2) ? CAVE_BUTTON_USE : 0;
  route = cave_climb_route (climb, cell);
  for (guint i = 0; route != NULL && i < route->len && world->status == CAVE_WORLD_PLAYING; i++)
    {
      g_array_index (route, CaveCommand, i).buttons |= held;
      cave_world_step (world, &g_array_index (route, CaveCommand, i));
    }
}

static gboolean
would_clear_lava (const CaveWorld *world, CaveVec place, CaveStick stick)
{
  CaveVec step = cave_vec_scale (cave_vec_unit (cave_stick_direction (stick)),
                                 world->players.at[0].character->dash_distance / 12);
  gboolean meets_lava = FALSE;

  for (int i = 0; i < 12; i++)
    {
      cave_sweep (world->terrain, CAVE_TILES_SOLID, world->players.at[0].character->wall_radius,
                  &place, step);
      meets_lava |= cave_grid_get (world->terrain, cave_cell_at (place)) == CAVE_TILE_LAVA;
    }

  return meets_lava && cave_grid_get (world->terrain, cave_cell_at (place)) != CAVE_TILE_LAVA;
}

/* Firing all the while. It brakes early on ice. */
static void
edge_to (CaveWorld *world, CaveVec spot, CaveStick aim, int seconds)
{
  const CaveBody *player = &world->players.at[0].body;

  for (int tick = 0; tick < seconds * CAVE_TICK_RATE && world->status == CAVE_WORLD_PLAYING; tick++)
    {
      gboolean slides =
        cave_grid_get (world->terrain, cave_cell_at (player->position)) == CAVE_TILE_ICE;
      CaveVec way =
        cave_vec_sub (cave_vec_along (spot, player->velocity, slides ? -0.3 : 0), player->position);
      CaveCommand command;

      way = cave_vec_limit (cave_vec_scale (way, 4), 1);
      command = kit_press (way.x, way.y, CAVE_BUTTON_USE | CAVE_BUTTON_FIRE);
      command.aim = aim;
      cave_world_step (world, &command);
    }
}

/* From above, a dash may have to start at the very edge of a tile. */
static void
dash_somewhere (CaveWorld *world, CaveRandom *random)
{
  const CaveBody *player = &world->players.at[0].body;
  CaveCommand command = { .buttons = CAVE_BUTTON_DASH };
  CaveVec spot;
  int tries = 0;

  do
    {
      double x = 0.245 * cave_random_between (random, -2, 2),
             y = 0.245 * cave_random_between (random, -2, 2);

      spot = cave_cell_centre (cave_cell_at (player->position));
      cave_sweep (world->terrain, CAVE_TILES_SOLID, world->players.at[0].character->wall_radius,
                  &spot, cave_vec (x, y));
      command.move = pick_direction (random);
    }
  while (!would_clear_lava (world, spot, command.move) && ++tries < 50);

  edge_to (world, spot, pick_direction (random), 2);
  for (; world->status == CAVE_WORLD_PLAYING && (command.buttons != 0 || player->dash_left > 0);
       command = (CaveCommand){ 0 })
    cave_world_step (world, &command);

  edge_to (world, cave_cell_centre (cave_cell_at (player->position)), pick_direction (random), 1);
}

/* What tells one moment from another. */
static guint
sum_up (const CaveWorld *world)
{
  const CaveBody *player = &world->players.at[0].body;
  int figures[] = { cave_grid_index (world->terrain, cave_cell_at (player->position)),
                    player->stance.is_grounded,
                    player->stance.has_air_jump,
                    player->dash_timer <= 0,
                    world->purse.keys,
                    world->purse.coins,
                    world->players.at[0].hero.kills,
                    world->players.at[0].hero.health > 50,
                    world->checkpoint,
                    cave_player_battle (world, world->players.at) != NULL };
  guint hash = 0;

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    hash = hash * 1009 + (guint) figures[i];
  for (int i = 0; i < world->props.count; i++)
    hash = hash * 1009 + (world->props.at[i].used_at > 0) + 2 * (guint) world->props.at[i].damage;

  return hash;
}

/* The later moments are the less tried. But a fall from the spawn may be the only chance of
 * something, so many climbs start there. */
static int
pick_moment (const GPtrArray *moments, gboolean climbs, CaveRandom *random)
{
  int first = cave_random_below (random, (int) moments->len);

  if (climbs && cave_random_below (random, 4) == 0)
    return 0;

  return cave_random_between (random, first, (int) moments->len - 1);
}

/* Plays at random, again and again from each new kind of moment that it has come to. */
static gboolean
search_wins (const CaveDungeon *dungeon, const char *character, const char *weapon, int tries)
{
  g_autoptr (CaveRun) run = start (dungeon, character, weapon);
  g_autoptr (GPtrArray) moments =
    g_ptr_array_new_with_free_func ((GDestroyNotify) cave_snapshot_free);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  CaveRandom random = cave_random_new (1, 0);
  CaveWorld *world = run->world;
  CaveCommand command = { 0 };

  g_ptr_array_add (moments, cave_snapshot_new (world, NULL));

  for (; tries > 0 && world->status != CAVE_WORLD_LEFT; tries--)
    {
      gboolean climbs =
        cave_floor_is_side_on (world->floor) && tries > TRIES_TO_REFUTE && tries % 20 == 0;

      cave_snapshot_restore (moments->pdata[pick_moment (moments, climbs, &random)], world);

      if (climbs)
        climb_somewhere (world, &random);

      if (!cave_floor_is_side_on (world->floor) && tries % 2 == 0)
        dash_somewhere (world, &random);
      else
        for (int tick = 0; tick < TICKS_IN_A_TRY && world->status == CAVE_WORLD_PLAYING; tick++)
          {
            improvise (&command, world, &random);
            cave_world_step (world, &command);
          }

      /* The first of its kind may be doomed, as in a slide towards lava, so a few more are kept. */
      if (world->status == CAVE_WORLD_PLAYING &&
          (g_hash_table_add (seen, GUINT_TO_POINTER (sum_up (world))) || tries % 101 == 0))
        g_ptr_array_add (moments, cave_snapshot_new (world, moments->pdata[0]));
    }

  return world->status == CAVE_WORLD_LEFT;
}

static void
complain (const CaveDungeon *dungeon, int seed, const char *disagreement)
{
  g_autofree char *text = kit_text_of (dungeon);

  g_test_message ("Seed %d: %s\n%s", seed, disagreement, text);
  g_test_fail ();
}

static void
assert_the_check_tells_the_truth (CaveView view)
{
  int counts[N_VERDICTS] = { 0 };

  for (int seed = 0; seed < FLOORS; seed++)
    {
      CaveRandom random = cave_random_new ((guint64) seed, view);
      g_autoptr (CaveDungeon) dungeon = new_dungeon (&random, view);
      Verdict verdict = judge (dungeon);

      counts[verdict]++;

      if (verdict == VERDICT_IMPOSSIBLE &&
          (bot_wins (dungeon, 10) ||
           search_wins (dungeon, "prospector", seed % 2 ? "wheel" : "launcher", TRIES_TO_REFUTE)))
        complain (dungeon, seed, "called impossible, and won");

      if (verdict == VERDICT_PASSED && !bot_wins (dungeon, 30) &&
          !search_wins (dungeon, NULL, NULL, TRIES_TO_PROVE))
        complain (dungeon, seed, "passed, and not won");
    }

  g_test_message ("%d impossible, %d doubtful, %d passed", counts[VERDICT_IMPOSSIBLE],
                  counts[VERDICT_DOUBTFUL], counts[VERDICT_PASSED]);
  g_assert_cmpint (counts[VERDICT_IMPOSSIBLE], >, FLOORS / 10);
  g_assert_cmpint (counts[VERDICT_DOUBTFUL], <, FLOORS / 10);
  g_assert_cmpint (counts[VERDICT_PASSED], >, FLOORS / 3);
}

static void
test_from_above (void)
{
  assert_the_check_tells_the_truth (CAVE_VIEW_TOP_DOWN);
}

static void
test_from_the_side (void)
{
  assert_the_check_tells_the_truth (CAVE_VIEW_SIDE);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_from_above);
  KIT_ADD (test_from_the_side);
  return g_test_run ();
}
