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
  assert_problems (cave_dungeon_new_room (), "");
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

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_sound_dungeons_have_none);
  KIT_ADD (test_spawns_and_exits);
  KIT_ADD (test_a_dash_crosses_narrow_lava);
  KIT_ADD (test_a_seal_that_can_never_break);
  KIT_ADD (test_names_and_cycles);
  return g_test_run ();
}
