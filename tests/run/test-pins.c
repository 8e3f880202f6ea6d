/* Meson builds this with the whole simulation at -O0 and at -O3. A floor's hash never changes. The
 * run's may, together with "revision" in data/rules.json. */
#include "generate/generate.h"
#include "kit.h"
#include "pilot.h"
#include "run/save.h"

static guint64
hash_floors (const char *parameters)
{
  g_autofree char *members =
    g_strdup_printf ("'endless': true, 'floors': [{'generator': {%s}}]", parameters);
  g_autoptr (CaveDungeon) dungeon = kit_dungeon (members);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  guint64 hash = 0;

  for (int number = 1; number <= 20; number++)
    {
      g_autoptr (CaveFloor) floor =
        cave_generate_floor (dungeon, catalogue, number, (guint64) -number, NULL);

      hash = cave_fields_hash (hash, &cave_floor_schema, floor);
    }

  return hash;
}

static void
test_generated_floors (void)
{
  g_assert_cmphex (hash_floors (""), ==, 0xf563453019077c1d);
  g_assert_cmphex (hash_floors ("'enemies': 6, 'enemies_per_depth': 2.5, 'pickups': 2,"
                                "'pickups_per_depth': 0.25, 'torches': 7"),
                   ==, 0xf21c46022d855f61);
  g_assert_cmphex (hash_floors ("'seed': '42', 'width': 97, 'height': 61, 'fill': 0.7,"
                                "'enemies': 500, 'pickups': 90, 'torches': 100"),
                   ==, 0x2ac91a7185470cea);
}

static void
test_a_whole_run_of_the_endless_cave (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("endless-cave", NULL, NULL);
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 2, 1, NULL);

  pilot_fly (run, 60 * 60 * 30);
  g_assert_true (cave_run_can_go_on (run));
  g_assert_cmpint (cave_rules_get ()->revision, ==, 1);
  g_assert_cmpint (run->tick, ==, 12174);
  g_assert_cmphex (cave_run_hash (run), ==, 0xcd2496783e52e413);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_generated_floors);
  KIT_ADD (test_a_whole_run_of_the_endless_cave);
  return g_test_run ();
}
