#include "kit.h"
#include "render/art/theme.h"
#include "render/painter/darkness.h"

static CaveRun *
start (double darkness)
{
  CaveDungeon *dungeon = kit_sketch ("S...x.........x.E", KIT_X ("gunner", ""));

  cave_dungeon_floor (dungeon, 1)->darkness = darkness;
  return kit_start (dungeon);
}

static void
test_the_dark_hides_only_an_enemy_that_is_far_and_idle (void)
{
  g_autoptr (CaveRun) run = start (1);
  const CaveEnemy *near = &run->world->enemies.at[0], *far = &run->world->enemies.at[1];

  g_assert_cmpfloat (cave_enemy_visibility (run->world, near), ==, 1);
  g_assert_cmpfloat (cave_enemy_visibility (run->world, far), <, 0.1);

  for (int tick = 0; tick < 300 && far->act != CAVE_ACT_AIMING; tick++)
    kit_wait (run, 1);

  g_assert_cmpfloat (cave_enemy_visibility (run->world, far), ==, 1);
}

static void
test_a_floor_without_darkness_is_as_it_was (void)
{
  g_autoptr (CaveRun) lit = start (0);
  g_autoptr (CaveRun) dark = start (1);

  g_assert_cmpfloat (cave_enemy_visibility (lit->world, &lit->world->enemies.at[1]), ==, 1);
  g_assert_cmphex (cave_darken (0x8480b4, lit->world->floor), ==, 0x8480b4);
  g_assert_cmphex (cave_darken (0x8480b4, dark->world->floor), ==, 0x0d0c11);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_dark_hides_only_an_enemy_that_is_far_and_idle);
  KIT_ADD (test_a_floor_without_darkness_is_as_it_was);
  return g_test_run ();
}
