#include "render/guides.h"

#define SMALLEST_RULED_TILE 12

static void
draw_rules (CaveStage *stage, const CaveGrid *grid)
{
  const CaveCamera *camera = &stage->camera;
  CaveArea visible = cave_camera_visible (camera, 1);

  cave_use_colour (stage->cr, 0xffffff, 0.07);
  for (int x = MAX (visible.x, 1); x < MIN (visible.x + visible.width, grid->width); x++)
    cave_fill_box (stage->cr, camera->origin.x + x * camera->tile, camera->origin.y, 1,
                   grid->height * camera->tile);
  for (int y = MAX (visible.y, 1); y < MIN (visible.y + visible.height, grid->height); y++)
    cave_fill_box (stage->cr, camera->origin.x, camera->origin.y + y * camera->tile,
                   grid->width * camera->tile, 1);
}

/* Fills what lies between a box and the same box grown by `thickness`. */
static void
fill_border (cairo_t *cr, CaveArea box, int thickness)
{
  int wide = box.width + 2 * thickness;

  cave_fill_box (cr, box.x - thickness, box.y - thickness, wide, thickness);
  cave_fill_box (cr, box.x - thickness, box.y + box.height, wide, thickness);
  cave_fill_box (cr, box.x - thickness, box.y, thickness, box.height);
  cave_fill_box (cr, box.x + box.width, box.y, thickness, box.height);
}

void
cave_draw_grid_guides (CaveStage *stage, const CaveGrid *grid)
{
  const CaveCamera *camera = &stage->camera;
  CaveArea box = { camera->origin.x, camera->origin.y, grid->width * camera->tile,
                   grid->height * camera->tile };

  if (camera->tile >= SMALLEST_RULED_TILE)
    draw_rules (stage, grid);

  cave_use_colour (stage->cr, 0x0d0914, 0.72);
  fill_border (stage->cr, box, MAX (camera->width, camera->height));
  cave_use_colour (stage->cr, 0xffffff, 0.2);
  fill_border (stage->cr, box, 1);
}

void
cave_draw_cell_frame (CaveStage *stage, CaveCell cell, CaveColour colour)
{
  const CaveCamera *camera = &stage->camera;
  CaveArea box = { camera->origin.x + cell.x * camera->tile,
                   camera->origin.y + cell.y * camera->tile, camera->tile, camera->tile };
  int thickness = camera->tile / 24 + 1;

  cave_use_colour (stage->cr, CAVE_COLOUR_INK, 0.6);
  fill_border (stage->cr, box, thickness + 1);
  cave_use_colour (stage->cr, colour, 1);
  fill_border (stage->cr, box, thickness);
}
