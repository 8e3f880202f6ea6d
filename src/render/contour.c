#include "render/contour.h"

#define ROUNDING 0.36
#define CORNER_WOBBLE 0.06
#define EDGE_WOBBLE 0.06

/* Going clockwise round a tile: its top, right, bottom and left sides. */
static const CaveCell headings[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
static const CaveCell starts[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };

typedef struct
{
  cairo_t *cr;
  const CaveGrid *grid;
  CaveTileSet set;
  CaveArea window;
  guint8 *traced; /* A bit for each side of each tile in the window. */
} Tracer;

typedef struct
{
  CaveCell cell;
  int side;
} Edge;

static CaveCell
shifted (CaveCell cell, CaveCell by)
{
  return cave_cell (cell.x + by.x, cell.y + by.y);
}

static CaveCell
beyond (CaveCell cell, int side)
{
  return shifted (cell, headings[(side + 3) % 4]);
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
  CaveCell ahead = shifted (edge.cell, headings[edge.side]);

  if (!is_inside (self, ahead))
    return (Edge){ edge.cell, (edge.side + 1) % 4 };
  if (is_inside (self, beyond (ahead, edge.side)))
    return (Edge){ beyond (ahead, edge.side), (edge.side + 3) % 4 };

  return (Edge){ ahead, edge.side };
}

static CaveVec
start_of (Edge edge)
{
  CaveCell corner = shifted (edge.cell, starts[edge.side]);

  return cave_vec_add (cave_vec (corner.x, corner.y),
                       cave_noise_offset (cave_noise (corner, 0), CORNER_WOBBLE));
}

static CaveVec
middle_of (const Tracer *self, Edge edge)
{
  CaveVec middle = cave_vec_mix (start_of (edge), start_of (next_edge (self, edge)), 0.5);

  return cave_vec_add (
    middle, cave_noise_offset (cave_noise (edge.cell, 1 + (guint) edge.side), EDGE_WOBBLE));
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
      CaveVec corner = start_of (next), to = middle_of (self, next);
      CaveVec in = cave_vec_mix (corner, from, ROUNDING), out = cave_vec_mix (corner, to, ROUNDING);

      *traced_sides (self, edge.cell) |= (guint8) (1 << edge.side);
      cairo_curve_to (self->cr, in.x, in.y, out.x, out.y, to.x, to.y);
      from = to;
      edge = next;
    }
  cairo_close_path (self->cr);
}

gboolean
cave_contour_trace (cairo_t *cr, const CaveGrid *grid, CaveTileSet set, CaveArea window, int tile)
{
  g_autofree guint8 *traced = g_malloc0_n ((gsize) window.width, (gsize) window.height);
  Tracer self = { cr, grid, set, window, traced };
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
