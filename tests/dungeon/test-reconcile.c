#include "dungeon/definitions/catalogue.h"
#include "dungeon/reconcile.h"
#include "kit.h"

#define RICH "'loot_tables': {'hoard': {'entries': [{'item': 'coin'}]}}"
#define POOR "'loot_tables': {'hoard': {'entries': [{'item': 'nothing'}]}}"

static const char *
kind_placed (const CaveDungeon *dungeon)
{
  return cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_ENEMY)->kind;
}

/* The guest has one enemy. It must come out under `name`, with the health that it had. */
static CaveDungeon *
reconcile (const char *rows, const char *theirs, const char *ours, const char *name, guint count)
{
  CaveDungeon *guest = kit_sketch (rows, theirs);
  g_autoptr (CaveDungeon) host = kit_sketch ("S", ours);
  g_autoptr (CaveCatalogue) before = cave_catalogue_new (guest), after = NULL;
  const CaveEnemyKind *was = cave_map_find (before->enemy_kinds, kind_placed (guest)), *is;

  g_assert_cmpuint (cave_dungeon_reconcile (guest, host), ==, count);
  g_assert_cmpstr (kind_placed (guest), ==, name);
  after = cave_catalogue_new (guest);
  is = cave_map_find (after->enemy_kinds, kind_placed (guest));
  g_assert_cmpfloat (is->health, ==, was->health);
  g_assert_cmpuint (cave_dungeon_reconcile (guest, host), ==, 0);
  return guest;
}

static void
assert_comes_as (const char *rows, const char *theirs, const char *ours, const char *name,
                 guint count)
{
  cave_record_free (reconcile (rows, theirs, ours, name, count));
}

static void
test_what_is_new_or_alike_keeps_its_name (void)
{
  assert_comes_as ("x", KIT_X ("gunner", ", 'health': 7"), NULL, "x", 0);
  assert_comes_as ("x", KIT_X ("gunner", ", 'health': 7"), KIT_X ("gunner", ", 'health': 7"), "x",
                   0);
  assert_comes_as ("c", KIT_X ("gunner", ", 'health': 7"), KIT_X ("runner", ""), "chaser", 0);
}

static void
test_a_namesake_that_differs_gets_a_number (void)
{
  assert_comes_as ("x", KIT_X ("gunner", ", 'health': 7"), KIT_X ("gunner", ""), "x 2", 1);
  assert_comes_as ("x", KIT_X ("gunner", ", 'health': 7"), "'enemy_kinds': {'x': {}, 'x 2': {}}",
                   "x 3", 1);
}

static void
test_a_second_paste_finds_what_the_first_brought (void)
{
  assert_comes_as ("x", KIT_X ("gunner", ", 'health': 7"),
                   "'enemy_kinds': {'x': {}, 'x 2': {'based_on': 'gunner', 'health': 7}}", "x 2",
                   1);
}

static void
test_a_clash_in_a_table_reaches_the_kind_that_drops_from_it (void)
{
  g_autoptr (CaveDungeon) guest =
    reconcile ("x", KIT_X ("gunner", ", 'loot': 'hoard'") ", " RICH,
               KIT_X ("gunner", ", 'loot': 'hoard'") ", " POOR, "x 2", 2);

  g_assert_cmpstr (((CaveEnemyKind *) guest->enemy_kinds->pdata[0])->loot, ==, "hoard 2");
  g_assert_cmpstr (cave_map_key (guest->loot_tables->pdata[0]), ==, "hoard 2");
}

static void
test_a_built_in_one_may_be_shadowed_on_either_side (void)
{
  const char *tough = "'enemy_kinds': {'chaser': {'based_on': 'chaser', 'health': 999}}";

  assert_comes_as ("c", tough, NULL, "chaser 2", 1);
  assert_comes_as ("c", NULL, tough, "chaser 2", 1);
  assert_comes_as ("c", tough, tough, "chaser", 0);
  assert_comes_as ("x", KIT_X ("chaser", ""), tough, "x", 1);
}

static void
test_a_broken_namesake_is_no_match (void)
{
  assert_comes_as ("x", KIT_X ("splitter", ""),
                   "'enemy_kinds': {'splitter': {'based_on': 'gone'}, 'splitling': {'health': 3}}",
                   "x", 2);
  assert_comes_as ("x", KIT_X ("chaser", ""), KIT_X ("gone", ""), "x 2", 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_what_is_new_or_alike_keeps_its_name);
  KIT_ADD (test_a_namesake_that_differs_gets_a_number);
  KIT_ADD (test_a_second_paste_finds_what_the_first_brought);
  KIT_ADD (test_a_clash_in_a_table_reaches_the_kind_that_drops_from_it);
  KIT_ADD (test_a_built_in_one_may_be_shadowed_on_either_side);
  KIT_ADD (test_a_broken_namesake_is_no_match);
  return g_test_run ();
}
