#include "render/painter/contrast.h"

#include "render/art/palette.h"

#define DIMMING 0.5
#define WALL_LINE 0xd8d4ec
#define HARM_LINE 0xff7a3c
#define DASHES 3 /* To a tile, round harm, so that it differs from a wall by more than colour. */

static gboolean
is_among (const CavePainter *painter, CaveCell cell, CaveTileSet tiles)
{
  return (tiles & 1U << cave_grid_get (painter->ground, cell)) != 0;
}

static CaveArea
find_visible (const CavePainter *painter)
{
  return cave_area_overlap (cave_camera_visible (&painter->camera, 1),
                            cave_grid_area (painter->floor->tiles));
}

static void
dim_all_but_harm (CavePainter *painter)
{
  CaveArea area = find_visible (painter);

  cairo_rectangle (painter->cr, 0, 0, painter->camera.width, painter->camera.height);

  /* Wound the other way, these are holes. */
  CAVE_FOREACH_CELL (cell, area)
    if (is_among (painter, cell, CAVE_TILES_HARMFUL))
      {
        CaveArea box = cave_camera_box (&painter->camera, cave_cell_area (cell));

        cairo_rectangle (painter->cr, box.x + box.width, box.y, -box.width, box.height);
      }

  cairo_set_source_rgba (painter->cr, 0, 0, 0, DIMMING);
  cairo_fill (painter->cr);
}

static void
add_edge (CavePainter *painter, CaveCell cell, CaveCell step, int pieces)
{
  CaveArea box = cave_camera_box (&painter->camera, cave_cell_area (cell));
  int side = painter->camera.tile, thickness = side / 18 + 1;
  int length = pieces > 1 ? side / (2 * pieces) + 1 : side;

  for (int i = 0; i < pieces; i++)
    {
      int along = (2 * i + 1) * side / (2 * pieces) - length / 2;

      if (step.x != 0)
        cairo_rectangle (painter->cr, box.x + (step.x > 0 ? side - thickness : 0), box.y + along,
                         thickness, length);
      else
        cairo_rectangle (painter->cr, box.x + along, box.y + (step.y > 0 ? side - thickness : 0),
                         length, thickness);
    }
}

/* The edges of `tiles`, but for those that meet `hidden_by`. */
static void
draw_edges (CavePainter *painter, CaveTileSet tiles, CaveTileSet hidden_by, int pieces,
            CaveColour colour)
{
  CaveArea area = find_visible (painter);

  CAVE_FOREACH_CELL (cell, area)
    for (CaveSide side = 0; side < CAVE_N_SIDES && is_among (painter, cell, tiles); side++)
      if (!is_among (painter, cave_cell_add (cell, cave_side_step (side)), hidden_by) &&
          (side == CAVE_SIDE_UP || !is_among (painter, cell, CAVE_TILES (LEDGE))))
        add_edge (painter, cell, cave_side_step (side), pieces);

  cave_use_colour (painter->cr, colour, 1);
  cairo_fill (painter->cr);
}

void
cave_draw_contrast (CavePainter *painter)
{
  gboolean is_side_on = cave_floor_is_side_on (painter->floor);
  CaveTileSet walls = CAVE_TILES (WALL) | (is_side_on ? CAVE_TILES (ICE) : 0);

  if (!painter->comfort.high_contrast)
    return;

  cave_painter_catch_up (painter);
  dim_all_but_harm (painter);
  draw_edges (painter, walls | (is_side_on ? CAVE_TILES (LEDGE) : 0), walls, 1, WALL_LINE);
  draw_edges (painter, CAVE_TILES_HARMFUL, CAVE_TILES_HARMFUL | walls, DASHES, HARM_LINE);
}
