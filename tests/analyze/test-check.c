#include <gio/gio.h>

#include "analyze/check.h"
#include "kit.h"

/* Takes the dungeon. Codes are joined by spaces, and a warning's is in brackets. */
static void
assert_problems (CaveDungeon *dungeon, const char *expected)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  g_autoptr (GString) codes = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      g_string_append_printf (codes, problem->severity == CAVE_SEVERITY_WARNING ? "(%s) " : "%s ",
                              problem->code);
    }

  g_assert_cmpstr (g_strchomp (codes->str), ==, expected);
  cave_record_free (dungeon);
}

static void
test_sound_dungeons_have_none (void)
{
  assert_problems (cave_dungeon_load ("endless-cave", NULL, NULL), "");
  assert_problems (kit_new_room (), "");
}

static void
test_spawns_and_exits (void)
{
  assert_problems (kit_sketch ("..", NULL), "no-spawn no-exit");
  assert_problems (kit_sketch ("SSE", NULL), "(extra-spawn)");
  assert_problems (kit_sketch ("S#|#E", NULL), "exit-unreachable");
  assert_problems (kit_sketch ("ES#E", NULL), "(exit-unreachable)");
  assert_problems (
    kit_dungeon (
      "'floors': [{'tiles': ['#.'], 'objects': [{'type': 'spawn'}, {'type': 'exit', 'x': 9}]}]"),
    "in-wall in-wall");
}

static void
test_a_dash_crosses_narrow_lava (void)
{
  assert_problems (kit_sketch ("S!!..!!E", NULL), "");
  assert_problems (kit_sketch ("S!|!E", NULL), "");
  assert_problems (kit_sketch ("S!!!E", NULL), "exit-unreachable");
  assert_problems (kit_sketch ("S!#E", NULL), "exit-unreachable");
}

static CaveDungeon *
sealed (const char *rows, double share)
{
  CaveDungeon *dungeon = kit_sketch (rows, NULL);

  cave_dungeon_floor (dungeon, 1)->exit_kills = share;
  return dungeon;
}

static void
test_a_seal_that_can_never_break (void)
{
  assert_problems (sealed ("SEc#c", 1), "enemy-unreachable");
  assert_problems (sealed ("SEc#c", 0.5), "");
  assert_problems (sealed ("SE!!!!c", 1), "");
}

static void
test_names_and_cycles (void)
{
  assert_problems (kit_sketch ("SxE", NULL), "unknown-name");
  assert_problems (
    kit_sketch ("SE", "'loot_tables': {'a': {'entries': [{'item': 'gold'}, {'table': 'b'}]}}"),
    "unknown-name unknown-name");
  assert_problems (kit_sketch ("SE", "'loot_tables': {'a': {'entries': [{'table': 'a'}]}}"),
                   "loot-cycle");
  assert_problems (
    kit_sketch ("SE", "'enemy_kinds': {'a': {'based_on': 'b'}, 'b': {'based_on': 'a'}}"),
    "kind-cycle kind-cycle");
  assert_problems (
    kit_dungeon ("'floors': [{'generator': {'enemies': 999, 'enemy_loot': 'gone'}}]"),
    "unknown-name generator-unmet");
}

static void
test_shipped_campaigns_have_none (void)
{
  assert_problems (cave_dungeon_load ("vault", NULL, NULL), "");
  assert_problems (cave_dungeon_load ("expedition", NULL, NULL), "");
}

static void
test_keys_are_counted_against_doors (void)
{
  assert_problems (kit_sketch ("SBDT", NULL), "");
  assert_problems (kit_sketch ("SkL.kL.E", NULL), "");
  assert_problems (kit_sketch ("Sk.L...E|...L....", NULL), "");
  assert_problems (kit_sketch ("SxL.E", KIT_X ("key-carrier", "")), "");
  assert_problems (kit_sketch ("SxLLE", KIT_X ("splitter", ", 'splits_into': 'key-carrier'")), "");
  assert_problems (kit_sketch ("SxLLE", KIT_X ("key-carrier", "")), "exit-unreachable");
  assert_problems (kit_sketch ("S.Lk.E", NULL), "exit-unreachable");
  assert_problems (kit_sketch ("SkLLE", NULL), "exit-unreachable");
}

static void
test_keys_are_carried_between_floors (void)
{
  static const char *const firsts[][2] = { { "SkE", "" },
                                           { "SkLE", "exit-unreachable" },
                                           { "SE#k", "exit-unreachable" } };

  for (guint i = 0; i < G_N_ELEMENTS (firsts); i++)
    {
      CaveDungeon *dungeon = kit_sketch (firsts[i][0], NULL);

      kit_add_floor (dungeon, "SLE");
      assert_problems (dungeon, firsts[i][1]);
    }
}

static void
test_a_battle_that_could_never_be_won (void)
{
  assert_problems (kit_with_battle (kit_sketch ("ESD...!c", NULL), 4, 5), "");
  assert_problems (kit_with_battle (kit_sketch ("ESD...#c", NULL), 4, 5), "enemy-unreachable");
  assert_problems (kit_with_battle (kit_sketch ("ESD...Dc", NULL), 4, 5), "enemy-unreachable");
  assert_problems (kit_with_battle (kit_sketch ("ESD...!!!!!!!!c", NULL), 4, 12),
                   "(enemy-unreachable)");
  assert_problems (kit_with_battle (kit_sketch ("ESD...!!!!|#########!|####c!!!!!", NULL), 4, 7),
                   "enemy-unreachable");
  assert_problems (kit_with_battle (kit_sketch ("SDcDE", NULL), 3, 1), "enemy-unreachable");
}

static void
test_odd_rooms_waves_and_routes (void)
{
  assert_problems (kit_with_battle (kit_sketch ("S.E", NULL), 2, 9), "(room-outside)");
  assert_problems (kit_with_battle (kit_with_battle (kit_sketch ("S.E", NULL), 1, 2), 2, 2),
                   "(rooms-overlap)");
  assert_problems (kit_sketch ("S2E", KIT_X ("dummy", "")), "(wave-unused)");
  assert_problems (kit_sketch ("SE", KIT_X ("splitter", ", 'splits_into': 'x'")), "kind-cycle");
  assert_problems (
    kit_dungeon ("'floors': [{'objects': [{'type': 'spawn', 'x': 1, 'y': 1}, {'type': 'exit', 'x': "
                 "2, 'y': 1}, {'type': 'rack', 'weapon': 'spoon', 'x': 3, 'y': 1}, {'type': "
                 "'enemy', 'x': 4, 'y': 1, 'route': [[0, 0]]}]}]"),
    "unknown-name (route-unused) (route-blocked)");
}

static void
test_a_key_must_be_there_to_be_had (void)
{
  static const char *const cases[][2] = { { "SKLE", "exit-unreachable" },
                                          { "SKkLLE", "(key-wasted)" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CaveDungeon *dungeon = kit_sketch (
        cases[i][0], "'loot_tables': {'keys': {'entries': [{'item': 'key', 'count': 2}]}}");

      cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_CHEST)->loot =
        g_intern_string ("keys");
      assert_problems (dungeon, cases[i][1]);
    }

  assert_problems (kit_dungeon ("'floors': [{'generator': {'type': 'rooms', 'carrier': 'dummy'}}]"),
                   "generator-unmet");
}

static void
test_an_abandoned_check_searches_no_floor (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S#E", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) whole = NULL;
  g_autoptr (GPtrArray) abandoned = NULL;

  g_cancellable_push_current (cancellable);
  whole = cave_check_dungeon (dungeon);
  g_cancellable_cancel (cancellable);
  abandoned = cave_check_dungeon (dungeon);
  g_cancellable_pop_current (cancellable);
  g_assert_cmpuint (whole->len, ==, 1);
  g_assert_cmpuint (abandoned->len, ==, 0);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_sound_dungeons_have_none);
  KIT_ADD (test_spawns_and_exits);
  KIT_ADD (test_a_dash_crosses_narrow_lava);
  KIT_ADD (test_a_seal_that_can_never_break);
  KIT_ADD (test_names_and_cycles);
  KIT_ADD (test_shipped_campaigns_have_none);
  KIT_ADD (test_keys_are_counted_against_doors);
  KIT_ADD (test_keys_are_carried_between_floors);
  KIT_ADD (test_a_battle_that_could_never_be_won);
  KIT_ADD (test_odd_rooms_waves_and_routes);
  KIT_ADD (test_a_key_must_be_there_to_be_had);
  KIT_ADD (test_an_abandoned_check_searches_no_floor);
  return g_test_run ();
}
