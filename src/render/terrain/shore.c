#include "render/terrain/shore.h"

#define TOLERANCE 0.25 /* In pixels: how far a curve's straight pieces may stray from it. */
#define SIGN 0x80000000

/* Until the last step, a depth is squared, and keeps its sign. */
static float *
find_row (CaveShore *self, int x, int y)
{
  return (float *) cave_shore_row (self, x, y);
}

/* The outline keeps near the tiles' own edges, so beyond its reach they say what is inside. */
static void
start_from_tiles (CaveShore *self, const CaveGrid *grid, CaveTileSet set, CaveArea tiles, int tile)
{
  float far = self->reach * self->reach;

  for (int y = self->box.y, end; y < self->box.y + self->box.height; y = end)
    {
      int row = tiles.y + (y - tiles.y * tile) / tile;
      float *first = find_row (self, self->box.x, y);

      for (int x = 0, column = tiles.x; x < self->stride; column++)
        {
          float depth = cave_grid_is (grid, cave_cell (column, row), set) ? far : -far;

          for (; x < MIN ((column + 1) * tile - self->box.x, self->stride); x++)
            first[x] = depth;
        }

      end = MIN ((row + 1) * tile, self->box.y + self->box.height);
      for (int below = 1; below < end - y; below++)
        memcpy (first + below * self->stride, first, (gsize) self->stride * sizeof (float));
    }
}

/* The set is on its right. Its ends are whole 256ths of a pixel, so their differences are exact. */
CAVE_WIDE static void
add_piece (CaveShore *self, CaveVec from, CaveVec to)
{
  const CaveFloats lanes = { 0, 1, 2, 3, 4, 5, 6, 7 };
  CaveVec span = cave_vec_sub (to, from), unit = cave_vec_unit (span);
  CaveArea near =
    cave_area_overlap (cave_area_grown (cave_area_between (cave_cell_at (from), cave_cell_at (to)),
                                        (int) self->reach + 1),
                       self->box);
  float half = (float) cave_vec_length (span) / 2, dx = (float) unit.x, dy = (float) unit.y;

  for (int y = near.y; y < near.y + near.height && half > 0; y++)
    for (int x = near.x; x < near.x + near.width; x += CAVE_LANES)
      {
        CaveIntegers *depths = (CaveIntegers *) (gpointer) find_row (self, x, y), new, is_nearer;
        CaveFloats right = lanes + (float) (x + 0.5 - from.x);
        float down = (float) (y + 0.5 - from.y);
        CaveFloats across = down * dx - right * dy;
        CaveFloats beyond = CAVE_MAGNITUDES (right * dx + (down * dy - half)) - half;

        beyond = (beyond + CAVE_MAGNITUDES (beyond)) * 0.5F;
        /* Floats that are not negative are in the order of their bits. */
        new = (CaveIntegers) (across * across + beyond * beyond);
        is_nearer = new < (CaveIntegers) CAVE_MAGNITUDES (*depths);
        new |= (CaveIntegers) ((CavePixels) across & SIGN);
        *depths ^= (*depths ^ new) & is_nearer;
      }
}

/* Halving the exponent is a fair guess, and one of Newton's steps makes it good to 0.1%. */
CAVE_WIDE static void
take_roots (CaveShore *self)
{
  for (gssize i = 0; i < self->stride * self->box.height; i += CAVE_LANES)
    {
      CaveFloats *depths = (CaveFloats *) &self->depths[i], square = CAVE_MAGNITUDES (*depths);
      CaveFloats guess = (CaveFloats) (((CavePixels) square >> 1) + 0x1fbd1df5);

      *depths = (CaveFloats) ((CavePixels) ((guess + square / guess) * 0.5F) |
                              ((CavePixels) *depths & SIGN));
    }
}

/* In straight pieces. */
static cairo_path_t *
trace (const CaveGrid *grid, CaveTileSet set, gboolean is_built, CaveArea window, int tile)
{
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cairo_t *cr = cairo_create (nowhere);
  cairo_path_t *path;

  cairo_set_tolerance (cr, TOLERANCE);
  cave_contour_trace (cr, grid, set, window, tile, is_built);
  path = cairo_copy_path_flat (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  return path;
}

static void
add_path (CaveShore *self, const cairo_path_t *path)
{
  CaveVec start = { 0 }, last = { 0 };

  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      const cairo_path_data_t *step = &path->data[i];
      CaveVec next = step->header.type == CAIRO_PATH_CLOSE_PATH
                       ? start
                       : cave_vec (step[1].point.x, step[1].point.y);

      if (step->header.type == CAIRO_PATH_MOVE_TO)
        start = next;
      else
        add_piece (self, last, next);

      last = next;
    }
}

CaveShore *
cave_shore_new (const CaveGrid *grid, CaveTileSet set, gboolean is_built, CaveArea area, int tile,
                int margin)
{
  CaveArea window = cave_area_grown (area, 2);
  CaveArea box = { area.x * tile - margin, area.y * tile - margin, area.width * tile + margin,
                   area.height * tile + 2 * margin };
  gssize stride = (gssize) (box.width / CAVE_LANES + 2) * CAVE_LANES;
  cairo_path_t *path;
  CaveShore *self;

  if (!cave_contour_is_near (grid, set, window))
    return NULL;

  path = trace (grid, set, is_built, window, tile);
  self = g_malloc (sizeof *self + (gsize) (stride * box.height) * sizeof (float));
  *self = (CaveShore){ box, stride, (float) (CAVE_SHORE_REACH * tile + 0.6) };
  start_from_tiles (self, grid, set, cave_area_grown (area, 1), tile);
  add_path (self, path);
  take_roots (self);
  cairo_path_destroy (path);
  return self;
}
