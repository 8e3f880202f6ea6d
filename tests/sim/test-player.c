#include "kit.h"
#include "sim/motion/sweep.h"

#define LONG_HALL "........................................E"

static CaveCommand
dash_right (void)
{
  CaveCommand command = kit_move (1, 0);

  command.buttons = CAVE_BUTTON_DASH;
  return command;
}

static void
test_walks_six_tiles_a_second_any_way (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_sketch ("S.........|..........|..........|.........E", NULL));
  const CaveBody *player = &run->world->players.at[0].body;

  kit_hold (run, kit_move (1, 0), 30);
  kit_assert_near (player->position.x, 4.5);
  kit_hold (run, kit_move (1, 1), 30);
  kit_assert_near (player->position.y, 1.5 + 3 / G_SQRT2);
  kit_hold (run, kit_move (-1, -1), 200);
  kit_assert_near (player->position.x, 1.28);
  kit_assert_near (player->position.y, 1.28);
}

static void
test_a_dash_is_three_tiles_with_a_cooldown (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S" LONG_HALL, NULL));

  kit_hold (run, dash_right (), 1);
  kit_wait (run, 11);
  kit_assert_near (run->world->players.at[0].body.position.x, 4.5);

  kit_hold (run, dash_right (), 36);
  kit_assert_near (run->world->players.at[0].body.position.x, 4.5 + 3.6);
  kit_hold (run, dash_right (), 1);
  g_assert_true (run->world->players.at[0].body.dashed);
}

static void
test_a_dash_passes_enemies_and_narrow_lava (void)
{
  g_autoptr (CaveRun) past = kit_start (kit_sketch ("Sc....E", NULL));
  g_autoptr (CaveRun) narrow = kit_start (kit_sketch ("S!!..E", NULL));
  g_autoptr (CaveRun) wide = kit_start (kit_sketch ("S!!!..E", NULL));

  kit_hold (past, dash_right (), 12);
  g_assert_cmpfloat (past->world->players.at[0].hero.health, ==, 100);
  kit_hold (narrow, dash_right (), 60);
  g_assert_cmpint (cave_run_status (narrow), ==, CAVE_RUN_WON);
  kit_hold (wide, dash_right (), 60);
  g_assert_cmpint (cave_run_status (wide), ==, CAVE_RUN_DEAD);
}

static double
harm_in_a_second (const char *rows)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch (rows, NULL));

  kit_hold (run, kit_move (1, 0), 6);
  kit_wait (run, 59);
  return 100 - run->world->players.at[0].hero.health;
}

static void
test_hazards_hurt_steadily (void)
{
  g_assert_cmpfloat (harm_in_a_second ("S~E"), ==, 8);
  g_assert_cmpfloat (harm_in_a_second ("S^E"), ==, 24);
  g_assert_cmpfloat (harm_in_a_second ("S-E"), ==, 0);
}

static void
test_ice_slides (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S******E", NULL));

  kit_hold (run, kit_move (1, 0), 10);
  kit_wait (run, 30);
  g_assert_cmpfloat (run->world->players.at[0].body.position.x, >, 3.5);
}

static void
test_cooldowns_carry_their_remainder (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("Sf" LONG_HALL, NULL));
  int shots = 0;

  kit_hold (run, kit_move (1, 0), 10);
  for (int tick = 0; tick < 1530; tick++)
    {
      kit_hold (run, kit_fire (1, 0), 1);
      shots += run->world->players.at[0].body.since_shot == 0;
    }

  /* 25.5 s at 0.255 s. Whole ticks would give 96 or 102. */
  g_assert_cmpint (shots, ==, 100);
}

static void
test_a_wedge_flies_and_ends (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S" LONG_HALL, NULL));

  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, 88);
  kit_assert_near (run->world->projectiles.at[0].position.x, 1.5 + 89 * 0.3);
  kit_wait (run, 1);
  g_assert_cmpint (run->world->projectiles.count, ==, 0);

  kit_hold (run, kit_fire (-1, 0), 2);
  g_assert_cmpint (run->world->projectiles.count, ==, 0);
  kit_hold (run, kit_fire (0, 0), 1);
  g_assert_cmpfloat (run->world->players.at[0].body.aim.x, ==, -1);
}

static void
test_upgrades_and_their_limits (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("Sdddffffffsssssssook" LONG_HALL, NULL));
  const CaveWorld *world = run->world;

  while (world->pickups.count > 0)
    kit_hold (run, kit_move (1, 0), 1);

  g_assert_cmpfloat (cave_player_damage (world->players.at), ==, 55);
  kit_assert_near (cave_player_cooldown (world->players.at), 0.12);
  kit_assert_near (cave_player_speed (world->players.at), 15);
  g_assert_cmpint (world->purse.coins, ==, 2);
  g_assert_cmpint (world->purse.keys, ==, 1);
}

static void
test_healing (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("Smhh.E", NULL));
  CaveHero *hero = &run->world->players.at[0].hero;

  hero->health = 1;
  hero->max_health = 101;
  kit_hold (run, kit_move (1, 0), 10);
  g_assert_cmpfloat (hero->health, ==, 126);

  hero->health = 1;
  kit_hold (run, kit_move (1, 0), 10);
  g_assert_cmpfloat (hero->health, ==, 76);
  kit_hold (run, kit_move (1, 0), 10);
  g_assert_cmpfloat (hero->health, ==, 126);
}

static void
test_no_speed_enters_a_wall (void)
{
  g_autoptr (CaveGrid) grid = cave_grid_new (20, 20, CAVE_TILE_OPEN);
  CaveRandom random = cave_random_new (1, 0);
  CaveVec body = { 0.5, 0.5 };

  for (int i = 3; i < 400; i++)
    grid->tiles[i] = cave_random_below (&random, 5) == 0 ? CAVE_TILE_WALL : CAVE_TILE_OPEN;

  for (int i = 0; i < 50000; i++)
    {
      double most = i % 2 == 0 ? 0.2 : 40;
      double x = cave_random_range (&random, -most, most);

      cave_sweep (grid, CAVE_TILES_SOLID, 0.28, &body,
                  cave_vec (x, cave_random_range (&random, -most, most)));
      for (int corner = 0; corner < 4; corner++)
        {
          CaveVec offset = { corner & 1 ? 0.2799 : -0.2799, corner & 2 ? 0.2799 : -0.2799 };

          g_assert_false (
            cave_grid_is (grid, cave_cell_at (cave_vec_add (body, offset)), CAVE_TILES_SOLID));
        }
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_walks_six_tiles_a_second_any_way);
  KIT_ADD (test_a_dash_is_three_tiles_with_a_cooldown);
  KIT_ADD (test_a_dash_passes_enemies_and_narrow_lava);
  KIT_ADD (test_hazards_hurt_steadily);
  KIT_ADD (test_ice_slides);
  KIT_ADD (test_cooldowns_carry_their_remainder);
  KIT_ADD (test_a_wedge_flies_and_ends);
  KIT_ADD (test_upgrades_and_their_limits);
  KIT_ADD (test_healing);
  KIT_ADD (test_no_speed_enters_a_wall);
  return g_test_run ();
}
