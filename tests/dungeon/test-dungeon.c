#include "kit.h"

static void
assert_written_back_unchanged (const char *name)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "data", name, NULL);
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (path, NULL, NULL);
  g_autoptr (CaveDungeon) copy = cave_record_copy (dungeon);
  g_autofree char *stored = kit_read (path);
  g_autofree char *written = kit_text_of (copy);

  g_assert_cmpstr (written, ==, stored);
}

static void
test_the_stored_examples_are_written_back_unchanged (void)
{
  assert_written_back_unchanged ("dungeon-2.json");
  assert_written_back_unchanged ("dungeon-2-rooms.json");
  assert_written_back_unchanged ("dungeon-2-side.json");
  assert_written_back_unchanged ("dungeon-2-locks.json");
}

static void
test_spelling_makes_no_difference (void)
{
  g_autoptr (CaveDungeon) clean = kit_dungeon (
    "'floors': [{'tiles': ['#..#'], 'objects': [{'type': 'enemy', 'kind': 'big rat', 'x': 2}]}],"
    "'loot_tables': {'rats': {'fair': true}}");
  g_autoptr (CaveDungeon) typed = kit_dungeon ("'loot_tables': {' Rats': {'fair': 'TRUE'}},"
                                               "'Floors': [{'objects': [{'x': '2.0', 'kind': ' Big "
                                               "Rat ', 'Type': 'Enemy '}], 'tiles': ['#  #']}]");
  g_autofree char *clean_text = kit_text_of (clean);
  g_autofree char *typed_text = kit_text_of (typed);

  g_assert_cmpstr (typed_text, ==, clean_text);
}

static void
test_unknown_keys_warn_and_are_kept (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CaveDungeon) dungeon =
    kit_try_dungeon ("'floors': [{'dpeth': [1, {'a': null}]}]", warnings, NULL);
  g_autofree char *text = kit_text_of (dungeon);

  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_cmpstr (warnings->pdata[0], ==,
                   "$.floors[0]: unknown key “dpeth”; the nearest known key is “depth”");
  kit_assert_contains (text, "\"dpeth\": [ 1, { \"a\": null } ]");
}

static void
test_refusals_give_path_and_cause (void)
{
  static const char *const cases[][2] = {
    { "'name': 'x'", "$.floors: this is missing; expected a list" },
    { "'floors': []", "$.floors: this list is 0 long, and must be at least 1" },
    { "'floors': [{}], 'FLOORS': [{}]", "$: the key “floors” is given twice" },
    { "'floors': [{}], 'name': 3", "$.name: expected text in double quotes, but found 3" },
    { "'floors': [{'depth': 1.5}]",
      "$.floors[0].depth: expected a whole number from 1 to 10000, but found 1.5" },
    { "'floors': [{'exit_kills': 'nan'}]",
      "$.floors[0].exit_kills: expected a number from 0 to 1" },
    { "'floors': [{'tiles': ['##', '#']}]",
      "$.floors[0].tiles[1]: this row is 1 long, but the first is 2" },
    { "'floors': [{'tiles': ['#é']}]", "$.floors[0].tiles[0]: unknown tile “é” at x = 1" },
    { "'floors': [{'view': 'side', 'gravity': 0}]",
      "$.floors[0].gravity: expected a number from 10 to 150, but found 0" },
    { "'floors': [{' Gravity': 151, 'generator': {'type': 'ledges'}}]", "from 10 to 150" },
    { "'floors': [{'objects': [{'type': 'tint', 'colour': '#ff80'}]}]",
      "$.floors[0].objects[0].colour: a colour is # and six" },
    { "'floors': [{'tiles': ['']}]", "a row needs at least one tile" },
    { "'floors': [{'tiles': ['.'], 'generator': {}}]", "not both" },
    { "'floors': [{'objects': [{'type': 'dragon'}]}]",
      "$.floors[0].objects[0].type: expected one of spawn," },
    { "'floors': [{'generator': {'width': 1025}}]", "from 5 to 1024" },
    { "'floors': [{'generator': {'seed': -1}}]", "$.floors[0].generator.seed: expected a seed" },
    { "'floors': [{'generator': {'seed': '18446744073709551616'}}]", "expected a seed" },
    { "'floors': [{'generator': {'revision': 2}}]", "$.floors[0].generator.revision" },
    { "'floors': [{}], 'loot_tables': {'a': {}, 'A': {}}", "the name “a” is used twice" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (kit_try_dungeon (cases[i][0], NULL, &error));
      kit_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_a_newer_version_is_refused (void)
{
  g_autoptr (GBytes) bytes =
    kit_json ("{'floors': 7, 'format': 'cave-aged/dungeon', 'version': 3}");
  g_autoptr (GError) error = NULL;

  g_assert_null (cave_record_parse (&cave_dungeon_schema, bytes, NULL, &error));
  g_assert_error (error, CAVE_ERROR, CAVE_ERROR_NEWER);
}

static void
test_an_endless_dungeon_deepens (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_dungeon ("'endless': true, 'floors': [{}, {'depth': 20}]");

  g_assert_cmpint (cave_dungeon_depth (dungeon, 1), ==, 1);
  g_assert_cmpint (cave_dungeon_depth (dungeon, 5), ==, 23);
  g_assert_cmpint (cave_dungeon_depth (dungeon, G_MAXINT), ==, CAVE_DEEPEST);
  dungeon->endless = FALSE;
  g_assert_null (cave_dungeon_floor (dungeon, 3));
}

static void
test_kinds_inherit_and_shadow (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("SE", "'enemy_kinds': {'king': {'based_on': 'chaser', 'speed': 0},"
                      "'chaser': {'based_on': 'chaser', 'health': 7}}");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  const CaveEnemyKind *king = cave_map_find (catalogue->enemy_kinds, g_intern_string ("king"));

  g_assert_cmpfloat (king->speed, ==, 0);
  g_assert_cmpfloat (king->health, ==, 7);
  g_assert_cmpfloat (king->health_per_depth, ==, 12);
  g_assert_cmpfloat (king->mass, ==, 1);
}

static void
test_a_flood_survives_its_marks_wrapping (void)
{
  g_autoptr (CaveGrid) grid = cave_grid_new_room (8, 3);
  g_autoptr (CaveFlood) flood = cave_flood_new (grid);

  flood->base = G_MAXINT32 - 8;
  for (int x = 1; x < 7; x++)
    {
      cave_flood_start (flood, cave_cell (x, 1));
      cave_flood_advance (flood, G_MAXINT);
      g_assert_cmpint (cave_flood_distance (flood, cave_cell (6, 1)), ==, 6 - x);
      g_assert_cmpint (cave_flood_distance (flood, cave_cell (7, 1)), ==, CAVE_UNREACHED);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_stored_examples_are_written_back_unchanged);
  KIT_ADD (test_spelling_makes_no_difference);
  KIT_ADD (test_unknown_keys_warn_and_are_kept);
  KIT_ADD (test_refusals_give_path_and_cause);
  KIT_ADD (test_a_newer_version_is_refused);
  KIT_ADD (test_an_endless_dungeon_deepens);
  KIT_ADD (test_kinds_inherit_and_shadow);
  KIT_ADD (test_a_flood_survives_its_marks_wrapping);
  return g_test_run ();
}
