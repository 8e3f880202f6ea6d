/* Runs with two players. */
#include "bot/bot.h"
#include "dungeon/definitions/shipped.h"
#include "input/rumble.h"
#include "pairs.h"
#include "run/playback.h"
#include "run/save.h"
#include "sim/logs/path-log.h"
#include "sim/state/snapshot.h"

static const CaveCommand still = { 0 };

static void
test_each_moves_and_picks_up_alone_but_the_purse_is_shared (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      g_autoptr (CaveRun) run = pairs_start (kit_sketch (".od.S.mko.#E", NULL), view);

      pairs_hold (run, kit_move (-1, 0), kit_move (1, 0), 90);
      g_assert_cmpfloat (first (run)->body.position.x, <, 2);
      g_assert_cmpfloat (second (run)->body.position.x, >, 10);
      g_assert_cmpfloat (cave_player_damage (first (run)), ==, 35);
      g_assert_cmpfloat (cave_player_damage (second (run)), ==, 25);
      g_assert_cmpfloat (first (run)->hero.max_health, ==, 100);
      g_assert_cmpfloat (second (run)->hero.max_health, ==, 125);
      g_assert_cmpint (run->world->pickups.count, ==, 0);
      g_assert_cmpint (run->world->purse.keys, ==, 1);
    }
}

static void
test_a_shot_passes_the_partner_and_its_kill_is_its_owners (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      g_autoptr (CaveRun) run = pairs_start (kit_sketch ("S......x#E", KIT_X ("dummy", "")), view);

      pairs_hold (run, kit_move (1, 0), still, 20);
      pairs_hold (run, still, kit_fire (1, 0), 2);
      g_assert_cmpint (run->world->projectiles.at[0].owner, ==, 1);
      pairs_assert_survives_a_save (run);

      pairs_hold (run, still, kit_fire (1, 0), 600);
      g_assert_cmpfloat (first (run)->hero.health, ==, 100);
      g_assert_cmpint (first (run)->hero.kills, ==, 0);
      g_assert_cmpint (second (run)->hero.kills, ==, 1);
      g_assert_cmpint (cave_world_count_kills (run->world), ==, 1);
    }
}

static void
test_an_enemy_goes_for_the_nearest_and_then_for_the_other (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      g_autoptr (CaveRun) run = pairs_start (kit_sketch ("S........c#E", NULL), view);

      pairs_hold (run, still, kit_move (1, 0), 40);
      while (cave_player_is_up (run->world, second (run)) && run->tick < 6000)
        pairs_hold (run, still, still, 1);

      g_assert_true (cave_player_is_down (second (run)));
      g_assert_cmpfloat (first (run)->hero.health, ==, 100);
      g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);
      pairs_assert_survives_a_save (run);

      pairs_hold (run, still, still, 6000);
      g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_DEAD);
      pairs_assert_survives_a_save (run);
    }
}

static void
test_paths_lead_past_one_who_is_walled_off_to_the_other (void)
{
  g_autoptr (CaveRun) run =
    pairs_start (kit_sketch ("S#c...|##.##.|E#.#..", NULL), CAVE_VIEW_TOP_DOWN);

  second (run)->body.position = cave_vec (5.5, 3.5);
  pairs_hold (run, still, still, 240);
  g_assert_cmpfloat (first (run)->hero.health, ==, 100);
  g_assert_cmpfloat (second (run)->hero.health, <, 100);
}

static void
test_rumble_and_path_logs_are_each_ones_own (void)
{
  g_autoptr (CaveRun) run = pairs_start (kit_sketch ("S.!.E", NULL), CAVE_VIEW_TOP_DOWN);
  g_autoptr (GPtrArray) of_first = cave_path_log_new ();
  g_autoptr (GPtrArray) of_second = cave_path_log_new ();

  while (!cave_player_is_down (second (run)) && run->tick < 60)
    {
      pairs_hold (run, still, kit_move (1, 0), 1);
      cave_path_log_observe (of_first, run->world, first (run), 1);
      cave_path_log_observe (of_second, run->world, second (run), 1);
    }

  g_assert_cmpfloat (cave_rumble_of_tick (run->world, first (run)).seconds, ==, 0);
  g_assert_cmpfloat (cave_rumble_of_tick (run->world, second (run)).seconds, >, 0);
  g_assert_cmpint (cave_path_log_find (of_first, 1)->deaths, ==, 0);
  g_assert_cmpint (cave_path_log_find (of_second, 1)->deaths, ==, 1);
}

static void
assert_snapshot_restores (const CaveRun *run)
{
  g_autoptr (CaveSnapshot) snapshot = cave_snapshot_new (run->world, NULL);
  g_autoptr (CaveWorld) world = cave_snapshot_lay_out (snapshot, run->catalogue);
  CaveRun copy = *run;

  cave_snapshot_restore (snapshot, world);
  copy.world = world;
  g_assert_cmphex (cave_run_hash (&copy), ==, cave_run_hash (run));
}

static void
assert_replays (const CaveRun *run, int middle, guint64 hash_at_middle)
{
  g_autofree char *path = kit_path ("replay.json");
  g_autoptr (CaveReplay) written = cave_replay_new (run);
  g_autoptr (CavePlayback) playback = NULL;
  CavePose pose;

  g_assert_true (cave_replay_save (written, path, NULL));
  playback = cave_playback_new (cave_replay_load (path, NULL, NULL), NULL, NULL);
  g_assert_null (cave_playback_get_flaw (playback));

  cave_playback_seek (playback, run->tick);
  g_assert_cmphex (cave_run_hash (cave_playback_get_run (playback)), ==, cave_run_hash (run));
  cave_playback_seek (playback, middle);
  g_assert_cmphex (cave_run_hash (cave_playback_get_run (playback)), ==, hash_at_middle);

  CAVE_FOREACH_PLAYER (player, run->world)
    {
      g_assert_true (cave_track_locate (cave_replay_track (cave_playback_get_replay (playback)),
                                        player->index, run->tick, &pose));
      g_assert_true (cave_vec_within (pose.position, player->body.position, 0.05));
    }
}

/* A twin that is saved and loaded every few seconds gets the same commands. */
static void
play_with_two_bots (const char *name, int floor)
{
  const int middle = 200, longest = 180 * CAVE_TICK_RATE;
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);
  g_autoptr (CaveBot) one = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);
  g_autoptr (CaveBot) other = cave_bot_new (1, &cave_skills[CAVE_SKILL_EXPERT], 2);
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, floor, NULL);
  g_autoptr (CaveRun) twin = NULL;
  guint64 hash_at_middle = 0;

  cave_run_equip (run, 1, g_intern_string ("wader"), g_intern_string ("wheel"));
  twin = kit_save_and_load (run);

  while (run->floor == floor && cave_run_status (run) == CAVE_RUN_PLAYING && run->tick < longest)
    {
      CaveCommand commands[] = { cave_bot_decide (one, run->world),
                                 cave_bot_decide (other, run->world) };

      cave_run_step (run, commands);
      cave_run_step (twin, commands);
      if (run->tick % middle == 0)
        {
          g_autoptr (CaveRun) stale = twin;

          twin = kit_save_and_load (stale);
          g_assert_cmphex (cave_run_hash (twin), ==, cave_run_hash (run));
          assert_snapshot_restores (run);
          hash_at_middle = run->tick == middle ? cave_run_hash (run) : hash_at_middle;
        }
    }

  g_assert_cmpint (run->floor, ==, floor + 1);
  g_assert_cmpstr (second (twin)->hero.character, ==, "wader");
  assert_replays (twin, middle, hash_at_middle);
}

static void
test_two_bots_play_a_floor_that_is_saved_and_replayed_exactly (void)
{
  play_with_two_bots ("endless-cave", 2);
  play_with_two_bots ("expedition", 1);
  play_with_two_bots ("abyss", 2);
}

static void
test_a_floor_that_starts_anew_keeps_both (void)
{
  CaveDungeon *dungeon = kit_sketch ("S.m.#cE", NULL);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveRun) loaded = NULL;

  cave_dungeon_floor (dungeon, 1)->reroll_on_load = TRUE;
  run = pairs_start (dungeon, CAVE_VIEW_TOP_DOWN);
  cave_run_equip (run, 1, g_intern_string ("wader"), NULL);
  pairs_hold (run, still, kit_move (1, 0), 60);

  loaded = kit_save_and_load (run);
  g_assert_cmpint (loaded->rerolls, ==, 1);
  g_assert_cmpint (loaded->world->players.count, ==, 2);
  g_assert_cmpstr (second (loaded)->hero.character, ==, "wader");
  g_assert_cmpfloat (second (loaded)->hero.max_health, <, second (run)->hero.max_health);
}

static CaveRun *
load_changed (const CaveRun *run, const char *from, const char *to, GError **error)
{
  g_autofree char *path = kit_path ("pair.json");
  g_autoptr (GString) text = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_assert_true (cave_run_save (run, path, NULL));
  saved = kit_read (path);
  text = g_string_new (saved);
  g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  bytes = g_bytes_new (text->str, text->len);
  return cave_run_parse (bytes, error);
}

static void
test_only_version_2_has_a_second_player (void)
{
  g_autoptr (CaveRun) run = pairs_start (kit_sketch ("S.......E", NULL), CAVE_VIEW_TOP_DOWN);
  g_autoptr (CaveRun) older = NULL;
  g_autoptr (GError) error = NULL;

  pairs_hold (run, still, kit_fire (1, 0), 2);
  older = load_changed (run, "\"version\": 2", "\"version\": 1", NULL);
  g_assert_cmpint (older->world->players.count, ==, 1);

  g_assert_null (load_changed (run, "\"second\":", "\"x-second\":", &error));
  kit_assert_contains (error->message, "“projectiles” does not fit");
}

static void
test_a_run_of_one_stores_nothing_of_a_second (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S......c.E", NULL));
  g_autofree char *path = kit_path ("alone.json");
  g_autoptr (CaveReplay) replay = NULL;
  g_autofree char *text = NULL;
  CavePose pose;

  kit_hold (run, kit_fire (1, 0), 30);
  g_assert_true (cave_run_save (run, path, NULL));
  text = kit_read (path);
  g_assert_false (g_regex_match_simple ("second(?!s)", text, 0, 0));

  replay = cave_replay_new (run);
  g_assert_false (cave_track_locate (cave_replay_track (replay), 1, 10, &pose));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_each_moves_and_picks_up_alone_but_the_purse_is_shared);
  KIT_ADD (test_a_shot_passes_the_partner_and_its_kill_is_its_owners);
  KIT_ADD (test_an_enemy_goes_for_the_nearest_and_then_for_the_other);
  KIT_ADD (test_paths_lead_past_one_who_is_walled_off_to_the_other);
  KIT_ADD (test_rumble_and_path_logs_are_each_ones_own);
  KIT_ADD (test_two_bots_play_a_floor_that_is_saved_and_replayed_exactly);
  KIT_ADD (test_a_floor_that_starts_anew_keeps_both);
  KIT_ADD (test_only_version_2_has_a_second_player);
  KIT_ADD (test_a_run_of_one_stores_nothing_of_a_second);
  return g_test_run ();
}
