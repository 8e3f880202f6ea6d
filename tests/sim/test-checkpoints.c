#include "kit.h"
#include "run/save.h"

static void
run_until_down (CaveRun *run)
{
  for (int tick = 0; tick < 3000 && cave_player_is_up (run->world, run->world->players.at); tick++)
    kit_hold (run, kit_move (1, 0), 1);

  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 0);
}

static void
test_play_resumes_at_the_last_checkpoint_in_either_view (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      CaveDungeon *dungeon = kit_sketch ("S..F...F.d.!.E", NULL);
      g_autoptr (CaveRun) run = NULL;
      g_autoptr (CaveRun) resumed = NULL;

      cave_dungeon_floor (dungeon, 1)->view = view;
      run = kit_start (dungeon);
      run_until_down (run);
      g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);

      resumed = kit_save_and_load (run);
      kit_hold (run, kit_fire (1, 0), 41);
      g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 0);
      g_assert_cmpint (run->world->projectiles.count, ==, 0);

      kit_wait (run, 1);
      kit_wait (resumed, 42);
      g_assert_cmphex (cave_run_hash (resumed), ==, cave_run_hash (run));
      kit_assert_near (run->world->players.at[0].body.position.x, 8.5);
      g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
      g_assert_cmpfloat (cave_player_damage (run->world->players.at), ==, 35);
      g_assert_cmpint (run->world->players.at[0].hero.revivals, ==, 1);
    }
}

static void
test_one_behind_a_wall_does_not_count (void)
{
  g_autoptr (CaveRun) walled = kit_start_side ("S#|#F", NULL);
  g_autoptr (CaveRun) open = kit_start_side ("S.|-F", NULL);

  g_assert_null (cave_world_checkpoint (walled->world));
  g_assert_nonnull (cave_world_checkpoint (open->world));
}

static void
test_a_death_in_battle_opens_its_doors (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_with_battle (kit_sketch ("SF..D....!..xD.E", KIT_X ("dummy", "")), 6, 8));

  run_until_down (run);
  g_assert_nonnull (cave_player_battle (run->world, run->world->players.at));
  kit_wait (run, 45);
  g_assert_true (cave_enemy_is_waiting (run->world, &run->world->enemies.at[0]));
  kit_hold (run, kit_move (1, 0), 60);
  g_assert_nonnull (cave_player_battle (run->world, run->world->players.at));
}

static void
test_retry_goes_back_only_to_a_checkpoint (void)
{
  g_autoptr (CaveRun) run = kit_start_side ("S.....F..........", NULL);

  kit_hold (run, kit_press (1, 0, CAVE_BUTTON_RETRY), 20);
  g_assert_cmpfloat (run->world->players.at[0].body.position.x, >, 3);
  kit_hold (run, kit_move (1, 0), 100);
  run->world->players.at[0].hero.health = 40;
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_RETRY), 1);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 40);
  kit_assert_near (run->world->players.at[0].body.position.x, 7.5);
}

static void
test_a_save_with_a_false_checkpoint_is_refused (void)
{
  static const int numbers[] = { 1, 99, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      g_autoptr (CaveRun) run = kit_start_side ("SF.!", NULL);
      g_autofree char *path = kit_path ("run.json");
      g_autoptr (GError) error = NULL;

      run_until_down (run);
      run->world->checkpoint = numbers[i];
      g_assert_true (cave_run_save (run, path, NULL));
      g_assert_null (cave_run_load (path, &error));
      kit_assert_contains (error->message, "“checkpoint” does not fit the floor");
    }
}

static void
test_nobody_can_camp_on_one (void)
{
  g_autoptr (CaveRun) run = kit_start_side ("SFc", NULL);

  while (run->world->players.at[0].hero.revivals == 0)
    kit_wait (run, 1);

  kit_wait (run, 88);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
  kit_wait (run, 45);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, <, 100);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_play_resumes_at_the_last_checkpoint_in_either_view);
  KIT_ADD (test_one_behind_a_wall_does_not_count);
  KIT_ADD (test_a_death_in_battle_opens_its_doors);
  KIT_ADD (test_retry_goes_back_only_to_a_checkpoint);
  KIT_ADD (test_a_save_with_a_false_checkpoint_is_refused);
  KIT_ADD (test_nobody_can_camp_on_one);
  return g_test_run ();
}
