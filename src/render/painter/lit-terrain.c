#include "render/painter/lit-terrain.h"

#include "render/terrain/contour.h"
#include "render/terrain/terrain-side.h"

#define NOISE_RIPPLE 20

static int
find_growth (const CavePainter *painter, CaveCell cell, CaveVec *position)
{
  return cave_floor_is_side_on (painter->floor)
           ? -1
           : cave_terrain_top_growth (painter->floor->tiles, cell, position);
}

static void
light_tile (CavePainter *painter, CaveCell cell)
{
  CaveVec position;
  int growth = find_growth (painter, cell, &position);

  if (growth >= 0)
    cave_painter_add_light (painter, position, 2.3, painter->theme.glows[growth / 2], 0.5);
  else if (cave_grid_get (painter->ground, cell) == CAVE_TILE_LAVA)
    cave_painter_add_light (painter, cave_cell_centre (cell), 1.8, 0xff9a50,
                            0.3 + 0.06 *
                                    cave_painter_flicker (painter, 2, 0.9 * cell.x + 1.3 * cell.y));
}

static void
animate_tile (CavePainter *painter, CaveCell cell)
{
  CaveTile tile = cave_grid_get (painter->ground, cell);
  CaveVec position;
  int growth = find_growth (painter, cell, &position);

  if (growth >= 0)
    cave_painter_put (painter,
                      &(CaveSprite){ painter->theme.folder, "growth", growth, .grow = 2,
                                     .skin = painter->theme.growth },
                      position, 1);
  else if (cave_floor_is_side_on (painter->floor) &&
           cave_terrain_side_is_surface (painter->floor, cell))
    cave_painter_put (painter,
                      &(CaveSprite){ "side", tile == CAVE_TILE_LAVA ? "lava" : "water",
                                     cave_painter_frame (painter, 6, CAVE_FRAMES_IN_ROW, 0) },
                      cave_cell_centre (cell), 1);
  else if (tile == CAVE_TILE_RIVER || tile == CAVE_TILE_LAVA)
    {
      guint64 noise = cave_noise (cell, NOISE_RIPPLE);
      /* Each tile rests between ripples, and lava for longer. */
      int frame =
        cave_painter_frame (painter, 5, tile == CAVE_TILE_LAVA ? 13 : 7, (int) (noise & 0xff));

      if (frame < CAVE_FRAMES_IN_ROW)
        cave_painter_put (
          painter, &(CaveSprite){ "things", tile == CAVE_TILE_LAVA ? "bubble" : "ripple", frame },
          cave_vec_add (cave_cell_centre (cell), cave_noise_offset (noise, 0.14)), 1);
    }
}

void
cave_draw_lit_terrain (CavePainter *painter)
{
  CaveArea detailed = painter->camera.tile >= CAVE_SMALLEST_DETAILED_TILE
                        ? cave_camera_visible (&painter->camera, CAVE_TERRAIN_REACH)
                        : (CaveArea){ 0 };

  CAVE_FOREACH_CELL (cell, detailed)
    light_tile (painter, cell);

  cave_painter_draw_terrain (painter);

  CAVE_FOREACH_CELL (cell, detailed)
    animate_tile (painter, cell);
}
