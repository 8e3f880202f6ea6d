/* A cave's ground, and its twists. */

#include "dungeon/tiles/flood.h"
#include "generate/generate.h"
#include "kit.h"

#define CROWD "'enemies': 20, 'pickups': 5, 'torches': 5"
#define EVERYTHING "'water': 1, 'ice': 1, 'lava': 0.1, 'spikes': 1, 'cover': 50, 'vents': 50"
#define TWISTS                                                                                     \
  "'twists': [{'title': 'Wet', 'theme': 'grotto', 'water': 0.2},"                                  \
  " {'title': 'Dark', 'theme': 'abyss', 'darkness': 0.8, 'enemy_kind': 'runner'}]"

static CaveFloor *
generate (const char *parameters, guint64 seed)
{
  g_autofree char *members = g_strdup_printf (
    "'templates': {'cell': {'tiles': ['#######', '#.....#', '......#', '#.....#', '#######'],"
    " 'objects': [{'type': 'door', 'x': 0, 'y': 2}, {'type': 'chest', 'x': 3, 'y': 2}]}},"
    "'floors': [{'generator': {%s}}]",
    parameters);
  g_autoptr (CaveDungeon) dungeon = kit_dungeon (members);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  return cave_generate_floor (dungeon, catalogue, 1, seed, NULL);
}

static int
count_tiles (const CaveGrid *grid, CaveArea area, CaveTileSet tiles)
{
  int count = 0;

  CAVE_FOREACH_CELL (cell, area)
    count += cave_grid_is (grid, cell, tiles);

  return count;
}

static int
count_all (const CaveFloor *floor, CaveTileSet tiles)
{
  return count_tiles (floor->tiles, cave_grid_area (floor->tiles), tiles);
}

static CaveArea
area_round (const CaveFloor *floor, CaveObjectType type, int margin)
{
  return cave_area_grown (cave_cell_area (cave_floor_find (floor, type)->cell), margin);
}

static void
test_a_cave_has_the_ground_that_it_asks_for (void)
{
  for (guint64 seed = 1; seed <= 20; seed++)
    {
      g_autoptr (CaveFloor) floor =
        generate ("'water': 0.1, 'ice': 0.1, 'lava': 0.02, 'spikes': 0.05, 'cover': 6, 'vents': 4,"
                  " 'cover_loot': 'upgrades'",
                  seed);

      /* Of 352 open tiles. */
      g_assert_cmpint (count_all (floor, CAVE_TILES (RIVER)), ==, 35);
      g_assert_cmpint (count_all (floor, CAVE_TILES (ICE)), ==, 35);
      g_assert_cmpint (count_all (floor, CAVE_TILES (LAVA)), ==, 7);
      g_assert_cmpint (count_all (floor, CAVE_TILES (SPIKES)), ==, 17);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_COVER), ==, 6);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_VENT), ==, 4);
      g_assert_cmpstr (cave_floor_find (floor, CAVE_OBJECT_COVER)->loot, ==, "upgrades");
    }
}

static void
test_however_much_there_is_all_harmless_ground_stays_joined (void)
{
  for (guint64 seed = 1; seed <= KIT_ROUNDS (300); seed++)
    {
      g_autoptr (CaveFloor) floor = generate (CROWD ", " EVERYTHING ", 'stamps': [{}]", seed);
      g_autoptr (CaveGrid) harmless = cave_grid_copy (floor->tiles);
      g_autoptr (CaveFlood) flood = NULL;
      CaveTileSet plain = CAVE_TILES (OPEN) | CAVE_TILES (WALL);

      CAVE_FOREACH_CELL (cell, cave_grid_area (harmless))
        if (!cave_grid_is (harmless, cell, CAVE_TILES (OPEN) | CAVE_TILES (ICE)))
          cave_grid_set (harmless, cell, CAVE_TILE_WALL);

      for (guint i = 0; i < floor->objects->len; i++)
        if (cave_object_is (floor->objects->pdata[i], CAVE_TRAIT_BLOCKS | CAVE_TRAIT_HAZARD))
          cave_grid_set (harmless, ((CaveObject *) floor->objects->pdata[i])->cell, CAVE_TILE_WALL);

      flood = cave_flood_new_from (harmless, cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell);
      g_assert_cmpint (flood->n_reached, ==,
                       count_tiles (harmless, cave_grid_area (harmless), ~CAVE_TILES (WALL)));
      g_assert_true (cave_flood_has (flood, cave_floor_find (floor, CAVE_OBJECT_EXIT)->cell));
      g_assert_cmpint (count_tiles (floor->tiles, area_round (floor, CAVE_OBJECT_SPAWN, 3), ~plain),
                       ==, 0);
      g_assert_cmpint (count_tiles (floor->tiles, area_round (floor, CAVE_OBJECT_CHEST, 2), ~plain),
                       ==, 0);
    }
}

static void
test_ground_moves_no_wall_and_nothing_else (void)
{
  g_autoptr (CaveFloor) bare = generate (CROWD, 5);
  g_autoptr (CaveFloor) floor = generate (CROWD ", " EVERYTHING, 5);

  CAVE_FOREACH_CELL (cell, cave_grid_area (bare->tiles))
    g_assert_cmpint (cave_floor_is_solid (floor, cell), ==, cave_floor_is_solid (bare, cell));

  for (guint i = 0; i < bare->objects->len; i++)
    g_assert_cmphex (cave_record_hash (floor->objects->pdata[i]), ==,
                     cave_record_hash (bare->objects->pdata[i]));
}

static int
count_runners (const CaveFloor *floor)
{
  int count = 0;

  for (guint i = 0; i < floor->objects->len; i++)
    count += g_strcmp0 (((CaveObject *) floor->objects->pdata[i])->kind, "runner") == 0;

  return count;
}

static void
test_a_seed_draws_a_twist (void)
{
  int wet = 0;

  for (guint64 seed = 1; seed <= 40; seed++)
    {
      g_autoptr (CaveFloor) floor = generate ("'enemies': 60, " TWISTS, seed);
      gboolean is_wet = floor->theme == CAVE_THEME_GROTTO;

      wet += is_wet;
      g_assert_cmpstr (floor->title, ==, is_wet ? "Wet" : "Dark");
      g_assert_cmpfloat (floor->darkness, ==, is_wet ? 0 : 0.8);
      g_assert_cmpint (count_all (floor, CAVE_TILES (RIVER)) > 0, ==, is_wet);
      g_assert_cmpint (count_runners (floor) == 0, ==, is_wet);
      g_assert_cmpint (count_runners (floor), <, 30);
    }

  g_assert_true (wet > 10 && wet < 30);
}

static void
test_twists_add_up (void)
{
  g_autoptr (CaveFloor) floor = generate ("'water': 0.05, 'twist_count': 5, " TWISTS, 1);

  g_assert_cmpstr (floor->title, ==,
                   floor->theme == CAVE_THEME_GROTTO ? "Wet · Dark" : "Dark · Wet");
  g_assert_cmpfloat (floor->darkness, ==, 0.8);
  g_assert_cmpint (count_all (floor, CAVE_TILES (RIVER)), ==, 88);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_cave_has_the_ground_that_it_asks_for);
  KIT_ADD (test_however_much_there_is_all_harmless_ground_stays_joined);
  KIT_ADD (test_ground_moves_no_wall_and_nothing_else);
  KIT_ADD (test_a_seed_draws_a_twist);
  KIT_ADD (test_twists_add_up);
  return g_test_run ();
}
