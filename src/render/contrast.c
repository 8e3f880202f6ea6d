#include "render/contrast.h"

#define DIMMING 0.5
#define WALL_LINE 0xd8d4ec
#define HARM_LINE 0xff7a3c
#define DASHES 3 /* To a tile, round harm, so that it differs from a wall by more than colour. */

#define HARMFUL (CAVE_TILES (RIVER) | CAVE_TILES (LAVA) | CAVE_TILES (SPIKES))

static gboolean
is_among (const CaveStage *stage, CaveCell cell, CaveTileSet tiles)
{
  return (tiles & 1U << cave_grid_get (stage->floor->tiles, cell)) != 0;
}

static CaveArea
find_visible (const CaveStage *stage)
{
  return cave_area_overlap (cave_camera_visible (&stage->camera, 1),
                            cave_grid_area (stage->floor->tiles));
}

static void
dim_all_but_harm (CaveStage *stage)
{
  CaveArea area = find_visible (stage);

  cairo_rectangle (stage->cr, 0, 0, stage->camera.width, stage->camera.height);

  /* Wound the other way, these are holes. */
  CAVE_FOREACH_CELL (cell, area)
    if (is_among (stage, cell, HARMFUL))
      {
        CaveArea box = cave_camera_box (&stage->camera, cave_cell_area (cell));

        cairo_rectangle (stage->cr, box.x + box.width, box.y, -box.width, box.height);
      }

  cairo_set_source_rgba (stage->cr, 0, 0, 0, DIMMING);
  cairo_fill (stage->cr);
}

static void
add_edge (CaveStage *stage, CaveCell cell, CaveCell step, int pieces)
{
  CaveArea box = cave_camera_box (&stage->camera, cave_cell_area (cell));
  int side = stage->camera.tile, thickness = side / 18 + 1;
  int length = pieces > 1 ? side / (2 * pieces) + 1 : side;

  for (int i = 0; i < pieces; i++)
    {
      int along = (2 * i + 1) * side / (2 * pieces) - length / 2;

      if (step.x != 0)
        cairo_rectangle (stage->cr, box.x + (step.x > 0 ? side - thickness : 0), box.y + along,
                         thickness, length);
      else
        cairo_rectangle (stage->cr, box.x + along, box.y + (step.y > 0 ? side - thickness : 0),
                         length, thickness);
    }
}

/* The edges of `tiles`, but for those that meet `hidden_by`. */
static void
draw_edges (CaveStage *stage, CaveTileSet tiles, CaveTileSet hidden_by, int pieces,
            CaveColour colour)
{
  CaveArea area = find_visible (stage);

  CAVE_FOREACH_CELL (cell, area)
    for (CaveSide side = 0; side < CAVE_N_SIDES && is_among (stage, cell, tiles); side++)
      if (!is_among (stage, cave_cell_add (cell, cave_side_step (side)), hidden_by) &&
          (side == CAVE_SIDE_UP || !is_among (stage, cell, CAVE_TILES (LEDGE))))
        add_edge (stage, cell, cave_side_step (side), pieces);

  cave_use_colour (stage->cr, colour, 1);
  cairo_fill (stage->cr);
}

void
cave_draw_contrast (CaveStage *stage)
{
  gboolean is_side_on = cave_floor_is_side_on (stage->floor);
  CaveTileSet walls = CAVE_TILES (WALL) | (is_side_on ? CAVE_TILES (ICE) : 0);

  if (!stage->comfort.high_contrast)
    return;

  cave_stage_catch_up (stage);
  dim_all_but_harm (stage);
  draw_edges (stage, walls | (is_side_on ? CAVE_TILES (LEDGE) : 0), walls, 1, WALL_LINE);
  draw_edges (stage, HARMFUL, HARMFUL | walls, DASHES, HARM_LINE);
}
