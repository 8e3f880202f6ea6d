#include "kit.h"

/* Adds up what each effect got in `rolls` rolls of the table "t". */
static void
tally (const char *tables, int depth, int rolls, int *counts)
{
  g_autofree char *definitions = g_strdup_printf ("'loot_tables': {%s}", tables);
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", definitions);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (GArray) ledger = cave_ledger_new (catalogue);
  g_autoptr (CaveLoot) loot = cave_loot_new (catalogue, depth);
  CaveRandom random = cave_random_new (1, 0);
  CaveDrops drops;

  for (int i = 0; i < rolls; i++)
    {
      cave_loot_roll (&(CaveLootRoll){ loot, &random, ledger }, g_intern_string ("t"), &drops);
      for (int j = 0; j < drops.count; j++)
        counts[drops.at[j].item->effect]++;
    }
}

static void
test_weights_multiply_out (void)
{
  int counts[CAVE_EFFECT_KEY + 1] = { 0 };

  tally (
    "'t': {'entries': [{'item': 'coin', 'weight': 2}, {'table': 'upgrades'}, {'item': 'nothing'}]}",
    1, 20000, counts);
  g_assert_cmpfloat_with_epsilon (counts[CAVE_EFFECT_COIN], 10000, 250);
  for (int effect = CAVE_EFFECT_HEAL; effect <= CAVE_EFFECT_FIRE_RATE; effect++)
    g_assert_cmpfloat_with_epsilon (counts[effect], 1000, 120);
}

static void
test_counts_and_depths (void)
{
  int counts[CAVE_EFFECT_KEY + 1] = { 0 };

  tally ("'t': {'entries': [{'item': 'coin', 'count': 2, 'max_count': 4, 'min_depth': 3},"
         "{'item': 'key', 'max_depth': 2}, {'item': 'heal', 'weight': 0}]}",
         3, 1000, counts);
  g_assert_cmpfloat_with_epsilon (counts[CAVE_EFFECT_COIN], 3000, 100);
  g_assert_cmpint (counts[CAVE_EFFECT_KEY] + counts[CAVE_EFFECT_HEAL], ==, 0);
}

static void
test_a_runaway_table_ends (void)
{
  int counts[CAVE_EFFECT_KEY + 1] = { 0 };

  tally ("'t': {'entries': [{'table': 't', 'count': 99}, {'item': 'coin', 'count': 99}]}", 1, 10,
         counts);
  g_assert_cmpint (counts[CAVE_EFFECT_COIN], <=, 10L * CAVE_MOST_DROPS);
}

static void
assert_stays_fair (guint64 seed)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", "'loot_tables': {'t': {'fair': true}}");
  CaveLootTable *table = dungeon->loot_tables->pdata[0];
  const GPtrArray *items = cave_catalogue_of_rules ()->items;
  CaveRandom random = cave_random_new (seed, 0);
  g_autoptr (CaveCatalogue) catalogue = NULL;
  g_autoptr (GArray) ledger = NULL;
  double owed[CAVE_MOST_LOOT_ENTRIES] = { 0 };

  for (guint i = 0; i < 2 + seed % (items->len - 1); i++)
    {
      CaveLootEntry *entry = cave_record_new (&cave_loot_entry_schema, 0);

      entry->item = cave_map_key (items->pdata[i]);
      entry->weight = 1 << cave_random_below (&random, 8);
      /* In half of the tables, all but the first entry come and go with depth. */
      if (i > 0 && seed / (items->len - 1) % 2 == 1)
        {
          entry->min_depth = cave_random_between (&random, 1, 20);
          entry->max_depth = cave_random_between (&random, entry->min_depth, 40);
        }
      g_ptr_array_add (table->entries, entry);
    }

  catalogue = cave_catalogue_new (dungeon);
  ledger = cave_ledger_new (catalogue);
  for (int roll = 0; roll < 1000; roll++)
    {
      int depth = 1 + roll / 25;
      g_autoptr (CaveLoot) loot = cave_loot_new (catalogue, depth);
      CaveDrops drops;

      cave_loot_roll (&(CaveLootRoll){ loot, &random, ledger }, table->name, &drops);
      owed[drops.at[0].item->effect]--;
      for (guint i = 0; i < table->entries->len; i++)
        {
          owed[i] += cave_loot_entry_weight (table->entries->pdata[i], depth) /
                     cave_loot_table_weight (table, depth);
          g_assert_cmpfloat (fabs (owed[i]), <, 2);
        }
    }
}

static void
test_fair_counts_stay_within_two (void)
{
  for (guint64 seed = 0; seed < KIT_ROUNDS (600); seed++)
    assert_stays_fair (seed);
}

static void
test_fair_order_is_random (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("SE", "'loot_tables': {'t': {'fair': true, 'entries': [{'item': 'coin'}, {}]}}");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CaveLoot) loot = cave_loot_new (catalogue, 1);
  g_autoptr (GHashTable) orders = g_hash_table_new (NULL, NULL);

  for (guint64 seed = 0; seed < 50; seed++)
    {
      g_autoptr (GArray) ledger = cave_ledger_new (catalogue);
      CaveRandom random = cave_random_new (seed, 0);
      CaveDrops drops;
      int order = 0;

      for (int roll = 0; roll < 24; roll++)
        {
          cave_loot_roll (&(CaveLootRoll){ loot, &random, ledger }, g_intern_string ("t"), &drops);
          order = 2 * order + drops.count;
        }
      g_hash_table_add (orders, GINT_TO_POINTER (order));
    }

  g_assert_cmpuint (g_hash_table_size (orders), >, 45);
}

static CaveCatalogue *
new_costly_catalogue (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch (
    "SE", "'loot_tables': {'a': {'entries': [{'table': 'b', 'count': 99}]},"
          "'b': {'entries': [{'table': 'c', 'count': 99}]},"
          "'c': {'fair': true, 'entries': [{'weight': 99}, {'item': 'coin', 'min_depth': 2},"
          "{'item': 'key', 'count': 0}, {'table': 'upgrades', 'weight': 0}]}}");

  return cave_catalogue_new (dungeon);
}

static void
test_it_knows_what_can_drop (void)
{
  g_autoptr (CaveCatalogue) catalogue = new_costly_catalogue ();
  g_autoptr (CaveLoot) shallow = cave_loot_new (catalogue, 1);
  g_autoptr (CaveLoot) deep = cave_loot_new (catalogue, 2);

  g_assert_false (cave_loot_can_drop (shallow, g_intern_string ("a")));
  g_assert_true (cave_loot_can_drop (deep, g_intern_string ("a")));
  g_assert_false (cave_loot_can_drop (deep, NULL));
}

static void
test_rolls_are_whole_until_the_work_is_spent (void)
{
  g_autoptr (CaveCatalogue) catalogue = new_costly_catalogue ();
  g_autoptr (CaveLoot) loot = cave_loot_new (catalogue, 2);
  g_autoptr (GArray) ledger = cave_ledger_new (catalogue);
  CaveRandom random = cave_random_new (1, 0);
  CaveDrops drops;
  int whole = 0;

  for (cave_loot_allow (loot, CAVE_LOOT_WORK_IN_A_TICK); !cave_loot_is_spent (loot); whole++)
    {
      cave_loot_roll (&(CaveLootRoll){ loot, &random, ledger }, g_intern_string ("a"), &drops);
      g_assert_cmpint (drops.count, >, 35);
    }

  g_assert_cmpint (whole, >, 400);
  cave_loot_roll (&(CaveLootRoll){ loot, &random, ledger }, g_intern_string ("a"), &drops);
  g_assert_cmpint (drops.count, <=, 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_weights_multiply_out);
  KIT_ADD (test_counts_and_depths);
  KIT_ADD (test_a_runaway_table_ends);
  KIT_ADD (test_fair_counts_stay_within_two);
  KIT_ADD (test_fair_order_is_random);
  KIT_ADD (test_it_knows_what_can_drop);
  KIT_ADD (test_rolls_are_whole_until_the_work_is_spent);
  return g_test_run ();
}
