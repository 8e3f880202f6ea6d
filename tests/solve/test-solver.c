/* What the checker says of puzzles, and that the bot can do what it says. */

#include "analyze/check.h"
#include "bot/bot.h"
#include "wires.h"

/* Its problems' codes, split by spaces. Takes nothing. */
static char *
list_codes (const CaveDungeon *dungeon)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  GString *codes = g_string_new ("");

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (codes, "%s%s", i > 0 ? " " : "",
                            ((const CaveProblem *) problems->pdata[i])->code);

  return g_string_free (codes, FALSE);
}

/* These take the dungeon. */
#define assert_codes(dungeon, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (CaveDungeon) checked = (dungeon);                                                   \
    g_autofree char *codes = list_codes (checked);                                                 \
    g_assert_cmpstr (codes, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

static gboolean
bot_wins (const CaveDungeon *dungeon)
{
  g_autoptr (CaveRun) run = kit_start (cave_record_copy (dungeon));
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_N_SKILLS - 1], 1);

  while (cave_run_status (run) == CAVE_RUN_PLAYING && !cave_bot_is_stuck (bot))
    kit_hold (run, cave_bot_decide (bot, run->world), 1);

  return cave_run_status (run) == CAVE_RUN_WON;
}

static void
assert_solution (CaveDungeon *taken, const char *expected)
{
  g_autoptr (CaveDungeon) dungeon = taken;
  g_autoptr (GArray) clues = cave_check_solution (dungeon, 1, cave_dungeon_floor (dungeon, 1));
  g_autoptr (GString) words = g_string_new ("");

  for (guint i = 0; clues != NULL && i < clues->len; i++)
    g_string_append_printf (words, "%s%s", i > 0 ? "; " : "",
                            g_array_index (clues, CaveClue, i).words);

  g_assert_cmpstr (words->str, ==, expected);
  g_assert_true (bot_wins (dungeon));
}

static void
levers_are_pulled_in_order (void)
{
  assert_solution (wires_sketch ("b.A.aS.1.E", "1", "'type': 'gate', 'when': ['b']", NULL),
                   "Pull: Lever “a”; Pull: Lever “b”; Leave by: Exit");
  assert_solution (
    wires_sketch ("k.A.a.S.N.L.E", NULL),
    "Pull: Lever “a”; Take: Key; Pull: Lever “a”; Unlock: Locked Door; Leave by: Exit");
  assert_codes (wires_sketch ("S.A.a.E", NULL), "exit-unreachable");
  assert_codes (wires_sketch ("Sa..A..N.E", NULL), "exit-unreachable");
}

static void
a_floor_without_wires_has_a_solution_too (void)
{
  assert_solution (wires_sketch ("k.S.L.E", NULL),
                   "Take: Key; Unlock: Locked Door; Leave by: Exit");
}

static CaveDungeon *
race (const char *hold)
{
  g_autofree char *gate = g_strdup_printf ("'type': 'gate', 'when': ['p'], 'hold': %s", hold);

  return wires_sketch ("Sp..................G.E", "G", gate, NULL);
}

static void
a_race_is_judged_by_real_times (void)
{
  assert_solution (race ("3.4"), "Step on: Pressure Plate “p”; Leave by: Exit");
  assert_codes (race ("3.4"), "");
  assert_codes (race ("2.5"), "exit-undecided");
  assert_codes (race ("0.5"), "exit-unreachable");
}

static void
a_bridge_that_comes_and_goes_is_waited_for (void)
{
  assert_solution (wires_sketch ("tS......1........E", "t",
                                 "'type': 'timer', 'id': 't', 'every': 5, 'on_for': 3", "1",
                                 "'type': 'pit', 'width': 7, 'when': ['t']", NULL),
                   "Wait here; Leave by: Exit");
}

static void
a_target_is_shot_over_lava (void)
{
  assert_solution (wires_sketch ("1!!!!!S.2.E", "1", "'type': 'target', 'id': 't'", "2",
                                 "'type': 'gate', 'when': ['t']", NULL),
                   "Shoot: Target “t”; Leave by: Exit");
  assert_codes (wires_sketch ("1!!#!!S.2.E", "1", "'type': 'target', 'id': 't'", "2",
                              "'type': 'gate', 'when': ['t']", NULL),
                "exit-unreachable");
}

static void
the_way_may_be_a_secret_or_a_kill (void)
{
  assert_solution (wires_sketch ("S.1#.E", "1", "'type': 'crack', 'width': 2", NULL),
                   "Shoot: Cracked Wall; Leave by: Exit");
  assert_solution (wires_sketch ("1...aS.2.E", "1", "'type': 'enemy', 'id': 'e', 'when': ['a']",
                                 "2", "'type': 'gate', 'when': ['e']", NULL),
                   "Pull: Lever “a”; Kill: Chaser “e”; Leave by: Exit");
}

static void
a_plate_that_shuts_the_way_is_walked_round (void)
{
  assert_solution (wires_sketch ("S.p..1.E|2....###", "1",
                                 "'type': 'gate', 'when': ['r'], 'invert': true", "2",
                                 "'type': 'relay', 'id': 'r', 'when': ['p'], 'latch': true", NULL),
                   "Leave by: Exit");
}

static void
a_dead_end_comes_with_its_steps (void)
{
  g_autoptr (CaveDungeon) dungeon =
    wires_sketch ("E.Sa.A.1..", "1", "'type': 'door', 'one_way': 'right'", NULL);
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  const CaveProblem *problem = problems->pdata[0];

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpstr (problem->code, ==, "dead-end");
  g_assert_cmpint (problem->cell.x, ==, 9);
  g_assert_cmpuint (problem->steps->len, ==, 2);
  kit_assert_contains (problem->message, "1. Pull: Lever “a”; 2. Go through: Door");
}

static void
a_checkpoint_is_a_way_out_of_a_pocket (void)
{
  assert_codes (wires_sketch ("E.S.F...1..", "1", "'type': 'door', 'one_way': 'right'", NULL), "");
  assert_codes (wires_sketch ("E.S.1...F..", "1", "'type': 'door', 'one_way': 'right'", NULL),
                "dead-end");
}

static void
a_checkpoint_counts_once_it_has_come (void)
{
  assert_codes (wires_sketch ("E.S.F..1...2.a", "1", "'type': 'door', 'one_way': 'right'", "2",
                              "'type': 'checkpoint', 'when': ['a']", "a",
                              "'type': 'lever', 'id': 'a', 'once': true", NULL),
                "dead-end");
  assert_codes (wires_sketch ("E.S.F..1...2.#a", "1", "'type': 'door', 'one_way': 'right'", "2",
                              "'type': 'checkpoint', 'when': ['a']", NULL),
                "wire-idle");
}

static void
a_teleporter_works_once_its_far_end_is_clear (void)
{
  assert_solution (wires_sketch ("1S!!!!!2E", "1", "'type': 'teleporter', 'to': 'c'", "2",
                                 "'type': 'cover', 'id': 'c'", NULL),
                   "Shoot: Cover “c”; Step on: Teleporter; Leave by: Exit");
}

static CaveDungeon *
with (CaveDungeon *dungeon, int x, int y, const char *json)
{
  wires_add (cave_dungeon_floor (dungeon, 1), cave_cell (x, y), json);
  return dungeon;
}

static void
what_waits_for_a_patch_is_not_misplaced (void)
{
  const char *chest = "'type': 'chest', 'coins': 5",
             *opening = "'type': 'patch', 'width': 5, 'when': ['a']";

  assert_codes (with (with (wires_sketch ("Sa!!!!!E", NULL), 3, 1, opening), 5, 1, chest), "");
  assert_codes (with (with (wires_sketch ("Sa#####E", NULL), 3, 1, opening), 5, 1, chest), "");
  assert_codes (with (with (wires_sketch ("Sa#####E#", NULL), 3, 1, opening), 9, 1, chest),
                "in-wall");
}

static void
nothing_falls_through_a_bridge_or_a_platform (void)
{
  const char *bridges[] = {
    "'type': 'patch', 'width': 2, 'tile': 'ledge', 'when': ['a'], 'invert': true",
    "'type': 'crumble', 'width': 2"
  };

  for (guint i = 0; i < G_N_ELEMENTS (bridges); i++)
    assert_codes (
      wires_from_the_side (wires_sketch ("c...SaA.E|1.#######|!!#######", "1", bridges[i], NULL)),
      "");
}

static void
a_wall_that_rises_closes_a_battle_room (void)
{
  assert_codes (
    kit_with_battle (wires_sketch ("S.1.p.cDE", "1",
                                   "'type': 'patch', 'tile': 'wall', 'when': ['p'], 'latch': true",
                                   NULL),
                     4, 4),
    "");
}

static void
a_dash_may_get_to_what_is_in_a_pit (void)
{
  const char *pit = "'type': 'pit', 'width': 6, 'when': ['a'], 'invert': true";

  assert_codes (with (wires_sketch ("a#S..E...", NULL), 4, 1, pit), "exit-undecided");
  assert_codes (with (wires_sketch ("a#S.....E", NULL), 4, 1, pit), "exit-unreachable");
}

static void
a_speaker_hides_no_door (void)
{
  assert_solution (wires_sketch ("SkaA1L.E", "1", "'type': 'speaker'", NULL),
                   "Take: Key; Pull: Lever “a”; Unlock: Locked Door; Leave by: Exit");
}

static void
a_target_in_a_wall_is_laid_bare_first (void)
{
  assert_solution (with (wires_sketch ("1.S...a.2E", "1", "'type': 'target', 'id': 't'", "2",
                                       "'type': 'gate', 'when': ['t']", NULL),
                         1, 1, "'type': 'patch', 'tile': 'wall', 'when': ['a'], 'invert': true"),
                   "Pull: Lever “a”; Shoot: Target “t”; Leave by: Exit");
}

static void
the_bot_brings_on_a_later_wave (void)
{
  const char *second = "'type': 'enemy', 'kind': 'dummy', 'wave': 2";
  const char *ambush = "'type': 'enemy', 'kind': 'dummy', 'when': ['a']";
  const char *rows[] = { "SaAD1.....E", "SaAD1....2E" };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (CaveDungeon) dungeon =
        kit_with_battle (wires_sketch (rows[i], "1", second, "2", ambush, NULL), 5, 7);

      g_assert_true (bot_wins (dungeon));
    }
}

static void
a_key_can_be_wasted (void)
{
  assert_codes (wires_sketch ("Kk.Sa.A.L.E", NULL), "key-wasted");
}

static void
wires_that_do_nothing_are_named (void)
{
  assert_codes (wires_sketch ("Sa.E", NULL), "wire-idle");
  assert_codes (wires_sketch ("1.S.E", "1", "'type': 'gate'", NULL), "wire-idle");
  assert_codes (wires_sketch ("1.S.E", "1", "'type': 'teleporter'", NULL), "wire-idle");
  assert_codes (wires_sketch ("a#A.S.E", NULL), "wire-idle");
  assert_codes (wires_sketch ("1.2S.E", "1", "'type': 'gate', 'when': ['t']", "2",
                              "'type': 'torch', 'id': 't'", NULL),
                "wire-idle");
  assert_codes (wires_sketch ("A.aS.E", NULL), "");
}

static void
bad_ids_are_problems_and_nothing_is_solved (void)
{
  assert_codes (wires_sketch ("S.A.E", NULL), "unknown-name");
  assert_codes (wires_sketch ("Saa.A.E", NULL), "duplicate-id");
}

/* Thirty levers of which any may spoil it, and a gate that no setting of them opens. */
static void
past_its_budget_it_is_undecided (void)
{
  CaveDungeon *dungeon = wires_sketch (
    "S..............................a..A..N.E|########################################", NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  for (int i = 0; i < 30; i++)
    {
      g_autofree char *lever = g_strdup_printf ("'type': 'lever', 'id': '%d'", i);
      g_autofree char *gate = g_strdup_printf ("'type': 'gate', 'when': ['%d'], 'invert': true", i);

      cave_grid_set (floor->tiles, cave_cell (i + 1, 2), CAVE_TILE_OPEN);
      wires_add (floor, cave_cell (i + 2, 1), lever);
      wires_add (floor, cave_cell (i + 1, 2), gate);
    }

  assert_codes (dungeon, "exit-undecided");
}

static void
from_the_side_it_plays_the_puzzle (void)
{
  assert_solution (wires_from_the_side (wires_sketch ("a....#..|--...#..|.....#..|S....A.E", NULL)),
                   "Pull: Lever “a”; Leave by: Exit");
  assert_solution (
    wires_from_the_side (wires_sketch ("..........#..|.p..S.....G.E", "G",
                                       "'type': 'gate', 'when': ['p'], 'hold': 3", NULL)),
    "Step on: Pressure Plate “p”; Leave by: Exit");
  assert_codes (wires_from_the_side (wires_sketch ("..#....|S.A.a.E", NULL)), "exit-unreachable");
}

static void
from_the_side_it_finds_dead_ends (void)
{
  const char *well = "..........|Sa..A...E.|#*...*####|#*...*####|#*...*####|#*...*####|#*...*####|"
                     "#*...*####|#*...*####|#*...*####|#*1..*####";
  const char *wide = "...#......#..|1.2L...Sk.L.E";

  assert_codes (wires_from_the_side (wires_sketch (
                  ".......#..|.1..S..N.E", "1", "'type': 'lever', 'id': 'a', 'once': true", NULL)),
                "dead-end");
  assert_codes (wires_from_the_side (wires_sketch (".......#..|.a..S..N.E", NULL)), "");
  assert_codes (wires_from_the_side (wires_sketch (wide, "1", "'type': 'lever', 'id': 'x'", "2",
                                                   "'type': 'gate', 'when': ['x']", NULL)),
                "key-wasted");
  assert_codes (wires_from_the_side (wires_sketch (well, "1", "'type': 'torch'", NULL)),
                "dead-end");
  assert_codes (
    wires_from_the_side (wires_sketch (well, "1", "'type': 'teleporter', 'to': 'a'", NULL)), "");
}

static void
a_lever_beside_its_gate_can_shut_the_player_out (void)
{
  assert_codes (wires_sketch (".AaS..A.E", NULL), "dead-end");
  assert_codes (wires_sketch (".A.aS.A.E", NULL), "");
}

static void
from_the_side_a_wired_platform_is_ridden (void)
{
  CaveDungeon *dungeon = wires_from_the_side (wires_sketch (
    "******************************|..............................|..............................|"
    "Sa...........................E|###1........................##|###!!!!!!!!!!!!!!!!!!!!!!!!!##",
    "1", "'type': 'mover', 'width': 3, 'speed': 5, 'route': [[26, 5], [4, 5]], 'when': ['a']",
    NULL));

  assert_solution (dungeon, "Pull: Lever “a”; Leave by: Exit");
}

/* The targets can be shot in any order, and at any moments. */
static void
many_clocks_do_not_drown_the_search (void)
{
  CaveDungeon *dungeon = wires_sketch ("S.........................E|"
                                       "...........################|"
                                       "...........################",
                                       NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  for (int i = 0; i < 8; i++)
    {
      g_autofree char *target = g_strdup_printf ("'type': 'target', 'id': '%d', 'on_for': 9", i);

      wires_add (floor, cave_cell (i + 2, 3), target);
    }

  wires_add (floor, cave_cell (14, 1),
             "'type': 'gate', 'when': ['0', '1', '2', '3', '4', '5', '6', '7']");
  assert_codes (dungeon, "");
}

/* The clock is the gate's. The bridge is there for good, and takes several plans to cross. */
static void
a_bridge_that_stays_is_no_reason_to_hurry (void)
{
  g_autoptr (CaveRun) run = kit_start (
    wires_sketch ("2.1.....................Sa.p.G.E", "2", "'type': 'offer', 'choices': 1", "1",
                  "'type': 'pit', 'width': 20, 'when': ['a'], 'invert': true", "G",
                  "'type': 'gate', 'when': ['p', 'a'], 'hold': 2", NULL));
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_N_SKILLS - 1], 1);
  double leftmost = G_MAXDOUBLE;

  while (cave_run_status (run) == CAVE_RUN_PLAYING && !cave_bot_is_stuck (bot))
    {
      kit_hold (run, cave_bot_decide (bot, run->world), 1);
      leftmost = MIN (leftmost, run->world->players.at[0].body.position.x);
    }

  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  g_assert_cmpfloat (leftmost, <, 3);
}

/* Any of the levers might be thrown back, but only the one that was just reached leads on. */
static void
from_the_side_new_ground_is_tried_first (void)
{
  CaveDungeon *dungeon = wires_from_the_side (
    wires_sketch ("S..................................................E", NULL));
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  for (int i = 0; i < 12; i++)
    {
      g_autofree char *lever = g_strdup_printf ("'type': 'lever', 'id': '%d'", i);
      g_autofree char *gate = g_strdup_printf ("'type': 'gate', 'when': ['%d']", i);
      g_autofree char *belt = g_strdup_printf ("'type': 'conveyor', 'speed': 1, 'when': ['%d']", i);

      wires_add (floor, cave_cell (4 * i + 2, 1), lever);
      wires_add (floor, cave_cell (4 * i + 4, 1), gate);
      wires_add (floor, cave_cell (4 * i + 4, 2), belt);
    }

  assert_codes (dungeon, "");
}

/* Arriving on the far pad opens the gate, so the bot has no other reason to leave it. */
static void
a_teleporter_is_stepped_off_to_go_back (void)
{
  g_autoptr (CaveDungeon) dungeon =
    wires_sketch ("E3S.1#.2.", "1", "'type': 'teleporter', 'id': 'near', 'to': 'far'", "2",
                  "'type': 'teleporter', 'id': 'far', 'to': 'near'", "3",
                  "'type': 'gate', 'when': ['z'], 'latch': true", NULL);

  wires_add (cave_dungeon_floor (dungeon, 1), cave_cell (8, 1), "'type': 'zone', 'id': 'z'");
  g_assert_true (bot_wins (dungeon));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (levers_are_pulled_in_order);
  KIT_ADD (a_floor_without_wires_has_a_solution_too);
  KIT_ADD (a_race_is_judged_by_real_times);
  KIT_ADD (a_bridge_that_comes_and_goes_is_waited_for);
  KIT_ADD (a_target_is_shot_over_lava);
  KIT_ADD (the_way_may_be_a_secret_or_a_kill);
  KIT_ADD (a_plate_that_shuts_the_way_is_walked_round);
  KIT_ADD (a_dead_end_comes_with_its_steps);
  KIT_ADD (a_checkpoint_is_a_way_out_of_a_pocket);
  KIT_ADD (a_checkpoint_counts_once_it_has_come);
  KIT_ADD (a_teleporter_works_once_its_far_end_is_clear);
  KIT_ADD (what_waits_for_a_patch_is_not_misplaced);
  KIT_ADD (nothing_falls_through_a_bridge_or_a_platform);
  KIT_ADD (a_wall_that_rises_closes_a_battle_room);
  KIT_ADD (a_dash_may_get_to_what_is_in_a_pit);
  KIT_ADD (a_speaker_hides_no_door);
  KIT_ADD (a_target_in_a_wall_is_laid_bare_first);
  KIT_ADD (the_bot_brings_on_a_later_wave);
  KIT_ADD (a_key_can_be_wasted);
  KIT_ADD (wires_that_do_nothing_are_named);
  KIT_ADD (bad_ids_are_problems_and_nothing_is_solved);
  KIT_ADD (past_its_budget_it_is_undecided);
  KIT_ADD (from_the_side_it_plays_the_puzzle);
  KIT_ADD (from_the_side_it_finds_dead_ends);
  KIT_ADD (a_lever_beside_its_gate_can_shut_the_player_out);
  KIT_ADD (from_the_side_a_wired_platform_is_ridden);
  KIT_ADD (many_clocks_do_not_drown_the_search);
  KIT_ADD (a_bridge_that_stays_is_no_reason_to_hurry);
  KIT_ADD (from_the_side_new_ground_is_tried_first);
  KIT_ADD (a_teleporter_is_stepped_off_to_go_back);
  return g_test_run ();
}
