#include "edit/media/frame-grid.h"

#include "dungeon/media/picture.h"

#define COLUMNS_OF_A_TALL_SHEET 4
#define LEAST_SIDE 8
/* Of the pixels along the frames' edges, those that a tail or a sword may cross. */
#define MOST_CROSSED 0.15

static gboolean
is_inked (guint32 pixel)
{
  return pixel >> 24 > 0x20;
}

/* Whether ink goes on across few of the edges between frames of that side. */
static gboolean
has_gaps (const CavePng *png, const guint32 *pixels, int side)
{
  int edges = 0, crossed = 0;

  for (int x = side; x < png->width; x += side)
    for (int y = 0; y < png->height; y++, edges++)
      crossed += is_inked (pixels[y * png->width + x - 1]) && is_inked (pixels[y * png->width + x]);

  for (int y = side; y < png->height; y += side)
    for (int x = 0; x < png->width; x++, edges++)
      crossed +=
        is_inked (pixels[(y - 1) * png->width + x]) && is_inked (pixels[y * png->width + x]);

  return crossed <= MOST_CROSSED * edges;
}

/* A small figure on a wide, clear canvas has gaps too. */
static gboolean
has_ink_in_each (const CavePng *png, const guint32 *pixels, CaveCell grid, int side)
{
  CaveArea frames = { 0, 0, grid.x, grid.y }, frame = { 0, 0, side, side };

  CAVE_FOREACH_CELL (place, frames)
    {
      gboolean has_ink = FALSE;

      CAVE_FOREACH_CELL (at, frame)
        has_ink |= pixels[(place.y * side + at.y) * png->width + place.x * side + at.x] != 0;

      if (!has_ink)
        return FALSE;
    }

  return TRUE;
}

CaveCell
cave_guess_frames (const CavePng *png)
{
  int side = png->width > png->height ? png->height : png->width / COLUMNS_OF_A_TALL_SHEET;
  g_autofree guint32 *pixels = NULL;
  CaveCell grid;

  if (side < LEAST_SIDE || png->width % side != 0 || png->height % side != 0)
    return cave_cell (1, 1);

  grid = cave_cell (png->width / side, png->height / side);
  pixels = cave_png_decode (png);
  return MAX (grid.x, grid.y) <= CAVE_MOST_FRAMES_A_SIDE && has_gaps (png, pixels, side) &&
             has_ink_in_each (png, pixels, grid, side)
           ? grid
           : cave_cell (1, 1);
}
