/* All of this file is revision 1. Whatever would change a floor needs a new revision. */
#include "generate/cave/cave.h"

#include <glib/gi18n.h>

#include "dungeon/loot.h"
#include "dungeon/tiles/flood.h"
#include "generate/cave/ground.h"
#include "generate/cave/set-pieces.h"
#include "generate/cave/twists.h"
#include "generate/parts/mix.h"
#include "generate/parts/offers.h"

#define STEPS_PER_TILE 20
#define SAFE_STEPS 8    /* No enemy starts nearer the spawn, while there is room further off. */
#define TORCH_TRIES 12  /* Each torch takes the loneliest of this many places. */
#define TORCH_MEMORY 64 /* Loneliness is measured against this many torches, to stay linear. */
#define MOST_ENEMIES 10000
#define MOST_PICKUPS 4000

/* Each stage has a stream of its own, so that more enemies never move a wall. */
enum
{
  STREAM_ROCK,
  STREAM_ENEMIES,
  STREAM_PICKUPS,
  STREAM_TORCHES,
  STREAM_LOOT,
  STREAM_KINDS,
};

typedef struct
{
  const CaveGenerator *generator;
  CaveFloor *floor;
  guint64 seed;
  CaveCell *spots; /* The open tiles on which nothing stands yet. */
  int n_spots;
} Cave;

static int
tiles_to_carve (const CaveGenerator *generator)
{
  /* The margin keeps 100 × 0.29 from rounding down to 28. */
  int wanted = (int) (generator->width * generator->height * generator->fill + 1e-6);

  return MIN (wanted, (generator->width - 2) * (generator->height - 2));
}

gboolean
cave_cave_check (const CaveGenerator *generator, GError **error)
{
  const struct
  {
    const char *key;
    int count;
  } needs[] = {
    { "enemies", generator->enemies },
    { "pickups", generator->pickups },
    { "torches", generator->torches },
  };
  int room = tiles_to_carve (generator) - 2;

  if (room < 0)
    return cave_generator_refuse (error,
                                  _ ("“fill” opens too little ground for a spawn and an exit"));

  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    {
      if (needs[i].count > room)
        return cave_generator_refuse (error, _ ("“%s” is %d, but the cave has room for %d"),
                                      needs[i].key, needs[i].count, room);
      room -= needs[i].count;
    }

  return TRUE;
}

static CaveGrid *
carve (const CaveGenerator *generator, CaveCell start, guint64 seed)
{
  static const CaveCell directions[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  CaveGrid *grid = cave_grid_new (generator->width, generator->height, CAVE_TILE_WALL);
  CaveRandom random = cave_random_new (seed, STREAM_ROCK);
  int steps = STEPS_PER_TILE * grid->width * grid->height;
  int left = tiles_to_carve (generator) - 1;
  CaveCell walker = start;

  cave_grid_set (grid, walker, CAVE_TILE_OPEN);
  for (; left > 0 && steps > 0; steps--)
    {
      CaveCell step = directions[cave_random_below (&random, G_N_ELEMENTS (directions))];

      walker.x = CLAMP (walker.x + step.x, 1, grid->width - 2);
      walker.y = CLAMP (walker.y + step.y, 1, grid->height - 2);
      left -= cave_grid_get (grid, walker) == CAVE_TILE_WALL;
      cave_grid_set (grid, walker, CAVE_TILE_OPEN);
    }

  return grid;
}

static CaveCell
take_spot (Cave *self, int spot)
{
  CaveCell cell = self->spots[spot];

  self->spots[spot] = self->spots[--self->n_spots];
  return cell;
}

static CaveObject *
place (Cave *self, CaveObjectType type, int spot)
{
  return cave_floor_add (self->floor, type, take_spot (self, spot));
}

/* What depth adds stops where the cave has only `reserved` spots left. */
static int
count_at_depth (const Cave *self, int base, double per_depth, int reserved, int most)
{
  int wanted = base + (int) (per_depth * (self->floor->depth - 1) + 1e-6);
  int room = CLAMP (self->n_spots - reserved, 0, most);

  return MIN (wanted, room);
}

/* The spots are still in order of distance, the first `n_close` of them near the spawn. */
static void
place_enemies (Cave *self, int n_close)
{
  const CaveGenerator *generator = self->generator;
  CaveRandom random = cave_random_new (self->seed, STREAM_ENEMIES);
  CaveRandom kinds = cave_random_new (self->seed, STREAM_KINDS);
  int count = count_at_depth (self, generator->enemies, generator->enemies_per_depth,
                              generator->pickups + generator->torches, MOST_ENEMIES);

  for (int i = 0; i < count; i++)
    {
      int last = self->n_spots - 1;
      int spot = cave_random_between (&random, MIN (n_close, last), last);
      CaveObject *enemy = place (self, CAVE_OBJECT_ENEMY, spot);

      enemy->kind = cave_mix_pick (generator, &kinds);
      enemy->loot = generator->enemy_loot;
    }
}

static void
place_pickups (Cave *self, const CaveCatalogue *catalogue)
{
  const CaveGenerator *generator = self->generator;
  CaveRandom random = cave_random_new (self->seed, STREAM_PICKUPS);
  CaveRandom loot_random = cave_random_new (self->seed, STREAM_LOOT);
  g_autoptr (GArray) ledger = cave_ledger_new (catalogue);
  g_autoptr (CaveLoot) loot = cave_loot_new (catalogue, self->floor->depth);
  CaveLootRoll roll = { loot, &loot_random, ledger };
  int rolls = count_at_depth (self, generator->pickups, generator->pickups_per_depth,
                              generator->torches, MOST_PICKUPS);
  int room = MIN (self->n_spots - generator->torches, MOST_PICKUPS);

  if (!cave_loot_can_drop (loot, generator->pickup_loot))
    return;

  for (int i = 0; i < rolls && room > 0; i++)
    {
      CaveDrops drops;

      cave_loot_roll (&roll, generator->pickup_loot, &drops);
      for (int j = 0; j < drops.count && room > 0; j++, room--)
        cave_floor_add_goods (self->floor, drops.at[j],
                              take_spot (self, cave_random_below (&random, self->n_spots)));
    }
}

/* Higher is better: far from the last torches, and with a wall behind it. */
static int
rate_torch (const Cave *self, CaveCell cell, int n_placed)
{
  const GPtrArray *objects = self->floor->objects;
  int nearest = 2 * CAVE_LONGEST_SIDE;

  for (int i = 1; i <= MIN (n_placed, TORCH_MEMORY); i++)
    {
      const CaveObject *torch = objects->pdata[objects->len - (guint) i];
      int distance = abs (torch->cell.x - cell.x) + abs (torch->cell.y - cell.y);

      nearest = MIN (nearest, distance);
    }

  return cave_grid_get (self->floor->tiles, cave_cell (cell.x, cell.y - 1)) == CAVE_TILE_WALL
           ? 3 * nearest
           : nearest;
}

static void
place_torches (Cave *self)
{
  CaveRandom random = cave_random_new (self->seed, STREAM_TORCHES);

  for (int i = 0; i < self->generator->torches && self->n_spots > 0; i++)
    {
      int best = 0, best_rating = -1;

      for (int try = 0; try < TORCH_TRIES; try++)
        {
          int spot = cave_random_below (&random, self->n_spots);
          int rating = rate_torch (self, self->spots[spot], i);

          if (rating > best_rating)
            {
              best = spot;
              best_rating = rating;
            }
        }

      place (self, CAVE_OBJECT_TORCH, best);
    }
}

/* The ground comes last, so that it leaves a dry way to each template, and is on none. */
static void
add_set_pieces_and_ground (const CaveCommission *commission, CaveFloor *floor)
{
  g_autoptr (CaveGrid) carved = cave_grid_copy (floor->tiles);
  CaveCell exit = cave_floor_find (floor, CAVE_OBJECT_EXIT)->cell, corner;

  /* No tunnel is dug to lava, so no template lies beyond the exit. */
  cave_grid_set (floor->tiles, exit, CAVE_TILE_LAVA);
  corner = cave_add_set_pieces (commission, floor);
  cave_grid_set (floor->tiles, cave_cell_add (exit, corner), CAVE_TILE_OPEN);

  cave_lay_ground (commission, floor, carved, corner);
}

static void
paint (const CaveCommission *commission, CaveFloor *floor)
{
  const CaveGenerator *generator = commission->generator;
  CaveCell start = cave_cell (generator->width / 2, generator->height / 2);
  Cave self = { generator, floor, commission->seed };
  g_autoptr (CaveFlood) flood = NULL;
  int n_close = 0;

  floor->tiles = carve (generator, start, commission->seed);
  flood = cave_flood_new_from (floor->tiles, start);
  cave_floor_add (floor, CAVE_OBJECT_SPAWN, start);
  cave_floor_add (floor, CAVE_OBJECT_EXIT, flood->reached[flood->n_reached - 1]);

  self.spots = flood->reached + 1;
  self.n_spots = flood->n_reached - 2;
  while (n_close < self.n_spots && cave_flood_distance (flood, self.spots[n_close]) < SAFE_STEPS)
    n_close++;

  place_enemies (&self, n_close);
  place_pickups (&self, commission->catalogue);
  place_torches (&self);
  add_set_pieces_and_ground (commission, floor);
}

void
cave_cave_paint (const CaveCommission *commission, CaveFloor *floor)
{
  CaveGenerator *twisted = cave_record_copy (commission->generator);
  CaveCommission own = *commission;

  cave_draw_twists (twisted, floor, commission->seed);
  own.generator = twisted;
  paint (&own, floor);
  cave_record_free (twisted);
}
