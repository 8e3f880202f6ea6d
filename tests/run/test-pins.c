/* Meson builds this with the whole simulation at -O0 and at -O3. A floor's hash never changes. The
 * run's may, together with "revision" in data/rules.json. */
#include "generate/generate.h"
#include "kit.h"
#include "pilot.h"
#include "run/replay.h"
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

/* If this fails, the rules have changed: raise their revision, and run build-aux/record-rules. */
static void
test_the_replays_of_this_revision_play_exactly (void)
{
  g_autofree char *name = g_strdup_printf ("rules-%d", cave_rules_get ()->revision);
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "data", name, NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  int count = 0;

  g_assert_nonnull (files);

  for (const char *file = g_dir_read_name (files); file != NULL; file = g_dir_read_name (files))
    {
      g_autofree char *path = g_build_filename (folder, file, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (CaveReplay) replay = cave_replay_load (path, NULL, &error);
      g_autoptr (CaveRun) run = NULL;

      g_assert_nonnull (replay);
      g_assert_cmpint (replay->rules_revision, ==, cave_rules_get ()->revision);
      run = cave_replay_verify (replay, &error);
      g_assert_no_error (error);
      g_assert_cmpint (run->tick, ==, replay->result->ticks);
      count++;
    }

  g_assert_cmpint (count, >=, 8);
}

/* For the figures that those replays happen not to meet. Add a row; never change one. */
static void
test_the_figures_are_those_of_their_revision (void)
{
  static const guint64 hashes[] = { [3] = 0x75f04091eed33164 };
  CaveRules *rules = cave_record_copy (cave_rules_get ());
  const GPtrArray *characters = cave_definitions_in (rules, &cave_character_schema);

  /* What an ability does is in the library, of which each run carries its own copy. */
  for (guint i = 0; i < characters->len; i++)
    ((CaveCharacter *) characters->pdata[i])->ability = NULL;

  g_assert_cmpuint (rules->revision, ==, G_N_ELEMENTS (hashes) - 1);
  g_assert_cmphex (cave_record_hash (rules), ==, hashes[rules->revision]);
  cave_record_free (rules);
}

static void
test_random_play_in_the_abyss (void)
{
  g_autoptr (CaveDungeon) dungeon =
    cave_dungeon_load (g_test_get_filename (G_TEST_DIST, "data", "abyss-1.json", NULL), NULL, NULL);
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
  KIT_ADD (test_the_replays_of_this_revision_play_exactly);
  KIT_ADD (test_the_figures_are_those_of_their_revision);
  KIT_ADD (test_random_play_in_the_abyss);
  return g_test_run ();
}
