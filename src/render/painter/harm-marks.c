#include "render/painter/harm-marks.h"

#include "render/art/palette.h"
#include "render/painter/strokes.h"
#include "sim/motion/sweep.h"

/* In tiles, from the middle of one to just inside its edge. */
#define NEARLY_HALF 0.47
#define EDGE_WIDTH 0.05

static gboolean
has_wall (const CaveGrid *terrain, CaveArea area)
{
  CAVE_FOREACH_CELL (cell, area)
    if (cave_grid_is (terrain, cell, CAVE_TILES_OPAQUE))
      return TRUE;

  return FALSE;
}

/* If any corner is. It is better to warn of too much than of too little. */
static gboolean
is_reached (const CaveGrid *terrain, CaveVec centre, CaveCell cell)
{
  if (cave_grid_is (terrain, cell, CAVE_TILES_OPAQUE))
    return FALSE;

  for (int corner = 0; corner < 4; corner++)
    {
      CaveVec way = { corner & 1 ? 1 : -1, corner & 2 ? 1 : -1 };

      if (cave_sweep_is_clear (terrain, CAVE_TILES_OPAQUE, 0.01, centre,
                               cave_vec_along (cave_cell_centre (cell), way, NEARLY_HALF)))
        return TRUE;
    }

  return FALSE;
}

GArray *
cave_list_reached_tiles (const CaveGrid *terrain, CaveVec centre, double radius)
{
  CaveVec reach = { radius + EDGE_WIDTH, radius + EDGE_WIDTH };
  CaveArea area = cave_area_between (cave_cell_at (cave_vec_sub (centre, reach)),
                                     cave_cell_at (cave_vec_add (centre, reach)));
  GArray *runs;

  if (!has_wall (terrain, area))
    return NULL;

  runs = g_array_new (FALSE, FALSE, sizeof (CaveArea));
  CAVE_FOREACH_CELL (cell, area)
    if (is_reached (terrain, centre, cell))
      {
        CaveArea *last = runs->len > 0 ? &g_array_index (runs, CaveArea, runs->len - 1) : NULL;
        CaveArea tile = cave_cell_area (cell);

        if (last != NULL && last->y == cell.y && last->x + last->width == cell.x)
          last->width++;
        else
          g_array_append_val (runs, tile);
      }

  return runs;
}

void
cave_put_warning (CavePainter *painter, const CaveGrid *terrain, CaveWarning warning)
{
  g_autoptr (GArray) reached = cave_list_reached_tiles (terrain, warning.centre, warning.radius);
  double share = warning.whole > 0 ? CLAMP (1 - warning.left / warning.whole, 0, 1) : 1;
  CaveVec centre = warning.centre;
  double radius = warning.radius;

  painter->stencil = reached;
  cave_put_disc (painter, centre, radius, CAVE_COLOUR_THREAT_HEART, 0.2);
  cave_put_disc (painter, centre, radius * share, CAVE_COLOUR_THREAT, 0.35);
  cave_put_ring (painter, (CaveRing){ centre, radius + 0.03, 0.19 }, CAVE_COLOUR_THREAT_HEART,
                 0.85);
  cave_put_ring (painter, (CaveRing){ centre, radius, 0.09 }, CAVE_COLOUR_THREAT, 1);
  cave_put_ring (painter, (CaveRing){ centre, radius - 0.07, 0.055 }, CAVE_COLOUR_THREAT_LINE, 1);
  painter->stencil = NULL;
}
