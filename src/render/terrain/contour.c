#include "render/terrain/contour.h"

#define ROUNDING 0.36
#define CORNER_WOBBLE 0.06
#define EDGE_WOBBLE 0.06
#define BUILT_CORNER 0.25 /* The share of half an edge that a built corner rounds off. */

/* Going clockwise round a tile: its top, right, bottom and left sides. */

static const CaveCell starts[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };

typedef struct
{
  cairo_t *cr;
  const CaveGrid *grid;
  CaveTileSet set;
  CaveArea window;
  guint8 *traced; /* A bit for each side of each tile in the window. */
  gboolean is_built;
} Tracer;

typedef struct
{
  CaveCell cell;
  int side;
} Edge;

static CaveCell
beyond (CaveCell cell, int side)
{
  return cave_cell_add (cell, cave_side_step ((CaveSide) (side + 3) % CAVE_N_SIDES));
}

static gboolean
is_inside (const Tracer *self, CaveCell cell)
{
  return (guint) (cell.x - self->window.x) < (guint) self->window.width &&
         (guint) (cell.y - self->window.y) < (guint) self->window.height &&
         cave_grid_is (self->grid, cell, self->set);
}

static guint8 *
traced_sides (const Tracer *self, CaveCell cell)
{
  return &self->traced[(cell.y - self->window.y) * self->window.width + cell.x - self->window.x];
}

/* Tiles that touch only at a corner stay apart, as they do for a body. */
static Edge
next_edge (const Tracer *self, Edge edge)
{
  CaveCell ahead = cave_cell_add (edge.cell, cave_side_step ((CaveSide) edge.side));

  if (!is_inside (self, ahead))
    return (Edge){ edge.cell, (edge.side + 1) % 4 };
  if (is_inside (self, beyond (ahead, edge.side)))
    return (Edge){ beyond (ahead, edge.side), (edge.side + 3) % 4 };

  return (Edge){ ahead, edge.side };
}

static CaveVec
start_of (const Tracer *self, Edge edge)
{
  CaveCell corner = cave_cell_add (edge.cell, starts[edge.side]);

  return cave_vec_add (
    cave_vec (corner.x, corner.y),
    cave_noise_offset (cave_noise (corner, 0), self->is_built ? 0 : CORNER_WOBBLE));
}

static CaveVec
middle_of (const Tracer *self, Edge edge)
{
  CaveVec middle =
    cave_vec_mix (start_of (self, edge), start_of (self, next_edge (self, edge)), 0.5);

  return cave_vec_add (middle, cave_noise_offset (cave_noise (edge.cell, 1 + (guint) edge.side),
                                                  self->is_built ? 0 : EDGE_WOBBLE));
}

static void
round_corner (const Tracer *self, CaveVec from, CaveVec corner, CaveVec to)
{
  CaveVec in, out;

  if (self->is_built)
    {
      from = cave_vec_mix (corner, from, BUILT_CORNER);
      to = cave_vec_mix (corner, to, BUILT_CORNER);
      cairo_line_to (self->cr, from.x, from.y);
    }

  in = cave_vec_mix (corner, from, ROUNDING);
  out = cave_vec_mix (corner, to, ROUNDING);
  cairo_curve_to (self->cr, in.x, in.y, out.x, out.y, to.x, to.y);
}

/* From the middle of each edge, round the corner, to the middle of the next. */
static void
trace_loop (const Tracer *self, Edge edge)
{
  CaveVec from = middle_of (self, edge);

  cairo_move_to (self->cr, from.x, from.y);
  while (!(*traced_sides (self, edge.cell) & 1 << edge.side))
    {
      Edge next = next_edge (self, edge);
      CaveVec corner = start_of (self, next), to = middle_of (self, next);

      *traced_sides (self, edge.cell) |= (guint8) (1 << edge.side);
      round_corner (self, from, corner, to);
      from = to;
      edge = next;
    }
  cairo_close_path (self->cr);
}

gboolean
cave_contour_trace (cairo_t *cr, const CaveGrid *grid, CaveTileSet set, CaveArea window, int tile,
                    gboolean is_built)
{
  g_autofree guint8 *traced = g_malloc0_n ((gsize) window.width, (gsize) window.height);
  Tracer self = { cr, grid, set, window, traced, is_built };
  gboolean found = FALSE;

  cairo_save (cr);
  cairo_scale (cr, tile, tile);

  for (int y = window.y; y < window.y + window.height; y++)
    for (int x = window.x; x < window.x + window.width; x++)
      for (int side = 0; side < 4 && is_inside (&self, cave_cell (x, y)); side++)
        if (!is_inside (&self, beyond (cave_cell (x, y), side)) &&
            !(*traced_sides (&self, cave_cell (x, y)) & 1 << side))
          {
            trace_loop (&self, (Edge){ cave_cell (x, y), side });
            found = TRUE;
          }

  cairo_restore (cr);
  return found;
}

gboolean
cave_contour_is_near (const CaveGrid *grid, CaveTileSet set, CaveArea window)
{
  CAVE_FOREACH_CELL (cell, window)
    if (cave_grid_is (grid, cell, set))
      return TRUE;

  return FALSE;
}
