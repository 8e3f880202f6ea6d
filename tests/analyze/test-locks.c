#include "analyze/check.h"
#include "analyze/survey.h"
#include "kit.h"

/* Takes the dungeon. Each problem is its code, its floor and its x. */
static char *
list_problems (CaveDungeon *dungeon)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      g_string_append_printf (text, "%s%s %d:%d", i > 0 ? ", " : "", problem->code, problem->floor,
                              problem->cell.x);
    }

  cave_record_free (dungeon);
  return g_string_free (text, FALSE);
}

/* Floors are split at "/". */
static void
assert_problems (const char *floors, const char *expected)
{
  g_auto (GStrv) sketches = g_strsplit (floors, "/", -1);
  CaveDungeon *dungeon = kit_sketch (sketches[0], NULL);
  g_autofree char *found = NULL;

  for (guint i = 1; sketches[i] != NULL; i++)
    kit_add_floor (dungeon, sketches[i]);

  found = list_problems (dungeon);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_a_key_can_be_wasted_on_a_chest_or_a_door (void)
{
  assert_problems ("SkKL.E", "key-wasted 1:3");
  assert_problems (".LSkL.E", "key-wasted 1:2");
  assert_problems ("SkkKL.E", "");
  assert_problems ("kLSkL.E", "");
  assert_problems ("SkL.KE", "");
}

static void
test_one_key_does_not_open_two_rival_doors (void)
{
  assert_problems ("kkL.LSkL.LE", "exit-unreachable 1:11");
  assert_problems ("kkLSkL.LE", "key-wasted 1:6");
}

static void
test_a_key_that_a_later_floor_needs (void)
{
  assert_problems ("SkKE/SE/SLE", "key-wasted 1:3");
  assert_problems ("SkKE/SkLE", "");
  assert_problems ("SkE/SLE", "");
  assert_problems ("E.S.k.L.kk.K/K.S.L.E", "key-wasted 2:1");
  assert_problems ("ESkkkkkkkkkKKKKKKKKK/S.L.E", "key-wasted 1:12");
}

static void
test_the_side_view_is_solved_too (void)
{
  g_autofree char *found = list_problems (kit_side_sketch ("SkK.L.E", NULL));

  g_assert_cmpstr (found, ==, "key-wasted 1:3");
}

static void
test_a_trapdoor_in_a_low_corridor_can_be_dropped_through (void)
{
  static const char *const floors[] = { "S.k.....|###L####|........|.......E",
                                        "S.......|###-####|........|.......E",
                                        ".......S|***-****|........|E......." };

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      g_autofree char *found = list_problems (kit_side_sketch (floors[i], NULL));

      g_assert_cmpstr (found, ==, "");
    }
}

static void
test_many_locks_end (void)
{
  g_autofree char *keys = g_strnfill (40, 'k');
  g_autofree char *chests = g_strnfill (40, 'K');
  g_autofree char *alike = g_strconcat ("S", keys, chests, "L.E", NULL);
  g_autofree char *too_many = g_strconcat ("S", keys, chests, chests, "L.E", NULL);

  assert_problems (alike, "key-wasted 1:81");
  assert_problems (too_many, "");
}

/* In a corridor, the doors that are open are those between two places. */
static void
play_corridor (const char *row, int left, int right, guint chests, gboolean *can_win,
               gboolean *can_lose)
{
  int keys = 0, moves = 0;

  while (left > 0 && row[left - 1] != 'L')
    left--;
  while (row[right + 1] != '\0' && row[right + 1] != 'L')
    right++;
  for (int x = left; x <= right; x++)
    keys += (row[x] == 'k') - (row[x] == 'L') - (int) (chests >> x & 1);

  if (row[right] == 'E')
    {
      *can_win = TRUE;
      return;
    }

  for (int x = MAX (left - 1, 0); x <= right + 1 && keys > 0; x++)
    if (x < left || x > right || (row[x] == 'K' && !(chests >> x & 1)))
      {
        play_corridor (row, MIN (left, x), MAX (right, x), chests | (guint) (row[x] == 'K') << x,
                       can_win, can_lose);
        moves++;
      }

  *can_lose |= moves == 0;
}

static void
test_it_agrees_with_playing_every_way (void)
{
  CaveRandom random = cave_random_new (5, 0);
  int seen[3] = { 0 };

  for (int round = 0; round < KIT_ROUNDS (2000); round++)
    {
      char row[] = ".............E";
      int spawn = cave_random_below (&random, 8);
      gboolean can_win = FALSE, can_lose = FALSE;
      g_autofree char *found = NULL;

      for (guint x = 0; x < strlen (row) - 1; x++)
        row[x] = "kkkLLK."[cave_random_below (&random, 7)];
      row[spawn] = 'S';

      play_corridor (row, spawn, spawn, 0, &can_win, &can_lose);
      found = list_problems (kit_sketch (row, NULL));
      g_assert_cmpint (g_str_has_prefix (found, "exit-unreachable"), ==, !can_win);
      g_assert_cmpint (g_str_has_prefix (found, "key-wasted"), ==, can_win && can_lose);
      seen[can_win + (can_win && can_lose)]++;
    }

  g_assert_true (seen[0] > 20 && seen[1] > 20 && seen[2] > 20);
}

static void
test_a_survey_counts_steps_and_enemies (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S#E.c|.!...|..L.c", NULL);
  g_auto (CaveSurvey) survey = cave_survey_floor (cave_dungeon_floor (dungeon, 1));

  g_assert_cmpuint (survey.route->len, ==, 7);
  g_assert_cmpint (g_array_index (survey.route, CaveCell, 3).y, ==, 3);
  g_assert_cmpint (survey.enemies, ==, 2);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_key_can_be_wasted_on_a_chest_or_a_door);
  KIT_ADD (test_one_key_does_not_open_two_rival_doors);
  KIT_ADD (test_a_key_that_a_later_floor_needs);
  KIT_ADD (test_the_side_view_is_solved_too);
  KIT_ADD (test_a_trapdoor_in_a_low_corridor_can_be_dropped_through);
  KIT_ADD (test_many_locks_end);
  KIT_ADD (test_it_agrees_with_playing_every_way);
  KIT_ADD (test_a_survey_counts_steps_and_enemies);
  return g_test_run ();
}
