/* What the checker says of puzzles for two, and that two bots can do what it says. */

#include "analyze/check.h"
#include "bot/bot.h"
#include "wires.h"

#define LONGEST_PLAY (90 * CAVE_TICK_RATE)

static gboolean
bots_win (const CaveDungeon *dungeon, int count)
{
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, 1, NULL);
  g_autoptr (CaveBot) first = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);
  g_autoptr (CaveBot) second = cave_bot_new (1, &cave_skills[CAVE_SKILL_EXPERT], 2);

  if (count > 1)
    cave_run_equip (run, 1, NULL, NULL);

  while (cave_run_status (run) == CAVE_RUN_PLAYING && run->world->tick < LONGEST_PLAY)
    {
      CaveCommand commands[2] = { cave_bot_decide (first, run->world) };

      if (count > 1)
        commands[1] = cave_bot_decide (second, run->world);

      cave_run_step (run, commands);
    }

  return cave_run_status (run) == CAVE_RUN_WON;
}

static gboolean
is_solved (const CaveDungeon *dungeon)
{
  g_autoptr (GArray) clues = cave_check_solution (dungeon, 1, cave_dungeon_floor (dungeon, 1));

  return clues != NULL;
}

static gboolean
has_error (const CaveDungeon *dungeon, const char *words)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);

  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      if (g_str_equal (problem->code, "exit-unreachable") &&
          strstr (problem->message, words) != NULL)
        return TRUE;
    }

  return FALSE;
}

static CaveDungeon *
sketch_three_rooms (void)
{
  CaveDungeon *dungeon = wires_sketch (".......#.......#.....|"
                                       ".......#.......#.....|"
                                       ".....................|"
                                       ".S.....#.......#...E.|"
                                       ".......#.......#.....",
                                       NULL);

  dungeon->needs_two = TRUE;
  return dungeon;
}

static void
add (CaveDungeon *dungeon, int x, int y, const char *json)
{
  wires_add (cave_dungeon_floor (dungeon, 1), cave_cell (x, y), json);
}

static void
two_plates_take_two_and_the_check_says_so (void)
{
  g_autoptr (CaveDungeon) dungeon = sketch_three_rooms ();
  g_autoptr (GArray) clues = NULL;

  add (dungeon, 1, 1, "'type': 'plate', 'id': 'a'");
  add (dungeon, 6, 5, "'type': 'plate', 'id': 'b'");
  add (dungeon, 16, 3, "'type': 'gate', 'when': ['a', 'b'], 'latch': true");
  clues = cave_check_solution (dungeon, 1, cave_dungeon_floor (dungeon, 1));
  g_assert_nonnull (clues);
  g_assert_true (g_str_has_prefix (g_array_index (clues, CaveClue, 0).words, "Player 2"));
  g_assert_true (g_str_has_prefix (g_array_index (clues, CaveClue, 1).words, "Player 1"));
  g_assert_cmpint (g_array_index (clues, CaveClue, 1).player, ==, 1);
  g_assert_true (bots_win (dungeon, 2));
  g_assert_false (bots_win (dungeon, 1));

  dungeon->needs_two = FALSE;
  g_assert_true (has_error (dungeon, "Needs two players"));
}

static void
a_teleporter_takes_the_partner_off_their_plate (void)
{
  g_autoptr (CaveDungeon) dungeon = sketch_three_rooms ();

  cave_grid_set (cave_dungeon_floor (dungeon, 1)->tiles, cave_cell (8, 3), CAVE_TILE_WALL);
  add (dungeon, 1, 1, "'type': 'plate', 'id': 'a'");
  add (dungeon, 16, 3, "'type': 'gate', 'when': ['a']");
  g_assert_true (has_error (dungeon, ""));

  add (dungeon, 10, 1, "'type': 'torch', 'id': 'there'");
  add (dungeon, 6, 5, "'type': 'teleporter', 'to': 'there'");
  g_assert_false (is_solved (dungeon));
  g_assert_false (has_error (dungeon, ""));
}

static CaveDungeon *
make_random_puzzle (GRand *random)
{
  static const char *const wires[] = { "['a']",      "['b']",      "['c']",
                                       "['a', 'b']", "['b', 'c']", "['a', 'c']" };
  CaveDungeon *dungeon = sketch_three_rooms ();

  for (int i = 0; i < 3; i++)
    {
      g_autofree char *json = g_strdup_printf ("'type': 'plate', 'id': '%c'", 'a' + i);
      int room = g_rand_int_range (random, 0, 2);

      add (dungeon, 8 * room + 2 + 2 * i, g_rand_boolean (random) ? 1 : 5, json);
    }

  for (int x = 8; x <= 16; x += 8)
    {
      const char *when = wires[g_rand_int_range (random, 0, G_N_ELEMENTS (wires))];
      const char *needs = g_rand_boolean (random) ? "all" : "any";
      g_autofree char *json =
        g_strdup_printf ("'type': 'gate', 'when': %s, 'needs': '%s', 'latch': %s", when, needs,
                         g_rand_int_range (random, 0, 3) == 0 ? "true" : "false");

      add (dungeon, x, 3, json);
    }

  return dungeon;
}

static void
bots_win_all_that_is_solved_and_nothing_impossible (void)
{
  int n_solved = 0;

  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (CaveDungeon) dungeon = make_random_puzzle (random);
      gboolean has_way = is_solved (dungeon);

      n_solved += has_way;
      if ((has_way || has_error (dungeon, "")) && bots_win (dungeon, 2) != has_way)
        g_test_fail_printf ("The bots and the check disagree on puzzle %u", seed);
    }

  g_assert_cmpint (n_solved, >, 15);
}

/* These have keys, levers, targets, teleporters and one-way doors too. */
static void
bots_win_solved_puzzles_of_every_part (void)
{
  int n_for_two = 0;

  for (guint64 seed = 0; seed < 400; seed++)
    {
      CaveRandom random = cave_random_new (seed, 0);
      g_autoptr (CaveDungeon) dungeon = wires_random_puzzle (&random, FALSE);

      if (is_solved (dungeon))
        continue;

      dungeon->needs_two = TRUE;
      if (!is_solved (dungeon))
        continue;

      n_for_two++;
      if (!bots_win (dungeon, 2))
        g_test_fail_printf ("The bots lose puzzle %d", (int) seed);
    }

  g_assert_cmpint (n_for_two, >, 20);
}

static void
the_second_bot_holds_a_plate_for_one_who_dawdles (void)
{
  g_autoptr (CaveDungeon) dungeon = sketch_three_rooms ();
  g_autoptr (CaveBot) bot = cave_bot_new (1, &cave_skills[CAVE_SKILL_AVERAGE], 1);
  g_autoptr (CaveRun) run = NULL;

  add (dungeon, 6, 1, "'type': 'plate', 'id': 'a'");
  add (dungeon, 16, 3, "'type': 'gate', 'when': ['a']");
  run = cave_run_new (dungeon, 1, 1, NULL);
  cave_run_equip (run, 1, NULL, NULL);

  for (int tick = 0; tick < LONGEST_PLAY; tick++)
    {
      CaveCommand commands[2] = { [1] = cave_bot_decide (bot, run->world) };

      cave_run_step (run, commands);
      if (tick > 5 * CAVE_TICK_RATE)
        g_assert_true (cave_cell_equal (cave_cell_at (run->world->players.at[1].body.position),
                                        cave_cell (6, 1)));
    }
}

static void
the_shipped_one_is_clean_and_takes_two (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("fondue-for-two", NULL, NULL);
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);

  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_false (bots_win (dungeon, 1));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (two_plates_take_two_and_the_check_says_so);
  KIT_ADD (a_teleporter_takes_the_partner_off_their_plate);
  KIT_ADD (bots_win_all_that_is_solved_and_nothing_impossible);
  KIT_ADD (bots_win_solved_puzzles_of_every_part);
  KIT_ADD (the_second_bot_holds_a_plate_for_one_who_dawdles);
  KIT_ADD (the_shipped_one_is_clean_and_takes_two);
  return g_test_run ();
}
