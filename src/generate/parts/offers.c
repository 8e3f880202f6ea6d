/* All of this file is revision 1. Whatever would change a floor needs a new revision. */
#include "generate/parts/offers.h"

#include "dungeon/tiles/flood.h"

/* In steps from the exit. */
#define NEAREST 3
#define FURTHEST 14
#define COST_OF_A_BAD_TILE 4

/* What is on a tile. Wares may stand where an enemy begins. */
enum
{
  ENEMY = 1,
  FIXTURE = 2,
};

void
cave_floor_add_goods (CaveFloor *floor, CaveGoods goods, CaveCell cell)
{
  CaveObject *object =
    cave_floor_add (floor, goods.item != NULL ? CAVE_OBJECT_PICKUP : CAVE_OBJECT_STAND, cell);

  if (goods.item != NULL)
    object->item = goods.item->name;
  else
    {
      object->weapon = goods.weapon->name;
      object->price = 0;
    }
}

static guint8 *
list_occupied (const CaveFloor *floor)
{
  guint8 *occupied = g_new0 (guint8, cave_grid_count (floor->tiles));

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is (object, CAVE_TRAIT_RETILES) ||
          !cave_object_is (object, CAVE_TRAIT_OVERLAY))
        CAVE_FOREACH_CELL (cell, cave_floor_area_of (floor, object))
          occupied[cave_grid_index (floor->tiles, cell)] |= object->kind != NULL ? ENEMY : FIXTURE;
    }

  return occupied;
}

static gboolean
is_clear (const CaveFloor *floor, const guint8 *occupied, CaveCell cell)
{
  return cave_grid_contains (floor->tiles, cell) &&
         cave_grid_get (floor->tiles, cell) == CAVE_TILE_OPEN &&
         occupied[cave_grid_index (floor->tiles, cell)] < FIXTURE;
}

static gboolean
is_empty (const CaveFloor *floor, const guint8 *occupied, CaveCell cell)
{
  return is_clear (floor, occupied, cell) && occupied[cave_grid_index (floor->tiles, cell)] == 0;
}

/* Of the tiles that a row of three and its bell would like. */
static int
count_bad_tiles (const CaveFloor *floor, const guint8 *occupied, CaveCell cell, CaveCell exit)
{
  static const CaveCell wanted[] = { { -2, 0 }, { -1, 0 }, { 1, 0 }, { 2, 0 }, { 0, 1 }, { 0, 2 } };
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (wanted); i++)
    {
      CaveCell tile = cave_cell_add (cell, wanted[i]);

      count += !is_clear (floor, occupied, tile) ||
               cave_area_contains (cave_area_grown (cave_cell_area (exit), 1), tile);
    }

  return count;
}

/* An exit in no room has nothing else to keep its offer out of a template's locked store. */
static CaveGrid *
copy_ways (const CaveFloor *floor, CaveCell exit)
{
  CaveGrid *ways = cave_grid_copy (floor->tiles);

  if (cave_floor_room_at (floor, exit) >= 0)
    return ways;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is (object, CAVE_TRAIT_BLOCKS) && cave_grid_contains (ways, object->cell))
        cave_grid_set (ways, object->cell, CAVE_TILE_WALL);
    }

  return ways;
}

static CaveCell
find_from_above (const CaveFloor *floor, const guint8 *occupied, CaveCell exit)
{
  g_autoptr (CaveGrid) ways = copy_ways (floor, exit);
  g_autoptr (CaveFlood) flood = cave_flood_new_from (ways, exit);
  int room = cave_floor_room_at (floor, exit), least = G_MAXINT;
  CaveCell best = CAVE_NOWHERE;

  for (int i = 1; i < flood->n_reached; i++)
    {
      CaveCell cell = flood->reached[i];
      int distance = cave_flood_distance (flood, cell), cost;

      if (distance > FURTHEST)
        break;
      if (!is_empty (floor, occupied, cell) || cave_floor_room_at (floor, cell) != room)
        continue;

      cost = 2 * abs (distance - NEAREST) + (cell.x != exit.x) +
             2 * COST_OF_A_BAD_TILE * count_bad_tiles (floor, occupied, cell, exit);
      if (cost < least)
        {
          least = cost;
          best = cell;
        }
    }

  return best;
}

/* As near as may be to the middle of the exit's platform. */
static CaveCell
find_from_the_side (const CaveFloor *floor, const guint8 *occupied, CaveCell exit)
{
  int left = exit.x, middle;
  CaveCell best = CAVE_NOWHERE;

  while (exit.x - left < FURTHEST && !cave_floor_is_solid (floor, cave_cell (left - 1, exit.y)) &&
         cave_grid_is (floor->tiles, cave_cell (left - 1, exit.y + 1),
                       CAVE_TILES_FOOTING | CAVE_TILES (ICE)))
    left--;

  middle = (left + exit.x - 2) / 2;
  for (int x = left; x < exit.x; x++)
    if (is_empty (floor, occupied, cave_cell (x, exit.y)) &&
        (best.x < 0 || abs (x - middle) < abs (best.x - middle)))
      best = cave_cell (x, exit.y);

  return best;
}

void
cave_generator_add_offer (const CaveGenerator *generator, CaveFloor *floor)
{
  g_autofree guint8 *occupied = NULL;
  CaveObject *offer;
  CaveCell exit, cell;

  if (generator->offer == NULL || floor->objects->len >= CAVE_MOST_OBJECTS ||
      cave_floor_find (floor, CAVE_OBJECT_EXIT) == NULL)
    return;

  occupied = list_occupied (floor);
  exit = cave_floor_find (floor, CAVE_OBJECT_EXIT)->cell;
  cell = cave_floor_is_side_on (floor) ? find_from_the_side (floor, occupied, exit)
                                       : find_from_above (floor, occupied, exit);
  if (cave_cell_equal (cell, CAVE_NOWHERE))
    return;

  offer = cave_floor_add (floor, CAVE_OBJECT_OFFER, cell);
  offer->stock = generator->offer;
  offer->reroll_price = generator->reroll_price;
}
