/* Floors that start anew on loading, until their fight is won. */
#include "kit.h"
#include "run/replay.h"
#include "run/slots/slot.h"

static CaveDungeon *
start_anew (CaveDungeon *dungeon)
{
  for (guint i = 0; i < dungeon->floors->len; i++)
    ((CaveFloor *) dungeon->floors->pdata[i])->reroll_on_load = TRUE;

  return dungeon;
}

static void
reload (CaveRun **run)
{
  g_autoptr (CaveRun) left = *run;

  *run = kit_save_and_load (left);
}

static void
kill_one (CaveRun *run)
{
  for (int kills = run->world->players.at[0].hero.kills;
       run->world->players.at[0].hero.kills == kills;)
    kit_hold (run, kit_fire (1, 0), 1);

  kit_wait (run, 1);
}

/* Takes the dungeon, whose first floor has two enemies in the line of fire. */
static void
assert_starts_anew_until_both_are_dead (CaveDungeon *dungeon)
{
  g_autoptr (CaveRun) run = kit_start (start_anew (dungeon));

  kill_one (run);
  reload (&run);
  g_assert_cmpint (run->world->players.at[0].hero.kills, ==, 0);

  kill_one (run);
  kill_one (run);
  reload (&run);
  g_assert_cmpint (run->world->players.at[0].hero.kills, ==, 2);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
  g_assert_cmpint (cave_run_count_retries (run), ==, 1);
}

static void
test_a_battle_a_seal_or_a_cleared_floor_stays_won (void)
{
  static const char still[] = KIT_X ("dummy", ", 'health': 10");
  CaveDungeon *sealed = kit_sketch ("S..x.xE", still);

  cave_dungeon_floor (sealed, 1)->exit_kills = 1;
  assert_starts_anew_until_both_are_dead (sealed);
  assert_starts_anew_until_both_are_dead (kit_with_battle (kit_sketch ("S..x.2E", still), 1, 7));
  assert_starts_anew_until_both_are_dead (kit_sketch ("S..x.xE", still));
}

static void
test_retries_add_up_over_floors_and_reach_the_record_and_the_replay (void)
{
  CaveDungeon *dungeon = kit_sketch ("S.E", NULL);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveRecords) records = NULL;
  g_autoptr (CaveReplay) replay = NULL;

  kit_add_floor (dungeon, "S.....E");
  run = kit_start (start_anew (dungeon));
  reload (&run);
  reload (&run);
  while (run->floor == 1)
    kit_hold (run, kit_move (1, 0), 1);

  kit_wait (run, 10);
  reload (&run);
  kit_wait (run, 10);
  g_assert_cmpint (cave_run_count_retries (run), ==, 3);
  replay = cave_replay_new (run);
  g_assert_cmpint (cave_replay_count_retries (replay), ==, 3);

  /* Giving a run up is not one more. */
  g_assert_true (cave_slot_store_run (1, run, NULL) && cave_slot_end_run (1, NULL));
  records = cave_slot_load_records (1, NULL);
  g_assert_cmpint (((CaveResult *) records->runs->pdata[0])->retries, ==, 3);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_battle_a_seal_or_a_cleared_floor_stays_won);
  KIT_ADD (test_retries_add_up_over_floors_and_reach_the_record_and_the_replay);
  return g_test_run ();
}
