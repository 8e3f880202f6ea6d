/* Moving platforms, crumbling ledges, conveyors, springs and refills, in play. */
#include "sim/world-private.h"
#include "toys.h"

#define RIGHT kit_move (1, 0)
#define DOWN kit_move (0, 1)
#define JUMP kit_press (0, 0, CAVE_BUTTON_JUMP)
#define DASH kit_press (1, 0, CAVE_BUTTON_DASH)

static const CaveBody *
body_of (const CaveRun *run)
{
  return &run->world->players.at[0].body;
}

static double
feet_of (const CaveRun *run)
{
  return body_of (run)->position.y +
         cave_stance_half (&body_of (run)->stance, cave_rules_get ()->side);
}

static CaveVec
place_of_toy (const CaveRun *run)
{
  return cave_toy_place (run->world->toys->at, 0);
}

static int
count_events (CaveRun *run, CaveCommand command, int ticks, CaveEventType type)
{
  int count = 0;

  for (int tick = 0; tick < ticks; tick++)
    {
      kit_hold (run, command, 1);
      for (int i = 0; i < run->world->events.count; i++)
        count += run->world->events.at[i].type == type;
    }

  return count;
}

/* With the player on a platform that sets out from 4, 10. */
static CaveRun *
start_riding (CaveCell to, double speed)
{
  CaveDungeon *dungeon = toys_new_hall (30, 24, cave_cell (6, 9));
  CaveRun *run;

  toys_add_mover (dungeon, cave_cell (4, 10), to, 5, speed);
  run = kit_start (dungeon);
  while (!body_of (run)->stance.is_grounded)
    kit_wait (run, 1);

  return run;
}

static void
test_a_rider_stays_put_whichever_way_it_goes (void)
{
  static const CaveCell stops[] = { { 20, 10 }, { 4, 20 }, { 4, 3 }, { 17, 19 } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (stops); i++)
    {
      g_autoptr (CaveRun) run = start_riding (stops[i / 2], i % 2 ? 12 : 3);
      double along = body_of (run)->position.x - place_of_toy (run).x;

      for (int tick = 0; tick < 700; tick++)
        {
          g_assert_cmpint (count_events (run, kit_move (0, 0), 1, CAVE_EVENT_LANDED), ==, 0);
          g_assert_true (body_of (run)->stance.is_grounded);
          kit_assert_near (feet_of (run), place_of_toy (run).y);
          kit_assert_near (body_of (run)->position.x - place_of_toy (run).x, along);
        }
    }
}

static void
test_a_platform_loops_through_its_stops_at_its_speed (void)
{
  g_autoptr (CaveRun) run = start_riding (cave_cell (10, 10), 3);

  kit_wait (run, 60 - run->world->tick);
  kit_assert_near (place_of_toy (run).x, 7);
  kit_wait (run, 60);
  kit_assert_near (place_of_toy (run).x, 10);
  kit_wait (run, 120);
  kit_assert_near (place_of_toy (run).x, 4);
}

static void
test_a_jump_gains_from_a_rise_and_loses_nothing_to_a_descent (void)
{
  g_autoptr (CaveRun) rising = start_riding (cave_cell (4, 4), 3);
  g_autoptr (CaveRun) sinking = start_riding (cave_cell (4, 22), 3);

  kit_hold (rising, JUMP, 1);
  kit_hold (sinking, JUMP, 1);
  kit_assert_near (body_of (sinking)->velocity.y, -19 + 50.0 / 60);
  kit_assert_near (body_of (rising)->velocity.y, -22 + 50.0 / 60);
  g_assert_true (body_of (rising)->stance.has_air_jump);
}

static void
test_a_tap_drops_through_it (void)
{
  for (int y = 4; y <= 22; y += 6)
    {
      g_autoptr (CaveRun) run = start_riding (cave_cell (10, y), 4);

      kit_hold (run, DOWN, 1);
      kit_wait (run, 70);
      kit_assert_near (feet_of (run), 24);
    }
}

static void
test_walls_and_ceilings_brush_a_rider_off (void)
{
  for (int rises = FALSE; rises <= TRUE; rises++)
    {
      CaveDungeon *dungeon = toys_new_hall (30, 14, cave_cell (6, 9));
      g_autoptr (CaveRun) run = NULL;

      toys_paint (dungeon, (CaveArea){ 1, 6, 12, 1 }, CAVE_TILE_WALL);
      toys_paint (dungeon, (CaveArea){ 12, 6, 1, 4 }, CAVE_TILE_WALL);
      toys_add_mover (dungeon, cave_cell (5, 10), rises ? cave_cell (5, 2) : cave_cell (20, 10), 3,
                      4);
      run = kit_start (dungeon);
      kit_wait (run, 170);
      kit_assert_near (feet_of (run), 14);
      kit_assert_near (body_of (run)->position.x, rises ? 6.5 : 11.6);
    }
}

static void
test_it_carries_enemies_and_loot (void)
{
  CaveDungeon *dungeon = toys_new_hall (60, 14, cave_cell (58, 13));
  g_autoptr (CaveRun) run = NULL;
  CaveWorld *world;
  double enemy_x, coin_x;

  toys_paint (dungeon, (CaveArea){ 30, 1, 1, 13 }, CAVE_TILE_WALL);
  toys_add_mover (dungeon, cave_cell (2, 8), cave_cell (20, 8), 5, 3);
  run = kit_start (dungeon);
  world = run->world;
  cave_enemy_add (world, g_intern_string ("gunner"), cave_cell (4, 7));
  cave_enemy_stun (world, world->enemies.at, 10);
  cave_pickup_add (world, cave_map_find (world->catalogue->items, g_intern_string ("coin")),
                   cave_vec (5, 7));
  world->pickups.at[0].is_falling = TRUE;

  kit_wait (run, 20);
  enemy_x = world->enemies.at[0].position.x;
  coin_x = world->pickups.at[0].position.x;
  kit_wait (run, 60);
  kit_assert_near (world->enemies.at[0].position.x, enemy_x + 3);
  kit_assert_near (world->pickups.at[0].position.x, coin_x + 3);
  g_assert_cmpfloat (world->enemies.at[0].position.y, <, 8);
}

static void
test_a_wired_platform_runs_while_it_is_on (void)
{
  CaveDungeon *dungeon = toys_new_hall (30, 14, cave_cell (2, 13));
  g_autoptr (CaveRun) run = NULL;
  double stopped_at;

  toys_add (dungeon, CAVE_OBJECT_PLATE, 5, 13, 1)->id = g_strdup ("a");
  toys_add_mover (dungeon, cave_cell (4, 5), cave_cell (24, 5), 2, 3)->when =
    g_strsplit ("a", ",", 0);
  run = kit_start (dungeon);
  kit_wait (run, 30);
  kit_assert_near (place_of_toy (run).x, 4);

  kit_hold (run, RIGHT, 60);
  stopped_at = place_of_toy (run).x;
  g_assert_cmpfloat_with_epsilon (stopped_at, 4.5, 0.06);
  kit_wait (run, 30);
  kit_assert_near (place_of_toy (run).x, stopped_at);
}

static void
test_a_ledge_crumbles_and_comes_back (void)
{
  CaveDungeon *dungeon = toys_new_hall (12, 8, cave_cell (5, 4));
  g_autoptr (CaveRun) run = NULL;

  toys_add (dungeon, CAVE_OBJECT_CRUMBLE, 4, 5, 3);
  run = kit_start (dungeon);
  while (!body_of (run)->stance.is_grounded)
    kit_wait (run, 1);

  g_assert_cmpint (count_events (run, kit_move (0, 0), 29, CAVE_EVENT_CRUMBLED), ==, 0);
  kit_assert_near (feet_of (run), 5);
  g_assert_cmpint (count_events (run, kit_move (0, 0), 1, CAVE_EVENT_CRUMBLED), ==, 1);
  g_assert_false (body_of (run)->stance.is_grounded);

  kit_wait (run, 30);
  kit_hold (run, JUMP, 60);
  kit_assert_near (feet_of (run), 8);
  kit_wait (run, 30);
  kit_hold (run, JUMP, 45);
  kit_assert_near (feet_of (run), 5);
}

static void
test_a_belt_adds_its_speed (void)
{
  for (int y = 7; y <= 8; y++)
    {
      CaveDungeon *dungeon = toys_new_hall (30, 8, cave_cell (15, 6));
      g_autoptr (CaveRun) run = NULL;
      double x;

      toys_add (dungeon, CAVE_OBJECT_CONVEYOR, 2, y, 26)->facing = CAVE_SIDE_LEFT;
      run = kit_start (dungeon);
      kit_wait (run, 30);
      x = body_of (run)->position.x;
      kit_wait (run, 60);
      kit_assert_near (body_of (run)->position.x, x - 3);

      kit_hold (run, RIGHT, 20);
      x = body_of (run)->position.x;
      kit_hold (run, RIGHT, 60);
      kit_assert_near (body_of (run)->position.x, x + 3);
    }
}

static void
test_a_spring_throws_the_player (void)
{
  CaveDungeon *dungeon = toys_new_hall (12, 14, cave_cell (5, 12));
  g_autoptr (CaveRun) run = NULL;
  double top = 14;

  toys_add (dungeon, CAVE_OBJECT_SPRING, 5, 13, 1);
  run = kit_start (dungeon);
  g_assert_cmpint (count_events (run, kit_move (0, 0), 20, CAVE_EVENT_SPRUNG), ==, 1);

  for (int tick = 0; tick < 50; tick++)
    {
      kit_wait (run, 1);
      top = MIN (top, feet_of (run));
    }

  g_assert_cmpfloat_with_epsilon (14 - top, 7.8, 0.2);
  g_assert_true (body_of (run)->stance.has_air_jump);
}

static void
test_a_refill_gives_a_dash_back_even_in_a_dash (void)
{
  for (int has_refill = FALSE; has_refill <= TRUE; has_refill++)
    {
      CaveDungeon *dungeon = toys_new_hall (20, 24, cave_cell (2, 2));
      g_autoptr (CaveRun) run = NULL;

      toys_add (dungeon, CAVE_OBJECT_REFILL, 4, has_refill ? 2 : 20, 1);
      run = kit_start (dungeon);
      g_assert_cmpint (count_events (run, DASH, 13, CAVE_EVENT_REFILLED), ==, has_refill);
      kit_wait (run, 1);
      g_assert_cmpint (count_events (run, DASH, 13, CAVE_EVENT_DASHED), ==, has_refill);
    }
}

static void
assert_is_in_no_wall (const CaveWorld *world, CaveVec position, double half)
{
  CaveVec reach = cave_vec (half - 1e-7, half - 1e-7);

  CAVE_FOREACH_CELL (cell, cave_area_between (cave_cell_at (cave_vec_sub (position, reach)),
                                              cave_cell_at (cave_vec_add (position, reach))))
    g_assert_false (cave_grid_is (world->terrain, cell, CAVE_TILES_SOLID));
}

static void
test_random_play_keeps_out_of_walls_and_resumes (void)
{
  for (guint64 seed = 1; seed <= KIT_ROUNDS (150); seed++)
    {
      CaveRandom random = cave_random_new (seed, 0);
      g_autoptr (CaveRun) run = kit_start (toys_new_random_box (&random));
      g_autoptr (CaveRun) resumed = NULL;
      CaveWorld *world = run->world;
      CaveCommand command = { 0 };

      cave_enemy_add (world, g_intern_string ("stalker"), world->spawn);
      for (int tick = 0; tick < 600 && cave_run_status (run) == CAVE_RUN_PLAYING; tick++)
        {
          if (tick % 100 == 37)
            {
              g_clear_pointer (&resumed, cave_run_free);
              resumed = kit_save_and_load (run);
            }

          kit_fidget (&command, &random);
          kit_hold (run, command, 1);
          assert_is_in_no_wall (world, cave_vec (body_of (run)->position.x, feet_of (run) - 0.4),
                                0.4);
          for (int i = 0; i < world->enemies.count; i++)
            assert_is_in_no_wall (world, world->enemies.at[i].position,
                                  cave_enemy_kind_wall_radius (world->enemies.at[i].kind));

          if (resumed == NULL)
            continue;

          kit_hold (resumed, command, 1);
          g_assert_cmphex (cave_run_hash (resumed), ==, cave_run_hash (run));
        }
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_rider_stays_put_whichever_way_it_goes);
  KIT_ADD (test_a_platform_loops_through_its_stops_at_its_speed);
  KIT_ADD (test_a_jump_gains_from_a_rise_and_loses_nothing_to_a_descent);
  KIT_ADD (test_a_tap_drops_through_it);
  KIT_ADD (test_walls_and_ceilings_brush_a_rider_off);
  KIT_ADD (test_it_carries_enemies_and_loot);
  KIT_ADD (test_a_wired_platform_runs_while_it_is_on);
  KIT_ADD (test_a_ledge_crumbles_and_comes_back);
  KIT_ADD (test_a_belt_adds_its_speed);
  KIT_ADD (test_a_spring_throws_the_player);
  KIT_ADD (test_a_refill_gives_a_dash_back_even_in_a_dash);
  KIT_ADD (test_random_play_keeps_out_of_walls_and_resumes);
  return g_test_run ();
}
