#include "bot/ways.h"

#include "base/heap.h"
#include "sim/motion/sweep.h"
#include "sim/props.h"

/* Costs, in fifths of a tile. */
#define STRAIGHT 5
#define DIAGONAL 7
#define BESIDE_LAVA 5
#define EACH_DAMAGE 10
#define TRAP 15
#define COVER 60
#define LEAP 50
#define EXIT 150    /* A sealed one may open just as it is crossed. */
#define LEADERS 255 /* What a follower must not set off. */
#define LOCK ((gint64) 1 << 32)
#define SHUT (-1)

/* A sweep goes one axis at a time, so a slanting dash is tried in parts. */
#define LEAP_PARTS 6

typedef struct
{
  gint64 cost;
  int before;   /* A tile's index. */
  guint search; /* In which the other two were set. */
  guint8 surcharge;
  guint8 is_settled;
} Tile;

struct _CaveWays
{
  const CaveWorld *world;
  const CavePlayer *player;
  CaveHandicaps handicaps;
  CaveSolver *solver;
  Tile *tiles;
  guint search;
  CaveHeap heap;
  GArray *settled; /* Of CaveCell. */
};

static Tile *
tile_at (const CaveWays *self, CaveCell cell)
{
  return &self->tiles[cave_grid_index (self->world->terrain, cell)];
}

static CaveCell
cell_of (const CaveWays *self, int index)
{
  return cave_cell (index % self->world->terrain->width, index / self->world->terrain->width);
}

static void
surcharge (CaveWays *self, CaveCell cell, guint8 cost)
{
  if (cave_grid_contains (self->world->terrain, cell))
    tile_at (self, cell)->surcharge = MAX (tile_at (self, cell)->surcharge, cost);
}

static void
leave_to_the_leader (CaveWays *self)
{
  const GPtrArray *objects = self->world->floor->objects;

  for (guint i = 0; i < objects->len; i++)
    if (cave_object_deed (objects->pdata[i]) == CAVE_DEED_TRAVEL ||
        cave_object_one_way (objects->pdata[i]) >= 0)
      surcharge (self, ((const CaveObject *) objects->pdata[i])->cell, LEADERS);
}

CaveWays *
cave_ways_new (const CaveWorld *world, const CavePlayer *player, CaveHandicaps handicaps)
{
  CaveWays *self = g_new0 (CaveWays, 1);

  self->world = world;
  self->player = player;
  self->handicaps = handicaps;
  self->tiles = g_new0 (Tile, cave_grid_count (world->terrain));
  self->settled = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  CAVE_FOREACH_CELL (cell, cave_grid_area (world->terrain))
    if (cave_grid_get (world->terrain, cell) == CAVE_TILE_LAVA)
      for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
        surcharge (self, cave_cell_add (cell, cave_side_step (side)), BESIDE_LAVA);

  for (int i = 0; i < world->traps.count; i++)
    CAVE_FOREACH_CELL (cell, world->traps.at[i].strike.area)
      surcharge (self, cell, TRAP);

  for (int i = 0; i < world->exits.count; i++)
    surcharge (self, world->exits.at[i]->cell, EXIT);

  if (player->index > 0)
    leave_to_the_leader (self);

  return self;
}

void
cave_ways_free (CaveWays *self)
{
  g_array_unref (self->settled);
  g_free (self->heap.at);
  g_free (self->tiles);
  g_free (self);
}

static inline void
offer (CaveWays *self, CaveCell cell, int before, gint64 cost)
{
  Tile *tile = tile_at (self, cell);

  /* One test for both, since neither can be foreseen. */
  if ((tile->search == self->search) & (tile->cost <= cost))
    return;

  *tile = (Tile){ cost, before, self->search, tile->surcharge };
  cave_heap_push (&self->heap, (CaveLead){ cost, (int) (tile - self->tiles) });
}

void
cave_ways_start (CaveWays *self, CaveSolver *solver)
{
  self->solver = solver;
  self->search++;
  self->heap.count = 0;
  g_array_set_size (self->settled, 0);
  offer (self, cave_cell_at (self->player->body.position), -1, 0);
}

static gint64
cost_of_obstacle (const CaveWays *self, CaveCell from, CaveCell cell, CaveTile tile)
{
  const CaveWorld *world = self->world;
  const CaveProp *door;

  if (tile == CAVE_TILE_LAVA || cave_grid_get (world->floor->tiles, cell) == CAVE_TILE_WALL)
    return SHUT;
  if (tile == CAVE_TILE_COVER)
    return cave_object_deed (cave_obstacle_at (world, cell)->object) == CAVE_DEED_BREAK &&
               !(self->handicaps & CAVE_WITHOUT_FIRE)
             ? COVER
             : SHUT;
  if (tile != CAVE_TILE_WALL)
    return tile_at (self, cell)->surcharge +
           (gint64) (EACH_DAMAGE * cave_player_ground_damage (world, self->player, tile));

  door = cave_obstacle_at (world, cell);
  if (!cave_object_is_door (door->object) || door->barred ||
      !cave_door_opens_from (world, door, from))
    return SHUT;

  return !cave_door_is_locked (door) ? 0 : self->solver == NULL ? LOCK : SHUT;
}

static inline gint64
cost_of_entering (const CaveWays *self, CaveCell from, CaveCell cell)
{
  CaveTile tile = cave_grid_get (self->world->terrain, cell);

  if (self->solver == NULL && self->player->index > 0 &&
      cave_grid_contains (self->world->terrain, cell) && tile_at (self, cell)->surcharge == LEADERS)
    return SHUT;

  return tile == CAVE_TILE_OPEN ? tile_at (self, cell)->surcharge
                                : cost_of_obstacle (self, from, cell, tile);
}

static inline gboolean
is_trigger (const CaveWays *self, CaveCell cell)
{
  return self->solver != NULL && cave_solver_is_trigger (self->solver, cell);
}

static void
offer_leap (CaveWays *self, CaveCell from, CaveCell step, CaveLead lead)
{
  const CaveWorld *world = self->world;
  CaveVec end = cave_cell_centre (from);
  gint64 landing;

  if (self->handicaps & CAVE_WITHOUT_DASH)
    return;

  for (int i = 0; i < LEAP_PARTS; i++)
    cave_sweep (world->terrain, CAVE_TILES_SOLID, self->player->character->wall_radius, &end,
                cave_vec_scale (cave_vec_unit (cave_vec (step.x, step.y)),
                                self->player->character->dash_distance / LEAP_PARTS));

  landing = cost_of_entering (self, from, cave_cell_at (end));

  if (landing != SHUT && cave_cell_distance (from, cave_cell_at (end)) > 1)
    offer (self, cave_cell_at (end), lead.index, lead.cost + LEAP + landing);
}

static void
look_round (CaveWays *self, CaveCell from, CaveLead lead)
{
  const CaveGrid *terrain = self->world->terrain;
  gboolean is_open[CAVE_N_SIDES];

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell to = cave_cell_add (from, cave_side_step (side));
      gint64 cost = cost_of_entering (self, from, to);

      is_open[side] =
        cost == 0 && !cave_grid_is (terrain, to, CAVE_TILES_SOLID) && !is_trigger (self, to);
      if (cost != SHUT)
        offer (self, to, lead.index, lead.cost + STRAIGHT + cost);
      else if (cave_grid_get (terrain, to) == CAVE_TILE_LAVA)
        offer_leap (self, from, cave_side_step (side), lead);
    }

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveSide next = (side + 1) % CAVE_N_SIDES;
      CaveCell step = cave_cell_add (cave_side_step (side), cave_side_step (next));
      CaveCell to = cave_cell_add (from, step);

      if (is_open[side] && is_open[next] && cave_grid_get (terrain, to) == CAVE_TILE_OPEN)
        offer (self, to, lead.index, lead.cost + DIAGONAL + tile_at (self, to)->surcharge);
      else if (cave_grid_get (terrain, to) == CAVE_TILE_LAVA)
        offer_leap (self, from, step, lead);
    }
}

static gboolean
has_open_exit (const CaveWorld *world, CaveCell cell)
{
  for (int i = 0; i < world->exits.count; i++)
    if (cave_cell_equal (world->exits.at[i]->cell, cell))
      return cave_world_exit_is_open (world, world->exits.at[i]);

  return FALSE;
}

/* FALSE if nothing is left that costs no more than `most`. */
static gboolean
search_on (CaveWays *self, gint64 most)
{
  CaveCell cell;
  CaveLead lead;

  if (self->heap.count == 0 || self->heap.at[0].cost > most)
    return FALSE;

  lead = cave_heap_pop (&self->heap);
  if (self->tiles[lead.index].is_settled)
    return TRUE;

  cell = cell_of (self, lead.index);
  self->tiles[lead.index].is_settled = TRUE;
  g_array_append_val (self->settled, cell);
  if (lead.cost == 0 || (!is_trigger (self, cell) && (self->tiles[lead.index].surcharge != EXIT ||
                                                      !has_open_exit (self->world, cell))))
    look_round (self, cell, lead);

  return TRUE;
}

gboolean
cave_ways_reach (CaveWays *self, CaveCell cell, CaveToll most, CaveToll *toll)
{
  gint64 limit = MIN (most.locks, CAVE_MOST_OBJECTS) * LOCK +
                 (gint64) MIN (most.tiles * STRAIGHT, (double) (LOCK - 1));
  const Tile *tile;

  if (!cave_grid_contains (self->world->terrain, cell))
    return FALSE;

  tile = tile_at (self, cell);
  while (tile->search != self->search || !tile->is_settled)
    if (!search_on (self, limit))
      return FALSE;

  *toll = (CaveToll){ (int) (tile->cost / LOCK), (double) (tile->cost % LOCK) / STRAIGHT };
  return tile->cost <= limit;
}

gboolean
cave_ways_get (CaveWays *self, int index, CaveCell *cell)
{
  while ((int) self->settled->len <= index)
    if (!search_on (self, G_MAXINT64))
      return FALSE;

  *cell = g_array_index (self->settled, CaveCell, index);
  return TRUE;
}

int
cave_ways_count_searched (const CaveWays *self)
{
  return (int) self->settled->len;
}

void
cave_ways_trace (const CaveWays *self, CaveCell cell, GArray *path)
{
  g_array_set_size (path, 0);

  for (int index = cave_grid_index (self->world->terrain, cell); index >= 0;
       index = self->tiles[index].before)
    {
      CaveCell step = cell_of (self, index);

      g_array_append_val (path, step);
    }
}
