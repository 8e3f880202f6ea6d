#include "analyze/check.h"
#include "analyze/report/attempt.h"
#include "kit.h"
#include "run/save.h"

/* Takes the dungeon, and returns the run at its end. */
static CaveRun *
play (CaveDungeon *dungeon, CaveSkillLevel level, CaveOutcome expected)
{
  g_auto (CaveAttempt) attempt = { 0 };
  CaveRun *run = kit_start (dungeon);

  cave_attempt_play (&attempt, run, &(CaveBrief){ 0, &cave_skills[level], 1 });
  g_assert_cmpint (attempt.outcome, ==, expected);
  return run;
}

static CaveRun *
win (CaveDungeon *dungeon)
{
  return play (dungeon, CAVE_SKILL_EXPERT, CAVE_OUTCOME_WON);
}

static void
test_it_fetches_a_key_and_keeps_it_for_the_door (void)
{
  g_autoptr (CaveRun) run = win (kit_sketch ("k...S.L.E|..K...###", NULL));

  g_assert_cmpint (run->world->purse.coins, ==, 0);
}

static void
test_it_opens_chests_with_a_key_to_spare_and_shops (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SkC.K.C.C.C..$..E", NULL);
  g_autoptr (CaveRun) run = NULL;

  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_STAND)->price = 240;
  run = win (g_steal_pointer (&dungeon));
  g_assert_cmpint (run->world->purse.coins, ==, 5 * 50 - 240);
}

static void
test_it_hunts_down_the_carrier_of_a_key (void)
{
  g_autoptr (CaveRun) run = win (kit_sketch ("S..L.E|.#####|.....x", KIT_X ("key-carrier", "")));

  g_assert_cmpint (run->world->players.at[0].hero.kills, ==, 1);
}

static void
test_it_goes_round_spikes_through_cover_and_over_lava (void)
{
  g_autoptr (CaveRun) run = win (kit_sketch ("S.^^..B..!..E|......#..!...", NULL));

  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
}

static void
test_it_reaches_a_coin_in_a_corner_and_crosses_ice_by_lava (void)
{
  g_autoptr (CaveRun) run = win (kit_sketch ("o#.!!!!!..|S..*****..|...****!.E", NULL));

  g_assert_cmpint (run->world->purse.coins, ==, 1);
}

static void
test_a_small_player_reaches_a_key_on_the_corner_of_a_tile (void)
{
  g_auto (CaveAttempt) attempt = { 0 };
  g_autoptr (CaveRun) run = kit_start_as (kit_sketch ("E.L.S.k..|###......", NULL), "rat", NULL);
  CavePickup *key = &run->world->pickups.at[0];

  key->position = cave_vec_add (key->position, cave_vec (0.499, 0.499));
  cave_attempt_play (&attempt, run, &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_EXPERT], 1 });
  g_assert_cmpint (attempt.outcome, ==, CAVE_OUTCOME_WON);
}

static void
test_it_steps_off_the_mark_of_an_arriving_wave (void)
{
  g_autoptr (CaveRun) run = win (kit_with_battle (
    kit_sketch (
      "..#...........#..|..#..2..2..2..#..|S.D.2..2.x.2..D.E|..#..2..2..2..#..|"
      "..#...........#..|..#...........#..|..#...........#..",
      KIT_X ("chaser", ", 'health': 1, 'health_per_depth': 0, 'speed': 0, 'speed_per_depth': 0")),
    4, 11));

  g_assert_cmpint (run->world->players.at[0].hero.kills, ==, 10);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
}

/* A room between two doors, with an exit that waits for its battle or for every enemy's death. */
static void
test_it_gets_past_an_enemy_anywhere_about_a_doorway (void)
{
  static const char *const rooms[] = {
    "...#.....#..|...#.....#..|S..D.....D.E",
    "...#.....#..|S..D....E#..|...#.....#..",
    "...D.....#..|...D.....#..|S..D....E#..",
    "...#..E#....|...#...#....|Sk.L...#....",
  };
  static const char *const kinds[] = { KIT_X ("chaser", ""), KIT_X ("gunner", ""),
                                       KIT_X ("dummy", "") };
  int round = 0;

  for (guint room = 0; room < G_N_ELEMENTS (rooms); room++)
    for (int place = 0; place < 3 * 13; place++)
      for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
        {
          g_autofree char *rows = g_strdup (rooms[room]);
          int width = room == 3 ? 3 : 5;
          g_autoptr (CaveRun) run = NULL;
          CaveDungeon *dungeon;

          if (rows[place] != '.' || place % 13 >= 4 + width)
            continue;

          rows[place] = 'x';
          g_test_message ("%s in view %d", rows, view);
          dungeon = kit_with_battle (kit_sketch (rows, kinds[round++ % 3]), 5, width);
          cave_dungeon_floor (dungeon, 1)->view = view;
          cave_dungeon_floor (dungeon, 1)->exit_kills = 1;
          run = win (dungeon);
          g_assert_cmpint (run->world->players.at[0].hero.kills, ==, 1);
        }
}

static void
test_it_enters_a_room_to_wake_an_enemy_that_it_cannot_walk_to (void)
{
  g_autoptr (CaveRun) above =
    win (kit_with_battle (kit_sketch ("S..D...!!!!x|...#E..!!!!!", KIT_X ("dummy", "")), 5, 8));
  g_autoptr (CaveRun) side =
    win (kit_with_battle (kit_side_sketch ("S..D.E.!!!!!x", KIT_X ("dummy", "")), 5, 9));

  g_assert_cmpint (above->world->players.at[0].hero.kills, ==, 1);
  g_assert_cmpint (side->world->players.at[0].hero.kills, ==, 1);
}

static void
test_it_enters_a_room_that_has_no_first_wave (void)
{
  g_autoptr (CaveRun) above =
    win (kit_with_battle (kit_sketch ("S..D2....E", KIT_X ("dummy", "")), 5, 6));
  g_autoptr (CaveRun) side =
    win (kit_with_battle (kit_side_sketch ("S..D2....E", KIT_X ("dummy", "")), 5, 6));

  g_assert_cmpint (above->world->players.at[0].hero.kills, ==, 1);
  g_assert_cmpint (side->world->players.at[0].hero.kills, ==, 1);
}

static void
test_it_jumps_a_pit_and_climbs_to_a_key (void)
{
  g_autoptr (CaveRun) run = win (kit_dig_pit (kit_side_sketch ("..k...........#..|"
                                                               "..#...........#..|"
                                                               "..............#..|"
                                                               "..............#..|"
                                                               "S.............L.E|"
                                                               "#####.....#######",
                                                               NULL)));

  g_assert_cmpint (run->world->players.at[0].hero.revivals, ==, 0);
}

static void
test_it_gives_up_after_a_minute_with_no_way_out (void)
{
  g_autoptr (CaveRun) above =
    play (kit_sketch ("S..#E", NULL), CAVE_SKILL_NOVICE, CAVE_OUTCOME_STUCK);
  g_autoptr (CaveRun) side =
    play (kit_side_sketch ("S..#E", NULL), CAVE_SKILL_NOVICE, CAVE_OUTCOME_STUCK);

  g_assert_cmpint (above->tick / CAVE_TICK_RATE, ==, 60);
  g_assert_cmpint (side->tick / CAVE_TICK_RATE, ==, 60);
}

/* Takes the dungeon. */
static void
assert_gives_up_at (CaveDungeon *dungeon, int x, int y)
{
  g_auto (CaveAttempt) attempt = { 0 };
  g_autoptr (CaveRun) run = kit_start (dungeon);
  CaveCell cell;

  cave_attempt_play (&attempt, run, &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_NOVICE], 1 });
  g_assert_cmpint (attempt.outcome, ==, CAVE_OUTCOME_STUCK);
  cell =
    cave_cell_at (g_array_index (attempt.mishaps, CaveMishap, attempt.mishaps->len - 1).position);
  g_assert_cmpint (cell.x, ==, x);
  g_assert_cmpint (cell.y, ==, y);
}

static void
test_it_gives_up_at_the_furthest_that_it_could_get (void)
{
  assert_gives_up_at (kit_dig_pit (kit_side_sketch ("S.............................E|"
                                                    "######......................###",
                                                    NULL)),
                      6, 1);
  assert_gives_up_at (kit_dig_pit (kit_side_sketch ("SF............................E|"
                                                    "######......................###",
                                                    NULL)),
                      6, 1);
  assert_gives_up_at (kit_sketch ("S...L.E", NULL), 4, 1);
  assert_gives_up_at (kit_sketch ("S...#E", NULL), 4, 1);
  /* The spawn is nearer to the exit as the crow flies. */
  assert_gives_up_at (kit_sketch ("S........|########.|E!!!!!!..", NULL), 8, 3);
}

static void
test_it_gives_up_where_it_keeps_dying (void)
{
  g_auto (CaveAttempt) attempt = { 0 };
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SF......^^^^^^^^^^^^^^E", NULL));
  const CaveMishap *last;

  run->world->players.at[0].hero.health = run->world->players.at[0].hero.max_health = 5;
  cave_attempt_play (&attempt, run, &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_NOVICE], 1 });
  g_assert_cmpint (attempt.outcome, ==, CAVE_OUTCOME_STUCK);
  last = &g_array_index (attempt.mishaps, CaveMishap, attempt.mishaps->len - 1);
  g_assert_cmpfloat (last->position.x, >, 9);
  g_assert_true (cave_vec_within (last->position, last[-1].position, 0.5));
}

static void
test_it_has_no_power_but_its_commands (void)
{
  g_autoptr (CaveRun) run = kit_start (cave_dungeon_load ("vault", NULL, NULL));
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_AVERAGE], 1);

  while (run->tick < 1200)
    {
      guint64 before = cave_run_hash (run);
      CaveCommand command = cave_bot_decide (bot, run->world);

      g_assert_cmphex (cave_run_hash (run), ==, before);
      g_assert_cmpint (command.assists.mercy + command.assists.slowdown, ==, 0);
      cave_run_step (run, &command);
    }

  g_assert_cmpint (run->world->players.at[0].hero.kills, >, 0);
}

static void
test_each_skill_has_its_reaction_time_and_aim_error (void)
{
  static const int reactions[] = { 24, 15, 7 }, errors[] = { 12, 6, 2 };

  for (int level = 0; level < CAVE_N_SKILLS; level++)
    {
      g_autoptr (CaveRun) run =
        kit_start (kit_sketch ("S....x#E", KIT_X ("dummy", ", 'health': 100000")));
      g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[level], 1);
      int first_shot = 0;
      double worst = 0;

      while (run->tick < 1500)
        {
          CaveCommand command = cave_bot_decide (bot, run->world);
          CaveVec aim = cave_vec_unit (cave_stick_direction (command.aim));
          CaveVec way = cave_vec_unit (cave_vec_sub (run->world->enemies.at[0].position,
                                                     run->world->players.at[0].body.position));

          if (command.buttons & CAVE_BUTTON_FIRE)
            {
              first_shot = first_shot > 0 ? first_shot : run->tick;
              worst = MAX (worst, acos (MIN (cave_vec_dot (aim, way), 1)) * 180 / G_PI);
            }

          /* Only the aim matters, so the player stays put. */
          cave_run_step (run, &(CaveCommand){ 0 });
        }

      g_assert_cmpint (first_shot, >=, reactions[level]);
      g_assert_cmpint (first_shot, <, reactions[level] + 3);
      g_assert_cmpfloat_with_epsilon (worst, errors[level], 0.05 * errors[level]);
    }
}

static CaveCell
pick_reached (const CaveDungeon *dungeon, CaveRandom *random)
{
  const CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  g_auto (CaveReach) reach = cave_check_reach (dungeon, 1, floor);
  CaveCell cell;

  do
    {
      cell.x = cave_random_between (random, 0, floor->tiles->width - 1);
      cell.y = cave_random_between (random, 0, floor->tiles->height - 1);
    }
  while (!cave_flood_has (reach.flood, cell) || cave_floor_is_blocked (floor, cell));

  return cell;
}

static void
test_it_gets_to_nearly_any_exit_that_can_be_reached_from_the_side (void)
{
  CaveRandom random = cave_random_new (3, 0);
  int rounds = KIT_ROUNDS (50), wins = 0;

  for (int i = 0; i < rounds; i++)
    {
      CaveDungeon *dungeon = kit_random_side (&random, 20, 12);
      g_auto (CaveAttempt) attempt = { 0 };
      g_autoptr (CaveRun) run = NULL;
      CaveSkill sure_fingered = cave_skills[i % CAVE_N_SKILLS];

      sure_fingered.timing_error = 0;
      cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_EXIT,
                      pick_reached (dungeon, &random));
      run = kit_start (dungeon);
      cave_attempt_play (&attempt, run, &(CaveBrief){ 0, &sure_fingered, 1 });
      wins += attempt.outcome == CAVE_OUTCOME_WON;
    }

  g_test_message ("%d of %d", wins, rounds);
  g_assert_cmpint (wins, >=, rounds * 9 / 10);
}

static void
test_it_walks_round_an_exit_to_what_lies_beyond (void)
{
  g_autoptr (CaveRun) run = win (kit_sketch ("........|S...E..k|........", NULL));

  g_assert_cmpint (run->world->purse.keys, ==, 1);
}

static void
test_it_keeps_its_coins_for_the_key_that_it_needs (void)
{
  CaveDungeon *dungeon = kit_sketch ("SC.$.$.L.E", NULL);
  const GPtrArray *objects = cave_dungeon_floor (dungeon, 1)->objects;
  g_autoptr (CaveRun) run = NULL;

  for (guint i = 0; i < objects->len; i++)
    {
      CaveObject *stand = objects->pdata[i];

      if (stand->type == CAVE_OBJECT_STAND)
        {
          stand->item = g_intern_string (stand->cell.x == 4 ? "damage" : "key");
          stand->price = 40;
        }
    }

  run = win (dungeon);
  g_assert_cmpint (run->world->purse.coins, ==, 10);
}

static void
test_it_dashes_aslant_and_takes_the_treasure_over_an_exit (void)
{
  g_autoptr (CaveRun) run = win (kit_sketch ("ES!!!|!!!!!|!!!T!|!!!!!", NULL));

  g_assert_cmpint (run->world->status, ==, CAVE_WORLD_WON);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_it_fetches_a_key_and_keeps_it_for_the_door);
  KIT_ADD (test_it_opens_chests_with_a_key_to_spare_and_shops);
  KIT_ADD (test_it_hunts_down_the_carrier_of_a_key);
  KIT_ADD (test_it_goes_round_spikes_through_cover_and_over_lava);
  KIT_ADD (test_it_reaches_a_coin_in_a_corner_and_crosses_ice_by_lava);
  KIT_ADD (test_a_small_player_reaches_a_key_on_the_corner_of_a_tile);
  KIT_ADD (test_it_steps_off_the_mark_of_an_arriving_wave);
  KIT_ADD (test_it_gets_past_an_enemy_anywhere_about_a_doorway);
  KIT_ADD (test_it_enters_a_room_to_wake_an_enemy_that_it_cannot_walk_to);
  KIT_ADD (test_it_enters_a_room_that_has_no_first_wave);
  KIT_ADD (test_it_jumps_a_pit_and_climbs_to_a_key);
  KIT_ADD (test_it_gives_up_after_a_minute_with_no_way_out);
  KIT_ADD (test_it_gives_up_at_the_furthest_that_it_could_get);
  KIT_ADD (test_it_gives_up_where_it_keeps_dying);
  KIT_ADD (test_it_has_no_power_but_its_commands);
  KIT_ADD (test_each_skill_has_its_reaction_time_and_aim_error);
  KIT_ADD (test_it_gets_to_nearly_any_exit_that_can_be_reached_from_the_side);
  KIT_ADD (test_it_walks_round_an_exit_to_what_lies_beyond);
  KIT_ADD (test_it_keeps_its_coins_for_the_key_that_it_needs);
  KIT_ADD (test_it_dashes_aslant_and_takes_the_treasure_over_an_exit);
  return g_test_run ();
}
