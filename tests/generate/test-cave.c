#include "generate/generate.h"
#include "kit.h"

static CaveFloor *
generate (const char *parameters, int number, guint64 seed, GError **error)
{
  g_autofree char *members =
    g_strdup_printf ("'endless': true, 'floors': [{'generator': {%s}}]", parameters);
  g_autoptr (CaveDungeon) dungeon = kit_dungeon (members);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  return cave_generate_floor (dungeon, catalogue, number, seed, error);
}

static void
assert_well_made (const CaveFloor *floor, int open_tiles)
{
  const CaveGrid *grid = floor->tiles;
  CaveCell spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell;
  g_autoptr (CaveFlood) flood = cave_flood_new_from (grid, spawn);
  CaveArea area = cave_grid_open_area (grid);

  g_assert_true (cave_cell_equal (spawn, cave_cell (grid->width / 2, grid->height / 2)));
  g_assert_cmpint (flood->n_reached, ==, open_tiles);
  g_assert_true (area.x > 0 && area.x + area.width < grid->width);
  g_assert_true (area.y > 0 && area.y + area.height < grid->height);
  g_assert_cmpint (cave_flood_distance (flood, cave_floor_find (floor, CAVE_OBJECT_EXIT)->cell), ==,
                   cave_flood_distance (flood, flood->reached[open_tiles - 1]));

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      int distance = cave_flood_distance (flood, object->cell);

      g_assert_cmpint (distance, !=, CAVE_UNREACHED);
      g_assert_true (cave_floor_object_at (floor, object->cell) == object);
      if (object->type == CAVE_OBJECT_ENEMY && open_tiles > 300)
        g_assert_cmpint (distance, >=, 8);
    }
}

static void
test_caves_follow_the_rules (void)
{
  for (guint64 seed = 0; seed < 300; seed++)
    {
      g_autoptr (CaveFloor) usual =
        generate ("'enemies': 30, 'pickups': 5, 'torches': 7", 1, seed, NULL);
      g_autoptr (CaveFloor) odd =
        generate ("'width': 10, 'height': 10, 'fill': 0.29", 1, seed, NULL);
      g_autoptr (CaveFloor) full =
        generate ("'width': 5, 'height': 6, 'fill': 1, 'enemies': 10", 1, seed, NULL);

      assert_well_made (usual, 352);
      assert_well_made (odd, 29);
      assert_well_made (full, 12);
      g_assert_cmpuint (usual->objects->len, ==, 44);
    }
}

static void
test_depth_adds_until_the_cave_is_full (void)
{
  const char *parameters =
    "'enemies': 4, 'enemies_per_depth': 1.5, 'pickups': 1, 'pickups_per_depth': 0.5";
  g_autoptr (CaveFloor) fifth = generate (parameters, 5, 1, NULL);
  g_autoptr (CaveFloor) abyssal = generate (parameters, 9000, 1, NULL);

  g_assert_cmpint (cave_floor_count (fifth, CAVE_OBJECT_ENEMY), ==, 10);
  g_assert_cmpint (cave_floor_count (fifth, CAVE_OBJECT_PICKUP), ==, 3);
  g_assert_cmpuint (abyssal->objects->len, ==, 352);
}

static gboolean
same_tiles (CaveFloor *first, CaveFloor *second)
{
  g_autoptr (CaveFloor) a = first;
  g_autoptr (CaveFloor) b = second;

  return memcmp (a->tiles->tiles, b->tiles->tiles, cave_grid_count (a->tiles)) == 0;
}

static void
test_which_seed_decides (void)
{
  g_assert_false (same_tiles (generate ("", 1, 1, NULL), generate ("", 1, 2, NULL)));
  g_assert_false (same_tiles (generate ("", 1, 1, NULL), generate ("", 2, 1, NULL)));
  g_assert_true (
    same_tiles (generate ("'seed': '0'", 1, 1, NULL), generate ("'seed': '0'", 2, 2, NULL)));
  g_assert_true (same_tiles (generate ("", 1, 1, NULL), generate ("'enemies': 9", 1, 1, NULL)));
}

static void
test_unmet_parameters_are_named (void)
{
  g_autoptr (GError) crowded = NULL;
  g_autoptr (GError) solid = NULL;

  g_assert_null (generate ("'enemies': 300, 'pickups': 51", 1, 1, &crowded));
  g_assert_cmpstr (crowded->message, ==, "“pickups” is 51, but the cave has room for 50");
  g_assert_null (generate ("'width': 5, 'height': 5, 'fill': 0.05", 1, 1, &solid));
  kit_assert_contains (solid->message, "“fill”");
}

static void
test_a_painted_copy_keeps_what_it_names (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_dungeon ("'floors': [{}, {'generator': {'enemies': 1, 'enemy_kind': 'x'}}],"
                 "'enemy_kinds': {'x': {'loot': 'a'}, 'y': {}},"
                 "'loot_tables': {'a': {'entries': [{'table': 'b'}]}, 'b': {'entries': [{'table': "
                 "'a'}]}, 'c': {}}");
  g_autoptr (CaveDungeon) painted = cave_generate_dungeon (dungeon, 2, 1, NULL);

  g_assert_cmpint (cave_dungeon_depth (painted, 1), ==, 2);
  g_assert_null (cave_dungeon_floor (painted, 1)->generator);
  g_assert_cmpuint (painted->enemy_kinds->len, ==, 1);
  g_assert_cmpuint (painted->loot_tables->len, ==, 2);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_caves_follow_the_rules);
  KIT_ADD (test_depth_adds_until_the_cave_is_full);
  KIT_ADD (test_which_seed_decides);
  KIT_ADD (test_unmet_parameters_are_named);
  KIT_ADD (test_a_painted_copy_keeps_what_it_names);
  return g_test_run ();
}
