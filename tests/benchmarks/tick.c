/* What a tick of the simulation costs. */
#include "brawl.h"
#include "painted-cave.h"
#include "timing.h"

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

int
main (void)
{
  bench_tenfold_tick (bench_tick ());
  return 0;
}
