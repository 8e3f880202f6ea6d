/* The slowest ticks and saves on the largest floor, with as many objects as a floor can hold. */
#include "kit.h"
#include "painted-cave.h"
#include "run/slots/autosave.h"
#include "sim/builds.h"
#include "timing.h"

#define TICKS (60 * CAVE_TICK_RATE)
#define PLAYS 3
#define SAVES 5

#define OBSTACLES_AT_HAND 400
#define PATROLS 500
#define LONGEST_BEAT 40

static const struct
{
  CaveObjectType type;
  int count;
} stock[] = {
  { CAVE_OBJECT_ENEMY, 4500 },  { CAVE_OBJECT_COVER, 8700 }, { CAVE_OBJECT_DOOR, 1900 },
  { CAVE_OBJECT_PICKUP, 2000 }, { CAVE_OBJECT_CHEST, 500 },  { CAVE_OBJECT_VENT, 1000 },
  { CAVE_OBJECT_DARTS, 190 },
};

static void
add_patrol (PaintedCave *cave)
{
  CaveObject *guard = painted_cave_add (cave, CAVE_OBJECT_ENEMY);
  CaveCell stops[] = { painted_cave_pick (cave), guard->cell };

  while (cave_cell_distance (stops[0], guard->cell) > LONGEST_BEAT)
    stops[0] = painted_cave_pick (cave);

  guard->kind = g_intern_string ("key-carrier");
  guard->route = cave_route_new (stops, G_N_ELEMENTS (stops));
}

static void
furnish (PaintedCave *cave)
{
  cave->floor->spawning = cave_record_new (&cave_spawning_schema, 0);
  cave->floor->spawning->enemy_every = cave->floor->spawning->pickup_every = 1;

  /* Some stand in the player's way, so that the terrain keeps changing. */
  for (int i = 0; i < OBSTACLES_AT_HAND; i++)
    cave_floor_add (cave->floor, i % 4 == 0 ? CAVE_OBJECT_DOOR : CAVE_OBJECT_COVER,
                    cave->ground->reached[10 + 5 * i]);

  for (int i = 0; i < PATROLS; i++)
    add_patrol (cave);

  for (guint i = 0; i < G_N_ELEMENTS (stock); i++)
    for (int j = 0; j < stock[i].count; j++)
      painted_cave_add (cave, stock[i].type);
}

/* The player roams, sprays shots all round, and holds Use. */
static CaveCommand
roam (int tick)
{
  CaveVec way = cave_vec_turn (cave_vec (1, 0), 50 * (tick / 100 % 5) + tick / 10.0);
  CaveCommand command = kit_press (way.x, way.y, CAVE_BUTTON_FIRE | CAVE_BUTTON_USE);

  command.aim = kit_fire (cos (tick), sin (tick)).aim;
  return command;
}

static int
count_used (const CaveWorld *world, CaveObjectType type)
{
  int count = 0;

  for (int i = 0; i < world->props.count; i++)
    count += world->props.at[i].object->type == type && world->props.at[i].used_at > 0;

  return count;
}

/* Every play is the same, so each tick's least time leaves out what the machine interrupted. */
static void
play (CaveRun *run, double *least)
{
  run->world->players.at[0].hero.health = run->world->players.at[0].hero.max_health =
    CAVE_MOST_OF_ANYTHING;
  run->world->players.at[0].hero.damage_bonus = 10;
  cave_player_refresh (run->world, run->world->players.at);

  for (int tick = 0; tick < TICKS; tick++)
    {
      CaveCommand command = roam (tick);
      gint64 start = g_get_monotonic_time ();
      double spent;

      cave_run_step (run, &command);
      spent = (double) (g_get_monotonic_time () - start) / 1000;
      least[tick] = least[tick] > 0 ? MIN (least[tick], spent) : spent;
    }

  g_assert_cmpint (run->tick, ==, TICKS);
}

/* Returns the window's share of the slowest: the first also copies the floor. */
static double
time_autosaves (CaveRun *run, double *whole)
{
  g_autoptr (CaveAutosave) autosave = cave_autosave_new (1, run, FALSE);
  double slowest = 0;

  for (int i = 0; i < SAVES; i++)
    {
      gint64 start;

      kit_hold (run, roam (i), CAVE_TICK_RATE);
      start = g_get_monotonic_time ();
      cave_autosave_request (autosave);
      slowest = MAX (slowest, (double) (g_get_monotonic_time () - start) / 1000);

      while (cave_autosave_is_busy (autosave))
        g_main_context_iteration (NULL, TRUE);
      *whole = (double) (g_get_monotonic_time () - start) / 1000;
    }

  return slowest;
}

int
main (void)
{
  g_autoptr (PaintedCave) cave = painted_cave_new (CAVE_LONGEST_SIDE);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (GArray) times = times_new ();
  double least[TICKS] = { 0 }, snapshot, save;

  furnish (cave);

  for (int i = 0; i < PLAYS; i++)
    {
      g_clear_pointer (&run, cave_run_free);
      run = painted_cave_start (cave);
      play (run, least);
    }

  g_array_append_vals (times, least, TICKS);
  g_print (
    "A minute in a 1024 x 1024 cave with %u objects, in which %d doors open and %d pieces of "
    "cover break\n  median tick: %.3f ms\n  99th percentile: %.3f ms\n"
    "  slowest: %.3f ms, of the %.1f ms that a tick lasts\n",
    cave->floor->objects->len, count_used (run->world, CAVE_OBJECT_DOOR),
    count_used (run->world, CAVE_OBJECT_COVER), times_rank (times, 0.5), times_rank (times, 0.99),
    times_rank (times, 1), 1000 * CAVE_TICK_SECONDS);

  snapshot = time_autosaves (run, &save);
  report ("The window's share of an autosave there", snapshot, "the whole save", save);
  return 0;
}
