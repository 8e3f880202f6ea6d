/* The goals and volleys of the library's enemies, each on its own. */

#include "dungeon/definitions/library.h"
#include "kit.h"
#include "run/save.h"

#define SECOND CAVE_TICK_RATE
#define HALL "...........|...........|...........|..S.....x..|...........|...........|..........."
#define PLAIN ", 'health': 100, 'health_per_depth': 0, 'damage': 10, 'damage_per_depth': 0"

static CaveRun *
start (const char *rows, const char *definitions)
{
  return kit_start (kit_sketch (rows, definitions));
}

static CavePlayer *
player_of (const CaveRun *run)
{
  return run->world->players.at;
}

static void
await_act (CaveRun *run, CaveAct act)
{
  for (int i = 0; i < 10 * SECOND && run->world->enemies.at[0].act != act; i++)
    kit_wait (run, 1);

  g_assert_cmpint (run->world->enemies.at[0].act, ==, act);
}

static void
await_peril (CaveRun *run)
{
  for (int i = 0; i < 10 * SECOND && run->world->perils.count == 0; i++)
    kit_wait (run, 1);

  g_assert_cmpint (run->world->perils.count, >, 0);
}

static void
shoot_once (CaveRun *run, double x)
{
  kit_hold (run, kit_fire (x, 0), 1);
  kit_wait (run, SECOND / 2);
}

static void
test_a_guard_stops_blows_from_the_front_and_turns_slowly (void)
{
  g_autoptr (CaveRun) run =
    start ("S...x....", KIT_X ("lid-bearer", PLAIN ", 'mass': 1000, 'goals': ['guard']"));
  const CaveEnemy *enemy = run->world->enemies.at;

  shoot_once (run, 1);
  g_assert_cmpfloat (enemy->health, ==, 100);

  player_of (run)->body.position.x = 9;
  shoot_once (run, -1);
  g_assert_cmpfloat (enemy->health, ==, 75);

  kit_wait (run, 4 * SECOND);
  shoot_once (run, -1);
  g_assert_cmpfloat (enemy->health, ==, 75);

  /* In the end it is knocked aside. */
  kit_hold (run, kit_fire (-1, 0), 6 * SECOND);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
}

static void
test_a_guard_is_lowered_for_a_lunge (void)
{
  g_autoptr (CaveRun) run = start (HALL, KIT_X ("lid-bearer", PLAIN));

  await_act (run, CAVE_ACT_WINDING_UP);
  shoot_once (run, 1);
  g_assert_cmpfloat (run->world->enemies.at[0].health, ==, 75);
}

static void
test_a_bomb_clears_cover_and_hurts_only_one_who_stays (void)
{
  for (int moves = FALSE; moves <= TRUE; moves++)
    {
      g_autoptr (CaveRun) run = start ("....S..B...x", KIT_X ("corker", PLAIN ", 'speed': 0"));

      await_peril (run);
      kit_assert_near (run->world->perils.at[0].position.x, player_of (run)->body.position.x);
      kit_hold (run, kit_move (-moves, 0), SECOND + 5);
      g_assert_cmpfloat (player_of (run)->hero.health, ==, moves ? 100 : 90);
    }
}

static void
test_a_blast_does_not_pass_a_wall (void)
{
  g_autoptr (CaveRun) run =
    start ("S....x|######|......", KIT_X ("corker", ", 'speed': 0, 'volleys': [{'blast': 4}]"));

  await_peril (run);
  player_of (run)->body.position.y += 2;
  kit_wait (run, 2 * SECOND);
  g_assert_cmpint (run->world->perils.count, ==, 0);
  g_assert_cmpfloat (player_of (run)->hero.health, ==, 100);
}

static void
test_a_nurse_hides_and_mends_but_not_for_ever (void)
{
  g_autoptr (CaveRun) run =
    start ("S.......x.c....|...............",
           "'enemy_kinds': {'x': {'based_on': 'mould-nurse'}, 'chaser': {'based_on': 'dummy'}}");
  CaveEnemy *nurse = &run->world->enemies.at[0], *patient = &run->world->enemies.at[1];

  nurse->position.y += 1;
  patient->health = 10;
  kit_wait (run, SECOND);
  kit_assert_near (patient->health, 50);
  kit_wait (run, 3 * SECOND);
  g_assert_cmpfloat (nurse->position.x, >, patient->position.x + 2);

  for (int i = 0; i < 8; i++)
    {
      patient->health = 10;
      kit_wait (run, SECOND);
    }

  kit_assert_near (patient->health, 10);
}

static void
test_a_burrower_is_safe_below_and_open_after_it_erupts (void)
{
  for (int moves = FALSE; moves <= TRUE; moves++)
    {
      g_autoptr (CaveRun) run = start (HALL, KIT_X ("burrower", PLAIN));
      const CaveEnemy *enemy = run->world->enemies.at;

      await_act (run, CAVE_ACT_BURROWING);
      shoot_once (run, 1);
      g_assert_cmpfloat (enemy->health, ==, 100);

      await_act (run, CAVE_ACT_ERUPTING);
      kit_assert_near (enemy->mark.x, player_of (run)->body.position.x);
      kit_hold (run, kit_move (moves, 0), SECOND / 2);
      await_act (run, CAVE_ACT_STUNNED);
      g_assert_cmpfloat (player_of (run)->hero.health, ==, moves ? 100 : 90);

      shoot_once (run, moves ? -1 : 1);
      g_assert_cmpfloat (enemy->health, ==, 75);
    }
}

static void
test_one_caught_by_an_eruption_is_spared_its_ring (void)
{
  g_autoptr (CaveRun) run = start (HALL, KIT_X ("burrower", PLAIN ", 'eruption_shots': 12"));

  await_act (run, CAVE_ACT_STUNNED);
  g_assert_cmpint (kit_count_hostile (run), ==, 12);
  kit_wait (run, SECOND);
  g_assert_cmpfloat (player_of (run)->hero.health, ==, 90);
}

static void
test_a_sight_line_locks_before_its_shot (void)
{
  for (int moves = FALSE; moves <= TRUE; moves++)
    {
      g_autoptr (CaveRun) run = start (HALL, KIT_X ("sniper", PLAIN));

      await_act (run, CAVE_ACT_LOCKED_ON);
      kit_hold (run, kit_move (0, moves), SECOND / 5);
      kit_assert_near (run->world->enemies.at[0].heading.x, -1);
      kit_wait (run, SECOND);
      g_assert_cmpfloat (player_of (run)->hero.health, ==, moves ? 100 : 90);
    }
}

static void
test_a_wall_breaks_a_sight_line (void)
{
  g_autoptr (CaveRun) run = start ("S.......x|.#.......|.#.......", KIT_X ("sniper", ""));

  await_act (run, CAVE_ACT_AIMING);
  player_of (run)->body.position.y += 2;

  for (int i = 0; i < 3 * SECOND; i++)
    {
      kit_wait (run, 1);
      g_assert_cmpint (kit_count_hostile (run), ==, 0);
    }
}

static void
test_a_beetle_fizzes_and_blows_itself_up (void)
{
  g_autoptr (CaveRun) run = start (HALL, KIT_X ("powder-beetle", PLAIN));

  await_act (run, CAVE_ACT_FIZZING);
  g_assert_cmpfloat (player_of (run)->hero.health, ==, 100);
  kit_wait (run, 3 * SECOND);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
  g_assert_cmpfloat (player_of (run)->hero.health, ==, 90);
}

static void
test_a_killed_beetle_takes_its_friends_on_its_side_of_a_wall (void)
{
  g_autoptr (CaveRun) run =
    start ("S.....xc|########|......c.",
           "'enemy_kinds': {'x': {'based_on': 'powder-beetle', 'goals': ['explode'], 'mass': 1000, "
           "'strike_radius': 3}, 'chaser': {'based_on': 'dummy', 'health': 50}}");

  while (run->world->enemies.count == 3)
    shoot_once (run, 1);

  kit_wait (run, SECOND);
  g_assert_cmpint (run->world->enemies.count, ==, 1);
  g_assert_cmpfloat (run->world->enemies.at[0].health, ==, 50);
  g_assert_cmpint (player_of (run)->hero.kills, ==, 2);
}

static void
test_a_mirage_appears_at_its_mark_and_strikes (void)
{
  g_autoptr (CaveRun) run = start (HALL, KIT_X ("mirage", PLAIN));
  const CaveEnemy *enemy = run->world->enemies.at;
  CaveVec mark;

  await_act (run, CAVE_ACT_BLINKING);
  mark = enemy->mark;
  g_assert_false (cave_vec_within (enemy->position, mark, 2));

  await_act (run, CAVE_ACT_STRIKING);
  g_assert_true (cave_vec_within (enemy->position, mark, 0));
  g_assert_cmpfloat (player_of (run)->hero.health, ==, 100);
  await_act (run, CAVE_ACT_NONE);
  g_assert_cmpfloat (player_of (run)->hero.health, ==, 90);
}

static void
test_a_mirage_stays_behind_lava (void)
{
  g_autoptr (CaveRun) run = start ("S..!..x", KIT_X ("mirage", ""));

  kit_wait (run, 10 * SECOND);
  g_assert_cmpfloat (player_of (run)->hero.health, ==, 100);
}

static void
test_an_urn_hatches_up_to_its_brood (void)
{
  g_autoptr (CaveRun) run = start ("S.!......|..!...x..|..!......", KIT_X ("scarab-urn", ""));

  kit_wait (run, 30 * SECOND);
  g_assert_cmpint (run->world->enemies.count, ==, 1 + 8);
}

static void
test_a_trail_hurts_until_it_dries (void)
{
  g_autoptr (CaveRun) run =
    start ("S....x", KIT_X ("embalmer", PLAIN ", 'goals': ['trail'], 'trail_time': 2"));
  double health;

  kit_wait (run, SECOND / 2);
  player_of (run)->body.position = run->world->perils.at[0].position;
  kit_wait (run, SECOND);
  kit_assert_near (player_of (run)->hero.health, 100 - 4 * 3.5);

  kit_wait (run, SECOND);
  health = player_of (run)->hero.health;
  kit_wait (run, SECOND);
  g_assert_cmpint (run->world->perils.count, ==, 0);
  g_assert_cmpfloat (player_of (run)->hero.health, ==, health);
}

static void
test_one_that_circles_gets_behind_the_player (void)
{
  g_autoptr (CaveRun) run = start (".......|.......|.......|...S.x.|.......|.......|.......",
                                   KIT_X ("embalmer", ", 'goals': ['circle'], 'circle_range': 2"));

  kit_wait (run, 2 * SECOND);
  g_assert_cmpfloat_with_epsilon (run->world->enemies.at[0].position.x,
                                  player_of (run)->body.position.x - 2, 0.2);
}

static void
test_a_boss_pauses_only_if_its_kind_says_so (void)
{
  g_autoptr (CaveRun) old = start (HALL, KIT_X ("rat-king", ""));
  g_autoptr (CaveRun) run = start (HALL, KIT_X ("rat-king", PLAIN ", 'pause_time': 1"));
  const CaveEnemy *boss = run->world->enemies.at;

  kit_wait (old, 1);
  g_assert_cmpint (old->world->enemies.at[0].act, ==, CAVE_ACT_NONE);

  shoot_once (run, 1);
  g_assert_cmpint (boss->act, ==, CAVE_ACT_POSING);
  g_assert_cmpfloat (boss->health, ==, 100);
  g_assert_true (cave_world_find_boss (run->world) == boss);

  while (boss->phase == 0)
    kit_hold (run, kit_fire (1, 0), 1);

  g_assert_cmpint (boss->act, ==, CAVE_ACT_POSING);
}

static void
play_with_and_without_saving (const char *kind, gboolean is_side_on)
{
  const char *rows = "..............|..B.......x...|......#.......|S..........c.x";
  g_autofree char *definitions =
    g_strdup_printf (KIT_X ("%s", ", 'health': 150, 'health_per_depth': 0, 'damage': 1"), kind);
  g_autoptr (CaveRun) run =
    kit_start ((is_side_on ? kit_side_sketch : kit_sketch) (rows, definitions));
  g_autoptr (CaveRun) resumed = kit_save_and_load (run);
  CaveRandom random = cave_random_new (g_str_hash (kind), is_side_on);

  for (int turn = 0; turn < 30 && run->world->status == CAVE_WORLD_PLAYING; turn++)
    {
      CaveCommand command = kit_fire (1, cave_random_range (&random, -0.4, 0.1));
      g_autoptr (CaveRun) last = resumed;

      command.move =
        cave_stick (cave_vec_turn (cave_vec (1, 0), cave_random_range (&random, 0, 360)));
      resumed = kit_save_and_load (last);
      kit_hold (run, command, 23);
      kit_hold (resumed, command, 23);
      g_assert_cmphex (cave_run_hash (resumed), ==, cave_run_hash (run));
    }
}

static void
test_every_kind_of_the_library_resumes_exactly (void)
{
  const GPtrArray *kinds = cave_library_get ()->enemy_kinds;

  g_assert_cmpuint (kinds->len, >, 0);
  for (guint i = 0; i < 2 * kinds->len; i++)
    play_with_and_without_saving (cave_map_key (kinds->pdata[i / 2]), i % 2 == 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_guard_stops_blows_from_the_front_and_turns_slowly);
  KIT_ADD (test_a_guard_is_lowered_for_a_lunge);
  KIT_ADD (test_a_bomb_clears_cover_and_hurts_only_one_who_stays);
  KIT_ADD (test_a_blast_does_not_pass_a_wall);
  KIT_ADD (test_a_nurse_hides_and_mends_but_not_for_ever);
  KIT_ADD (test_a_burrower_is_safe_below_and_open_after_it_erupts);
  KIT_ADD (test_one_caught_by_an_eruption_is_spared_its_ring);
  KIT_ADD (test_a_sight_line_locks_before_its_shot);
  KIT_ADD (test_a_wall_breaks_a_sight_line);
  KIT_ADD (test_a_beetle_fizzes_and_blows_itself_up);
  KIT_ADD (test_a_killed_beetle_takes_its_friends_on_its_side_of_a_wall);
  KIT_ADD (test_a_mirage_appears_at_its_mark_and_strikes);
  KIT_ADD (test_a_mirage_stays_behind_lava);
  KIT_ADD (test_an_urn_hatches_up_to_its_brood);
  KIT_ADD (test_a_trail_hurts_until_it_dries);
  KIT_ADD (test_one_that_circles_gets_behind_the_player);
  KIT_ADD (test_a_boss_pauses_only_if_its_kind_says_so);
  KIT_ADD (test_every_kind_of_the_library_resumes_exactly);
  return g_test_run ();
}
