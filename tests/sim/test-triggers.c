/* Each occasion and action of a trigger, the limits on them, abilities and companions. */

#include "builds.h"

#define HALL "S..............................#E"
/* Of 100 health; pushes move it. */
#define TARGET KIT_X ("dummy", ", 'mass': 1")
#define TRIGGER(members) BUILDS_IT ("'triggers': [{" members "}]") "," TARGET
#define PAYS_ON(occasion) TRIGGER ("'on': '" occasion "', 'do': 'coins'")
#define AT_ONCE(members) TRIGGER ("'on': 'new-floor', " members)

static CaveRun *
start (const char *rows, const char *definitions)
{
  return builds_start (kit_sketch (rows, definitions), "it");
}

static int
coins_after (CaveRun *run, CaveCommand command, int ticks)
{
  kit_hold (run, command, ticks);
  return run->world->purse.coins;
}

static const CaveEnemy *
enemy_of (const CaveRun *run, int id)
{
  for (int i = 0; i < run->world->enemies.count; i++)
    if (run->world->enemies.at[i].id == id)
      return &run->world->enemies.at[i];

  g_assert_not_reached ();
}

/* Five tiles to the right of the player, and flying at them. */
static void
add_hostile_shot (CaveRun *run)
{
  CaveVec place = cave_vec_add (builds_player (run)->body.position, cave_vec (5, 0));

  run->world->projectiles.at[run->world->projectiles.count++] =
    (CaveProjectile){ place,           place,
                      { -7, 0 },       .damage = 10,
                      .radius = 0.12,  .life = cave_time (5),
                      .hostile = TRUE, .shooter = g_intern_string ("gunner") };
}

static void
test_each_occasion_in_both_views (void)
{
  static const struct
  {
    const char *rows, *definitions;
    double move;
    CaveButtons buttons;
    int coins;
  } cases[] = {
    { "S..x.#E", PAYS_ON ("hit"), 0, CAVE_BUTTON_FIRE, 4 },
    { "S..x.#E", PAYS_ON ("kill"), 0, CAVE_BUTTON_FIRE, 1 },
    { HALL, PAYS_ON ("shot"), 0, CAVE_BUTTON_FIRE, 5 },
    { HALL, TRIGGER ("'on': 'dash', 'every': 9, 'do': 'coins'"), 1, CAVE_BUTTON_DASH, 1 },
    { "Sc...#E", PAYS_ON ("hurt"), 0, 0, 2 },
    { "Sdkd.#E", PAYS_ON ("pickup"), 1, 0, 3 },
    { HALL, PAYS_ON ("new-floor"), 0, 0, 1 },
    { HALL, PAYS_ON ("ability"), 0, CAVE_BUTTON_ABILITY, 1 },
    { HALL, TRIGGER ("'on': 'timer', 'every': 0.5, 'do': 'coins'"), 0, 0, 3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int is_side_on = 0; is_side_on < 2; is_side_on++)
      {
        g_autoptr (CaveRun) run = builds_start (
          (is_side_on ? kit_side_sketch : kit_sketch) (cases[i].rows, cases[i].definitions), "it");

        g_test_message ("%s", cases[i].definitions);
        g_assert_cmpint (coins_after (run, kit_press (cases[i].move, 0, cases[i].buttons), 90), ==,
                         cases[i].coins);
      }
}

static void
test_a_won_room_is_an_occasion (void)
{
  g_autoptr (CaveRun) run =
    builds_start (kit_with_battle (kit_sketch ("S....x.#E", PAYS_ON ("room-cleared")), 1, 7), "it");

  g_assert_cmpint (coins_after (run, kit_move (0, 0), 90), ==, 0);
  g_assert_cmpint (coins_after (run, kit_fire (1, 0), 240), ==, 1);
}

static void
test_low_health_is_an_occasion_once_on_the_way_down (void)
{
  g_autoptr (CaveRun) run = start ("Sc...#E", PAYS_ON ("low-health"));

  while (builds_player (run)->hero.health > 10)
    {
      kit_wait (run, 1);
      g_assert_cmpint (run->world->purse.coins, ==, builds_player (run)->hero.health <= 35);
    }
}

static void
test_chance_conditions_and_every (void)
{
  g_autoptr (CaveRun) lucky =
    start (HALL, TRIGGER ("'on': 'timer', 'every': 0.1, 'chance': 0.25, 'do': 'coins'"));
  g_autoptr (CaveRun) moving =
    start (HALL, TRIGGER ("'on': 'timer', 'if': 'moving', 'do': 'coins'"));
  g_autoptr (CaveRun) rare = start (HALL, TRIGGER ("'on': 'shot', 'every': 1, 'do': 'coins'"));

  g_assert_cmpfloat_with_epsilon (coins_after (lucky, kit_move (0, 0), 6000), 250, 50);
  g_assert_cmpint (coins_after (moving, kit_move (0, 0), 10), ==, 0);
  g_assert_cmpint (coins_after (moving, kit_move (1, 0), 10), ==, 10);
  g_assert_cmpint (coins_after (rare, kit_fire (1, 0), 180), ==, 3);
}

static void
test_copies_and_counters_multiply_the_amount (void)
{
  g_autoptr (CaveRun) run = builds_start (
    kit_sketch (HALL, AT_ONCE ("'do': 'coins', 'amount': 0.1, 'per': 'coin', 'most': 55")),
    "it it it");

  run->world->purse.coins = 100;
  g_assert_cmpint (coins_after (run, kit_move (0, 0), 1), ==, 116);
}

static void
test_heal_hurt_and_coins_keep_within_bounds (void)
{
  g_autoptr (CaveRun) healed = start (HALL, TRIGGER ("'on': 'timer', 'do': 'heal', 'amount': 30"));
  g_autoptr (CaveRun) hurt = start (HALL, TRIGGER ("'on': 'timer', 'do': 'hurt', 'amount': 60"));
  g_autoptr (CaveRun) poor = start (HALL, TRIGGER ("'on': 'timer', 'do': 'coins', 'amount': -2"));

  builds_player (healed)->hero.health = 50;
  g_assert_cmpint (builds_count_events (healed, kit_move (0, 0), 5, CAVE_EVENT_TRIGGERED), ==, 2);
  g_assert_cmpfloat (builds_player (healed)->hero.health, ==, 100);
  g_assert_cmpint (builds_count_events (hurt, kit_move (0, 0), 5, CAVE_EVENT_PLAYER_HURT), ==, 2);
  g_assert_cmpfloat (builds_player (hurt)->hero.health, ==, 1);
  poor->world->purse.coins = 3;
  g_assert_cmpint (coins_after (poor, kit_move (0, 0), 1), ==, 1);
  g_assert_cmpint (coins_after (poor, kit_move (0, 0), 5), ==, 0);
}

/* The enemies are behind a wall, near, and far. */
static void
test_damage_reaches_what_is_near_and_in_sight (void)
{
  static const char *const definitions[] = {
    AT_ONCE ("'do': 'explode', 'amount': 30, 'radius': 3"),
    AT_ONCE ("'do': 'strike', 'amount': 30, 'radius': 3"),
    AT_ONCE ("'do': 'burn', 'amount': 15, 'seconds': 2, 'radius': 3"),
    AT_ONCE ("'do': 'puddle', 'amount': 15, 'seconds': 2, 'radius': 3"),
    AT_ONCE ("'do': 'fire', 'amount': 30, 'volley': {'look': 'wedge'}"),
    AT_ONCE ("'do': 'fire', 'amount': 1.2"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (definitions); i++)
    {
      g_autoptr (CaveRun) run = start ("x#S.x.......x#E", definitions[i]);

      g_test_message ("%s", definitions[i]);
      kit_wait (run, 240);
      g_assert_cmpfloat (enemy_of (run, 0)->health, ==, 100);
      g_assert_cmpfloat_with_epsilon (enemy_of (run, 1)->health, 70, 4);
      g_assert_cmpfloat (enemy_of (run, 2)->health, ==, 100);
    }
}

static void
test_damage_scales_only_if_it_says_so (void)
{
  g_autoptr (CaveRun) run =
    start ("S.x#E", BUILDS_IT ("'changes': [{'stat': 'damage', 'times': 3}], 'triggers': [{'on': "
                               "'new-floor', 'do': 'strike', 'amount': 1}, {'on': 'new-floor', "
                               "'do': 'strike', 'amount': 10, 'scales': true}]") "," TARGET);

  kit_wait (run, 1);
  g_assert_cmpfloat (enemy_of (run, 0)->health, ==, 69);
}

static void
test_with_no_radius_a_hit_is_for_its_victim_alone (void)
{
  g_autoptr (CaveRun) run =
    start ("S..xx..#E", TRIGGER ("'on': 'hit', 'every': 9, 'do': 'strike', 'amount': 30"));

  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, 30);
  g_assert_cmpfloat (enemy_of (run, 0)->health, ==, 45);
  g_assert_cmpfloat (enemy_of (run, 1)->health, ==, 100);
}

static void
test_a_volley_can_be_turned (void)
{
  g_autoptr (CaveRun) run =
    start ("x..S....#E", TRIGGER ("'on': 'shot', 'do': 'fire', 'angle': 180"));

  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, 30);
  g_assert_cmpfloat (enemy_of (run, 0)->health, ==, 75);
}

static double
measure_approach (const char *definitions)
{
  g_autoptr (CaveRun) run = start ("S....c..........#E", definitions);

  kit_wait (run, 60);
  return 6.5 - enemy_of (run, 0)->position.x;
}

static void
test_chill_stun_and_push_hold_an_enemy_off (void)
{
  double plain = measure_approach (AT_ONCE ("'do': 'stun', 'radius': 1"));
  double chilled = measure_approach (AT_ONCE ("'do': 'chill', 'radius': 6"));

  g_assert_cmpfloat (plain, >, 1.8);
  g_assert_cmpfloat (chilled, <, 0.8 * plain);
  g_assert_cmpfloat (chilled, >, 0.2 * plain);
  g_assert_cmpfloat (measure_approach (AT_ONCE ("'do': 'stun', 'radius': 6")), <, 0.1);
  g_assert_cmpfloat (measure_approach (AT_ONCE ("'do': 'push', 'amount': 30, 'radius': 6")), <, 0);
}

static void
test_a_shield_takes_its_blows_and_never_piles_up (void)
{
  g_autoptr (CaveRun) run =
    start ("S....c#E", TRIGGER ("'on': 'shot', 'do': 'shield', 'amount': 2"));
  g_autoptr (CaveRun) brief =
    start ("S....c#E", AT_ONCE ("'do': 'shield', 'amount': 9, 'seconds': 1"));

  kit_hold (run, kit_fire (-1, 0), 60);
  g_assert_cmpint (builds_count_events (run, kit_move (0, 0), 180, CAVE_EVENT_SHIELD_HIT), ==, 2);
  g_assert_cmpfloat (builds_player (run)->hero.health, ==, 90);

  kit_wait (brief, 59);
  g_assert_cmpint (cave_build_count_shields (&builds_player (brief)->hero.build), ==, 9);
  kit_wait (brief, 1);
  g_assert_cmpint (cave_build_count_shields (&builds_player (brief)->hero.build), ==, 0);
}

static void
test_shots_are_wiped_away_and_thrown_back (void)
{
  g_autoptr (CaveRun) wiped = start (HALL, AT_ONCE ("'do': 'clear-shots', 'radius': 6"));
  g_autoptr (CaveRun) thrown = start ("S......x#E", AT_ONCE ("'do': 'reflect', 'seconds': 1"));

  add_hostile_shot (wiped);
  kit_wait (wiped, 2);
  g_assert_cmpint (kit_count_hostile (wiped), ==, 0);

  add_hostile_shot (thrown);
  kit_wait (thrown, 120);
  g_assert_cmpfloat (builds_player (thrown)->hero.health, ==, 100);
  g_assert_cmpfloat (enemy_of (thrown, 0)->health, <, 100);
  add_hostile_shot (thrown);
  kit_wait (thrown, 60);
  g_assert_cmpfloat (builds_player (thrown)->hero.health, ==, 90);
}

static void
test_a_boost_and_growth_belong_to_their_own_item (void)
{
  g_autoptr (CaveRun) run = builds_start (
    kit_sketch (HALL, "'items': {'a': {'changes': [{'stat': 'damage', 'add': 10, 'while': "
                      "'boosted'}, {'stat': 'speed', 'add': 1, 'per': 'growth'}],"
                      "    'triggers': [{'on': 'dash', 'do': 'boost', 'seconds': 0.5}, {'on': "
                      "'dash', 'do': 'grow', 'amount': 2}]},"
                      "  'b': {'changes': [{'stat': 'damage', 'add': 100, 'while': 'boosted'}, "
                      "{'stat': 'speed', 'add': 9, 'per': 'growth'}]}}"),
    "a b");
  const CavePlayer *player = builds_player (run);

  kit_hold (run, kit_press (1, 0, CAVE_BUTTON_DASH), 29);
  g_assert_cmpfloat (cave_player_damage (player), ==, 35);
  kit_wait (run, 1);
  g_assert_cmpfloat (cave_player_damage (player), ==, 25);
  g_assert_cmpfloat (cave_player_speed (player), ==, 8);
}

static void
test_a_drop_rolls_its_table (void)
{
  g_autoptr (CaveRun) run =
    start ("S..x.#E",
           TRIGGER ("'on': 'kill', 'do': 'drop', 'table': 't'") ", 'loot_tables': {'t': "
                                                                "{'entries': [{'item': 'key'}]}}");

  kit_hold (run, kit_fire (1, 0), 90);
  g_assert_cmpint (run->world->pickups.count, ==, 1);
  g_assert_cmpstr (run->world->pickups.at[0].item_name, ==, "key");
}

#define MAGE                                                                                       \
  "'characters': {'mage': {'ability': 'spell', 'ability_cooldown': 2}},"                           \
  "'items': {'spell': {'triggers': [{'on': 'ability', 'do': 'coins'}]},"                           \
  "  'it': {'triggers': [{'on': 'dash', 'do': 'recharge', 'seconds': 9}]}}"

static void
test_an_ability_waits_for_its_cooldown_or_a_recharge (void)
{
  g_autoptr (CaveRun) run = kit_start_as (kit_sketch (HALL, MAGE), "mage", NULL);
  CaveCommand use = kit_press (0, 0, CAVE_BUTTON_ABILITY);

  g_assert_cmpint (builds_count_events (run, use, 120, CAVE_EVENT_ABILITY_READY), ==, 1);
  g_assert_cmpint (run->world->purse.coins, ==, 1);
  g_assert_cmpint (builds_count_events (run, use, 1, CAVE_EVENT_ABILITY_USED), ==, 1);

  builds_give (run, 0, "it");
  g_assert_cmpint (
    builds_count_events (run, kit_press (1, 0, CAVE_BUTTON_DASH), 1, CAVE_EVENT_ABILITY_READY), ==,
    1);
  g_assert_cmpint (coins_after (run, use, 1), ==, 3);

  /* Even so, there is a moment between two dashes in which the player can be hurt. */
  g_assert_cmpint (
    builds_count_events (run, kit_press (1, 0, CAVE_BUTTON_DASH), 90, CAVE_EVENT_DASHED), ==, 5);
}

static void
test_a_trigger_that_feeds_itself_stops (void)
{
  g_autoptr (CaveRun) hurt = start ("Sc...#E", TRIGGER ("'on': 'hurt', 'do': 'hurt'"));
  g_autoptr (CaveRun) shots = start (
    "S.x.x.x.x.x.x.x#E",
    TRIGGER ("'on': 'hit', 'do': 'fire', 'amount': 1, 'volley': {'look': 'wedge', 'speed': 20}"));
  int reached = 0;

  kit_wait (hurt, 40);
  g_assert_cmpfloat (builds_player (hurt)->hero.health, ==, 90 - CAVE_DEEPEST_TRIGGER);

  kit_hold (shots, kit_fire (1, 0), 1);
  kit_wait (shots, 300);
  for (int i = 0; i < shots->world->enemies.count; i++)
    reached += shots->world->enemies.at[i].health < 100;
  g_assert_cmpint (reached, ==, 1 + CAVE_DEEPEST_TRIGGER);
}

static void
test_a_rain_of_hits_has_a_budget_and_starves_no_dash (void)
{
  g_autoptr (CaveRun) run = start (
    "xxxxxxxxxxxx|xxxxxxxxxxxx|xxxxxxxxxxxx|xxxxxxxxxxxx|xxxxxxxxxxxx|xxxxxxxxxxxx|xxxxxxxxxxxx|"
    "xxxxxxxxxxxx|S..........E",
    BUILDS_IT (
      "'changes': [{'stat': 'shots', 'add': 63}, {'stat': 'spread', 'add': 60}, {'stat': 'size', "
      "'add': 5}, {'stat': 'pierce', 'add': 99}, {'stat': 'damage', 'times': 0.0001}],"
      "'triggers': [{'on': 'hit', 'do': 'chill'}, {'on': 'hit', 'do': 'push'}, {'on': "
      "'dash', 'do': 'clear-shots'}]") "," KIT_X ("dummy", ""));
  int most = 0, dashes = 0, answered = 0;

  for (int tick = 0; tick < 120; tick++)
    {
      CaveCommand command = kit_press (-1, 0, CAVE_BUTTON_FIRE | CAVE_BUTTON_DASH);
      int actions = 0;

      command.aim = cave_stick (cave_vec (0.7, -0.7));
      kit_hold (run, command, 1);
      for (int i = 0; i < run->world->events.count; i++)
        {
          const CaveEvent *event = &run->world->events.at[i];

          dashes += event->type == CAVE_EVENT_DASHED;
          if (event->type == CAVE_EVENT_TRIGGERED)
            *(event->trigger->on == CAVE_ON_HIT ? &actions : &answered) += 1;
        }

      most = MAX (most, actions);
    }

  g_assert_cmpint (most, ==, CAVE_MOST_ACTIONS);
  g_assert_cmpint (answered, ==, dashes);
}

#define PET(members) BUILDS_IT ("'companion': {" members "}") "," TARGET

static void
test_a_follower_keeps_up_and_shoots (void)
{
  g_autoptr (CaveRun) run =
    start ("S................x#E",
           PET ("'damage': 10, 'every': 1, 'volley': {'look': 'wedge', 'speed': 20}"));
  const CavePlayer *player = builds_player (run);

  g_assert_cmpint (builds_count_events (run, kit_move (1, 0), 100, CAVE_EVENT_COMPANION_ATTACKED),
                   ==, 0);
  kit_assert_near (player->pets.at[0].position.x, player->body.position.x - 1.2);
  kit_hold (run, kit_move (1, 0), 20);
  kit_wait (run, 150);
  g_assert_cmpfloat (enemy_of (run, 0)->health, ==, 70);
}

static void
test_a_hunter_butts_and_comes_back (void)
{
  g_autoptr (CaveRun) run = start ("S....x#E", PET ("'moves': 'hunt', 'damage': 50, 'every': 0.5"));
  const CavePlayer *player = builds_player (run);

  g_assert_cmpint (builds_count_events (run, kit_move (0, 0), 180, CAVE_EVENT_COMPANION_ATTACKED),
                   ==, 2);
  g_assert_cmpint (player->hero.kills, ==, 1);
  g_assert_true (cave_vec_within (player->pets.at[0].position, player->body.position, 1.21));
}

static void
test_orbiters_share_their_circle_and_block_shots (void)
{
  g_autoptr (CaveRun) run = start (HALL, PET ("'moves': 'orbit', 'blocks': true"));
  const CavePlayer *player = builds_player (run);

  for (int i = 0; i < 20; i++)
    builds_give (run, 0, "it");
  add_hostile_shot (run);
  kit_wait (run, 90);

  g_assert_cmpint (player->pets.count, ==, CAVE_MOST_COMPANIONS);
  g_assert_true (
    cave_vec_within (cave_vec_mix (player->pets.at[0].position,
                                   player->pets.at[CAVE_MOST_COMPANIONS / 2].position, 0.5),
                     player->body.position, 0.001));
  g_assert_cmpfloat (player->hero.health, ==, 100);
}

static void
test_a_companion_that_a_wall_holds_back_catches_up (void)
{
  g_autoptr (CaveRun) run = start ("S.#.........|..#.........|...........#|###########E", PET (""));
  CavePlayer *player = builds_player (run);

  player->body.position = cave_vec (10.5, 1.5);
  kit_wait (run, 10);
  g_assert_true (cave_vec_within (player->pets.at[0].position, player->body.position, 1.21));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_each_occasion_in_both_views);
  KIT_ADD (test_a_won_room_is_an_occasion);
  KIT_ADD (test_low_health_is_an_occasion_once_on_the_way_down);
  KIT_ADD (test_chance_conditions_and_every);
  KIT_ADD (test_copies_and_counters_multiply_the_amount);
  KIT_ADD (test_heal_hurt_and_coins_keep_within_bounds);
  KIT_ADD (test_damage_reaches_what_is_near_and_in_sight);
  KIT_ADD (test_damage_scales_only_if_it_says_so);
  KIT_ADD (test_with_no_radius_a_hit_is_for_its_victim_alone);
  KIT_ADD (test_a_volley_can_be_turned);
  KIT_ADD (test_chill_stun_and_push_hold_an_enemy_off);
  KIT_ADD (test_a_shield_takes_its_blows_and_never_piles_up);
  KIT_ADD (test_shots_are_wiped_away_and_thrown_back);
  KIT_ADD (test_a_boost_and_growth_belong_to_their_own_item);
  KIT_ADD (test_a_drop_rolls_its_table);
  KIT_ADD (test_an_ability_waits_for_its_cooldown_or_a_recharge);
  KIT_ADD (test_a_trigger_that_feeds_itself_stops);
  KIT_ADD (test_a_rain_of_hits_has_a_budget_and_starves_no_dash);
  KIT_ADD (test_a_follower_keeps_up_and_shoots);
  KIT_ADD (test_a_hunter_butts_and_comes_back);
  KIT_ADD (test_orbiters_share_their_circle_and_block_shots);
  KIT_ADD (test_a_companion_that_a_wall_holds_back_catches_up);
  return g_test_run ();
}
