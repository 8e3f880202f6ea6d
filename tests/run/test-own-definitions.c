/* A dungeon's own weapons, items and characters, in play and in the check. */

#include "analyze/check.h"
#include "kit.h"
#include "run/replay.h"

#define OUTFIT                                                                                     \
  "'characters': {'giant': {'based_on': 'wader', 'health': 300, 'speed': 6}},"                     \
  "'weapons': {'sniper': {'based_on': 'launcher', 'damage': 100, 'cooldown': 1}},"                 \
  "'items': {'ruby': {'based_on': 'coin', 'amount': 500},"                                         \
  "          'skates': {'based_on': 'speed', 'amount': 3, 'limit': 3.5, 'price': 200}},"           \
  "'loot_tables': {'hoard': {'entries': [{'item': 'ruby'}]}},"                                     \
  "'enemy_kinds': {'x': {'based_on': 'dummy', 'loot': 'hoard'}}"

static CaveObject *
find (const CaveDungeon *dungeon, CaveObjectType type)
{
  return (CaveObject *) cave_floor_find (cave_dungeon_floor (dungeon, 1), type);
}

/* It goes on from a save at every tick, in step with the run that never stopped. */
static void
hold_through_saves (CaveRun *run, CaveCommand command, int ticks)
{
  for (int i = 0; i < ticks; i++)
    {
      g_autoptr (CaveRun) loaded = kit_save_and_load (run);

      kit_hold (run, command, 1);
      kit_hold (loaded, command, 1);
      g_assert_cmphex (cave_run_hash (loaded), ==, cave_run_hash (run));
    }
}

static void
test_they_are_played_saved_and_replayed (void)
{
  CaveDungeon *dungeon = kit_sketch ("SR.x..$s", OUTFIT);
  g_autoptr (CaveRun) run = NULL, replayed = NULL;
  g_autoptr (CaveReplay) replay = NULL, loaded = NULL;
  g_autofree char *path = kit_path ("replay.json");
  const CavePlayer *player;

  find (dungeon, CAVE_OBJECT_RACK)->weapon = g_intern_string ("sniper");
  find (dungeon, CAVE_OBJECT_STAND)->item = g_intern_string ("skates");
  run = kit_start_as (dungeon, "giant", "grater");
  player = &run->world->players.at[0];
  g_assert_cmpfloat (player->hero.health, ==, 300);
  g_assert_true (player->character->wades);

  hold_through_saves (run, kit_press (0, 0, CAVE_BUTTON_USE), 1);
  g_assert_cmpstr (player->weapon->name, ==, "sniper");

  /* One shot kills the dummy, whose ruby pays for the skates. */
  hold_through_saves (run, kit_fire (1, 0), 15);
  g_assert_cmpint (player->hero.kills, ==, 1);
  hold_through_saves (run, kit_move (1, 0), 60);
  hold_through_saves (run, kit_press (0, 0, CAVE_BUTTON_USE), 1);
  g_assert_cmpint (run->world->purse.coins, ==, 300);
  g_assert_cmpfloat (player->hero.speed_factor, ==, 3);

  /* The built-in speed has a lower limit, and takes nothing away. */
  hold_through_saves (run, kit_move (1, 0), 10);
  g_assert_cmpint (run->world->pickups.count, ==, 0);
  g_assert_cmpfloat (player->hero.speed_factor, ==, 3);

  replay = cave_replay_new (run);
  g_assert_true (cave_replay_save (replay, path, NULL));
  loaded = cave_replay_load (path, NULL, NULL);
  replayed = cave_replay_verify (loaded, NULL);
  g_assert_nonnull (replayed);
  g_assert_cmphex (cave_run_hash (replayed), ==, cave_run_hash (run));
}

/* Whatever a file may give, the state that it leads to can be saved and loaded. */
static void
test_the_ends_of_every_range_can_be_saved (void)
{
  static const char *const ends[] = {
    "'characters': {'caver': {'radius': 0.5, 'wall_radius': 0.45, 'health': 1000000, 'speed': 12,"
    "  'dash_distance': 5, 'dash_time': 0.1, 'dash_cooldown': 0.5, 'coins_per_kill': 1000}},"
    "'weapons': {'launcher': {'damage': 100000, 'damage_per_level': 10, 'cooldown': 0.02,"
    "  'knockback': 100, 'bounces': 100, 'pierces': true, 'slow': 0.9, 'slow_time': 60, 'volley':"
    "  {'count': 64, 'spread': 360, 'speed': 60, 'speed_scatter': 0.9, 'radius': 1, 'life': 60}}},"
    "'items': {'speed': {'effect': 'speed', 'amount': 4}, 'damage': {'effect': 'damage', 'amount':"
    "  100}, 'fire-rate': {'effect': 'fire-rate', 'amount': 0.1},"
    "  'weapon-level': {'effect': 'weapon-level', 'amount': 2}}",
    "'characters': {'caver': {'radius': 0.2, 'wall_radius': 0.2, 'health': 1, 'speed': 2,"
    "  'dash_distance': 1, 'dash_time': 0.5, 'dash_cooldown': 60}},"
    "'weapons': {'launcher': {'damage': 0.1, 'cooldown': 60, 'knockback': 0,"
    "  'volley': {'speed': 0.5, 'radius': 0.05, 'life': 0.05}}}",
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (ends); i++)
    {
      g_autoptr (CaveRun) run = kit_start (
        (i % 2 ? kit_side_sketch : kit_sketch) (".........|..-#..B..|Sssffdww.", ends[i / 2]));
      CaveRandom random = cave_random_new (i, 0);
      CaveCommand command = kit_move (1, 0);

      kit_hold (run, command, 120);
      for (int round = 0; round < 20; round++)
        {
          command =
            kit_press (cave_random_range (&random, -1, 1), 0,
                       CAVE_BUTTON_FIRE | (round % 2 ? CAVE_BUTTON_DASH : CAVE_BUTTON_JUMP));
          kit_hold (run, command, 13);
          hold_through_saves (run, command, 1);
        }
    }
}

/* Takes the dungeon. The codes of its problems, each with a space after it. */
static void
assert_verdict (CaveDungeon *dungeon, const char *expected)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  g_autoptr (GString) codes = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (codes, "%s ", ((CaveProblem *) problems->pdata[i])->code);

  g_assert_cmpstr (codes->str, ==, expected);
  cave_record_free (dungeon);
}

static void
test_the_check_knows_who_may_play (void)
{
  assert_verdict (kit_sketch ("S!!!!E", NULL), "exit-unreachable ");
  assert_verdict (kit_sketch ("S!!!!E", "'characters': {'caver': {'dash_distance': 5}}"), "");
  assert_verdict (kit_sketch ("S!!!!E", "'characters': {'frog': {'dash_distance': 5}}"),
                  "exit-undecided ");
  assert_verdict (kit_sketch ("S!!E", "'characters': {'caver': {'dash_distance': 1}}"),
                  "exit-undecided ");
  assert_verdict (
    kit_dungeon (
      "'floors': [{'generator': {'type': 'ledges'}}], 'characters': {'caver': {'speed': 3}}"),
    "exit-undecided ");
}

static CaveDungeon *
new_key_shop (int price)
{
  g_autofree char *definitions =
    g_strdup_printf ("'items': {'ruby': {'based_on': 'coin', 'amount': 500},"
                     "          'keyring': {'based_on': 'key', 'amount': 2, 'price': %d}},"
                     "'loot_tables': {'hoard': {'entries': [{'item': 'ruby'}]}}",
                     price);
  CaveDungeon *dungeon = kit_sketch ("SB$.L.L.E", definitions);

  find (dungeon, CAVE_OBJECT_COVER)->loot = g_intern_string ("hoard");
  find (dungeon, CAVE_OBJECT_STAND)->item = g_intern_string ("keyring");
  return dungeon;
}

static void
test_the_check_knows_what_items_give_and_cost (void)
{
  assert_verdict (new_key_shop (500), "");
  assert_verdict (new_key_shop (501), "exit-unreachable ");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_they_are_played_saved_and_replayed);
  KIT_ADD (test_the_ends_of_every_range_can_be_saved);
  KIT_ADD (test_the_check_knows_who_may_play);
  KIT_ADD (test_the_check_knows_what_items_give_and_cost);
  return g_test_run ();
}
