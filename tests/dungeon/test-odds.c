#include "dungeon/odds.h"
#include "kit.h"

#define ROLLS 40000

/* Of the table "a". */
static GArray *
odds_of (const char *tables, int depth)
{
  g_autofree char *definitions = g_strdup_printf ("'loot_tables': {%s}", tables);
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", definitions);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  return cave_odds_new (catalogue, g_intern_string ("a"), depth, ROLLS, 1);
}

/* The trial rolls must bear the figures out. */
static void
assert_odds (const GArray *odds, guint index, const char *item, double chance, double expected)
{
  const CaveOdds *row = &g_array_index (odds, CaveOdds, index);

  g_assert_cmpstr (row->item, ==, item);
  kit_assert_near (row->chance, chance);
  kit_assert_near (row->expected, expected);
  g_assert_cmpfloat_with_epsilon ((double) row->rolled / ROLLS, chance, 0.01);
  g_assert_cmpfloat_with_epsilon ((double) row->dropped / ROLLS, expected, 0.02);
}

static void
test_counts_and_nested_tables_multiply_out (void)
{
  g_autoptr (GArray) odds = odds_of (
    "'a': {'entries': [{'item': 'coin', 'count': 0, 'max_count': 3}, {'table': 'b', 'count': 2}]}, "
    "'b': {'entries': [{'item': 'heal'}, {'item': 'nothing', 'weight': 3}]}",
    1);

  g_assert_cmpuint (odds->len, ==, 3);
  assert_odds (odds, 0, "heal", 0.5 * 7 / 16, 0.25);
  assert_odds (odds, 1, "coin", 0.5 * 3 / 4, 0.75);
  assert_odds (odds, 2, "nothing", 0.5 / 4 + 0.5 * 9 / 16, 0.5 / 4 + 0.5 * 9 / 16);
}

static void
test_depth_decides_which_entries_count (void)
{
  const char *table = "'a': {'entries': [{'item': 'heal', 'max_depth': 2}, {'item': 'key', "
                      "'weight': 4, 'min_depth': 2, 'max_depth': 3}]}";
  g_autoptr (GArray) shared = odds_of (table, 2);
  g_autoptr (GArray) deep = odds_of (table, 4);

  assert_odds (shared, 0, "heal", 0.2, 0.2);
  assert_odds (deep, 0, "nothing", 1, 1);
}

static void
test_a_cycle_ends (void)
{
  g_autoptr (GArray) odds = odds_of ("'a': {'entries': [{'table': 'a'}, {'table': 'gone'}]}", 1);

  g_assert_cmpuint (odds->len, ==, 1);
  assert_odds (odds, 0, "nothing", 1, 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_counts_and_nested_tables_multiply_out);
  KIT_ADD (test_depth_decides_which_entries_count);
  KIT_ADD (test_a_cycle_ends);
  return g_test_run ();
}
