/* The shipped Endless Cave: its years, its layouts, and that waiting in it does not pay. */

#include "analyze/check.h"
#include "dungeon/tiles/flood.h"
#include "generate/generate.h"
#include "kit.h"
#include "sim/wares.h"

#define LISTED_YEARS 16
#define TWO_MINUTES (120 * CAVE_TICK_RATE)
#define LONGEST_YEAR (3 * TWO_MINUTES)
#define HARMFUL (CAVE_TILES (RIVER) | CAVE_TILES (SPIKES) | CAVE_TILES (LAVA))

static CaveDungeon *
load (void)
{
  return cave_dungeon_load ("endless-cave", NULL, NULL);
}

/* With wall for whatever hurts, must be broken, or takes a key. */
static CaveGrid *
copy_harmless (const CaveFloor *floor)
{
  CaveGrid *grid = cave_grid_copy (floor->tiles);

  CAVE_FOREACH_CELL (cell, cave_grid_area (grid))
    if (cave_grid_is (grid, cell, HARMFUL))
      cave_grid_set (grid, cell, CAVE_TILE_WALL);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_COVER || object->type == CAVE_OBJECT_VENT ||
          cave_object_is_locked_door (object))
        cave_grid_set (grid, object->cell, CAVE_TILE_WALL);
    }

  return grid;
}

static int
count_bosses (const CaveFloor *floor, const CaveCatalogue *catalogue)
{
  int count = 0;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      count += object->type == CAVE_OBJECT_ENEMY &&
               cave_enemy_kind_is_boss (cave_map_find (catalogue->enemy_kinds, object->kind));
    }

  return count;
}

static void
assert_nothing_is_beyond_the_exit (const CaveFloor *floor)
{
  g_autoptr (CaveGrid) ways = cave_floor_copy_uncracked (floor);
  g_autoptr (CaveFlood) flood = NULL;

  cave_grid_set (ways, cave_floor_find (floor, CAVE_OBJECT_EXIT)->cell, CAVE_TILE_WALL);
  flood = cave_flood_new_from (ways, cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_CHEST || object->type == CAVE_OBJECT_STAND ||
          object->type == CAVE_OBJECT_ENEMY)
        g_assert_true (cave_flood_has (flood, object->cell));
    }
}

static void
assert_fair (const CaveFloor *floor)
{
  CaveCell spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell;
  g_autoptr (CaveGrid) harmless = copy_harmless (floor);
  g_autoptr (CaveFlood) flood = cave_flood_new_from (harmless, spawn);

  g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_EXIT), ==, 1);
  g_assert_true (cave_flood_has (flood, cave_floor_find (floor, CAVE_OBJECT_EXIT)->cell));
  g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_OFFER), ==, 1);
  g_assert_true (cave_flood_has (flood, cave_floor_find (floor, CAVE_OBJECT_OFFER)->cell));

  CAVE_FOREACH_CELL (cell, cave_area_grown (cave_cell_area (spawn), 1))
    g_assert_false (cave_grid_is (floor->tiles, cell, HARMFUL));
}

static void
test_every_year_has_a_harmless_way_to_its_offer_and_its_exit (void)
{
  g_autoptr (CaveDungeon) dungeon = load ();
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  for (int year = 1; year <= LISTED_YEARS; year++)
    for (guint64 seed = 1; seed <= KIT_ROUNDS (200); seed++)
      {
        g_autoptr (CaveFloor) floor = cave_generate_floor (dungeon, catalogue, year, seed, NULL);

        assert_fair (floor);
        assert_nothing_is_beyond_the_exit (floor);
        if (year < LISTED_YEARS)
          g_assert_cmpint (count_bosses (floor, catalogue), ==, year % 5 == 0);
        if (year <= 10)
          g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_SHOPKEEPER), ==, year % 2 == 0);
      }
}

static void
test_every_year_checks_clean (void)
{
  g_autoptr (CaveDungeon) dungeon = load ();

  for (int year = 1; year <= LISTED_YEARS; year++)
    for (guint64 seed = 1; seed <= KIT_ROUNDS (200); seed++)
      {
        g_autoptr (CaveDungeon) painted = cave_generate_dungeon (dungeon, year, seed, NULL);
        g_autoptr (GPtrArray) problems = NULL;

        /* Keys come from other years too. */
        cave_floor_add (cave_dungeon_floor (painted, 1), CAVE_OBJECT_PICKUP,
                        cave_floor_find (cave_dungeon_floor (painted, 1), CAVE_OBJECT_SPAWN)->cell)
          ->item = g_intern_static_string ("key");
        problems = cave_check_dungeon (painted);
        if (problems->len > 0)
          g_test_fail_printf ("Year %d, seed %d: %s", year, (int) seed,
                              ((const CaveProblem *) problems->pdata[0])->message);
      }
}

static void
test_every_year_keeps_the_pace_and_has_a_title_of_its_own (void)
{
  g_autoptr (CaveDungeon) dungeon = load ();
  g_autoptr (GHashTable) titles = g_hash_table_new (g_str_hash, g_str_equal);
  guint themes = 0;

  for (int year = 1; year < LISTED_YEARS; year++)
    {
      const CaveFloor *floor = cave_dungeon_floor (dungeon, year);

      g_assert_cmpint (floor->generator->type, ==, CAVE_GENERATOR_CAVE);
      g_assert_cmpfloat (floor->spawning->enemy_every, ==, 15);
      g_assert_cmpfloat (floor->spawning->pickup_every, ==, 10);
      g_assert_true (g_hash_table_add (titles, floor->title));
      themes |= year <= 10 ? 1U << floor->theme : 0;
    }

  g_assert_cmphex (themes, ==, (1U << CAVE_N_THEMES) - 1);
}

static void
test_the_years_after_the_last_differ (void)
{
  g_autoptr (CaveDungeon) dungeon = load ();
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (GHashTable) titles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int bosses = 0;

  for (int year = LISTED_YEARS; year < LISTED_YEARS + 40; year++)
    {
      g_autoptr (CaveFloor) floor = cave_generate_floor (dungeon, catalogue, year, 7, NULL);

      assert_fair (floor);
      bosses += count_bosses (floor, catalogue);
      g_hash_table_add (titles, g_strdup (floor->title));
    }

  g_assert_cmpuint (g_hash_table_size (titles), >=, 30);
  g_assert_cmpint (bosses, >=, 10);
  g_assert_cmpint (bosses, <=, 30);
}

/* A player who never dodges. They shoot what they see, fetch every upgrade, take the offer, and
 * stay in each year for so many ticks before they go on. */
typedef struct
{
  int stay;
  CaveFlood *from_spawn, *to_goal;
} Idler;

static gboolean
sees (const CaveWorld *world, CaveVec target)
{
  CaveVec eye = world->players.at[0].body.position;

  for (int i = 1; i < 40; i++)
    if (cave_grid_is (world->terrain, cave_cell_at (cave_vec_mix (eye, target, i / 40.0)),
                      CAVE_TILES_SOLID))
      return FALSE;

  return TRUE;
}

static const CaveEnemy *
find_nearest_enemy (const CaveWorld *world, gboolean in_sight)
{
  const CaveEnemy *nearest = NULL;
  double least = in_sight ? 10 : G_MAXDOUBLE;

  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    {
      double distance =
        cave_vec_length (cave_vec_sub (enemy->position, world->players.at[0].body.position));

      if (distance < least &&
          (!in_sight || (cave_enemy_is_awake (world, enemy) && sees (world, enemy->position))))
        {
          least = distance;
          nearest = enemy;
        }
    }

  return nearest;
}

static CaveVec
choose_goal (const Idler *self, const CaveWorld *world, CaveCommand *command)
{
  const CavePlayer *player = world->players.at;
  const CaveEnemy *prey = find_nearest_enemy (world, FALSE);
  gboolean is_fighting = cave_player_battle (world, player) != NULL;

  for (int i = 0; i < world->pickups.count && !is_fighting; i++)
    if (cave_item_is_useful (world, player, world->pickups.at[i].item) &&
        cave_flood_has (self->from_spawn, cave_cell_at (world->pickups.at[i].position)))
      return world->pickups.at[i].position;

  if (world->tick < self->stay && !is_fighting)
    return player->body.position;
  if (prey != NULL && (is_fighting || cave_world_kills_needed (world) > 0))
    return prey->position;

  for (const CaveWare *ware = world->wares.at; ware < world->wares.at + world->wares.count; ware++)
    if (ware->goods.item != NULL &&
        cave_flood_has (self->from_spawn, cave_cell_at (ware->position)))
      {
        if (cave_vec_within (ware->position, player->body.position, 0.5) && world->tick % 2 == 0)
          command->buttons |= CAVE_BUTTON_USE;
        return ware->position;
      }

  return cave_cell_centre (world->exits.at[0]->cell);
}

static CaveCommand
decide (Idler *self, const CaveWorld *world)
{
  CaveVec here = world->players.at[0].body.position, goal;
  const CaveEnemy *target = find_nearest_enemy (world, TRUE);
  CaveCommand command = { 0 };

  if (target != NULL)
    {
      command.aim = cave_stick (cave_vec_unit (cave_vec_sub (target->position, here)));
      command.buttons = CAVE_BUTTON_FIRE;
    }

  goal = choose_goal (self, world, &command);
  if (!cave_cell_equal (self->to_goal->reached[0], cave_cell_at (goal)))
    {
      cave_flood_start (self->to_goal, cave_cell_at (goal));
      cave_flood_advance (self->to_goal, G_MAXINT);
    }

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell next = cave_cell_add (cave_cell_at (here), cave_side_step (side));

      if (cave_flood_distance (self->to_goal, next) <
          cave_flood_distance (self->to_goal, cave_cell_at (here)))
        goal = cave_cell_centre (next);
    }

  command.move = cave_stick (cave_vec_unit (cave_vec_sub (goal, here)));
  return command;
}

/* Whether they leave it. */
static gboolean
idle_through_a_year (CaveRun *run, int stay)
{
  g_autoptr (CaveGrid) harmless = copy_harmless (run->world->floor);
  g_autoptr (CaveFlood) from_spawn = cave_flood_new_from (harmless, run->world->spawn);
  g_autoptr (CaveFlood) to_goal = cave_flood_new_from (harmless, run->world->spawn);
  Idler self = { stay, from_spawn, to_goal };
  int year = run->floor;

  for (int tick = 0;
       tick < LONGEST_YEAR && run->floor == year && cave_run_status (run) == CAVE_RUN_PLAYING;
       tick++)
    {
      CaveCommand command = decide (&self, run->world);

      cave_run_step (run, &command);
    }

  return run->floor > year || run->world->status == CAVE_WORLD_LEFT;
}

typedef struct
{
  int wins, years;
} Tally;

static Tally
tally_idlers (int runs, int stay)
{
  g_autoptr (CaveDungeon) dungeon = load ();
  Tally tally = { 0 };

  for (int seed = 1; seed <= runs; seed++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, (guint64) seed, 1, NULL);
      int years = 0;

      while (years < 10 && idle_through_a_year (run, stay))
        years++;

      tally.years += years;
      tally.wins += years == 10;
    }

  g_test_message ("Staying for %d ticks: %d wins and %d years in %d runs", stay, tally.wins,
                  tally.years, runs);
  return tally;
}

static void
test_waiting_does_not_pay (void)
{
  int runs = KIT_ROUNDS (30);
  Tally brisk = tally_idlers (runs, 0), patient = tally_idlers (runs, TWO_MINUTES);

  /* Or the script would be too feeble to show anything. */
  g_assert_cmpint (brisk.years, >=, 3 * runs / 2);
  g_assert_cmpint (patient.years, <, brisk.years);
  g_assert_cmpint (patient.wins, <=, brisk.wins);
  g_assert_cmpint (patient.wins, <=, runs / 10);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_year_has_a_harmless_way_to_its_offer_and_its_exit);
  KIT_ADD (test_every_year_checks_clean);
  KIT_ADD (test_every_year_keeps_the_pace_and_has_a_title_of_its_own);
  KIT_ADD (test_the_years_after_the_last_differ);
  KIT_ADD (test_waiting_does_not_pay);
  return g_test_run ();
}
