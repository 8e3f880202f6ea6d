#include "kit.h"
#include "run/firing-range.h"

static CaveFiringRange *
open_range (const char *definitions, const CaveSchema *schema, const char *name)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.E", definitions);

  return cave_firing_range_new (dungeon, schema, g_intern_string (name));
}

/* Returns how many events of that type there were. */
static int
watch (CaveFiringRange *range, int seconds, CaveEventType type)
{
  int count = 0;

  for (int tick = 0; tick < seconds * CAVE_TICK_RATE; tick++)
    if (cave_firing_range_step (range))
      for (int i = 0; i < range->world->events.count; i++)
        count += range->world->events.at[i].type == type;

  return count;
}

static void
test_it_measures_a_weapon_round_after_round (void)
{
  g_autoptr (CaveFiringRange) range =
    open_range ("'weapons': {'x': {'damage': 10, 'cooldown': 0.1}}", &cave_weapon_schema, "x");

  g_assert_cmpint (watch (range, 30, CAVE_EVENT_ROOM_CLEARED), >=, 3);
  g_assert_cmpfloat_with_epsilon (cave_firing_range_damage_rate (range), 85, 15);
}

static void
test_every_shipped_weapon_does_damage (void)
{
  const GPtrArray *weapons = cave_catalogue_built_in ()->weapons;

  for (guint i = 0; i < weapons->len; i++)
    {
      g_autoptr (CaveFiringRange) range =
        open_range (NULL, &cave_weapon_schema, cave_map_key (weapons->pdata[i]));

      g_test_message ("%s", range->name);
      g_assert_cmpint (watch (range, 16, CAVE_EVENT_ENEMY_DIED), >=, 3);
    }
}

static void
test_it_sets_off_an_items_triggers (void)
{
  for (CaveOccasion on = 0; on < CAVE_N_OCCASIONS; on++)
    {
      g_autofree char *item =
        g_strdup_printf ("'items': {'x': {'triggers': [{'on': '%s', 'every': 1, 'do': 'coins'}]}}",
                         cave_occasion_names[on]);
      g_autoptr (CaveFiringRange) range = open_range (item, &cave_item_schema, "x");

      g_test_message ("%s", cave_occasion_names[on]);
      g_assert_cmpint (watch (range, 32, CAVE_EVENT_TRIGGERED), >, 0);
    }
}

static void
test_a_boss_goes_through_its_phases (void)
{
  g_autoptr (CaveFiringRange) range =
    open_range (KIT_X ("rat-king", ""), &cave_enemy_kind_schema, "x");

  g_assert_cmpint (watch (range, 16, CAVE_EVENT_PHASE_BEGAN), ==, 2);
  g_assert_cmpfloat (cave_firing_range_damage_rate (range), >, 0);
}

static void
test_faulty_definitions_are_not_played (void)
{
  g_assert_null (open_range ("'weapons': {'x': {'based_on': 'y'}, 'y': {'based_on': 'x'}}",
                             &cave_weapon_schema, "x"));
  g_assert_null (
    open_range (KIT_X ("splitter", ", 'splits_into': 'x'"), &cave_enemy_kind_schema, "x"));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_it_measures_a_weapon_round_after_round);
  KIT_ADD (test_every_shipped_weapon_does_damage);
  KIT_ADD (test_it_sets_off_an_items_triggers);
  KIT_ADD (test_a_boss_goes_through_its_phases);
  KIT_ADD (test_faulty_definitions_are_not_played);
  return g_test_run ();
}
