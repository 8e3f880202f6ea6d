/* Meson builds this with the whole simulation at -O0 and at -O3. A floor's hash never changes. The
 * run's may, together with "revision" in data/rules.json. */
#include "generate/generate.h"
#include "kit.h"
#include "pilot.h"
#include "raider.h"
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
  g_assert_cmphex (
    hash_floors ("'enemies': 9, 'mix': [{'kind': 'gunner'}, {'kind': 'runner', 'weight': 2}]"), ==,
    0x95b1c407e67457e8);
  g_assert_cmphex (hash_floors ("'type': 'rooms'"), ==, 0x2ad4e62dafde47c2);
  g_assert_cmphex (
    hash_floors (
      "'type': 'rooms', 'rooms': [9, 14], 'branches': [3, 5], 'locks': [2, 4], 'waves': [1, 3], "
      "'cover': [2, 90], 'pools': [1, 4], 'lava_weight': 1, 'ice_weight': 1, 'corridor_width': 3"),
    ==, 0x84e2164653aec3f6);
  g_assert_cmphex (hash_floors ("'type': 'arena'"), ==, 0x4deee63f43d8cafa);
  g_assert_cmphex (hash_floors ("'type': 'arena', 'width': 50, 'margin': 2, 'spacing': 3, 'boss': "
                                "'sphinx', 'lava_weight': 2"),
                   ==, 0xeb7cda704a3aabfe);
  g_assert_cmphex (hash_floors ("'type': 'ledges'"), ==, 0xe1c18d34c79b816d);
  g_assert_cmphex (
    hash_floors (
      "'type': 'ledges', 'length': 400, 'height': 50, 'difficulty': 1, 'ice': 0.5, 'enemies': 40, "
      "'pickups': 9, 'checkpoint_every': 15, 'mix': [{'kind': 'gunner'}, {'kind': 'stalker'}]"),
    ==, 0x86a6b27c1a6b51ec);
}

/* What revision 1 could play still plays to the same hash. */
static void
test_a_whole_run_of_the_first_endless_cave (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (
    g_test_get_filename (G_TEST_DIST, "data", "endless-cave-1.json", NULL), NULL, NULL);
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 2, 1, NULL);

  pilot_fly (run, 60 * 60 * 30);
  g_assert_true (cave_run_can_go_on (run));

  g_assert_cmpint (run->tick, ==, 12174);
  g_assert_cmphex (cave_run_hash (run), ==, 0xcd2496783e52e413);
}

static void
test_stretches_of_the_expedition (void)
{
  static const char *const weapons[] = { "launcher", "grater", "fondue", "wheel" };
  static const int floors[] = { 4, 9, 13, 15 };
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("expedition", NULL, NULL);
  guint64 hash = 0;

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, floors[i], NULL);

      cave_run_equip (run, NULL, g_intern_string (weapons[i]));
      run->world->hero.health = run->world->hero.max_health = 100000;
      run->world->hero.damage_bonus = 1;
      raider_play (run, 5000, 12);
      hash ^= cave_run_hash (run);
    }

  g_assert_cmpint (cave_rules_get ()->revision, ==, 2);
  g_assert_cmphex (hash, ==, 0x314f4d9687e430d1);
}

static void
test_random_play_in_the_abyss (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("abyss", NULL, NULL);
  CaveRandom random = cave_random_new (1, 0);
  guint64 hash = 0;

  for (int floor = 1; floor <= 5; floor++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, floor, NULL);
      CaveCommand command = kit_fire (1, -0.2);

      for (int tick = 0; tick < 6000; tick++)
        {
          kit_fidget (&command, &random);
          if (tick % 60 < 20)
            command.move.x = CAVE_AXIS_FULL;

          cave_run_step (run, &command);
        }

      hash ^= cave_run_hash (run);
    }

  g_assert_cmphex (hash, ==, 0x3bc13d08317a4e8c);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_generated_floors);
  KIT_ADD (test_a_whole_run_of_the_first_endless_cave);
  KIT_ADD (test_stretches_of_the_expedition);
  KIT_ADD (test_random_play_in_the_abyss);
  return g_test_run ();
}
