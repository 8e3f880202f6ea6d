#include "kit.h"

#define HALL(middle) "..............|..............|" middle "|..............|.............."

static CaveEnemy *
the_enemy (const CaveRun *run)
{
  return &run->world->enemies.at[0];
}

/* Returns the ticks that it took. */
static int
wait_for_act (CaveRun *run, CaveAct act)
{
  int ticks = 0;

  for (; the_enemy (run)->act != act; ticks++)
    {
      g_assert_cmpint (ticks, <, 1200);
      run->world->players.at[0].hero.health = 100;
      kit_wait (run, 1);
    }

  return ticks;
}

/* Returns the ticks that it took, and leaves only the new shots. */
static int
wait_for_volley (CaveRun *run)
{
  int ticks = wait_for_act (run, CAVE_ACT_AIMING);

  run->world->projectiles.count = 0;
  return ticks + wait_for_act (run, CAVE_ACT_NONE);
}

static void
test_a_gunner_stands_warns_and_fires_at_a_fixed_interval (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_sketch ("S.......|........|.......x", KIT_X ("gunner", "")));
  CaveVec heading;

  wait_for_act (run, CAVE_ACT_AIMING);
  g_assert_cmpint (kit_count_hostile (run), ==, 0);
  g_assert_cmpint (wait_for_act (run, CAVE_ACT_NONE), ==, 30);
  g_assert_cmpint (kit_count_hostile (run), ==, 1);
  heading = run->world->projectiles.at[0].velocity;
  kit_assert_near (heading.y / heading.x, 2.0 / 7);

  kit_wait (run, 70);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 91);
  g_assert_cmpint (wait_for_volley (run), ==, 108 - 70);
  g_assert_cmpint (wait_for_volley (run), ==, 108);
  kit_assert_near (the_enemy (run)->position.x, 8.5);
}

static void
test_an_ash_gunner_is_tougher_and_faster (void)
{
  g_autoptr (CaveRun) plain = kit_start (kit_sketch ("S.......x", KIT_X ("gunner", "")));
  g_autoptr (CaveRun) ash = kit_start (kit_sketch ("S.......x", KIT_X ("ash-gunner", "")));

  wait_for_volley (plain);
  wait_for_volley (ash);
  g_assert_cmpfloat (the_enemy (ash)->health, >, the_enemy (plain)->health);
  g_assert_cmpint (wait_for_volley (ash), <, wait_for_volley (plain));
  g_assert_cmpfloat (ash->world->projectiles.at[0].velocity.x, <,
                     plain->world->projectiles.at[0].velocity.x);
}

static void
test_nobody_shoots_through_a_wall_or_a_shut_door (void)
{
  static const char *const rows[] = { "S...#.x", "S...D.x", "S.......................x" };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (CaveRun) run = kit_start (kit_sketch (rows[i], KIT_X ("gunner", "")));

      kit_wait (run, 300);
      g_assert_cmpint (the_enemy (run)->since_attack, ==, CAVE_LONG_AGO);
    }
}

static void
test_a_dash_passes_through_a_shot (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("...S.......x", KIT_X ("gunner", "")));
  CaveCommand dash = kit_move (1, 0);

  wait_for_volley (run);
  while (run->world->projectiles.at[0].position.x > 6.5)
    kit_wait (run, 1);
  dash.buttons = CAVE_BUTTON_DASH;
  kit_hold (run, dash, 12);
  g_assert_cmpfloat (run->world->projectiles.at[0].position.x, <,
                     run->world->players.at[0].body.position.x);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
}

static void
test_a_runner_closes_in_shoots_and_retreats_any_way (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch (HALL ("S............x"), KIT_X ("runner", "")));
  int up = 0, down = 0;

  for (int i = 0; i < 12; i++)
    {
      CaveVec player = run->world->players.at[0].body.position, fired_from;

      wait_for_volley (run);
      fired_from = the_enemy (run)->position;
      g_assert_true (cave_vec_within (fired_from, player, 5.5));
      g_assert_cmpint (kit_count_hostile (run), ==, 1);
      kit_wait (run, 10);
      g_assert_false (cave_vec_within (the_enemy (run)->position, player,
                                       cave_vec_length (cave_vec_sub (fired_from, player)) - 0.2));
      g_assert_false (cave_vec_within (the_enemy (run)->position, fired_from, 0.1));
      up += the_enemy (run)->position.y < fired_from.y;
      down += the_enemy (run)->position.y > fired_from.y;
    }

  g_assert_cmpint (MIN (up, down), >, 0);
}

static void
test_a_scatterer_fires_a_random_number (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_sketch (HALL ("S.......x....."), KIT_X ("scatterer", ", 'speed': 0")));
  int least = G_MAXINT, most = 0;

  for (int i = 0; i < 40; i++)
    {
      wait_for_volley (run);
      least = MIN (least, kit_count_hostile (run));
      most = MAX (most, kit_count_hostile (run));
    }

  g_assert_cmpint (least, ==, 4);
  g_assert_cmpint (most, ==, 8);
}

static void
test_a_charger_winds_up_keeps_its_line_and_is_stunned (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch (HALL (".S......x....."), KIT_X ("charger", "")));
  double start;

  wait_for_act (run, CAVE_ACT_WINDING_UP);
  start = the_enemy (run)->position.x;
  kit_hold (run, kit_move (0, -1), 41);
  kit_assert_near (the_enemy (run)->position.x, start);

  wait_for_act (run, CAVE_ACT_STUNNED);
  kit_assert_near (the_enemy (run)->position.x, 1.4);
  kit_assert_near (the_enemy (run)->position.y, 3.5);
  g_assert_cmpint (run->world->players.at[0].body.since_hurt, ==, CAVE_LONG_AGO);
  kit_wait (run, 89);
  kit_assert_near (the_enemy (run)->position.y, 3.5);
  kit_wait (run, 10);
  g_assert_cmpfloat (the_enemy (run)->position.y, <, 3.5);
}

static void
test_a_charge_hurts_once_and_smashes_cover (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_sketch (".B..S.....x", KIT_X ("charger", ", 'speed': 0, 'speed_per_depth': 0")));

  wait_for_act (run, CAVE_ACT_RUSHING);
  kit_wait (run, 50);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100 - 13.5);
  g_assert_cmpint (the_enemy (run)->act, ==, CAVE_ACT_STUNNED);
  g_assert_cmpint (cave_grid_get (run->world->terrain, cave_cell (2, 1)), ==, CAVE_TILE_OPEN);
}

static void
test_a_splitter_falls_into_two_small_ones (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.........x", KIT_X ("splitter", "")));

  while (run->world->players.at[0].hero.kills == 0)
    kit_hold (run, kit_fire (1, 0), 1);

  g_assert_cmpint (run->world->enemies.count, ==, 2);
  g_assert_cmpstr (the_enemy (run)->kind_name, ==, "splitling");
  kit_hold (run, kit_fire (1, 0), 240);
  g_assert_cmpint (run->world->players.at[0].hero.kills, ==, 3);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
}

static void
test_a_carrier_loops_round_walls_and_drops_one_key (void)
{
  CaveDungeon *dungeon =
    kit_sketch ("S..x.#...|.....#...|.........", KIT_X ("key-carrier", ", 'loot': 'upgrades'"));
  CaveCell stops[] = { { 2, 1 }, { 6, 1 }, { 9, 1 } };
  g_autoptr (CaveRun) run = NULL;
  int legs = 0;

  /* The second stop is in the wall. */
  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_ENEMY)->route =
    cave_route_new (stops, 3);
  run = kit_start (dungeon);

  for (int tick = 0; tick < 1500; tick++)
    {
      kit_wait (run, 1);
      legs +=
        cave_cell_equal (cave_cell_at (the_enemy (run)->position), stops[legs % 2 == 0 ? 0 : 2]);
    }

  g_assert_cmpint (legs, >=, 5);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);

  while (run->world->enemies.count > 0)
    kit_hold (run, kit_fire (1, 0), 1);

  g_assert_cmpint (run->world->pickups.count, ==, 2);
  g_assert_cmpstr (run->world->pickups.at[0].item_name, ==, "key");
}

static void
test_a_dummy_idles_and_dies (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("Sx", KIT_X ("dummy", "")));

  kit_wait (run, 300);
  kit_assert_near (the_enemy (run)->position.x, 2.5);
  kit_hold (run, kit_fire (1, 0), 60);
  g_assert_cmpint (run->world->players.at[0].hero.kills, ==, 1);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
}

static void
test_the_first_goal_that_can_run_does (void)
{
  g_autoptr (CaveRun) mute =
    kit_start (kit_sketch ("S.......x", "'enemy_kinds': {'x': {'goals': ['idle', 'shoot']}}"));
  g_autoptr (CaveRun) guard = kit_start (
    kit_sketch ("S.......x", "'enemy_kinds': {'x': {'chase_range': 4, 'goals': ['chase']}}"));
  g_autoptr (CaveRun) coward =
    kit_start (kit_sketch ("Sx.......", "'enemy_kinds': {'x': {'goals': ['retreat']}}"));

  kit_wait (mute, 300);
  g_assert_cmpfloat (mute->world->players.at[0].hero.health, ==, 100);

  kit_wait (guard, 60);
  kit_assert_near (the_enemy (guard)->position.x, 9.5);
  kit_hold (guard, kit_move (1, 0), 50);
  g_assert_cmpfloat (the_enemy (guard)->position.x, <, 9.4);

  kit_wait (coward, 300);
  g_assert_cmpfloat (the_enemy (coward)->position.x, >, 3.9);
}

static void
test_a_volley_makes_rings_and_turns (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch (
    HALL ("S......x......"),
    KIT_X ("gunner",
           ", 'volleys': [{'count': 4, 'spread': 360, 'speed': 1, 'bursts': 2, 'turn': 30}]")));

  wait_for_volley (run);
  g_assert_cmpint (kit_count_hostile (run), ==, 8);

  for (int i = 0; i < 8; i++)
    {
      double angle = (180 + 90 * i + (i < 4 ? 0 : 30)) * G_PI / 180;

      kit_assert_near (run->world->projectiles.at[i].velocity.x, cos (angle));
      kit_assert_near (run->world->projectiles.at[i].velocity.y, sin (angle));
    }
}

static void
test_summons_are_announced_and_limited (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch (
    HALL ("S......x......"), KIT_X ("gunner", ", 'volleys': [{'count': 2, 'summon': 'dummy'}]")));

  wait_for_volley (run);
  g_assert_cmpint (run->world->enemies.count, ==, 3);
  g_assert_false (cave_enemy_is_awake (run->world, &run->world->enemies.at[1]));
  kit_wait (run, 1200);
  g_assert_cmpint (run->world->enemies.count, ==, 6);
  g_assert_true (cave_enemy_is_awake (run->world, &run->world->enemies.at[1]));
  g_assert_true (run->world->enemies.at[1].summoned);
}

static void
test_each_boss_has_three_phases_with_patterns_of_their_own (void)
{
  static const char *const bosses[] = { KIT_X ("rat-king", ""), KIT_X ("geode-mole", ""),
                                        KIT_X ("sphinx", "") };
  g_autoptr (GHashTable) openings = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (bosses); i++)
    {
      g_autoptr (CaveRun) run = kit_start (kit_sketch (HALL ("S......x......"), bosses[i]));
      CaveWorld *world = run->world;

      g_assert_true (cave_world_find_boss (world) == the_enemy (run));

      for (int phase = 0; phase < 3; phase++)
        {
          int shots = 0;

          g_assert_cmpint (the_enemy (run)->phase, ==, phase);

          for (int tick = 0; tick < 900; tick++)
            {
              world->players.at[0].hero.health = world->players.at[0].hero.max_health = 10000;
              kit_wait (run, 1);
              shots += kit_count_hostile (run);
              world->projectiles.count = 0;
              world->enemies.count = 1;
              world->players.at[0].body.position =
                cave_vec (the_enemy (run)->position.x < 8 ? 13.5 : 2.5, 3.5);
            }

          g_assert_cmpint (shots, >, 0);
          g_assert_true (g_hash_table_add (openings, GINT_TO_POINTER (shots)));
          the_enemy (run)->health =
            (phase == 0 ? 0.5 : 0.2) * cave_world_full_health (world, the_enemy (run)->kind);
          world->players.at[0].body.position = the_enemy (run)->position;
          kit_hold (run, kit_fire (1, 0), 1);
        }
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_gunner_stands_warns_and_fires_at_a_fixed_interval);
  KIT_ADD (test_an_ash_gunner_is_tougher_and_faster);
  KIT_ADD (test_nobody_shoots_through_a_wall_or_a_shut_door);
  KIT_ADD (test_a_dash_passes_through_a_shot);
  KIT_ADD (test_a_runner_closes_in_shoots_and_retreats_any_way);
  KIT_ADD (test_a_scatterer_fires_a_random_number);
  KIT_ADD (test_a_charger_winds_up_keeps_its_line_and_is_stunned);
  KIT_ADD (test_a_charge_hurts_once_and_smashes_cover);
  KIT_ADD (test_a_splitter_falls_into_two_small_ones);
  KIT_ADD (test_a_carrier_loops_round_walls_and_drops_one_key);
  KIT_ADD (test_a_dummy_idles_and_dies);
  KIT_ADD (test_the_first_goal_that_can_run_does);
  KIT_ADD (test_a_volley_makes_rings_and_turns);
  KIT_ADD (test_summons_are_announced_and_limited);
  KIT_ADD (test_each_boss_has_three_phases_with_patterns_of_their_own);
  return g_test_run ();
}
