/* The Creamery: that each puzzle needs the steps that it is meant to, and that it can be won. */
#include "analyze/check.h"
#include "analyze/report/playtest.h"
#include "kit.h"

static void
test_it_has_no_problems (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("creamery", NULL, NULL);
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);

  g_assert_cmpuint (problems->len, ==, 0);
}

static void
test_no_twist_can_be_walked_past (void)
{
  /* For each floor, words that its solution has in this order. */
  static const char *const twists[][6] = {
    { "“bell”", "“lock”", "“hatch”", "“lock”" },
    { "“early”", "“prompt”", "“late”", "Teleporter" },
    { "“ferry”", "“brake”", "“lift”", "“rush”" },
    { "“first”", "“second”", "“third”", "“curds”" },
    { "“whisk”", "“beater”", "“whip”" },
    { "“junior”", "“middle”", "“west-lift”", "“chief”", "“off”" },
  };
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("creamery", NULL, NULL);

  g_assert_cmpuint (dungeon->floors->len, ==, G_N_ELEMENTS (twists));
  for (int number = 1; number <= (int) G_N_ELEMENTS (twists); number++)
    {
      g_autoptr (GArray) clues =
        cave_check_solution (dungeon, number, cave_dungeon_floor (dungeon, number));
      const char *const *next = twists[number - 1];

      g_assert_nonnull (clues);
      for (guint i = 0; i < clues->len && *next != NULL; i++)
        next += strstr (g_array_index (clues, CaveClue, i).words, *next) != NULL;

      g_assert_cmpstr (*next, ==, NULL);
    }
}

/* tests/bot/test-shipped.c plays the first seed. */
static void
test_the_expert_wins_by_way_of_every_floor (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("creamery", NULL, NULL);
  g_autoptr (CavePlaytest) playtest =
    cave_playtest_new (dungeon, &(CavePlan){ 0, 2, 2, &cave_skills[CAVE_SKILL_EXPERT] }, NULL);

  cave_playtest_run (playtest, 2, NULL);
  g_assert_cmpint (cave_playtest_get_report (playtest)->outcomes[CAVE_OUTCOME_WON], ==, 2);
  g_assert_cmpuint (cave_playtest_get_report (playtest)->floors->len, ==, 6);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_it_has_no_problems);
  KIT_ADD (test_no_twist_can_be_walked_past);
  KIT_ADD (test_the_expert_wins_by_way_of_every_floor);
  return g_test_run ();
}
