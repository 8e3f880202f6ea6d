/* A second player who joins and leaves. */
#include "bot/bot.h"
#include "pairs.h"
#include "run/company.h"
#include "run/playback.h"
#include "run/save.h"

#define STILL PAIRS_STILL

static CaveRun *
start_shipped (const char *name, int floor)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);

  return cave_run_new (dungeon, 1, floor, NULL);
}

static CavePlayback *
play_back (const CaveRun *run)
{
  g_autofree char *path = kit_path ("replay.json");
  g_autoptr (CaveReplay) replay = cave_replay_new (run);
  CavePlayback *playback;

  g_assert_true (cave_replay_save (replay, path, NULL));
  playback = cave_playback_new (cave_replay_load (path, NULL, NULL), NULL, NULL);
  g_assert_cmpstr (cave_playback_get_flaw (playback), ==, NULL);
  return playback;
}

static void
assert_seeks_to (CavePlayback *playback, int tick, guint64 hash)
{
  cave_playback_seek (playback, tick);
  g_assert_cmphex (cave_run_hash (cave_playback_get_run (playback)), ==, hash);
}

static void
test_enemies_keep_their_share_of_health (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S....x#E", KIT_X ("dummy", ", 'health': 100")));

  kit_wait (run, 1);
  run->world->enemies.at[0].health = 40;
  cave_run_join (run, NULL, NULL);
  kit_assert_near (run->world->enemies.at[0].health, 54);
  g_assert_cmpint (run->world->events.at[run->world->events.count - 1].type, ==,
                   CAVE_EVENT_PLAYER_JOINED);

  cave_run_leave (run);
  kit_assert_near (run->world->enemies.at[0].health, 40);
}

static void
test_one_who_leaves_gets_it_all_back_on_a_later_floor_of_a_later_day (void)
{
  CaveDungeon *dungeon = kit_sketch ("E..S.md.", NULL);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveRun) later = NULL;
  g_autoptr (CaveResult) result = NULL;

  kit_add_floor (dungeon, "S...#E");
  run = kit_start (dungeon);
  kit_wait (run, 5);
  cave_run_join (run, g_intern_string ("monk"), g_intern_string ("mortar"));
  pairs_hold (run, STILL, kit_move (1, 0), 120);
  pairs_hold (run, STILL, kit_fire (-1, 0), 3);
  second (run)->hero.health = 17;
  cave_run_leave (run);
  pairs_assert_survives_a_save (run);

  kit_hold (run, kit_move (-1, 0), 60);
  later = kit_save_and_load (run);
  g_assert_cmpint (later->floor, ==, 2);
  g_assert_cmpint (later->world->players.count, ==, 1);
  result = cave_result_new (later);
  g_assert_cmpstr (result->second.character, ==, "monk");

  cave_run_join (later, g_intern_string ("wader"), NULL);
  g_assert_cmpstr (second (later)->hero.character, ==, "monk");
  g_assert_cmpstr (second (later)->hero.weapon, ==, "mortar");
  g_assert_cmpfloat (second (later)->hero.damage_bonus, >, 0);
  kit_assert_near (second (later)->hero.health, 17);
}

static void
test_leaving_is_no_cure_and_does_not_end_the_run (void)
{
  g_autoptr (CaveRun) run = pairs_start (kit_sketch ("!...S....#E", NULL), CAVE_VIEW_TOP_DOWN);

  pairs_hold (run, kit_move (-1, 0), kit_move (1, 0), 90);
  g_assert_true (cave_player_is_down (first (run)));
  cave_run_leave (run);
  kit_assert_near (first (run)->hero.health, 30);
  pairs_assert_survives_a_save (run);

  cave_run_join (run, NULL, NULL);
  g_assert_true (cave_player_is_down (second (run)));
  pairs_assert_survives_a_save (run);
}

static void
test_one_who_joins_over_a_pit_waits_for_ground (void)
{
  g_autoptr (CaveRun) run = kit_start_side ("..........|..........|S........E|####!#####", NULL);

  kit_hold (run, kit_move (1, 0), 22);
  while (cave_cell_at (first (run)->body.position).x < 5)
    kit_hold (run, kit_press (1, 0, CAVE_BUTTON_JUMP), 1);

  cave_run_join (run, NULL, NULL);
  pairs_assert_survives_a_save (run);
  pairs_hold (run, kit_press (1, 0, CAVE_BUTTON_JUMP), STILL, 15);
  pairs_hold (run, STILL, STILL, 120);
  g_assert_false (cave_player_is_floating (second (run)));
  g_assert_true (second (run)->body.stance.is_grounded);
  kit_assert_near (second (run)->hero.health, 100);
}

static void
test_before_the_first_tick_leaving_leaves_no_trace (void)
{
  g_autoptr (CaveRun) alone = start_shipped ("vault", 1);
  g_autoptr (CaveRun) run = start_shipped ("vault", 1);

  cave_run_join (run, g_intern_string ("rat"), NULL);
  g_assert_cmpint (run->world->players.count, ==, 2);
  cave_run_leave (run);
  g_assert_cmphex (cave_run_hash (run), ==, cave_run_hash (alone));
}

/* A replay has the newcomer's definitions from its first tick, where the run had not. */
static void
test_no_outfit_brings_an_item_that_a_tag_could_roll (void)
{
  const CaveCatalogue *built_in = cave_catalogue_built_in ();
  g_autoptr (CaveDungeon) dungeon = kit_new_room ();

  for (guint i = 0; i < built_in->characters->len; i++)
    cave_dungeon_carry_outfit (dungeon, cave_map_key (built_in->characters->pdata[i]), NULL);
  for (guint i = 0; i < built_in->weapons->len; i++)
    cave_dungeon_carry_outfit (dungeon, NULL, cave_map_key (built_in->weapons->pdata[i]));

  g_assert_cmpuint (dungeon->carried->items->len, >, 0);
  for (guint i = 0; i < dungeon->carried->items->len; i++)
    {
      const CaveItem *item = dungeon->carried->items->pdata[i];

      g_assert_cmpstr (item->tags != NULL && item->tags->count > 0 ? item->name : NULL, ==, NULL);
    }
}

static void
come_or_go (CaveRun *run)
{
  if (run->world->players.count == 1)
    cave_run_join (run, g_intern_string ("rat"), g_intern_string ("mousetraps"));
  else
    cave_run_leave (run);
}

static void
play_with_comings (const char *name, int floor)
{
  enum
  {
    LOOKS = 12,
    TICKS_APART = 170
  };
  g_autoptr (CaveBot) one = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);
  g_autoptr (CaveBot) other = cave_bot_new (1, &cave_skills[CAVE_SKILL_EXPERT], 2);
  g_autoptr (CaveRun) run = start_shipped (name, floor);
  g_autoptr (CaveRun) twin = kit_save_and_load (run);
  g_autoptr (CavePlayback) playback = NULL;
  guint64 hashes[LOOKS];
  CavePose pose;

  for (int look = 0; look < LOOKS; look++)
    {
      g_autoptr (CaveRun) stale = twin;

      for (int tick = 0; tick < TICKS_APART; tick++)
        {
          CaveCommand commands[2] = { cave_bot_decide (one, run->world) };

          if (run->world->players.count > 1)
            commands[1] = cave_bot_decide (other, run->world);
          cave_run_step (run, commands);
          cave_run_step (stale, commands);
        }

      /* Sometimes twice between two ticks. */
      for (int i = 0; i < 1 + (look % 5 == 4); i++)
        {
          come_or_go (run);
          come_or_go (stale);
        }

      twin = kit_save_and_load (stale);
      hashes[look] = cave_run_hash (run);
      g_assert_cmphex (cave_run_hash (twin), ==, hashes[look]);
    }

  playback = play_back (twin);
  g_assert_cmpint (cave_playback_get_span (playback).low, ==, 0);
  for (int look = LOOKS - 1; look >= 0; look--)
    assert_seeks_to (playback, (look + 1) * TICKS_APART, hashes[look]);

  g_assert_false (
    cave_track_locate (cave_replay_track (cave_playback_get_replay (playback)), 1, 100, &pose));
  g_assert_true (
    cave_track_locate (cave_replay_track (cave_playback_get_replay (playback)), 1, 200, &pose));
}

static void
test_comings_and_goings_are_saved_and_replayed_exactly (void)
{
  play_with_comings ("endless-cave", 2);
  play_with_comings ("expedition", 1);
  play_with_comings ("abyss", 2);
}

static void
test_they_keep_their_order_among_rerolls_of_one_tick (void)
{
  CaveDungeon *dungeon = kit_sketch ("S.m.#cE", NULL);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CavePlayback) playback = NULL;

  cave_dungeon_floor (dungeon, 1)->reroll_on_load = TRUE;
  run = pairs_start (dungeon, CAVE_VIEW_TOP_DOWN);
  pairs_hold (run, STILL, kit_move (1, 0), 60);
  for (int i = 0; i < 4; i++)
    {
      g_autoptr (CaveRun) before = run;

      come_or_go (before);
      run = kit_save_and_load (before);
    }

  come_or_go (run);
  g_assert_cmpint (run->rerolls, ==, 4);
  playback = play_back (run);
  assert_seeks_to (playback, 60, cave_run_hash (run));
}

static void
test_a_rewind_to_before_a_joining_forgets_it (void)
{
  g_autoptr (CaveRun) run = start_shipped ("vault", 1);
  g_autoptr (CavePlayback) playback = NULL;
  g_autoptr (CavePlayback) again = NULL;
  g_autoptr (CaveRun) branch = NULL;

  kit_wait (run, 100);
  come_or_go (run);
  pairs_hold (run, STILL, STILL, 100);
  playback = play_back (run);

  branch = cave_playback_branch (playback, 50);
  cave_run_join (branch, g_intern_string ("monk"), NULL);
  pairs_hold (branch, STILL, kit_move (1, 0), 100);
  again = play_back (branch);
  assert_seeks_to (again, 150, cave_run_hash (branch));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_enemies_keep_their_share_of_health);
  KIT_ADD (test_one_who_leaves_gets_it_all_back_on_a_later_floor_of_a_later_day);
  KIT_ADD (test_leaving_is_no_cure_and_does_not_end_the_run);
  KIT_ADD (test_one_who_joins_over_a_pit_waits_for_ground);
  KIT_ADD (test_before_the_first_tick_leaving_leaves_no_trace);
  KIT_ADD (test_no_outfit_brings_an_item_that_a_tag_could_roll);
  KIT_ADD (test_comings_and_goings_are_saved_and_replayed_exactly);
  KIT_ADD (test_they_keep_their_order_among_rerolls_of_one_tick);
  KIT_ADD (test_a_rewind_to_before_a_joining_forgets_it);
  return g_test_run ();
}
