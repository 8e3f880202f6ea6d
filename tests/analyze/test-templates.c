/* What the check says of a template alone. */
#include "analyze/check.h"
#include "generate/templates/trial.h"
#include "templates.h"

/* Takes the sketch. */
static void
assert_codes (CaveDungeon *sketch, const char *expected)
{
  g_autoptr (CaveDungeon) dungeon = kit_new_room ();
  g_autofree char *codes = NULL;

  templates_add (dungeon, "room", "", sketch);
  codes = templates_list_codes (dungeon);
  g_assert_cmpstr (codes, ==, expected);
}

static void
every_socket_must_lead_to_the_others (void)
{
  assert_codes (kit_sketch ("###D###|#.....#|D..c..D|#######", NULL), "");
  assert_codes (kit_sketch ("###D###|#...#.#|D...#.D|#######", NULL),
                "exit-unreachable exit-unreachable");
  /* The lever is on one side only. */
  assert_codes (wires_sketch ("########|D.a.A..D|########", NULL), "exit-unreachable");
  assert_codes (kit_sketch ("#######|D..#E.#|#######", NULL), "exit-unreachable");
  assert_codes (kit_sketch ("#####|#.c.#|#####", NULL), "socket-missing");
  assert_codes (kit_side_sketch ("#####|D...#|#####", NULL), "socket-missing");
}

static void
a_battle_must_be_won (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_new_room ();
  g_autoptr (GPtrArray) problems = NULL;

  templates_add (dungeon, "cell", "",
                 kit_sketch ("########|#....#c#|D....###|#.....D#|########", NULL));
  problems = cave_check_dungeon (dungeon);
  g_assert_cmpuint (problems->len, >, 0);
  g_assert_cmpstr (((const CaveProblem *) problems->pdata[0])->template, ==, "cell");
  g_assert_true (
    cave_cell_equal (((const CaveProblem *) problems->pdata[0])->cell, cave_cell (6, 1)));
}

static void
every_mix_of_chances_is_tried (void)
{
  const char *wall = "'type': 'patch', 'tile': 'wall', 'chance': 0.5";
  const char *bridge = "'type': 'patch', 'tile': 'open', 'chance': 0.5, 'width': 5";

  assert_codes (wires_sketch ("#######|D..1..D|#.....#|#######", "1", wall, NULL), "");
  assert_codes (wires_sketch ("#######|D..1..D|#..1..#|#######", "1", wall, NULL),
                "exit-unreachable exit-unreachable");
  /* Both there, and both absent, will do. */
  assert_codes (
    wires_sketch ("#########|D...1...D|#.2####.#|#########", "1", wall, "2", bridge, NULL),
    "exit-unreachable exit-unreachable");
  assert_codes (wires_sketch ("###########|D.........D|#.1111111.#|###########", "1", wall, NULL),
                "exit-undecided");
}

static void
a_dungeons_own_key_may_decide_too (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.E", "'items': {'pass': {'based_on': 'key'}}");
  g_autofree char *codes = NULL;

  templates_add (dungeon, "room", "",
                 wires_sketch ("###########|D.........D|#.1111111.#|###########", "1",
                               "'type': 'pickup', 'item': 'pass', 'chance': 0.5", NULL));
  codes = templates_list_codes (dungeon);
  g_assert_cmpstr (codes, ==, "exit-undecided");
}

static void
a_template_has_the_problems_of_a_floor (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_new_room ();
  g_autoptr (GError) error = NULL;

  templates_add (dungeon, "den", "",
                 wires_sketch ("#####|D.1.D|#####", "1", "'type': 'enemy', 'kind': 'yeti'", NULL));
  g_assert_null (cave_run_new (dungeon, 1, 1, &error));
  kit_assert_contains (error->message,
                       "Template “den” at 2, 1: There is no enemy kind called “yeti”");
  assert_codes (wires_sketch ("#####|D.A.D|#####", NULL), "unknown-name");
  assert_codes (wires_sketch ("#####|D..1#|#####", "1", "'type': 'exit', 'to_floor': 7", NULL),
                "floor-only");
}

static void
a_floor_has_no_chances (void)
{
  g_autoptr (CaveDungeon) dungeon =
    wires_sketch ("S.1.E", "1", "'type': 'torch', 'chance': 0.5", NULL);
  g_autofree char *codes = templates_list_codes (dungeon);

  g_assert_cmpstr (codes, ==, "template-only");
}

static void
a_template_can_be_played_alone (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_new_room ();
  const CaveTemplate *template =
    templates_add (dungeon, "hall", "", kit_sketch ("#######|D..o..D|#######", NULL));
  g_autoptr (CaveRun) run = kit_start (cave_trial_dungeon_new (dungeon, template, 1));

  kit_hold (run, kit_move (1, 0), 3 * CAVE_TICK_RATE);
  g_assert_cmpint (run->world->purse.coins, ==, 1);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
}

static void
a_size_out_of_range_is_refused (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (kit_try_dungeon (
    "'floors': [{}], 'templates': {'thin': {'tiles': ['####', '####']}}", NULL, &error));
  kit_assert_contains (error->message, "$.templates.thin");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (every_socket_must_lead_to_the_others);
  KIT_ADD (a_battle_must_be_won);
  KIT_ADD (every_mix_of_chances_is_tried);
  KIT_ADD (a_dungeons_own_key_may_decide_too);
  KIT_ADD (a_template_has_the_problems_of_a_floor);
  KIT_ADD (a_floor_has_no_chances);
  KIT_ADD (a_template_can_be_played_alone);
  KIT_ADD (a_size_out_of_range_is_refused);
  return g_test_run ();
}
