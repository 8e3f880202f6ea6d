/* What the search, the check and the bot make of things that move. */
#include "analyze/check.h"
#include "bot/bot.h"
#include "sim/search/climb.h"
#include "sim/world-private.h"
#include "toys.h"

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
  CaveDungeon *dungeon = toys_new_hall (60, 12, cave_cell (2, 11));

  toys_paint (dungeon, (CaveArea){ 5, 12, 50, 1 }, CAVE_TILE_OPEN);
  toys_add (dungeon, CAVE_OBJECT_EXIT, 57, 11, 1);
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
        toys_add (dungeon, stones[i], x, 10, 1);

      assert_can_be_finished (dungeon);
    }

  /* It starts at the far side, so the player has to wait. */
  dungeon = new_chasm ();
  toys_add_mover (dungeon, cave_cell (52, 12), cave_cell (5, 12), 2, 4);
  assert_can_be_finished (dungeon);
}

static void
test_a_wait_is_taken_where_it_is_safe (void)
{
  CaveDungeon *dungeon = new_chasm ();

  toys_add (dungeon, CAVE_OBJECT_CRUMBLE, 12, 12, 2);
  toys_add (dungeon, CAVE_OBJECT_CRUMBLE, 20, 12, 2);
  toys_add_mover (dungeon, cave_cell (52, 12), cave_cell (29, 12), 2, 2);
  assert_can_be_finished (dungeon);

  /* The two are out of step. */
  dungeon = new_chasm ();
  toys_add_mover (dungeon, cave_cell (5, 12), cave_cell (22, 12), 2, 4);
  toys_add_mover (dungeon, cave_cell (30, 12), cave_cell (52, 12), 2, 3);
  assert_can_be_finished (dungeon);
}

static void
test_only_what_no_timing_could_cross_is_impossible (void)
{
  CaveDungeon *dungeon = new_chasm ();

  toys_add_mover (dungeon, cave_cell (5, 12), cave_cell (15, 12), 2, 3);
  assert_problems (dungeon, "exit-unreachable ");

  /* The two keep 25 tiles apart, though their routes all but meet. */
  dungeon = new_chasm ();
  toys_add_mover (dungeon, cave_cell (5, 12), cave_cell (25, 12), 2, 3);
  toys_add_mover (dungeon, cave_cell (32, 12), cave_cell (52, 12), 2, 3);
  assert_problems (dungeon, "exit-undecided ");
}

static void
test_slips_with_toys (void)
{
  CaveDungeon *dungeon = toys_new_hall (20, 8, cave_cell (5, 3));

  toys_paint (dungeon, (CaveArea){ 4, 8, 3, 1 }, CAVE_TILE_OPEN);
  toys_add (dungeon, CAVE_OBJECT_EXIT, 17, 7, 1);
  assert_problems (cave_record_copy (dungeon), "deadly-fall ");

  toys_add (dungeon, CAVE_OBJECT_MOVER, 4, 5, 3);
  toys_add_mover (dungeon, cave_cell (10, 5), cave_cell (10, 8), 2, 3);
  toys_add (dungeon, CAVE_OBJECT_CONVEYOR, 13, 8, 2)->facing = CAVE_SIDE_UP;
  assert_problems (dungeon, "route-missing route-blocked conveyor-still ");
}

/* From a world that has been played a while, so that its toys are under way. */
static void
test_every_route_that_is_found_is_real (void)
{
  int n_routes = 0, n_rides = 0;

  for (guint64 seed = 1; seed <= KIT_ROUNDS (60); seed++)
    {
      CaveRandom random = cave_random_new (seed, 1);
      g_autoptr (CaveRun) run = kit_start (toys_new_random_box (&random));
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
              has_ridden |=
                cave_toy_under_player (&physics, &copy->world->players.at->body) != NULL;
            }

          g_assert_true (cave_cell_equal (cave_cell_at (copy->world->players.at->body.position),
                                          flood->reached[i]));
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
      g_autoptr (CaveDungeon) dungeon = toys_new_random_box (&random);
      CaveCell spawn = cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_SPAWN)->cell;
      CaveCell furthest = spawn;
      g_autoptr (GPtrArray) problems = NULL;

      for (int try = 0; try < 20; try++)
        {
          g_autoptr (CaveRun) run = kit_start (cave_record_copy (dungeon));
          CaveCommand command = { 0 };

          for (int tick = 0; tick < 900 && cave_run_status (run) == CAVE_RUN_PLAYING; tick++)
            {
              CaveCell cell = cave_cell_at (run->world->players.at->body.position);

              if (cave_grid_contains (run->world->floor->tiles, cell) &&
                  cave_grid_get (run->world->terrain, cell) == CAVE_TILE_OPEN &&
                  cave_cell_distance (cell, spawn) > cave_cell_distance (furthest, spawn))
                furthest = cell;

              kit_fidget (&command, &random);
              kit_hold (run, command, 1);
            }
        }

      toys_add (dungeon, CAVE_OBJECT_EXIT, furthest.x, furthest.y, 1);
      problems = cave_check_dungeon (dungeon);
      for (guint i = 0; i < problems->len; i++)
        g_assert_cmpstr (((const CaveProblem *) problems->pdata[i])->code, !=, "exit-unreachable");
    }
}

static void
test_a_floor_has_only_so_many (void)
{
  CaveDungeon *dungeon = toys_new_hall (20, 8, cave_cell (2, 7));

  toys_add (dungeon, CAVE_OBJECT_EXIT, 4, 7, 1);
  for (int i = 0; i < CAVE_MOST_TOYS; i++)
    toys_add (dungeon, CAVE_OBJECT_REFILL, 17, 1, 1);

  assert_problems (cave_record_copy (dungeon), "");
  toys_add (dungeon, CAVE_OBJECT_REFILL, 17, 1, 1);
  assert_problems (dungeon, "too-many-toys ");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_each_toy_makes_a_way_for_the_check_and_the_bot);
  KIT_ADD (test_a_wait_is_taken_where_it_is_safe);
  KIT_ADD (test_only_what_no_timing_could_cross_is_impossible);
  KIT_ADD (test_slips_with_toys);
  KIT_ADD (test_every_route_that_is_found_is_real);
  KIT_ADD (test_what_play_can_reach_is_never_called_impossible);
  KIT_ADD (test_a_floor_has_only_so_many);
  return g_test_run ();
}
