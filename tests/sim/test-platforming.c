/* The player's movement in the side view. */
#include "kit.h"

#define JUMP CAVE_BUTTON_JUMP
#define DASH CAVE_BUTTON_DASH
#define SKY "....................|....................|....................|....................|"
#define HALL SKY SKY "..S................."
#define GROUND 9.6

static const CaveBody *
player_of (const CaveRun *run)
{
  return &run->world->players.at[0].body;
}

/* How far above where it began the player gets while the command is held. */
static double
rise_while (CaveRun *run, CaveCommand command, int ticks)
{
  double start = player_of (run)->position.y, least = start;

  for (int i = 0; i < ticks; i++)
    {
      cave_run_step (run, &command);
      least = MIN (least, player_of (run)->position.y);
    }

  return start - least;
}

/* Lets go of Jump for a tick and presses it. Returns whether the player took off. */
static gboolean
jumps (CaveRun *run, double x)
{
  double speed;

  kit_hold (run, kit_move (x, 0), 1);
  speed = player_of (run)->velocity.y;
  kit_hold (run, kit_press (x, 0, JUMP), 1);
  return player_of (run)->velocity.y < speed - 1 && player_of (run)->velocity.y < -10;
}

static void
test_a_run_gathers_speed_and_stops (void)
{
  g_autoptr (CaveRun) run = kit_start_side (HALL, NULL);

  kit_assert_near (player_of (run)->position.y, GROUND);
  kit_hold (run, kit_move (1, 0), 2);
  g_assert_cmpfloat (player_of (run)->velocity.x, >, 0);
  g_assert_cmpfloat (player_of (run)->velocity.x, <, 3);
  kit_hold (run, kit_move (1, -1), 6);
  kit_assert_near (player_of (run)->velocity.x, 6);
  kit_wait (run, 1);
  g_assert_cmpfloat (player_of (run)->velocity.x, >, 0);
  kit_wait (run, 3);
  g_assert_cmpfloat (player_of (run)->velocity.x, ==, 0);
}

static void
test_ice_is_slow_to_start_and_to_stop (void)
{
  g_autoptr (CaveRun) run = kit_start_side ("S...................|********************", NULL);
  double start;

  kit_assert_near (player_of (run)->position.y, 1.6);
  kit_hold (run, kit_move (1, 0), 10);
  g_assert_cmpfloat (player_of (run)->velocity.x, <, 2);
  kit_hold (run, kit_move (1, 0), 30);
  start = player_of (run)->position.x;
  kit_wait (run, 90);
  g_assert_cmpfloat_with_epsilon (player_of (run)->position.x - start, 3.25, 0.1);
}

static void
test_a_jump_rises_for_as_long_as_it_is_held (void)
{
  double last = 0;

  for (int ticks = 1; ticks <= 25; ticks += 6)
    {
      g_autoptr (CaveRun) run = kit_start_side (HALL, NULL);
      double rise = rise_while (run, kit_press (0, 0, JUMP), ticks);

      rise += rise_while (run, kit_move (0, 0), 60);
      g_assert_cmpfloat (rise, >, last);
      g_assert_true (ticks > 1 || rise < 1);
      last = rise;
    }

  g_assert_cmpfloat_with_epsilon (last, 3.5, 0.05);
}

static void
test_landing_gives_two_jumps (void)
{
  g_autoptr (CaveRun) run = kit_start_side (HALL, NULL);

  for (int round = 0; round < 2; round++)
    {
      kit_hold (run, kit_press (0, 0, JUMP), 24);
      g_assert_true (jumps (run, 0));
      kit_hold (run, kit_press (0, 0, JUMP), 21);
      g_assert_cmpfloat_with_epsilon (GROUND - player_of (run)->position.y, 6.25, 0.1);
      g_assert_false (jumps (run, 0));

      /* Holding the key through the landing is no press. */
      kit_hold (run, kit_press (0, 0, JUMP), 60);
      kit_assert_near (player_of (run)->position.y, GROUND);
      kit_wait (run, 1);
    }
}

static void
test_gravity_is_the_floors (void)
{
  CaveDungeon *dungeon = kit_side_sketch (HALL, NULL);
  g_autoptr (CaveRun) run = NULL;

  cave_dungeon_floor (dungeon, 1)->gravity = 25;
  run = kit_start (dungeon);
  kit_wait (run, 10);
  g_assert_cmpfloat_with_epsilon (rise_while (run, kit_press (0, 0, JUMP), 90), 7.2, 0.1);
}

/* The jumps that are left to one who presses first this many ticks after running off an edge. */
static int
count_jumps_after_an_edge (int delay)
{
  g_autoptr (CaveRun) run = kit_start_side (
    SKY "S...................|##..................|" SKY SKY "....................", NULL);
  int count = 0;

  while (player_of (run)->stance.is_grounded)
    kit_hold (run, kit_move (1, 0), 1);

  kit_hold (run, kit_move (1, 0), delay - 2);

  for (; jumps (run, 1); count++)
    kit_hold (run, kit_press (1, 0, JUMP), 15);

  return count;
}

static void
test_an_edge_gives_a_tenth_of_a_second (void)
{
  g_assert_cmpint (count_jumps_after_an_edge (6), ==, 2);
  g_assert_cmpint (count_jumps_after_an_edge (7), ==, 1);
}

/* Whether a press this many ticks before the landing of a spent double jump gives a jump. */
static gboolean
is_buffered (int early)
{
  int flight = 0;

  for (int round = 0;; round++)
    {
      g_autoptr (CaveRun) run = kit_start_side (HALL, NULL);

      kit_hold (run, kit_press (0, 0, JUMP), 15);
      g_assert_true (jumps (run, 0));

      if (round == 1)
        {
          kit_wait (run, flight - early);
          kit_hold (run, kit_press (0, 0, JUMP), early + 2);
          return player_of (run)->velocity.y < 0;
        }

      for (; !player_of (run)->stance.is_grounded; flight++)
        kit_wait (run, 1);
    }
}

static void
test_a_press_is_kept_for_a_tenth_of_a_second (void)
{
  g_assert_true (is_buffered (6));
  g_assert_false (is_buffered (7));
}

static void
test_a_press_just_above_the_ground_spares_the_air_jump (void)
{
  g_autoptr (CaveRun) run = kit_start_side (HALL, NULL);

  kit_hold (run, kit_press (0, 0, JUMP), 25);

  while (player_of (run)->position.y < GROUND - 0.6)
    kit_wait (run, 1);

  kit_hold (run, kit_press (0, 0, JUMP), 20);
  g_assert_true (jumps (run, 0));
}

static void
test_a_jump_goes_round_a_corner_that_it_barely_catches (void)
{
  static const double places[] = { 2.15, 2.05 };

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (CaveRun) run = kit_start_side ("...|...|#..|...|.S.", NULL);

      run->world->players.at[0].body.position.x = places[i];
      g_assert_cmpint (rise_while (run, kit_press (0, 0, JUMP), 30) > 3, ==, i == 0);
      kit_assert_near (player_of (run)->position.x, i == 0 ? 2.4 : 2.05);
    }
}

static void
test_a_wall_slows_a_fall_and_gives_back_one_jump (void)
{
  for (int lets_go = 0; lets_go <= 1; lets_go++)
    {
      g_autoptr (CaveRun) run =
        kit_start_side (SKY "S...................|" SKY SKY SKY "....................", NULL);

      kit_hold (run, kit_move (-1, 0), 30);
      kit_assert_near (player_of (run)->velocity.y, 3);

      if (lets_go)
        kit_hold (run, kit_move (1, 0), 12);

      g_assert_true (jumps (run, lets_go ? 1 : -1));
      g_assert_cmpfloat (player_of (run)->velocity.x, >=, 6);
      kit_hold (run, kit_press (1, 0, JUMP), 20);
      g_assert_false (jumps (run, 1));
    }
}

static void
test_wall_jumps_climb_rock_and_not_ice (void)
{
  for (int is_ice = 0; is_ice <= 1; is_ice++)
    {
      CaveDungeon *dungeon = kit_side_sketch (SKY SKY SKY SKY ".S..................", NULL);
      g_autoptr (CaveRun) run = NULL;
      double highest = G_MAXDOUBLE;

      cave_grid_fill (cave_dungeon_floor (dungeon, 1)->tiles, (CaveArea){ 1, 1, 1, 17 },
                      is_ice ? CAVE_TILE_ICE : CAVE_TILE_WALL);
      run = kit_start (dungeon);

      for (int tick = 0; tick < 400; tick++)
        {
          kit_hold (run, kit_press (-1, 0, tick % 28 > 0 ? JUMP : 0), 1);
          highest = MIN (highest, player_of (run)->position.y);
        }

      g_assert_true (is_ice ? highest > 11 : highest < 2);
    }
}

static void
test_a_crouch_halves_height_and_speed (void)
{
  g_autoptr (CaveRun) run = kit_start_side (">.........S.........", NULL);

  kit_hold (run, kit_move (0, 1), 240);
  kit_assert_near (player_of (run)->position.y, 1.8);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
  kit_hold (run, kit_move (1, 1), 10);
  kit_assert_near (player_of (run)->velocity.x, 3);
  kit_wait (run, 90);
  kit_assert_near (player_of (run)->position.y, 1.6);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 90);
}

static void
test_a_ledge_holds_only_from_above (void)
{
  g_autoptr (CaveRun) run = kit_start_side ("...|...|---|...|.S.", NULL);

  kit_hold (run, kit_press (0, 0, JUMP), 60);
  kit_assert_near (player_of (run)->position.y, 2.6);
  kit_hold (run, kit_move (0, 1), 2);
  kit_wait (run, 40);
  kit_assert_near (player_of (run)->position.y, 5.6);
}

static void
test_a_dash_is_level_and_comes_back_on_landing (void)
{
  g_autoptr (CaveRun) run = kit_start_side (SKY SKY SKY SKY ".S..................", NULL);
  CaveVec start;

  kit_hold (run, kit_press (0, 0, JUMP), 15);
  start = player_of (run)->position;
  kit_hold (run, kit_press (0, -1, DASH), 12);
  kit_assert_near (player_of (run)->position.x, start.x + 3);
  kit_assert_near (player_of (run)->position.y, start.y);

  /* Longer than its cooldown, in the air. */
  g_assert_true (jumps (run, 0));
  kit_hold (run, kit_press (0, 0, JUMP), 40);
  kit_hold (run, kit_press (0, 0, DASH), 1);
  g_assert_false (player_of (run)->dashed);

  while (!player_of (run)->stance.is_grounded)
    kit_wait (run, 1);

  start = player_of (run)->position;
  kit_hold (run, kit_press (0, 0, DASH), 100);
  g_assert_cmpfloat_with_epsilon (player_of (run)->position.x, start.x + 3.1, 0.1);
}

static void
test_a_dash_on_the_ground_waits_for_its_cooldown (void)
{
  g_autoptr (CaveRun) run = kit_start_side (HALL, NULL);

  kit_hold (run, kit_press (0, 0, DASH), 1);
  kit_wait (run, 20);
  kit_hold (run, kit_press (0, 0, DASH), 27);
  g_assert_false (player_of (run)->dashed);
  kit_hold (run, kit_press (0, 0, DASH), 1);
  g_assert_true (player_of (run)->dashed);
}

static void
test_lava_and_pits_kill_and_spikes_hurt (void)
{
  g_autoptr (CaveRun) lava = kit_start_side ("S.!..", NULL);
  g_autoptr (CaveRun) dashed = kit_start_side ("S.!..", NULL);
  g_autoptr (CaveRun) spikes = kit_start_side ("S.^..", NULL);
  g_autoptr (CaveRun) pit =
    kit_start (kit_dig_pit (kit_side_sketch ("S.........|##........", NULL)));

  kit_hold (lava, kit_move (1, 0), 60);
  kit_hold (dashed, kit_press (1, 0, DASH), 60);
  kit_hold (spikes, kit_move (1, 0), 60);
  kit_hold (pit, kit_move (1, 0), 60);
  g_assert_cmpint (cave_run_status (lava), ==, CAVE_RUN_DEAD);
  g_assert_cmpfloat (dashed->world->players.at[0].hero.health, ==, 100);
  g_assert_cmpfloat (spikes->world->players.at[0].hero.health, ==, 94);
  g_assert_cmpint (cave_run_status (pit), ==, CAVE_RUN_DEAD);
  g_assert_cmpfloat (player_of (pit)->position.y, >=, 5);
}

static void
test_ice_stops_shots_and_ledges_do_not (void)
{
  g_autoptr (CaveRun) run = kit_start_side ("x.*.S.-.x", KIT_X ("dummy", ""));

  kit_hold (run, kit_fire (-1, 0), 1);
  kit_wait (run, 30);
  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, 30);
  g_assert_cmpfloat (run->world->enemies.at[0].health, ==, 100);
  g_assert_cmpfloat (run->world->enemies.at[1].health, ==, 75);
}

static void
test_a_dash_on_the_ground_leaves_one_for_the_next_jump (void)
{
  g_autoptr (CaveRun) run = kit_start_side (HALL, NULL);

  kit_hold (run, kit_press (0, 0, DASH), 1);
  kit_wait (run, 30);
  kit_hold (run, kit_press (0, 0, JUMP), 22);
  kit_hold (run, kit_press (0, 0, DASH), 1);
  g_assert_true (player_of (run)->dashed);

  /* A tap just before the landing waits for it. */
  while (player_of (run)->position.y < GROUND - 0.8)
    kit_wait (run, 1);

  kit_hold (run, kit_press (0, 0, DASH), 1);
  g_assert_false (player_of (run)->dashed);
  kit_wait (run, 6);
  g_assert_true (player_of (run)->dashed);
}

static void
test_a_dash_from_a_slide_leaves_the_wall (void)
{
  for (int lets_go = 0; lets_go <= 1; lets_go++)
    {
      g_autoptr (CaveRun) run =
        kit_start_side ("S...................|" SKY SKY "....................", NULL);

      kit_hold (run, kit_move (-1, 0), 20);
      kit_wait (run, 3 * lets_go);
      kit_hold (run, kit_press (lets_go - 1, 0, DASH), 12);
      kit_assert_near (player_of (run)->position.x, 4.4);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_run_gathers_speed_and_stops);
  KIT_ADD (test_ice_is_slow_to_start_and_to_stop);
  KIT_ADD (test_a_jump_rises_for_as_long_as_it_is_held);
  KIT_ADD (test_landing_gives_two_jumps);
  KIT_ADD (test_gravity_is_the_floors);
  KIT_ADD (test_an_edge_gives_a_tenth_of_a_second);
  KIT_ADD (test_a_press_is_kept_for_a_tenth_of_a_second);
  KIT_ADD (test_a_press_just_above_the_ground_spares_the_air_jump);
  KIT_ADD (test_a_jump_goes_round_a_corner_that_it_barely_catches);
  KIT_ADD (test_a_wall_slows_a_fall_and_gives_back_one_jump);
  KIT_ADD (test_wall_jumps_climb_rock_and_not_ice);
  KIT_ADD (test_a_crouch_halves_height_and_speed);
  KIT_ADD (test_a_ledge_holds_only_from_above);
  KIT_ADD (test_a_dash_is_level_and_comes_back_on_landing);
  KIT_ADD (test_a_dash_on_the_ground_waits_for_its_cooldown);
  KIT_ADD (test_lava_and_pits_kill_and_spikes_hurt);
  KIT_ADD (test_ice_stops_shots_and_ledges_do_not);
  KIT_ADD (test_a_dash_on_the_ground_leaves_one_for_the_next_jump);
  KIT_ADD (test_a_dash_from_a_slide_leaves_the_wall);
  return g_test_run ();
}
