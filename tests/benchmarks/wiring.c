/* What it costs to solve a puzzle, and to have wires that are idle. */
#include "analyze/check.h"
#include "brawl.h"
#include "timing.h"
#include "wires.h"

#define SIDE 64
#define ROOM 16
#define N_LEVERS 12
#define N_KEYS 4
#define N_WIRES 1000

struct _Bench
{
  CaveRandom random;
  CaveDungeon *puzzle;
  gboolean has_way;
  Brawl brawl;
};

static void add (CaveFloor *floor, CaveCell cell, const char *format, ...) G_GNUC_PRINTF (3, 4);

static void
add (CaveFloor *floor, CaveCell cell, const char *format, ...)
{
  g_autofree char *json = NULL;
  va_list arguments;

  va_start (arguments, format);
  json = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  cave_grid_set (floor->tiles, cell, CAVE_TILE_OPEN);
  wires_add (floor, cell, json);
}

/* The middle of a room. The sixteen are numbered along a way that winds through them all. */
static CaveCell
middle_of (int room)
{
  int row = room / 4, column = row % 2 == 0 ? room % 4 : 3 - room % 4;

  return cave_cell (column * ROOM + ROOM / 2, row * ROOM + ROOM / 2);
}

static CaveCell
doorway_after (int room)
{
  CaveCell sum = cave_cell_add (middle_of (room), middle_of (room + 1));

  return cave_cell (sum.x / 2, sum.y / 2);
}

/* A gate that wants each lever one way, by the bits of `setting`. */
static void
add_gate (CaveFloor *floor, CaveCell cell, int setting, const char *more)
{
  g_autoptr (GString) wires = g_string_new (more);

  for (int i = 0; i < N_LEVERS; i++)
    g_string_append_printf (wires, "%s'%s-%d'", i > 0 ? ", " : "", setting >> i & 1 ? "on" : "off",
                            i);

  add (floor, cell, "'type': 'gate', 'when': [%s]", wires->str);
}

/* All the levers are in reach at once, and one setting of the 4,096 opens the way to the keys and
 * their doors. With no way, the gate after those also wants a lever on and off. */
static void
next_puzzle (Bench *bench)
{
  int setting = cave_random_below (&bench->random, 1 << N_LEVERS);
  CaveFloor *floor;

  cave_record_free (bench->puzzle);
  bench->puzzle = kit_sketch (".", NULL);
  floor = cave_dungeon_floor (bench->puzzle, 1);
  g_free (floor->tiles);
  floor->tiles = cave_grid_new (SIDE, SIDE, CAVE_TILE_WALL);

  for (int room = 0; room < 16; room++)
    cave_grid_fill (floor->tiles, cave_area_grown (cave_cell_area (middle_of (room)), ROOM / 2 - 1),
                    CAVE_TILE_OPEN);

  add (floor, middle_of (0), "'type': 'spawn'");
  add (floor, middle_of (15), "'type': 'exit'");
  for (int i = 0; i < N_LEVERS; i++)
    {
      CaveCell place =
        cave_cell_add (middle_of (cave_random_below (&bench->random, 8)), cave_cell (i - 6, 3));

      add (floor, place, "'type': 'lever', 'id': 'on-%d'", i);
      add (floor, cave_cell_add (place, cave_cell (0, 1)),
           "'type': 'relay', 'id': 'off-%d', 'when': ['on-%d'], 'invert': true", i, i);
    }

  for (int room = 0; room < 15; room++)
    cave_grid_set (floor->tiles, doorway_after (room), CAVE_TILE_OPEN);

  for (int room = 9; room < 9 + N_KEYS; room++)
    {
      add (floor, middle_of (room), "'type': 'pickup', 'item': 'key'");
      add (floor, doorway_after (room), "'type': 'door', 'locked': true");
    }

  add_gate (floor, doorway_after (8), setting, "");
  add_gate (floor, doorway_after (14), setting, bench->has_way ? "" : "'on-0', 'off-0', ");
}

static void
decide (Bench *bench)
{
  g_autoptr (GArray) clues =
    cave_check_solution (bench->puzzle, 1, cave_dungeon_floor (bench->puzzle, 1));

  g_assert_cmpint (clues != NULL, ==, bench->has_way);
}

static void
check (Bench *bench)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (bench->puzzle);

  g_assert_cmpint (cave_problems_find (problems, CAVE_SEVERITY_ERROR) == NULL, ==, bench->has_way);
}

static void
bench_puzzle (const char *work, gboolean has_way, void (*func) (Bench *bench))
{
  Bench bench = { .has_way = has_way };

  report (work, measure (&bench, 21, next_puzzle, func), "the time allowed", 100);
  cave_record_free (bench.puzzle);
}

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

/* Both have the same objects, so that only the wires differ. */
static CaveRun *
start_brawl (gboolean is_wired)
{
  g_autoptr (CaveRun) cave = brawl_start_cave (256, 2000);
  CaveDungeon *dungeon = kit_sketch (".", NULL);
  CaveFloor *floor = cave_record_copy (cave->world->floor);

  cave_record_free (dungeon->floors->pdata[0]);
  dungeon->floors->pdata[0] = floor;
  for (int i = 0; i < N_WIRES; i++)
    {
      CaveCell cell = ((const CaveObject *) floor->objects->pdata[i + 2])->cell;
      CaveObject *source =
        cave_floor_add (floor, is_wired ? CAVE_OBJECT_LEVER : CAVE_OBJECT_CHEST, cell);
      CaveObject *torch = cave_floor_add (floor, CAVE_OBJECT_TORCH, cell);

      source->id = is_wired ? g_strdup_printf ("%d", i) : NULL;
      torch->when = is_wired ? g_strsplit (source->id, " ", 1) : NULL;
    }

  return kit_start (dungeon);
}

/* Turn and turn about, since the difference is less than the machine's drift. */
static void
bench_idle_wires (void)
{
  g_autoptr (CaveRun) plain = start_brawl (FALSE);
  g_autoptr (CaveRun) wired = start_brawl (TRUE);
  Bench benches[] = { { .brawl = { plain, .shots = 2000, .spread = 256 } },
                      { .brawl = { wired, .shots = 2000, .spread = 256 } } };
  g_autoptr (GArray) plain_times = times_new ();
  g_autoptr (GArray) wired_times = times_new ();

  for (int round = 0; round < 40; round++)
    {
      times_add (plain_times, measure (&benches[0], 15, refill, step));
      times_add (wired_times, measure (&benches[1], 15, refill, step));
    }

  report_cost ("A tick with 2,000 chasers and 1,000 idle wires", times_rank (wired_times, 0.5),
               "without the wires", times_rank (plain_times, 0.5));
}

int
main (void)
{
  bench_puzzle ("Solving a 64 x 64 floor with 12 levers and 4 keys", TRUE, decide);
  bench_puzzle ("Showing that such a floor has no solution", FALSE, decide);
  bench_puzzle ("Its whole check, with the search for dead ends", TRUE, check);
  bench_idle_wires ();
  return 0;
}
