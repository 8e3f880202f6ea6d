#include "dungeon/loot.h"
#include "dungeon/odds.h"
#include "kit.h"

#define ROLLS 40000

/* Of the table "a". */
static GArray *
try_table (const char *tables, int depth, int rolls, guint64 seed, int *n_measured)
{
  g_autofree char *definitions = g_strdup_printf ("'loot_tables': {%s}", tables);
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", definitions);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  return cave_odds_new (catalogue, g_intern_string ("a"), depth, rolls, seed, n_measured);
}

static GArray *
odds_of (const char *tables, int depth)
{
  int n_measured;
  GArray *odds = try_table (tables, depth, ROLLS, 1, &n_measured);

  g_assert_cmpint (n_measured, ==, 0);
  return odds;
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

static void
test_a_tiny_chance_keeps_its_digits (void)
{
  g_autoptr (GArray) odds =
    odds_of ("'a': {'entries': [{'table': 'b', 'weight': 1e-9}, {'item': 'nothing'}]}, "
             "'b': {'entries': [{'item': 'key', 'weight': 1e-9}, {'item': 'nothing'}]}",
             1);

  kit_assert_near (g_array_index (odds, CaveOdds, 0).chance * 1e18, 1);
}

static void
test_rolls_that_just_fit_the_limits_are_worked_out (void)
{
  g_autoptr (GArray) full = odds_of ("'a': {'entries': [{'table': 'b', 'count': 4}]}, "
                                     "'b': {'entries': [{'item': 'coin', 'count': 64}]}",
                                     1);
  g_autoptr (GArray) fair =
    odds_of ("'a': {'fair': true, 'entries': [{'table': 'b', 'count': 2}, {'item': 'nothing'}]}, "
             "'b': {'entries': [{'item': 'coin'}, {'item': 'nothing'}]}",
             1);

  assert_odds (full, 0, "coin", 1, 256);
  assert_odds (fair, 0, "coin", 0.375, 0.5);
}

static void
test_a_roll_that_runs_out_of_picks_is_measured_alike_with_any_seed (void)
{
  const char *tables = "'a': {'entries': [{'table': 'b', 'count': 80}]}, "
                       "'b': {'entries': [{'table': 'c', 'count': 90}]}, "
                       "'c': {'entries': [{'item': 'key'}, {'item': 'nothing', 'weight': 4999}]}";
  int n_measured, n_again;
  g_autoptr (GArray) odds = try_table (tables, 1, 0, 1, &n_measured);
  g_autoptr (GArray) again = try_table (tables, 1, 5, 2, &n_again);
  double chance = g_array_index (odds, CaveOdds, 0).chance;

  /* Of 4,096 picks, one is from "a" and 45 are from "b". */
  g_assert_cmpfloat_with_epsilon (chance, 1 - pow (0.9998, 4050), cave_odds_margin (n_measured));
  g_assert_cmpfloat (g_array_index (again, CaveOdds, 0).chance, ==, chance);
  g_assert_cmpint (n_again, ==, n_measured);
}

static void
test_a_fair_table_rolled_twelve_times_always_gives_its_quarter (void)
{
  int n_measured;
  g_autoptr (GArray) odds = try_table (
    "'a': {'entries': [{'table': 'b', 'count': 12}]}, "
    "'b': {'fair': true, 'entries': [{'item': 'key'}, {'item': 'nothing', 'weight': 3}]}",
    1, ROLLS, 1, &n_measured);

  g_assert_cmpint (n_measured, >, 0);
  g_assert_cmpuint (odds->len, ==, 1);
  assert_odds (odds, 0, "key", 1, 3);
}

/* Up to four tables, from "a" on. One entry in fifty may lead back. */
static char *
make_up_tables (CaveRandom *random)
{
  static const char *const items[] = { "coin", "key", "heal", "nothing" };
  static const int counts[] = { 0, 1, 1, 1, 1, 2, 3, 7 }, weights[] = { 0, 1, 1, 2, 5, 30 };
  GString *text = g_string_new (NULL);
  int last = cave_random_below (random, 4);

  for (int table = 0; table <= last; table++)
    {
      g_string_append_printf (text, "%s'%c': {'fair': %s, 'entries': [", table > 0 ? ", " : "",
                              'a' + table, cave_random_below (random, 3) == 0 ? "true" : "false");

      for (int left = cave_random_between (random, 1, 4); left > 0; left--)
        {
          int count = counts[cave_random_below (random, G_N_ELEMENTS (counts))];

          if (cave_random_below (random, 50) == 0)
            g_string_append (text, "{'table': 'a', 'weight': 0.1");
          else
            {
              if (table < last && cave_random_below (random, 3) > 0)
                g_string_append_printf (text, "{'table': '%c'",
                                        'a' + cave_random_between (random, table + 1, last));
              else
                {
                  g_string_append_printf (text, "{'item': '%s'",
                                          items[cave_random_below (random, 4)]);
                  count *= cave_random_below (random, 5) == 0 ? 13 : 1;
                }

              g_string_append_printf (text, ", 'weight': %d, 'count': %d",
                                      weights[cave_random_below (random, G_N_ELEMENTS (weights))],
                                      count);
              g_string_append_printf (text, ", 'max_count': %d",
                                      count + cave_random_below (random, 3) / 2 * 2);
            }

          if (cave_random_below (random, 5) == 0)
            g_string_append (text, cave_random_below (random, 2) == 0 ? ", 'min_depth': 2"
                                                                      : ", 'max_depth': 1");

          g_string_append (text, left > 1 ? "}, " : "}]}");
        }
    }

  return g_string_free (text, FALSE);
}

/* Rolls as the game does, and allows five standard errors. */
static void
assert_rolls_bear_out (const char *tables, int depth, const GArray *odds)
{
  const int rolls = 10000;
  g_autofree char *definitions = g_strdup_printf ("'loot_tables': {%s}", tables);
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", definitions);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CaveLoot) loot = cave_loot_new (catalogue, depth);
  g_autoptr (GArray) ledger = cave_ledger_new (catalogue);
  CaveRandom random = cave_random_new (77, 5);
  struct
  {
    double hits, sum, squares;
  } seen[4] = { 0 };
  CaveDrops drops;

  cave_loot_allow (loot, G_MAXINT64);
  for (int roll = 0; roll < rolls; roll++)
    {
      int n_listed = 0;

      cave_loot_roll (&(CaveLootRoll){ loot, &random, ledger }, g_intern_static_string ("a"),
                      &drops);
      for (guint i = 0; i < odds->len; i++)
        {
          const char *item = g_array_index (odds, CaveOdds, i).item;
          int count = drops.count == 0 && g_str_equal (item, CAVE_NOTHING);

          for (int j = 0; j < drops.count; j++)
            count += drops.at[j].item->name == item;

          seen[i].hits += count > 0;
          seen[i].sum += count;
          seen[i].squares += count * count;
          n_listed += count;
        }

      g_assert_cmpint (n_listed, >=, drops.count);
    }

  for (guint i = 0; i < odds->len; i++)
    {
      const CaveOdds *row = &g_array_index (odds, CaveOdds, i);
      double mean = seen[i].sum / rolls, variance = seen[i].squares / rolls - mean * mean;

      g_assert_cmpfloat_with_epsilon (seen[i].hits / rolls, row->chance,
                                      5 * sqrt (row->chance * (1 - row->chance) / rolls) +
                                        5.0 / rolls);
      g_assert_cmpfloat_with_epsilon (mean, row->expected, 5 * sqrt ((variance + 1) / rolls));
    }
}

static void
test_the_odds_of_random_tables_are_those_of_real_rolls (void)
{
  CaveRandom random = cave_random_new (1, 0);
  int rounds = KIT_ROUNDS (300), n_exact = 0;

  for (int i = 0; i < rounds; i++)
    {
      g_autofree char *tables = make_up_tables (&random);
      int depth = 1 + i % 2, n_measured;
      g_autoptr (GArray) odds = try_table (tables, depth, 0, 1, &n_measured);

      g_test_message ("At depth %d: %s", depth, tables);
      assert_rolls_bear_out (tables, depth, odds);
      n_exact += n_measured == 0;
    }

  g_assert_cmpint (n_exact, >, rounds / 2);
  g_assert_cmpint (n_exact, <, rounds * 9 / 10);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_counts_and_nested_tables_multiply_out);
  KIT_ADD (test_depth_decides_which_entries_count);
  KIT_ADD (test_a_cycle_ends);
  KIT_ADD (test_a_tiny_chance_keeps_its_digits);
  KIT_ADD (test_rolls_that_just_fit_the_limits_are_worked_out);
  KIT_ADD (test_a_roll_that_runs_out_of_picks_is_measured_alike_with_any_seed);
  KIT_ADD (test_a_fair_table_rolled_twelve_times_always_gives_its_quarter);
  KIT_ADD (test_the_odds_of_random_tables_are_those_of_real_rolls);
  return g_test_run ();
}
