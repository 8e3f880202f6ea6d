#include "kit.h"
#include "sim/logs/path-log.h"

static void
play (CaveRun *run, GPtrArray *trail, CaveCommand command, int ticks)
{
  for (int i = 0; i < ticks && cave_run_status (run) == CAVE_RUN_PLAYING; i++)
    {
      cave_run_step (run, &command);
      cave_path_log_observe (trail, run->world, run->world->players.at, run->floor);
    }
}

static void
test_each_floor_has_its_path_and_its_wounds (void)
{
  CaveDungeon *dungeon = kit_sketch ("S...^...E", NULL);
  g_autoptr (GPtrArray) trail = cave_path_log_new ();
  g_autoptr (CaveRun) run = NULL;
  const CaveLeg *leg;

  kit_add_floor (dungeon, "S..!!!!E");
  run = kit_start (dungeon);
  play (run, trail, kit_move (1, 0), 600);

  leg = cave_path_log_find (trail, 1);
  g_assert_cmpfloat (g_array_index (leg->footprints, CaveFootprint, 0).position.x, <, 2);
  g_assert_cmpfloat (
    g_array_index (leg->footprints, CaveFootprint, leg->footprints->len - 1).position.x, >, 8);
  g_assert_cmpuint (leg->wounds->len, ==, 1);
  g_assert_cmpfloat_with_epsilon (g_array_index (leg->wounds, CaveWound, 0).position.x, 5.5, 0.9);
  g_assert_true (leg->deaths == 0 && leg->damage == cave_rules_get ()->spike_damage);

  leg = cave_path_log_find (trail, 2);
  g_assert_true (leg->deaths == 1 && g_array_index (leg->wounds, CaveWound, 0).is_fatal);
  g_assert_null (cave_path_log_find (trail, 3));
}

static void
test_a_return_to_a_checkpoint_breaks_the_line (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SF...!!!!E", NULL));
  g_autoptr (GPtrArray) trail = cave_path_log_new ();
  const CaveLeg *leg;
  int pieces = 0;

  play (run, trail, kit_move (1, 0), 60);
  play (run, trail, kit_move (0, 0), 200);

  leg = cave_path_log_find (trail, 1);
  for (guint i = 0; i < leg->footprints->len; i++)
    pieces += !g_array_index (leg->footprints, CaveFootprint, i).is_joined;
  g_assert_true (pieces == 2 && leg->deaths == 1);
}

static void
assert_same (const CaveLeg *a, const CaveLeg *b)
{
  g_assert_cmpint (a->ticks, ==, b->ticks);
  g_assert_true (a->deaths == b->deaths && a->damage == b->damage && a->is_down == b->is_down);
  g_assert_cmpuint (a->footprints->len, ==, b->footprints->len);
  g_assert_cmpuint (a->wounds->len, ==, b->wounds->len);
}

static GPtrArray *
walk_two_floors (int ticks)
{
  CaveDungeon *dungeon = kit_sketch ("S..^^..E", NULL);
  GPtrArray *trail = cave_path_log_new ();
  g_autoptr (CaveRun) run = NULL;

  kit_add_floor (dungeon, "SF.^..!!!!E");
  run = kit_start (dungeon);
  play (run, trail, kit_move (1, 0), ticks);
  return trail;
}

static void
test_a_truncated_trail_is_that_of_a_shorter_run (void)
{
  for (int ticks = 0; ticks <= 400; ticks += 10)
    {
      g_autoptr (GPtrArray) truncated = walk_two_floors (400);
      g_autoptr (GPtrArray) shorter = walk_two_floors (ticks);

      g_assert_cmpint (cave_path_log_find (truncated, 2)->deaths, >, 1);
      cave_path_log_truncate (truncated, ticks);
      g_assert_cmpuint (truncated->len, ==, shorter->len);
      for (guint i = 0; i < shorter->len; i++)
        assert_same (truncated->pdata[i], shorter->pdata[i]);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_each_floor_has_its_path_and_its_wounds);
  KIT_ADD (test_a_return_to_a_checkpoint_breaks_the_line);
  KIT_ADD (test_a_truncated_trail_is_that_of_a_shorter_run);
  return g_test_run ();
}
