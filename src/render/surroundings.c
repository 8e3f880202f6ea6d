#include "render/surroundings.h"

#include "render/contour.h"
#include "render/cutaway.h"

#define NOISE_RIPPLE 20

static int
find_growth (const CaveStage *stage, CaveCell cell, CaveVec *position)
{
  return cave_floor_is_side_on (stage->floor)
           ? -1
           : cave_landscape_growth (stage->floor->tiles, cell, position);
}

static void
light_tile (CaveStage *stage, CaveCell cell)
{
  CaveVec position;
  int growth = find_growth (stage, cell, &position);

  if (growth >= 0)
    cave_stage_add_light (stage, position, 2.3,
                          cave_theme_art (stage->floor->theme)->glows[growth / 2], 0.5);
  else if (cave_grid_get (stage->floor->tiles, cell) == CAVE_TILE_LAVA)
    cave_stage_add_light (stage, cave_cell_centre (cell), 1.8, 0xff9a50,
                          0.3 + 0.06 * cave_stage_flicker (stage, 2, 0.9 * cell.x + 1.3 * cell.y));
}

static void
animate_tile (CaveStage *stage, CaveCell cell)
{
  CaveTile tile = cave_grid_get (stage->floor->tiles, cell);
  CaveVec position;
  int growth = find_growth (stage, cell, &position);

  if (growth >= 0)
    cave_stage_put (
      stage,
      &(CaveSprite){ cave_theme_art (stage->floor->theme)->folder, "growth", growth, .grow = 2 },
      position, 1);
  else if (cave_floor_is_side_on (stage->floor) && cave_cutaway_is_surface (stage->floor, cell))
    cave_stage_put (stage,
                    &(CaveSprite){ "side", tile == CAVE_TILE_LAVA ? "lava" : "water",
                                   cave_stage_frame (stage, 6, CAVE_FRAMES_IN_ROW, 0) },
                    cave_cell_centre (cell), 1);
  else if (tile == CAVE_TILE_RIVER || tile == CAVE_TILE_LAVA)
    {
      guint64 noise = cave_noise (cell, NOISE_RIPPLE);
      /* Each tile rests between ripples, and lava for longer. */
      int frame =
        cave_stage_frame (stage, 5, tile == CAVE_TILE_LAVA ? 13 : 7, (int) (noise & 0xff));

      if (frame < CAVE_FRAMES_IN_ROW)
        cave_stage_put (
          stage, &(CaveSprite){ "things", tile == CAVE_TILE_LAVA ? "bubble" : "ripple", frame },
          cave_vec_add (cave_cell_centre (cell), cave_noise_offset (noise, 0.14)), 1);
    }
}

void
cave_draw_surroundings (CaveStage *stage)
{
  CaveArea detailed = stage->camera.tile >= CAVE_SMALLEST_DETAILED_TILE
                        ? cave_camera_visible (&stage->camera, CAVE_LANDSCAPE_REACH)
                        : (CaveArea){ 0 };

  CAVE_FOREACH_CELL (cell, detailed)
    light_tile (stage, cell);

  cave_stage_draw_terrain (stage);

  CAVE_FOREACH_CELL (cell, detailed)
    animate_tile (stage, cell);
}
