/* Difficulty, what rooms cost, tuning, and cheap ways through. */
#include "analyze/advice/cheap-ways.h"
#include "analyze/advice/gauge.h"
#include "analyze/advice/tuning.h"
#include "kit.h"

#define GUNNERS KIT_X ("gunner", ", 'health': 150")
#define SECOND_ROOM_X 13

/* Two battle rooms in a row, with a hall before them. */
static CaveDungeon *
new_rooms (void)
{
  CaveDungeon *dungeon = kit_sketch ("...#......x#......x#.|"
                                     "...#.......#.......#.|"
                                     "S..D......xD......xDE|"
                                     "...#.......#.......#.|"
                                     "...#......x#......x#.",
                                     GUNNERS);

  return kit_with_battle (kit_with_battle (dungeon, 5, 7), SECOND_ROOM_X, 7);
}

static CaveRoom *
room_of (const CaveDungeon *dungeon, guint index)
{
  return cave_dungeon_floor (dungeon, 1)->rooms->pdata[index];
}

static CavePlaytest *
play (const CaveDungeon *dungeon, int plays, guint64 seed, CavePlayManner manner)
{
  CavePlaytest *playtest = cave_playtest_new (
    dungeon, &(CavePlan){ 0, plays, seed, &cave_skills[CAVE_SKILL_AVERAGE], .manner = manner },
    NULL);

  g_assert_true (cave_playtest_run (playtest, 2, NULL));
  return playtest;
}

static void
test_difficulties_multiply_and_are_saved (void)
{
  CaveDungeon *dungeon = new_rooms ();
  g_autoptr (CaveRun) plain = kit_start (cave_record_copy (dungeon));
  g_autoptr (CaveRun) hard = NULL;
  g_autoptr (CaveRun) loaded = NULL;

  dungeon->difficulty = 2;
  cave_dungeon_floor (dungeon, 1)->difficulty = 1.5;
  room_of (dungeon, 1)->difficulty = 0.5;
  hard = kit_start (dungeon);
  loaded = kit_save_and_load (hard);

  g_assert_cmpint (loaded->world->enemies.count, ==, 6);
  for (int i = 0; i < loaded->world->enemies.count; i++)
    {
      const CaveEnemy *enemy = &loaded->world->enemies.at[i];
      double health = plain->world->enemies.at[i].health * (enemy->room == 2 ? 1.5 : 3);

      kit_assert_near (enemy->health, health);
      kit_assert_near (cave_enemy_full_health (loaded->world, enemy), health);
    }
}

static double
first_bite (double difficulty)
{
  CaveDungeon *dungeon = kit_sketch ("S.c..E", NULL);
  g_autoptr (CaveRun) run = NULL;
  const CaveHero *hero;

  dungeon->difficulty = difficulty;
  run = kit_start (dungeon);
  hero = &run->world->players.at[0].hero;
  while (hero->health == hero->max_health)
    kit_wait (run, 1);

  return hero->max_health - hero->health;
}

static void
test_difficulty_multiplies_damage (void)
{
  kit_assert_near (first_bite (2.5), 2.5 * first_bite (1));
}

static void
test_the_report_shares_the_harm_among_the_rooms (void)
{
  g_autoptr (CaveDungeon) dungeon = new_rooms ();
  g_autoptr (CavePlaytest) playtest = NULL;
  const CaveFloorReport *floor;
  const CaveRoomToll *rooms;

  room_of (dungeon, 1)->difficulty = 6;
  playtest = play (dungeon, 20, 1, (CavePlayManner){ 0 });
  floor = &g_array_index (cave_playtest_get_report (playtest)->floors, CaveFloorReport, 0);
  rooms = &g_array_index (floor->rooms, CaveRoomToll, 0);

  g_assert_cmpuint (floor->rooms->len, ==, 2);
  g_assert_cmpint (rooms[1].area.x, ==, SECOND_ROOM_X);
  g_assert_cmpfloat (rooms[1].health_lost, >, 2 * rooms[0].health_lost);
  g_assert_cmpint (rooms[1].deaths, >, 0);
  g_assert_cmpint (rooms[0].deaths + rooms[1].deaths, ==, floor->deaths);
  g_assert_cmpfloat_with_epsilon (rooms[0].health_lost + rooms[1].health_lost,
                                  floor->mean.health_lost, 0.02);
}

/* Returns how many plays that took. */
static int
settle (CaveGauge *gauge, const CaveDungeon *dungeon)
{
  int plays = 0;

  cave_gauge_update (gauge, dungeon, 1, cave_dungeon_floor (dungeon, 1));
  while (cave_gauge_step (gauge))
    plays++;

  return plays;
}

static CaveBadge
badge_of (const CaveGauge *gauge, guint index)
{
  g_autoptr (GArray) badges = cave_gauge_list_badges (gauge);

  g_assert_cmpuint (index, <, badges->len);
  return g_array_index (badges, CaveBadge, index);
}

static void
test_an_edit_changes_only_its_own_badge (void)
{
  g_autoptr (CaveDungeon) dungeon = new_rooms ();
  g_autoptr (CaveGauge) gauge = cave_gauge_new ();
  CaveBadge first, second;

  dungeon->difficulty = 2;
  settle (gauge, dungeon);
  first = badge_of (gauge, 0);
  second = badge_of (gauge, 1);
  g_assert_true (first.is_settled);
  g_assert_false (second.has_change);
  g_assert_cmpfloat (first.cost.mean, >, 0);

  /* The hall is in neither room. */
  cave_grid_set (cave_dungeon_floor (dungeon, 1)->tiles, cave_cell (1, 1), CAVE_TILE_WALL);
  g_assert_cmpint (settle (gauge, dungeon), ==, 0);

  room_of (dungeon, 1)->difficulty = 3;
  cave_gauge_update (gauge, dungeon, 1, cave_dungeon_floor (dungeon, 1));
  g_assert_cmpint (badge_of (gauge, 1).plays, ==, 0);

  settle (gauge, dungeon);
  g_assert_cmpint (badge_of (gauge, 0).plays, ==, first.plays);
  g_assert_false (badge_of (gauge, 0).has_change);
  g_assert_cmpfloat (badge_of (gauge, 1).change.mean, >, badge_of (gauge, 1).change.margin);
  g_assert_cmpfloat_with_epsilon (badge_of (gauge, 1).change.mean,
                                  badge_of (gauge, 1).cost.mean - second.cost.mean, 0.05);
}

static void
test_what_costs_nothing_or_cannot_be_played_has_no_badge (void)
{
  static const char *const sketches[] = { "S...E", "..c.E" };

  for (guint i = 0; i < G_N_ELEMENTS (sketches); i++)
    {
      g_autoptr (CaveDungeon) dungeon = kit_sketch (sketches[i], NULL);
      g_autoptr (CaveGauge) gauge = cave_gauge_new ();
      g_autoptr (GArray) badges = NULL;

      g_assert_cmpint (settle (gauge, dungeon), <=, 16);
      badges = cave_gauge_list_badges (gauge);
      g_assert_cmpuint (badges->len, ==, 0);
    }
}

static CaveTuning
tune (const CaveDungeon *dungeon, int floor, int room, double win_rate)
{
  CaveTuningTask task = { { floor, 0, 1, &cave_skills[CAVE_SKILL_AVERAGE] }, room, win_rate, 2 };
  guint64 hash = cave_record_hash (dungeon);
  CaveTuning tuning;

  g_assert_true (cave_tune (dungeon, &task, &tuning, NULL, NULL));
  g_assert_cmpuint (cave_record_hash (dungeon), ==, hash);
  return tuning;
}

static void
test_tuning_holds_on_other_seeds (void)
{
  g_autoptr (CaveDungeon) dungeon = new_rooms ();
  g_autoptr (CavePlaytest) playtest = NULL;
  CaveTuning whole, room;

  /* Many small blows, so that the rate does not jump where one more begins to kill. */
  ((CaveEnemyKind *) dungeon->enemy_kinds->pdata[0])->damage = 2;
  whole = tune (dungeon, 0, CAVE_WHOLE_FLOOR, 0.4);
  room = tune (dungeon, 1, 0, 0.4);
  g_assert_true (whole.is_reached);
  g_assert_true (room.is_reached);
  g_assert_cmpfloat (room.after, >, whole.after);

  dungeon->difficulty = whole.after;
  playtest = play (dungeon, 200, 900001, (CavePlayManner){ 0 });
  g_assert_cmpfloat_with_epsilon (cave_playtest_get_report (playtest)->win_rate, 0.4, 0.1);
}

static void
test_a_rate_out_of_reach_says_how_near_it_got (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.E", NULL);
  CaveTuning tuning = tune (dungeon, 0, CAVE_WHOLE_FLOOR, 0.4);
  g_autofree char *words = cave_tuning_describe (&tuning, 0.4);

  g_assert_false (tuning.is_reached);
  kit_assert_contains (words, "The nearest was 100%");
}

static CaveCheapness
judge (const CaveDungeon *dungeon, CavePlayManner manner)
{
  g_autoptr (CavePlaytest) plain = play (dungeon, 6, 1, (CavePlayManner){ 0 });
  g_autoptr (CavePlaytest) other = play (dungeon, 6, 1, manner);

  return cave_judge_manner (other, plain);
}

static void
test_a_fight_without_doors_can_be_skipped (void)
{
  g_autoptr (CaveDungeon) open = kit_sketch ("....x....|.........|S.......E", GUNNERS);
  g_autoptr (CaveDungeon) shut = new_rooms ();
  const CavePlayManner rusher = { CAVE_STYLE_RUSHER }, unarmed = { .handicaps = CAVE_WITHOUT_FIRE };

  g_assert_cmpint (judge (open, rusher), ==, CAVE_CHEAP_SKIPS);
  g_assert_cmpint (judge (open, unarmed), ==, CAVE_CHEAP_DOES_WITHOUT);
  g_assert_cmpint (judge (shut, rusher), ==, CAVE_CHEAP_NOT);
  g_assert_cmpint (judge (shut, unarmed), ==, CAVE_CHEAP_NOT);
}

static void
test_coins_that_keep_coming_can_be_farmed (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("S.E.............|................",
                "'loot_tables': {'mint': {'entries': [{'item': 'coin'}]}}");
  CaveSpawning *spawning = cave_record_new (&cave_spawning_schema, 0);

  spawning->pickup_every = 4;
  spawning->pickup_loot = g_intern_static_string ("mint");
  cave_dungeon_floor (dungeon, 1)->spawning = spawning;
  g_assert_cmpint (judge (dungeon, (CavePlayManner){ CAVE_STYLE_CAMPER }), ==, CAVE_CHEAP_FARMS);
}

static void
test_a_collector_goes_out_of_its_way (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("E.S..............................o", NULL);
  g_autoptr (CavePlaytest) plain = play (dungeon, 1, 1, (CavePlayManner){ 0 });
  g_autoptr (CavePlaytest) collector =
    play (dungeon, 1, 1, (CavePlayManner){ CAVE_STYLE_COLLECTOR });

  g_assert_cmpfloat (cave_playtest_get_report (plain)->earned, ==, 0);
  g_assert_cmpfloat (cave_playtest_get_report (collector)->earned, >, 0);
  g_assert_cmpfloat (cave_playtest_get_report (collector)->win_rate, ==, 1);
}

static void
test_a_high_wall_needs_the_wall_jump (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_side_sketch ("......|......|......|.....E|....##|....##|....##|....##|....##|....##|....##|"
                     "....##|....##|S...##",
                     NULL);

  g_assert_cmpint (
    judge (dungeon, (CavePlayManner){ .handicaps = CAVE_WITHOUT_DASH | CAVE_WITHOUT_DOUBLE_JUMP }),
    ==, CAVE_CHEAP_DOES_WITHOUT);
  g_assert_cmpint (judge (dungeon, (CavePlayManner){ .handicaps = CAVE_WITHOUT_WALL_JUMP |
                                                                  CAVE_WITHOUT_DOUBLE_JUMP }),
                   ==, CAVE_CHEAP_NOT);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_difficulties_multiply_and_are_saved);
  KIT_ADD (test_difficulty_multiplies_damage);
  KIT_ADD (test_the_report_shares_the_harm_among_the_rooms);
  KIT_ADD (test_an_edit_changes_only_its_own_badge);
  KIT_ADD (test_what_costs_nothing_or_cannot_be_played_has_no_badge);
  KIT_ADD (test_tuning_holds_on_other_seeds);
  KIT_ADD (test_a_rate_out_of_reach_says_how_near_it_got);
  KIT_ADD (test_a_fight_without_doors_can_be_skipped);
  KIT_ADD (test_coins_that_keep_coming_can_be_farmed);
  KIT_ADD (test_a_collector_goes_out_of_its_way);
  KIT_ADD (test_a_high_wall_needs_the_wall_jump);
  return g_test_run ();
}
