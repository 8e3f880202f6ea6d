/* What the Expedition promises of its rooms, its flows and its bosses. */
#include "analyze/check.h"
#include "dungeon/flow.h"
#include "dungeon/template.h"
#include "generate/generate.h"
#include "kit.h"

#define N_FLOORS 16
#define FLOORS_OF_ROOMS 3
/* Of each flow. The thorough mode takes a quarter of an hour. */
#define SEEDS_TO_CHECK (g_test_thorough () ? 1000 : 1 + KIT_ROUNDS (1))
#define SEEDS_TO_LAY 25

typedef struct
{
  const char *collection;
  int first_floor, arena;
  const char *newcomers[FLOORS_OF_ROOMS];
  const char *bosses[2];
} Location;

static const Location locations[] = {
  { "cellars", 1, 4, { "lid-bearer", "corker", "mould-nurse" }, { "rat-king", "mother-mould" } },
  { "mines", 6, 9, { "burrower", "sniper", "powder-beetle" }, { "geode-mole", "rindworm" } },
  { "tomb", 11, 15, { "mirage", "scarab-urn", "embalmer" }, { "sphinx", "scarab-pharaoh" } },
};
static const Location *const after_locations = locations + G_N_ELEMENTS (locations);

static CaveDungeon *
load (void)
{
  return cave_dungeon_load ("expedition", NULL, NULL);
}

static guint
count_flows (const CaveDungeon *dungeon, int number)
{
  const CaveGenerator *generator = cave_dungeon_floor (dungeon, number)->generator;

  return generator != NULL ? generator->flows->len : 0;
}

static CaveFlow *
get_flow (const CaveDungeon *dungeon, int number, guint index)
{
  return cave_dungeon_floor (dungeon, number)->generator->flows->pdata[index];
}

/* Leaves that floor no choice of flow. */
static CaveDungeon *
lay (CaveDungeon *dungeon, int number, guint flow, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  CaveDungeon *laid;

  for (guint i = 0; i < count_flows (dungeon, number); i++)
    get_flow (dungeon, number, i)->weight = i == flow;

  laid = cave_generate_dungeon (dungeon, number, seed, &error);
  g_assert_no_error (error);
  return laid;
}

static int
count_enemies (const CaveDungeon *laid, const char *kind)
{
  const GPtrArray *objects = cave_dungeon_floor (laid, 1)->objects;
  int count = 0;

  for (guint i = 0; i < objects->len; i++)
    {
      const CaveObject *object = objects->pdata[i];

      count += object->type == CAVE_OBJECT_ENEMY && g_str_equal (object->kind, kind);
    }

  return count;
}

/* Adds the names of its templates to the set, and fails if one comes twice. */
static void
collect_templates (const CaveDungeon *laid, GHashTable *names)
{
  const GPtrArray *rooms = cave_dungeon_floor (laid, 1)->rooms;
  g_autoptr (GHashTable) here = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < rooms->len; i++)
    {
      const char *name = ((const CaveRoom *) rooms->pdata[i])->template;

      if (name == NULL)
        continue;

      g_assert_cmpstr (g_hash_table_lookup (here, name), ==, NULL);
      g_hash_table_add (here, (gpointer) name);
      g_hash_table_add (names, (gpointer) name);
    }
}

static void
test_every_flow_checks_clean_and_repeats_no_template (void)
{
  g_autoptr (CaveDungeon) dungeon = load ();
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (int seed = 1; seed <= SEEDS_TO_CHECK; seed++)
    {
      for (int number = 1; number <= N_FLOORS; number++)
        for (guint flow = 0; flow < count_flows (dungeon, number); flow++)
          {
            g_autoptr (CaveDungeon) laid = lay (dungeon, number, flow, (guint64) seed);
            g_autoptr (GPtrArray) problems = cave_check_dungeon (laid);

            collect_templates (laid, names);
            if (problems->len > 0)
              g_test_fail_printf ("Floor %d, flow %u, seed %d: %s", number, flow + 1, seed,
                                  ((const CaveProblem *) problems->pdata[0])->message);
          }

      if (seed % 100 == 0)
        g_test_message ("%d seeds of each flow", seed);
    }
}

static void
test_every_template_is_laid (void)
{
  g_autoptr (CaveDungeon) dungeon = load ();
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (int number = 1; number <= N_FLOORS; number++)
    for (guint flow = 0; flow < count_flows (dungeon, number); flow++)
      for (guint64 seed = 1; seed <= SEEDS_TO_LAY; seed++)
        {
          g_autoptr (CaveDungeon) laid = lay (dungeon, number, flow, seed);

          collect_templates (laid, names);
        }

  for (guint i = 0; i < dungeon->templates->len; i++)
    {
      const CaveTemplate *template = dungeon->templates->pdata[i];

      g_assert_cmpstr (g_hash_table_lookup (names, template->name), ==, template->name);
    }
}

static int
count_templates (const CaveDungeon *dungeon, const char *collection, const char *tag)
{
  int count = 0;

  for (guint i = 0; i < dungeon->templates->len; i++)
    count +=
      cave_template_answers_to (dungeon->templates->pdata[i], g_intern_string (collection)) &&
      cave_template_answers_to (dungeon->templates->pdata[i], g_intern_string (tag));

  return count;
}

static void
test_each_location_has_rooms_of_every_sort (void)
{
  static const char *const tags[] = { "start",     "exit",     "fight", "shrine",
                                      "challenge", "treasury", "secret" };
  g_autoptr (CaveDungeon) dungeon = load ();

  g_assert_cmpuint (dungeon->floors->len, ==, N_FLOORS);
  for (const Location *location = locations; location < after_locations; location++)
    {
      g_assert_cmpint (count_templates (dungeon, location->collection, NULL), >=, 24);
      for (guint i = 0; i < G_N_ELEMENTS (tags); i++)
        g_assert_cmpint (count_templates (dungeon, location->collection, tags[i]), >, 0);
    }
}

static void
test_each_floor_of_a_location_has_more_rooms_than_the_last (void)
{
  g_autoptr (CaveDungeon) dungeon = load ();

  for (const Location *location = locations; location < after_locations; location++)
    {
      guint most = 0;

      for (int i = 0; i < FLOORS_OF_ROOMS; i++)
        {
          int number = location->first_floor + i;
          guint most_before = most;

          g_assert_cmpuint (count_flows (dungeon, number), >=, 2);
          for (guint flow = 0; flow < count_flows (dungeon, number); flow++)
            {
              guint rooms = get_flow (dungeon, number, flow)->nodes->len;

              g_assert_cmpuint (rooms, >, most_before);
              most = MAX (most, rooms);
            }
        }
    }
}

static void
test_each_floor_brings_in_one_new_enemy (void)
{
  g_autoptr (CaveDungeon) dungeon = load ();

  for (const Location *location = locations; location < after_locations; location++)
    for (int i = 0; i < FLOORS_OF_ROOMS; i++)
      for (guint seed = 0; seed < 10; seed++)
        {
          g_autoptr (CaveDungeon) laid = lay (dungeon, location->first_floor + i, seed % 2, seed);

          g_assert_cmpint (count_enemies (laid, location->newcomers[i]), >, 0);
          for (int later = i + 1; later < FLOORS_OF_ROOMS; later++)
            g_assert_cmpint (count_enemies (laid, location->newcomers[later]), ==, 0);
        }
}

static void
test_each_location_ends_with_one_of_two_bosses (void)
{
  g_autoptr (CaveDungeon) dungeon = load ();

  for (const Location *location = locations; location < after_locations; location++)
    {
      int met[2] = { 0 };

      g_assert_true (cave_dungeon_floor (dungeon, location->arena)->reroll_on_load);
      for (guint64 seed = 1; seed <= 20; seed++)
        {
          g_autoptr (CaveDungeon) laid =
            cave_generate_dungeon (dungeon, location->arena, seed, NULL);
          guint boss = count_enemies (laid, location->bosses[0]) == 0;

          g_assert_cmpint (count_enemies (laid, location->bosses[boss]), ==, 1);
          g_assert_cmpint (count_enemies (laid, location->bosses[!boss]), ==, 0);
          g_assert_cmpstr (cave_dungeon_floor (laid, 1)->title, ==,
                           get_flow (dungeon, location->arena, boss)->title);
          met[boss]++;
        }

      g_assert_cmpint (MIN (met[0], met[1]), >, 0);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_flow_checks_clean_and_repeats_no_template);
  KIT_ADD (test_every_template_is_laid);
  KIT_ADD (test_each_location_has_rooms_of_every_sort);
  KIT_ADD (test_each_floor_of_a_location_has_more_rooms_than_the_last);
  KIT_ADD (test_each_floor_brings_in_one_new_enemy);
  KIT_ADD (test_each_location_ends_with_one_of_two_bosses);
  return g_test_run ();
}
