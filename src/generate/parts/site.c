/* All of this file is revision 1 of `rooms` and `arena`. */

#include "generate/parts/site.h"

#define DOORWAY 3

/* The most spots in a line of this many tiles. */
static int
count_along (const CaveFurnishing *furnishing, int length)
{
  return MAX (length + furnishing->spacing - 1, 0) / furnishing->spacing;
}

CaveCapacity
cave_plain_capacity (const CaveFurnishing *furnishing, int width, int height, int n_entrances)
{
  int all = count_along (furnishing, width - 2 * furnishing->margin) *
            count_along (furnishing, height - 2 * furnishing->margin);
  int in_doorway = count_along (furnishing, 2 * DOORWAY - 1) *
                   count_along (furnishing, DOORWAY - furnishing->margin);

  return (CaveCapacity){ all, MAX (all - n_entrances * in_doorway, 0) };
}

gboolean
cave_site_is_inside_margin (const CaveSite *self, CaveCell cell)
{
  int margin = self->generator->furnishing.margin;
  CaveArea around = cave_area_grown (cave_cell_area (cell), margin);

  if (!cave_area_contains (cave_area_grown (self->area, -margin), cell))
    return FALSE;

  CAVE_FOREACH_CELL (near, around)
    if (cave_grid_get (self->floor->tiles, near) == CAVE_TILE_WALL)
      return FALSE;

  return TRUE;
}

/* With the spacing as the step, these are a lattice on which all can be taken at once. */
static GArray *
list_candidates (const CaveSite *self, int step)
{
  CaveArea inner = cave_area_grown (self->area, -self->generator->furnishing.margin);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  CAVE_FOREACH_CELL (cell, inner)
    if ((cell.x - inner.x) % step == 0 && (cell.y - inner.y) % step == 0 &&
        cave_site_is_inside_margin (self, cell))
      g_array_append_val (cells, cell);

  return cells;
}

CaveCapacity
cave_site_capacity (const CaveSite *self)
{
  g_autoptr (GArray) lattice = list_candidates (self, self->generator->furnishing.spacing);
  CaveCapacity capacity = { (int) lattice->len };

  for (guint i = 0; i < lattice->len; i++)
    capacity.aside += !cave_site_is_in_doorway (self, g_array_index (lattice, CaveCell, i));

  return capacity;
}

static int
distance_to_entrances (const CaveSite *self, CaveCell cell, int n_entrances)
{
  int nearest = G_MAXINT;

  for (int i = 0; i < n_entrances; i++)
    nearest = MIN (nearest, cave_cell_distance (cell, self->entrances[i]));

  return nearest;
}

gboolean
cave_site_is_in_doorway (const CaveSite *self, CaveCell cell)
{
  return distance_to_entrances (self, cell, self->n_entrances) < DOORWAY;
}

/* The first that is far enough from the entrances, or else the furthest. Those that it crowds go.
 */
static CaveCell
take_spot (const CaveSite *self, GArray *candidates, gboolean is_distant)
{
  const CaveFurnishing *furnishing = &self->generator->furnishing;
  int enough = is_distant ? furnishing->safe_distance : DOORWAY, furthest = -1;
  CaveCell *cells = &g_array_index (candidates, CaveCell, 0), spot = cells[0];
  guint kept = 0;

  for (guint i = 0; i < candidates->len && furthest < enough; i++)
    {
      int distance = distance_to_entrances (self, cells[i], is_distant ? 1 : self->n_entrances);

      if (distance > furthest)
        {
          furthest = distance;
          spot = cells[i];
        }
    }

  for (guint i = 0; i < candidates->len; i++)
    if (cave_cell_distance (cells[i], spot) >= furnishing->spacing)
      cells[kept++] = cells[i];

  g_array_set_size (candidates, kept);
  return spot;
}

static GArray *
scatter (CaveSite *self, int step, int count, int n_aside, int n_distant)
{
  g_autoptr (GArray) candidates = list_candidates (self, step);
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  cave_random_shuffle (&self->random, candidates->data, (int) candidates->len, sizeof (CaveCell));

  for (int i = 0; i < count && candidates->len > 0; i++)
    {
      CaveCell spot = take_spot (self, candidates, i >= n_aside && i < n_aside + n_distant);

      if (i < n_aside && cave_site_is_in_doorway (self, spot))
        break;

      g_array_append_val (spots, spot);
    }

  return spots;
}

/* Scattering freely looks better, but can run out of room before the lattice does. */
GArray *
cave_site_pick_spots (CaveSite *self, int count, int n_aside, int n_distant)
{
  g_autoptr (GArray) spots = scatter (self, 1, count, n_aside, n_distant);

  return (int) spots->len == count
           ? g_steal_pointer (&spots)
           : scatter (self, self->generator->furnishing.spacing, count, n_aside, n_distant);
}

CaveCell
cave_site_find_edge (const CaveSite *self, CaveCell from, CaveSide side)
{
  for (;;)
    {
      CaveCell next = cave_cell_add (from, cave_side_step (side));

      if (!cave_area_contains (self->area, next) ||
          cave_grid_get (self->floor->tiles, next) == CAVE_TILE_WALL)
        return from;

      from = next;
    }
}

gboolean
cave_site_edge_is_free (const CaveSite *self, CaveCell cell, CaveSide side)
{
  const CaveGrid *tiles = self->floor->tiles;

  return cave_grid_get (tiles, cell) == CAVE_TILE_OPEN &&
         cave_grid_get (tiles, cave_cell_add (cell, cave_side_step (side))) == CAVE_TILE_WALL &&
         !cave_site_is_in_doorway (self, cell) && cave_floor_object_at (self->floor, cell) == NULL;
}

void
cave_site_cut_corners (CaveSite *self, guint corners, int width, int height)
{
  CaveArea area = self->area;

  for (int corner = 0; corner < 4; corner++)
    if (corners >> corner & 1)
      cave_grid_fill (self->floor->tiles,
                      (CaveArea){ area.x + (corner == 1 || corner == 2 ? area.width - width : 0),
                                  area.y + (corner >= 2 ? area.height - height : 0), width,
                                  height },
                      CAVE_TILE_WALL);
}

/* Along both long walls, evenly. */
void
cave_site_add_torches (CaveSite *self)
{
  CaveArea area = self->area;
  gboolean is_wide = area.width >= area.height;
  int length = MAX (area.width, area.height);
  int count = MAX (length / self->generator->furnishing.torch_spacing, 1) + 1;

  for (int i = 0; i < 2 * count; i++)
    {
      int along = 1 + (length - 3) * (i / 2) / (count - 1);
      CaveSide side = (is_wide ? CAVE_SIDE_DOWN : CAVE_SIDE_RIGHT) + 2 * (i % 2);
      CaveCell middle = is_wide ? cave_cell (area.x + along, area.y + area.height / 2)
                                : cave_cell (area.x + area.width / 2, area.y + along);
      CaveCell cell = cave_site_find_edge (self, middle, side);

      if (cave_site_edge_is_free (self, cell, side))
        cave_floor_add (self->floor, CAVE_OBJECT_TORCH, cell);
    }
}
