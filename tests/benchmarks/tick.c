/* What a tick of the simulation costs. Given "first", it stops after the first figure. */
#include "brawl.h"
#include "builds.h"
#include "painted-cave.h"
#include "sim/shots/shots.h"
#include "timing.h"

#define BUILD_ENEMIES 200

struct _Bench
{
  Brawl brawl;
  volatile int hits;
};

static void
refill (Bench *bench)
{
  brawl_refill (&bench->brawl);
}

static void
step (Bench *bench)
{
  brawl_step (&bench->brawl);
}

static void
test_all_pairs (Bench *bench)
{
  const CaveWorld *world = bench->brawl.run->world;
  int hits = 0;

  for (int i = 0; i < world->projectiles.count; i++)
    for (int j = 0; j < world->enemies.count; j++)
      hits +=
        cave_vec_within (world->projectiles.at[i].position, world->enemies.at[j].position, 0.42);

  bench->hits = hits;
}

static double
bench_tick (void)
{
  g_autoptr (CaveRun) run = brawl_start_cave (256, 2000);
  Bench bench = { { run, .shots = 2000, .spread = 256 } };
  double tick = measure (&bench, 600, refill, step);

  report ("A tick with 2,000 chasers and 2,000 wedges in a 256 x 256 cave", tick,
          "only testing each wedge against each chaser",
          measure (&bench, 50, refill, test_all_pairs));
  return tick;
}

static void
bench_tenfold_tick (double smaller_tick)
{
  g_autoptr (PaintedCave) cave = painted_cave_new (810);
  g_autoptr (CaveRun) run = NULL;
  Bench bench = { { .shots = 20000, .spread = 810 } };

  for (int i = 0; i < 20000; i++)
    painted_cave_add (cave, CAVE_OBJECT_ENEMY);

  run = bench.brawl.run = painted_cave_start (cave);
  report_cost ("A tick with 20,000 of each in an 810 x 810 cave",
               measure (&bench, 600, refill, step), "a tenth of that", smaller_tick);
}

/* Ten ticks, so that those which search for paths anew count too. */
static void
step_ten_times (Bench *bench)
{
  for (int i = 0; i < 10; i++)
    brawl_step (&bench->brawl);
}

static void
bench_pair (void)
{
  g_autoptr (CaveRun) alone = brawl_start_cave (256, 2000);
  g_autoptr (CaveRun) pair = brawl_start_cave (256, 2000);
  Bench benches[] = { { { alone, .shots = 2000, .spread = 256 } },
                      { { pair, .shots = 2000, .spread = 256 } } };
  g_autoptr (GArray) of_one = times_new ();
  g_autoptr (GArray) of_two = times_new ();
  CaveBody *far = NULL;

  /* Only in a dungeon for two can they get so far apart. */
  pair->catalogue->needs_two = TRUE;
  cave_run_equip (pair, 1, NULL, NULL);
  far = &pair->world->players.at[1].body;
  while (cave_vec_within (far->position, pair->world->players.at[0].body.position, 80))
    far->position = cave_cell_centre (cave_cell_at (brawl_pick_open_place (&benches[1].brawl)));

  for (int round = 0; round < 60; round++)
    {
      times_add (of_one, measure (&benches[0], 1, refill, step_ten_times) / 10);
      times_add (of_two, measure (&benches[1], 1, refill, step_ten_times) / 10);
    }

  report_cost ("The tick with 2,000 chasers, and two players 80 tiles apart",
               times_rank (of_two, 0.5), "one player", times_rank (of_one, 0.5));
}

/* The dead are replaced and the shots topped up, all over the screen. */
static void
refill_build (Bench *bench)
{
  CaveWorld *world = bench->brawl.run->world;

  brawl_refill (&bench->brawl);
  world->purse.coins = 500;
  while (world->enemies.count < BUILD_ENEMIES)
    cave_enemy_add (world, g_intern_static_string ("chaser"),
                    cave_cell_at (brawl_pick_open_place (&bench->brawl)));

  while (world->trick_shots.count < world->trick_shots.capacity)
    {
      CaveVec aim =
        cave_vec_turn (cave_vec (1, 0), cave_random_range (&bench->brawl.random, 0, 360));

      cave_player_fire_volley (
        world, world->players.at,
        &(CaveFiring){ NULL, brawl_pick_open_place (&bench->brawl), aim, 1 });
    }
}

static void
step_build (Bench *bench)
{
  double angle = bench->brawl.run->tick / 30.0;

  kit_hold (
    bench->brawl.run,
    kit_press (cos (angle), sin (angle), CAVE_BUTTON_FIRE | CAVE_BUTTON_DASH | CAVE_BUTTON_ABILITY),
    1);
}

static void
bench_build (double plain_tick)
{
  g_autoptr (CaveRun) run = builds_start (
    kit_dungeon ("'floors': [{'generator': {'width': 256, 'height': 256, 'enemies': 0}}]"), "");
  Bench bench = { { run, .shots = run->world->projectiles.capacity, .spread = 20 } };

  builds_player (run)->hero.health = builds_player (run)->hero.max_health = CAVE_MOST_OF_ANYTHING;
  builds_give_all (run);
  g_assert_cmpint (builds_player (run)->hero.build.items.count, >=, 48);
  report_cost ("A tick with every item held, 200 enemies on screen and both pools of shots full",
               measure (&bench, 600, refill_build, step_build), "the tick with 2,000 chasers",
               plain_tick);
}

int
main (int argc, char **argv)
{
  double tick = bench_tick ();

  if (argc > 1 && g_str_equal (argv[1], "first"))
    return 0;

  bench_tenfold_tick (tick);
  bench_pair ();
  bench_build (tick);
  return 0;
}
