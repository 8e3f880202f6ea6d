#include "kit.h"
#include "run/pacer.h"
#include "run/script.h"

static void
test_descending_keeps_the_hero_and_clears_shots (void)
{
  CaveDungeon *dungeon = kit_sketch ("Sdm^E...............", NULL);
  CaveCommand charge = kit_fire (1, 0);
  g_autoptr (CaveRun) run = NULL;

  kit_add_floor (dungeon, "S...E");
  run = kit_start (dungeon);
  charge.move = kit_move (1, 0).move;
  while (run->floor == 1)
    kit_hold (run, charge, 1);

  g_assert_cmpfloat (cave_player_damage (run->world->players.at), ==, 35);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 119);
  g_assert_cmpint (run->world->projectiles.count, ==, 0);
  g_assert_cmpint (run->world->floor->depth, ==, 2);

  kit_hold (run, charge, 100);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  g_assert_false (cave_run_can_go_on (run));
}

static void
test_ten_years_end_an_endless_dungeon_once (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SE", "'endless': true"));
  CaveScriptStep steps[] = { { 500, { kit_move (1, 0) } },
                             { 1, { { .buttons = CAVE_BUTTON_GO_ON } } },
                             { 500, { kit_move (1, 0) } } };
  g_autoptr (GArray) script = g_array_new (FALSE, FALSE, sizeof (CaveScriptStep));

  g_array_append_vals (script, steps, 1);
  cave_script_play (script, run);
  g_assert_cmpint (run->floor, ==, 10);
  g_assert_true (run->aged && cave_run_can_go_on (run));

  g_array_set_size (script, 0);
  g_array_append_vals (script, steps + 1, 2);
  cave_script_play (script, run);
  g_assert_cmpint (run->floor, >, 50);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);
}

static void
test_an_unplayable_floor_is_found_before_the_start (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", NULL);
  g_autoptr (GError) error = NULL;

  kit_add_floor (dungeon, ".E");
  g_assert_null (cave_run_new (dungeon, 1, 1, &error));
  g_assert_cmpstr (error->message, ==, "Floor 2: There is no spawn");
}

static int
count_ticks (CavePacer *pacer, gint64 now)
{
  int ticks = 0;

  cave_pacer_begin_frame (pacer, now);
  while (cave_pacer_take_tick (pacer))
    ticks++;

  return ticks;
}

static void
test_sixty_ticks_a_second_on_any_display (void)
{
  static const int rates[] = { 30, 60, 75, 120, 144, 165, 240 };

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      CavePacer pacer = { 0 };
      int ticks = 0;

      for (gint64 frame = 0; frame <= 10L * rates[i]; frame++)
        ticks += count_ticks (&pacer, 1 + frame * G_USEC_PER_SEC / rates[i]);

      /* Locking on to the display moves them once, by less than a tick. */
      g_assert_cmpfloat_with_epsilon (ticks + cave_pacer_blend (&pacer), 600, 0.95);
      g_assert_cmpint (count_ticks (&pacer, 100L * G_USEC_PER_SEC), ==, 3);
    }
}

static void
test_motion_is_even_on_any_display (void)
{
  for (int rate = 50; rate <= 250; rate++)
    {
      CavePacer pacer = { 0 };
      double shown = 0, step = (double) CAVE_TICK_RATE / rate;
      int ticks = count_ticks (&pacer, 1);

      for (gint64 frame = 1; frame <= rate; frame++)
        {
          ticks += count_ticks (&pacer, 1 + frame * G_USEC_PER_SEC / rate);
          g_assert_cmpfloat_with_epsilon (ticks + cave_pacer_blend (&pacer) - shown, step,
                                          step / 90);
          shown = ticks + cave_pacer_blend (&pacer);
        }
    }
}

static void
test_a_display_in_step_shows_the_newest_tick (void)
{
  static const gint64 frames[] = { 16667, 16683, 16600 };

  for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
    {
      CavePacer pacer = { 0 };

      for (int frame = 0; frame < 600; frame++)
        {
          int ticks = count_ticks (&pacer, 1 + frame * frames[i]);

          g_assert_true (frame < 180 || (ticks == 1 && cave_pacer_blend (&pacer) > 0.85));
        }
    }
}

static void
test_a_trial_leaves_out_unfinished_floors (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch (".E", NULL);
  g_autoptr (CaveRun) run = NULL;

  kit_add_floor (dungeon, "SE");
  kit_add_floor (dungeon, "..");
  g_assert_null (cave_run_new_trial (dungeon, 1, 3, NULL));

  run = cave_run_new_trial (dungeon, 1, 2, NULL);
  kit_hold (run, kit_move (1, 0), 30);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  g_assert_cmpint (run->floor, ==, 2);
}

static void
test_a_frame_of_slow_ticks_is_cut_short (void)
{
  CavePacer pacer = { 0 };

  cave_pacer_begin_frame (&pacer, 1);
  cave_pacer_begin_frame (&pacer, 1 + G_USEC_PER_SEC);
  g_assert_true (cave_pacer_take_tick (&pacer));
  pacer.busy_since -= G_USEC_PER_SEC;
  g_assert_false (cave_pacer_take_tick (&pacer));
  cave_pacer_begin_frame (&pacer, 2 + G_USEC_PER_SEC);
  g_assert_false (cave_pacer_take_tick (&pacer));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_descending_keeps_the_hero_and_clears_shots);
  KIT_ADD (test_ten_years_end_an_endless_dungeon_once);
  KIT_ADD (test_an_unplayable_floor_is_found_before_the_start);
  KIT_ADD (test_sixty_ticks_a_second_on_any_display);
  KIT_ADD (test_motion_is_even_on_any_display);
  KIT_ADD (test_a_display_in_step_shows_the_newest_tick);
  KIT_ADD (test_a_trial_leaves_out_unfinished_floors);
  KIT_ADD (test_a_frame_of_slow_ticks_is_cut_short);
  return g_test_run ();
}
