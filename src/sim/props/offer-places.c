#include "sim/props/offer-places.h"

#include "sim/prop-class.h"

#define REACH 7 /* No ware is more rows or columns than this from its offer. */
#define SPAN (2 * REACH + 1)
#define SPACING 2
#define COST_OF_CROWDING 6
#define MARGIN 0.3

enum
{
  FREE,
  OCCUPIED, /* It can be walked over. */
  BARRED,
};

typedef struct
{
  CaveCell at[SPAN * SPAN]; /* In order of distance. */
  int count;
} Ground;

guint8 *
cave_offer_places_list_taken (const CaveWorld *world)
{
  const CaveGrid *tiles = world->floor->tiles;
  guint8 *taken = g_new0 (guint8, cave_grid_count (tiles));

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];
      guint8 *mark = &taken[cave_grid_index (tiles, object->cell)];

      if (cave_object_is (object, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_WAY_OUT))
        *mark = BARRED;
      else if (object->type != CAVE_OBJECT_OFFER && cave_object_deed (object) != CAVE_DEED_KILL &&
               !cave_object_is (object, CAVE_TRAIT_OVERLAY))
        *mark = MAX (*mark, OCCUPIED);
    }

  return taken;
}

static gboolean
has_footing (const CaveWorld *world, CaveCell cell)
{
  return cave_grid_is (world->terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING);
}

/* From the side, wares keep to their offer's row, and to its platform if it is on one. */
static gboolean
can_walk_to (const CaveWorld *world, CaveCell origin, CaveCell cell, const guint8 *taken)
{
  if (!cave_grid_contains (world->floor->tiles, cell) ||
      cave_grid_is (world->terrain, cell,
                    CAVE_TILES_UNWALKABLE | CAVE_TILES (SPIKES) | CAVE_TILES (RIVER)) ||
      taken[cave_grid_index (world->floor->tiles, cell)] == BARRED)
    return FALSE;

  if (cave_floor_is_side_on (world->floor))
    return cell.y == origin.y && (has_footing (world, cell) || !has_footing (world, origin));

  return TRUE;
}

static void
list_ground (const CaveWorld *world, CaveCell origin, const guint8 *taken, Ground *ground)
{
  CaveArea window = cave_area_grown (cave_cell_area (origin), REACH);
  guint8 seen[SPAN][SPAN] = { 0 };

  ground->at[0] = origin;
  ground->count = 1;
  seen[REACH][REACH] = TRUE;

  for (int i = 0; i < ground->count; i++)
    for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
      {
        CaveCell cell = cave_cell_add (ground->at[i], cave_side_step (side));

        if (cave_area_contains (window, cell) && !seen[cell.y - window.y][cell.x - window.x] &&
            can_walk_to (world, origin, cell, taken))
          {
            seen[cell.y - window.y][cell.x - window.x] = TRUE;
            ground->at[ground->count++] = cell;
          }
      }
}

/* Beside a way out, a player who came to look could fall through it. */
static int
count_neighbours (const CaveWorld *world, CaveCell cell, const guint8 *taken, const CaveVec *places,
                  int n_places)
{
  const CaveGrid *tiles = world->floor->tiles;
  int count = 0;

  for (int i = 0; i < n_places; i++)
    count += cave_vec_within (places[i], cave_cell_centre (cell), SPACING - 0.5);

  CAVE_FOREACH_CELL (near, cave_area_grown (cave_cell_area (cell), 1))
    count += cave_grid_contains (tiles, near) && taken[cave_grid_index (tiles, near)] == BARRED;

  return count;
}

/* CAVE_NOWHERE if all the ground is taken. */
static CaveCell
find_nearest (const CaveWorld *world, const Ground *ground, CaveCell wanted, const guint8 *taken,
              const CaveVec *places, int n_places)
{
  CaveCell best = CAVE_NOWHERE;
  int least = G_MAXINT;

  for (const CaveCell *cell = ground->at; cell < ground->at + ground->count && least > 0; cell++)
    {
      int cost = abs (cell->x - wanted.x) + abs (cell->y - wanted.y);

      if (cost >= least || taken[cave_grid_index (world->floor->tiles, *cell)] != FREE)
        continue;

      cost += COST_OF_CROWDING * count_neighbours (world, *cell, taken, places, n_places);
      if (cost < least)
        {
          least = cost;
          best = *cell;
        }
    }

  return best;
}

/* With fewer tiles than wares, they share out what there is of the offer's row. */
static void
squeeze (const CaveWorld *world, CaveCell origin, int count, const guint8 *taken, CaveVec *places)
{
  int left = origin.x, right = origin.x;

  while (left > origin.x - count &&
         can_walk_to (world, origin, cave_cell (left - 1, origin.y), taken))
    left--;
  while (right < origin.x + count &&
         can_walk_to (world, origin, cave_cell (right + 1, origin.y), taken))
    right++;

  for (int i = 0; i < count; i++)
    places[i] = cave_vec (left + MARGIN + (right + 1 - left - 2 * MARGIN) * i / MAX (count - 1, 1),
                          origin.y + 0.5);
}

/* The bell is in front of the row or, from the side, at its end. */
static CaveCell
find_wanted (const CaveWorld *world, const CaveObject *offer, int index)
{
  if (index == offer->choices && !cave_floor_is_side_on (world->floor))
    return cave_cell (offer->cell.x, offer->cell.y + SPACING);

  return cave_cell (offer->cell.x + SPACING * index - (offer->choices - 1), offer->cell.y);
}

void
cave_offer_find_places (const CaveWorld *world, const CaveObject *offer, int count, guint8 *taken,
                        CaveVec *places)
{
  Ground ground;

  list_ground (world, offer->cell, taken, &ground);

  for (int i = 0; i < count; i++)
    {
      CaveCell cell =
        find_nearest (world, &ground, find_wanted (world, offer, i), taken, places, i);

      if (cave_cell_equal (cell, CAVE_NOWHERE))
        {
          squeeze (world, offer->cell, count, taken, places);
          return;
        }

      taken[cave_grid_index (world->floor->tiles, cell)] = OCCUPIED;
      places[i] = cave_cell_centre (cell);
    }
}
