#include "reel.h"

static void
test_it_follows_the_player (void)
{
  g_autoptr (CaveRun) run = reel_start (REEL_CAVE);
  g_autoptr (CaveReplay) replay = NULL;
  CaveVec places[304];
  CavePose pose;

  for (guint tick = 0; tick < G_N_ELEMENTS (places); tick++)
    {
      reel_play (run, tick > 0);
      places[tick] = run->world->players.at[0].body.position;
    }

  replay = reel_replay (run);
  for (guint tick = 0; tick < G_N_ELEMENTS (places); tick++)
    {
      g_assert_true (cave_track_locate (cave_replay_track (replay), 0, tick, &pose));
      g_assert_true (cave_vec_within (pose.position, places[tick], tick % 6 == 0 ? 0.03 : 1));
    }

  g_assert_false (cave_track_locate (cave_replay_track (replay), 0, -0.5, &pose));
  g_assert_false (cave_track_locate (cave_replay_track (replay), 0, run->tick + 0.5, &pose));
}

static void
test_it_never_glides_between_floors (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.....E", "'endless': true"));
  g_autoptr (CaveReplay) replay = NULL;
  const CaveTrack *track;
  CavePose pose;
  int arrival;

  while (run->floor == 1)
    kit_hold (run, kit_move (1, 0), 1);

  arrival = run->tick;
  kit_hold (run, kit_move (1, 0), 20);
  replay = reel_replay (run);
  track = cave_replay_track (replay);
  g_assert_cmpint (cave_track_arrival (track, 2), ==, arrival);
  g_assert_cmpint (cave_track_arrival (track, 3), ==, -1);

  g_assert_true (cave_track_locate (track, 0, arrival - 0.5, &pose));
  g_assert_cmpint (pose.floor, ==, 1);
  g_assert_cmpfloat (pose.position.x, >, 6);

  g_assert_true (cave_track_locate (track, 0, 30.5, &pose));
  g_assert_cmpfloat_with_epsilon (pose.velocity.x, cave_player_speed (run->world->players.at), 0.4);
}

static void
test_it_never_glides_back_to_a_checkpoint (void)
{
  g_autoptr (CaveRun) run = kit_start_side ("SF..............#E", NULL);
  g_autoptr (CaveReplay) replay = NULL;
  CavePose pose;

  kit_hold (run, kit_move (1, 0), 200);
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_RETRY), 1);
  kit_wait (run, 200);
  replay = reel_replay (run);

  for (int tick = run->tick - 220; tick < run->tick; tick++)
    {
      g_assert_true (cave_track_locate (cave_replay_track (replay), 0, tick + 0.5, &pose));
      g_assert_true (pose.position.x < 3 || pose.position.x > 15);
    }

  g_assert_cmpfloat (run->world->players.at[0].body.position.x, <, 3);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_it_follows_the_player);
  KIT_ADD (test_it_never_glides_between_floors);
  KIT_ADD (test_it_never_glides_back_to_a_checkpoint);
  return g_test_run ();
}
