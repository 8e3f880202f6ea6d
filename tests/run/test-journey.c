#include "dungeon/definitions/shipped.h"
#include "kit.h"
#include "run/journey.h"

static void
test_its_stays_add_up_to_the_run (void)
{
  CaveDungeon *dungeon = kit_sketch ("S.E", NULL);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (GArray) stays = NULL;
  int ticks = 0;

  dungeon->endless = TRUE;
  run = kit_start (dungeon);
  kit_wait (run, 100);
  kit_hold (run, kit_move (1, 0), 1000);
  stays = cave_journey_new (run);

  g_assert_cmpuint (stays->len, ==, 10);
  g_assert_cmpint (g_array_index (stays, CaveStay, 0).ticks, >, 100);
  for (guint i = 0; i < stays->len; i++)
    {
      g_assert_cmpint (g_array_index (stays, CaveStay, i).floor, ==, (int) i + 1);
      ticks += g_array_index (stays, CaveStay, i).ticks;
    }

  g_assert_cmpint (ticks, ==, run->tick);
}

static void
test_a_cave_has_the_title_of_its_twists (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (CAVE_DEFAULT_DUNGEON, NULL, NULL);

  for (int floor = 15; floor < 20; floor++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, 7, floor, NULL);
      g_autoptr (GArray) stays = cave_journey_new (run);

      g_assert_cmpstr (g_array_index (stays, CaveStay, 0).title, ==, run->world->floor->title);
      g_assert_cmpint (g_array_index (stays, CaveStay, 0).theme, ==, run->world->floor->theme);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);

  KIT_ADD (test_its_stays_add_up_to_the_run);
  KIT_ADD (test_a_cave_has_the_title_of_its_twists);

  return g_test_run ();
}
