#include "generate/generate.h"
#include "kit.h"
#include "sim/world.h"

#define SECOND CAVE_TICK_RATE
#define STILL ", 'goals': ['idle'], 'mass': 1000, 'health': 100, 'health_per_depth': 0"

/* The first enemy is the elite. */
static CaveRun *
start (const char *rows, const char *definitions, CaveElite elite)
{
  CaveDungeon *dungeon = kit_sketch (rows, definitions);

  ((CaveObject *) cave_floor_find (dungeon->floors->pdata[0], CAVE_OBJECT_ENEMY))->elite = elite;
  return kit_start (dungeon);
}

static void
test_a_swift_one_outruns_its_kind (void)
{
  g_autoptr (CaveRun) run = start ("S.......x", KIT_X ("chaser", ""), CAVE_ELITE_SWIFT);
  g_autoptr (CaveRun) plain = start ("S.......x", KIT_X ("chaser", ""), CAVE_ELITE_NONE);

  kit_wait (run, SECOND);
  kit_wait (plain, SECOND);
  kit_assert_near (9.5 - run->world->enemies.at[0].position.x,
                   1.6 * (9.5 - plain->world->enemies.at[0].position.x));
  kit_assert_near (run->world->enemies.at[0].health, 2 * plain->world->enemies.at[0].health);
}

static void
test_a_shield_stops_shots_from_the_front_until_it_breaks (void)
{
  g_autoptr (CaveRun) run = start ("S...x....", KIT_X ("chaser", STILL), CAVE_ELITE_SHIELDED);
  const CaveEnemy *enemy = &run->world->enemies.at[0];

  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, SECOND);
  g_assert_cmpfloat (enemy->health, ==, 200);
  g_assert_cmpfloat (enemy->shield, ==, 125);

  run->world->players.at[0].body.position.x = 9;
  kit_hold (run, kit_fire (-1, 0), 1);
  kit_wait (run, 5 * SECOND);
  g_assert_cmpfloat (enemy->health, ==, 175);
  kit_assert_near (enemy->shield_facing.x, 1);

  kit_hold (run, kit_fire (-1, 0), 5 * SECOND);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
}

static void
test_a_volatile_one_dies_in_a_ring_of_shots (void)
{
  g_autoptr (CaveRun) run = start ("S.......x....", KIT_X ("chaser", STILL), CAVE_ELITE_VOLATILE);

  while (run->world->enemies.count > 0)
    {
      g_assert_cmpint (kit_count_hostile (run), ==, 0);
      kit_hold (run, kit_fire (1, 0), 1);
    }

  g_assert_cmpint (kit_count_hostile (run), ==, 10);
}

static void
test_a_mending_one_heals_those_in_sight (void)
{
  g_autoptr (CaveRun) run = start ("S..x.x#x", KIT_X ("chaser", STILL), CAVE_ELITE_MENDING);
  CaveEnemy *enemies = run->world->enemies.at;

  enemies[1].health = enemies[2].health = 10;
  kit_wait (run, 3 * SECOND);
  g_assert_cmpfloat (enemies[1].health, ==, 60);
  g_assert_cmpfloat (enemies[2].health, ==, 10);
}

static void
test_a_spiteful_one_bristles_and_answers_a_blow (void)
{
  g_autoptr (CaveRun) run =
    start (".......|S.....x|.......", KIT_X ("chaser", STILL), CAVE_ELITE_SPITEFUL);

  kit_wait (run, 2 * SECOND);
  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, SECOND / 2);
  g_assert_true (cave_enemy_is_bristling (&run->world->enemies.at[0]));
  g_assert_cmpint (kit_count_hostile (run), ==, 0);
  kit_wait (run, SECOND / 3);
  g_assert_cmpint (kit_count_hostile (run), ==, 3);
}

static void
test_a_faded_ghost_neither_hurts_nor_is_hurt (void)
{
  g_autoptr (CaveRun) run =
    start ("S.x", KIT_X ("chaser", ", 'damage': 1, 'attack_every': 0.2"), CAVE_ELITE_GHOSTLY);
  const CaveEnemy *ghost = &run->world->enemies.at[0];
  const CaveHero *hero = &run->world->players.at[0].hero;
  double health, own;

  kit_wait (run, 8 * SECOND / 3);
  g_assert_true (ghost->is_faded);
  health = hero->health;
  own = ghost->health;
  kit_hold (run, kit_fire (1, 0), 3 * SECOND / 4);
  g_assert_cmpfloat (hero->health, ==, health);
  g_assert_cmpfloat (ghost->health, ==, own);
  kit_wait (run, SECOND);
  g_assert_cmpfloat (hero->health, <, health);
}

static int
count_drops (const char *definitions, CaveElite elite)
{
  g_autoptr (CaveRun) run = start ("S...x", definitions, elite);

  kit_hold (run, kit_fire (1, 0), 4 * SECOND);
  return run->world->pickups.count;
}

static void
test_an_elite_drops_more (void)
{
  const char *rich = KIT_X ("chaser", STILL ", 'loot': 'shop'");

  g_assert_cmpint (count_drops (rich, CAVE_ELITE_NONE), ==, 1);
  g_assert_cmpint (count_drops (rich, CAVE_ELITE_SWIFT), ==, 3);
  g_assert_cmpint (count_drops (KIT_X ("chaser", STILL), CAVE_ELITE_SWIFT), ==, 1);
}

static void
test_elites_save_and_resume (void)
{
  for (CaveElite elite = CAVE_ELITE_SWIFT; elite < CAVE_N_ELITES; elite++)
    {
      g_autoptr (CaveRun) run =
        start ("S......x|......x.", KIT_X ("runner", ", 'health': 150, 'damage': 1"), elite);

      for (int leg = 0; leg < 12; leg++)
        {
          g_autoptr (CaveRun) resumed = kit_save_and_load (run);

          kit_hold (run, kit_fire (1, 0), 37);
          kit_hold (resumed, kit_fire (1, 0), 37);
          g_assert_cmpuint (cave_run_hash (resumed), ==, cave_run_hash (run));
        }
    }
}

static CaveFloor *
generate (const char *elites)
{
  g_autofree char *text = g_strdup_printf ("'floors': [{'depth': 3, 'generator': {'type': 'cave', "
                                           "'width': 80, 'height': 60, 'enemies': 400 %s}}]",
                                           elites);
  g_autoptr (CaveDungeon) dungeon = kit_dungeon (text);

  return cave_generate_floor (dungeon, cave_catalogue_built_in (), 1, 7, NULL);
}

static void
test_a_share_of_elites_changes_nothing_else_on_a_floor (void)
{
  g_autoptr (CaveFloor) plain = generate ("");
  g_autoptr (CaveFloor) floor = generate (", 'elites': 0.1, 'elites_per_depth': 0.1");
  int counts[CAVE_N_ELITES] = { 0 };

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      counts[object->elite]++;
      object->elite = CAVE_ELITE_NONE;
    }

  g_assert_cmpuint (cave_record_hash (floor), ==, cave_record_hash (plain));
  for (CaveElite elite = CAVE_ELITE_SWIFT; elite < CAVE_N_ELITES; elite++)
    g_assert_cmpfloat_with_epsilon (counts[elite], 20, 12);
}

static CaveRun *
spawn_for_a_while (double elites)
{
  CaveDungeon *dungeon = kit_sketch ("S..............................", KIT_X ("chaser", STILL));
  CaveSpawning *spawning = cave_record_new (&cave_spawning_schema, 0);
  CaveRun *run;

  spawning->enemy_every = 0.1;
  spawning->enemy_kind = g_intern_string ("x");
  spawning->elites = elites;
  ((CaveFloor *) dungeon->floors->pdata[0])->spawning = spawning;
  run = kit_start (dungeon);
  kit_wait (run, 2 * SECOND);
  return run;
}

static void
test_timed_elites_draw_on_their_own_luck (void)
{
  g_autoptr (CaveRun) plain = spawn_for_a_while (0);
  g_autoptr (CaveRun) run = spawn_for_a_while (0.5);
  int elites = 0;

  for (int i = 0; i < run->world->enemies.count; i++)
    elites += run->world->enemies.at[i].elite != CAVE_ELITE_NONE;

  g_assert_cmpint (elites, >, 0);
  g_assert_cmpint (elites, <, run->world->enemies.count);
  g_assert_cmpuint (run->world->random.state, ==, plain->world->random.state);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_swift_one_outruns_its_kind);
  KIT_ADD (test_a_shield_stops_shots_from_the_front_until_it_breaks);
  KIT_ADD (test_a_volatile_one_dies_in_a_ring_of_shots);
  KIT_ADD (test_a_mending_one_heals_those_in_sight);
  KIT_ADD (test_a_spiteful_one_bristles_and_answers_a_blow);
  KIT_ADD (test_a_faded_ghost_neither_hurts_nor_is_hurt);
  KIT_ADD (test_an_elite_drops_more);
  KIT_ADD (test_elites_save_and_resume);
  KIT_ADD (test_a_share_of_elites_changes_nothing_else_on_a_floor);
  KIT_ADD (test_timed_elites_draw_on_their_own_luck);
  return g_test_run ();
}
