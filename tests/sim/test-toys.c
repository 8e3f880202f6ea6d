/* Moving platforms, crumbling ledges, conveyors, springs and refills: in play, to the search, to
 * the check and to the bot. */
#include "analyze/check.h"
#include "bot/bot.h"
#include "kit.h"
#include "sim/search/climb.h"
#include "sim/world-private.h"

#define RIGHT kit_move (1, 0)
#define DOWN kit_move (0, 1)
#define JUMP kit_press (0, 0, CAVE_BUTTON_JUMP)
#define DASH kit_press (1, 0, CAVE_BUTTON_DASH)

/* A hall with walls of ice. The top of its ground, if it has any, is at `height`. */
static CaveDungeon *
new_hall (int width, int height, CaveCell spawn)
{
  CaveDungeon *dungeon = cave_dungeon_new (NULL);
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);

  floor->view = CAVE_VIEW_SIDE;
  floor->tiles = cave_grid_new (width, height + 1, CAVE_TILE_ICE);
  cave_grid_fill (floor->tiles, (CaveArea){ 1, 1, width - 2, height - 1 }, CAVE_TILE_OPEN);
  cave_grid_fill (floor->tiles, (CaveArea){ 0, height, width, 1 }, CAVE_TILE_WALL);
  cave_floor_add (floor, CAVE_OBJECT_SPAWN, spawn);
  g_ptr_array_add (dungeon->floors, floor);
  return dungeon;
}

static void
paint (CaveDungeon *dungeon, CaveArea area, CaveTile tile)
{
  cave_grid_fill (cave_dungeon_floor (dungeon, 1)->tiles, area, tile);
}

static CaveObject *
add (CaveDungeon *dungeon, CaveObjectType type, int x, int y, int width)
{
  CaveObject *object = cave_floor_add (cave_dungeon_floor (dungeon, 1), type, cave_cell (x, y));

  cave_object_set_area (object, (CaveArea){ x, y, width, 1 });
  return object;
}

static CaveObject *
add_mover (CaveDungeon *dungeon, CaveCell from, CaveCell to, int width, double speed)
{
  CaveObject *mover = add (dungeon, CAVE_OBJECT_MOVER, from.x, from.y, width);

  mover->route = cave_route_new (&to, 1);
  mover->speed = speed;
  return mover;
}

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
  CaveDungeon *dungeon = new_hall (30, 24, cave_cell (6, 9));
  CaveRun *run;

  add_mover (dungeon, cave_cell (4, 10), to, 5, speed);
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
      CaveDungeon *dungeon = new_hall (30, 14, cave_cell (6, 9));
      g_autoptr (CaveRun) run = NULL;

      paint (dungeon, (CaveArea){ 1, 6, 12, 1 }, CAVE_TILE_WALL);
      paint (dungeon, (CaveArea){ 12, 6, 1, 4 }, CAVE_TILE_WALL);
      add_mover (dungeon, cave_cell (5, 10), rises ? cave_cell (5, 2) : cave_cell (20, 10), 3, 4);
      run = kit_start (dungeon);
      kit_wait (run, 170);
      kit_assert_near (feet_of (run), 14);
      kit_assert_near (body_of (run)->position.x, rises ? 6.5 : 11.6);
    }
}

static void
test_it_carries_enemies_and_loot (void)
{
  CaveDungeon *dungeon = new_hall (60, 14, cave_cell (58, 13));
  g_autoptr (CaveRun) run = NULL;
  CaveWorld *world;
  double enemy_x, coin_x;

  paint (dungeon, (CaveArea){ 30, 1, 1, 13 }, CAVE_TILE_WALL);
  add_mover (dungeon, cave_cell (2, 8), cave_cell (20, 8), 5, 3);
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
  CaveDungeon *dungeon = new_hall (30, 14, cave_cell (2, 13));
  g_autoptr (CaveRun) run = NULL;
  double stopped_at;

  add (dungeon, CAVE_OBJECT_PLATE, 5, 13, 1)->id = g_strdup ("a");
  add_mover (dungeon, cave_cell (4, 5), cave_cell (24, 5), 2, 3)->when = g_strsplit ("a", ",", 0);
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
  CaveDungeon *dungeon = new_hall (12, 8, cave_cell (5, 4));
  g_autoptr (CaveRun) run = NULL;

  add (dungeon, CAVE_OBJECT_CRUMBLE, 4, 5, 3);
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
      CaveDungeon *dungeon = new_hall (30, 8, cave_cell (15, 6));
      g_autoptr (CaveRun) run = NULL;
      double x;

      add (dungeon, CAVE_OBJECT_CONVEYOR, 2, y, 26)->facing = CAVE_SIDE_LEFT;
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
  CaveDungeon *dungeon = new_hall (12, 14, cave_cell (5, 12));
  g_autoptr (CaveRun) run = NULL;
  double top = 14;

  add (dungeon, CAVE_OBJECT_SPRING, 5, 13, 1);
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
      CaveDungeon *dungeon = new_hall (20, 24, cave_cell (2, 2));
      g_autoptr (CaveRun) run = NULL;

      add (dungeon, CAVE_OBJECT_REFILL, 4, has_refill ? 2 : 20, 1);
      run = kit_start (dungeon);
      g_assert_cmpint (count_events (run, DASH, 13, CAVE_EVENT_REFILLED), ==, has_refill);
      kit_wait (run, 1);
      g_assert_cmpint (count_events (run, DASH, 13, CAVE_EVENT_DASHED), ==, has_refill);
    }
}

/* The codes of its problems, with a space after each. Takes the dungeon. */
static void
assert_problems (CaveDungeon *dungeon, const char *expected)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  g_autoptr (GString) codes = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (codes, "%s ", ((const CaveProblem *) problems->pdata[i])->code);

  g_assert_cmpstr (codes->str, ==, expected);
  cave_record_free (dungeon);
}

/* The exit lies beyond 50 tiles of nothing, from 5 to 54. */
static CaveDungeon *
new_chasm (void)
{
  CaveDungeon *dungeon = new_hall (60, 12, cave_cell (2, 11));

  paint (dungeon, (CaveArea){ 5, 12, 50, 1 }, CAVE_TILE_OPEN);
  add (dungeon, CAVE_OBJECT_EXIT, 57, 11, 1);
  return dungeon;
}

static void
assert_can_be_finished (CaveDungeon *dungeon)
{
  g_autoptr (CaveRun) run = kit_start (cave_record_copy (dungeon));
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);

  assert_problems (dungeon, "");
  while (run->tick < 3600 && cave_run_status (run) == CAVE_RUN_PLAYING)
    kit_hold (run, cave_bot_decide (bot, run->world), 1);

  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
}

static void
test_each_toy_makes_a_way_for_the_check_and_the_bot (void)
{
  static const CaveObjectType stones[] = { CAVE_OBJECT_CRUMBLE, CAVE_OBJECT_CONVEYOR,
                                           CAVE_OBJECT_SPRING, CAVE_OBJECT_REFILL };
  CaveDungeon *dungeon;

  assert_problems (new_chasm (), "exit-unreachable ");

  for (guint i = 0; i < G_N_ELEMENTS (stones); i++)
    {
      dungeon = new_chasm ();
      for (int x = 12; x < 54; x += 8)
        add (dungeon, stones[i], x, 10, 1);

      assert_can_be_finished (dungeon);
    }

  /* It starts at the far side, so the player has to wait. */
  dungeon = new_chasm ();
  add_mover (dungeon, cave_cell (52, 12), cave_cell (5, 12), 2, 4);
  assert_can_be_finished (dungeon);
}

static void
test_a_wait_is_taken_where_it_is_safe (void)
{
  CaveDungeon *dungeon = new_chasm ();

  add (dungeon, CAVE_OBJECT_CRUMBLE, 12, 12, 2);
  add (dungeon, CAVE_OBJECT_CRUMBLE, 20, 12, 2);
  add_mover (dungeon, cave_cell (52, 12), cave_cell (29, 12), 2, 2);
  assert_can_be_finished (dungeon);

  /* The two are out of step. */
  dungeon = new_chasm ();
  add_mover (dungeon, cave_cell (5, 12), cave_cell (22, 12), 2, 4);
  add_mover (dungeon, cave_cell (30, 12), cave_cell (52, 12), 2, 3);
  assert_can_be_finished (dungeon);
}

static void
test_only_what_no_timing_could_cross_is_impossible (void)
{
  CaveDungeon *dungeon = new_chasm ();

  add_mover (dungeon, cave_cell (5, 12), cave_cell (15, 12), 2, 3);
  assert_problems (dungeon, "exit-unreachable ");

  /* The two keep 25 tiles apart, though their routes all but meet. */
  dungeon = new_chasm ();
  add_mover (dungeon, cave_cell (5, 12), cave_cell (25, 12), 2, 3);
  add_mover (dungeon, cave_cell (32, 12), cave_cell (52, 12), 2, 3);
  assert_problems (dungeon, "exit-undecided ");
}

static void
test_slips_with_toys (void)
{
  CaveDungeon *dungeon = new_hall (20, 8, cave_cell (5, 3));

  paint (dungeon, (CaveArea){ 4, 8, 3, 1 }, CAVE_TILE_OPEN);
  add (dungeon, CAVE_OBJECT_EXIT, 17, 7, 1);
  assert_problems (cave_record_copy (dungeon), "deadly-fall ");

  add (dungeon, CAVE_OBJECT_MOVER, 4, 5, 3);
  add_mover (dungeon, cave_cell (10, 5), cave_cell (10, 8), 2, 3);
  add (dungeon, CAVE_OBJECT_CONVEYOR, 13, 8, 2)->facing = CAVE_SIDE_UP;
  assert_problems (dungeon, "route-missing route-blocked conveyor-still ");
}

static CaveCell
random_cell (CaveRandom *random, const CaveGrid *tiles)
{
  int x = cave_random_between (random, 1, tiles->width - 2);

  return cave_cell (x, cave_random_between (random, 1, tiles->height - 1));
}

static CaveDungeon *
new_toy_box (CaveRandom *random)
{
  static const CaveObjectType types[] = { CAVE_OBJECT_MOVER,    CAVE_OBJECT_MOVER,
                                          CAVE_OBJECT_CRUMBLE,  CAVE_OBJECT_CRUMBLE,
                                          CAVE_OBJECT_CONVEYOR, CAVE_OBJECT_SPRING,
                                          CAVE_OBJECT_REFILL };
  CaveDungeon *dungeon = kit_random_side (random, 26, 14);
  const CaveGrid *tiles = cave_dungeon_floor (dungeon, 1)->tiles;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (types); i++)
    {
      CaveCell cell = random_cell (random, tiles);
      CaveCell stops[] = { random_cell (random, tiles), cell };
      CaveObject *toy = add (dungeon, types[i % G_N_ELEMENTS (types)], cell.x, cell.y,
                             cave_random_between (random, 1, 4));

      stops[1].x = cave_random_between (random, 0, 25);
      if (cave_object_is (toy, CAVE_TRAIT_ROUTE))
        toy->route = cave_route_new (stops, cave_random_between (random, 1, 2));
      if (cave_object_is (toy, CAVE_TRAIT_FACES) && cave_random_below (random, 2) == 0)
        toy->facing = CAVE_SIDE_LEFT;
      if (cave_object_is (toy, CAVE_TRAIT_ROUTE | CAVE_TRAIT_FACES))
        toy->speed = cave_random_between (random, 1, 12);
    }

  return dungeon;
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
      g_autoptr (CaveRun) run = kit_start (new_toy_box (&random));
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

/* From a world that has been played a while, so that its toys are under way. */
static void
test_every_route_that_is_found_is_real (void)
{
  int n_routes = 0, n_rides = 0;

  for (guint64 seed = 1; seed <= KIT_ROUNDS (60); seed++)
    {
      CaveRandom random = cave_random_new (seed, 1);
      g_autoptr (CaveRun) run = kit_start (new_toy_box (&random));
      const CavePlayer *player = run->world->players.at;
      g_autoptr (CaveFlood) flood = cave_flood_new (run->world->terrain);
      g_autoptr (CaveClimb) climb = NULL;
      CaveCommand command = { 0 };
      gint64 budget = 200000;

      for (guint64 tick = 0; tick < seed && cave_run_status (run) == CAVE_RUN_PLAYING; tick++)
        {
          kit_fidget (&command, &random);
          kit_hold (run, command, 1);
        }

      if (cave_run_status (run) != CAVE_RUN_PLAYING)
        continue;

      cave_flood_start (flood, cave_cell_at (player->body.position));
      climb = cave_climb_new (cave_platforming_new (cave_world_physics (run->world),
                                                    player->character, cave_player_speed (player)),
                              &player->body, flood, &budget);
      while (cave_climb_advance (climb))
        continue;

      for (int i = flood->n_reached - 1; i > 0; i -= 12, n_routes++)
        {
          g_autoptr (GArray) route = cave_climb_route (climb, flood->reached[i]);
          g_autoptr (CaveRun) copy = kit_save_and_load (run);
          CavePhysics physics = cave_world_physics (copy->world);
          gboolean has_ridden = FALSE;

          for (guint tick = 0; tick < route->len; tick++)
            {
              g_assert_cmpint (cave_run_status (copy), ==, CAVE_RUN_PLAYING);
              copy->world->players.at[0].hero.trap_boots = TRUE;
              kit_hold (copy, g_array_index (route, CaveCommand, tick), 1);
              has_ridden |= cave_toy_under_player (&physics, body_of (copy)) != NULL;
            }

          g_assert_true (
            cave_cell_equal (cave_cell_at (body_of (copy)->position), flood->reached[i]));
          n_rides += has_ridden;
        }
    }

  g_assert_cmpint (n_routes, >, KIT_ROUNDS (400));
  g_assert_cmpint (n_rides, >, n_routes / 5);
}

/* The exit is put where random play got furthest. */
static void
test_what_play_can_reach_is_never_called_impossible (void)
{
  for (guint64 seed = 1; seed <= KIT_ROUNDS (10); seed++)
    {
      CaveRandom random = cave_random_new (seed, 2);
      g_autoptr (CaveDungeon) dungeon = new_toy_box (&random);
      CaveCell spawn = cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_SPAWN)->cell;
      CaveCell furthest = spawn;
      g_autoptr (GPtrArray) problems = NULL;

      for (int try = 0; try < 20; try++)
        {
          g_autoptr (CaveRun) run = kit_start (cave_record_copy (dungeon));
          CaveCommand command = { 0 };

          for (int tick = 0; tick < 900 && cave_run_status (run) == CAVE_RUN_PLAYING; tick++)
            {
              CaveCell cell = cave_cell_at (body_of (run)->position);

              if (cave_grid_contains (run->world->floor->tiles, cell) &&
                  cave_grid_get (run->world->terrain, cell) == CAVE_TILE_OPEN &&
                  cave_cell_distance (cell, spawn) > cave_cell_distance (furthest, spawn))
                furthest = cell;

              kit_fidget (&command, &random);
              kit_hold (run, command, 1);
            }
        }

      add (dungeon, CAVE_OBJECT_EXIT, furthest.x, furthest.y, 1);
      problems = cave_check_dungeon (dungeon);
      for (guint i = 0; i < problems->len; i++)
        g_assert_cmpstr (((const CaveProblem *) problems->pdata[i])->code, !=, "exit-unreachable");
    }
}

static void
test_a_floor_has_only_so_many (void)
{
  CaveDungeon *dungeon = new_hall (20, 8, cave_cell (2, 7));

  add (dungeon, CAVE_OBJECT_EXIT, 4, 7, 1);
  for (int i = 0; i < CAVE_MOST_TOYS; i++)
    add (dungeon, CAVE_OBJECT_REFILL, 17, 1, 1);

  assert_problems (cave_record_copy (dungeon), "");
  add (dungeon, CAVE_OBJECT_REFILL, 17, 1, 1);
  assert_problems (dungeon, "too-many-toys ");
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
  KIT_ADD (test_each_toy_makes_a_way_for_the_check_and_the_bot);
  KIT_ADD (test_a_wait_is_taken_where_it_is_safe);
  KIT_ADD (test_only_what_no_timing_could_cross_is_impossible);
  KIT_ADD (test_slips_with_toys);
  KIT_ADD (test_random_play_keeps_out_of_walls_and_resumes);
  KIT_ADD (test_every_route_that_is_found_is_real);
  KIT_ADD (test_what_play_can_reach_is_never_called_impossible);
  KIT_ADD (test_a_floor_has_only_so_many);
  return g_test_run ();
}
