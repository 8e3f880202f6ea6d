#include "render/terrain/terrain-top.h"

#include "render/art/palette.h"
#include "render/pixels/blit.h"
#include "render/terrain/banks.h"
#include "render/terrain/decals.h"

#define AIR_ON_A_MAP 0x6878b8

enum
{
  NOISE_LITTER = 10,
  NOISE_BOULDER,
  NOISE_GROWTH,
};

typedef struct
{
  cairo_t *cr;
  CaveSprites *sprites;
  const CaveThemeArt *art;
  const CaveGrid *grid;
  CaveArea area;
  int tile;
} Painter;

static gboolean
is_rock (const CaveGrid *grid, CaveCell cell, int dx, int dy)
{
  return cave_grid_get (grid, cave_cell (cell.x + dx, cell.y + dy)) == CAVE_TILE_WALL;
}

/* Whether the tile shows the top of the rock and no front face. */
static gboolean
is_rock_top (const CaveGrid *grid, CaveCell cell)
{
  return is_rock (grid, cell, 0, 0) && is_rock (grid, cell, 0, 1);
}

static gboolean
is_deep_rock (const CaveGrid *grid, CaveCell cell)
{
  return is_rock_top (grid, cell) && is_rock (grid, cell, -1, 0) && is_rock (grid, cell, 1, 0) &&
         is_rock (grid, cell, 0, -1) && is_rock (grid, cell, 0, 2);
}

int
cave_terrain_top_growth (const CaveGrid *grid, CaveCell cell, CaveVec *position)
{
  guint64 noise = cave_noise (cell, NOISE_GROWTH);

  if (noise % 9 != 0 || !is_rock_top (grid, cell) || is_deep_rock (grid, cell))
    return -1;

  *position = cave_vec_add (cave_cell_centre (cell), cave_noise_offset (noise, 0.08));
  return (int) (noise >> 16 & 3);
}

static void
put (const Painter *self, CaveSprite sprite, CaveCell cell, CaveVec offset)
{
  cave_sprites_draw (self->sprites, self->cr, &sprite,
                     cave_vec_scale (cave_vec_add (cave_cell_centre (cell), offset), self->tile),
                     1);
}

static void
paint_texture (const Painter *self, const char *name, CaveSkin skin)
{
  cave_sprites_use_texture (self->sprites, self->cr,
                            (CaveSprite){ self->art->folder, name, .skin = skin });
  cairo_paint (self->cr);
}

static void
foreach_tile (const Painter *self, void (*paint) (const Painter *self, CaveCell cell))
{
  CaveArea around = cave_area_grown (self->area, 1);

  for (int y = around.y; y < around.y + around.height; y++)
    for (int x = around.x; x < around.x + around.width; x++)
      paint (self, cave_cell (x, y));
}

static void
paint_ground_detail (const Painter *self, CaveCell cell)
{
  CaveTile tile = cave_grid_get (self->grid, cell);

  if (tile == CAVE_TILE_SPIKES || tile == CAVE_TILE_LEDGE)
    put (self, (CaveSprite){ "things", tile == CAVE_TILE_SPIKES ? "spikes" : "planks" }, cell,
         cave_vec (0, 0));
}

static void
paint_litter (const Painter *self, CaveCell cell)
{
  guint64 noise = cave_noise (cell, NOISE_LITTER);

  if (cave_grid_get (self->grid, cell) == CAVE_TILE_OPEN && noise % 9 == 0)
    put (self,
         (CaveSprite){ self->art->folder, "litter", (int) (noise >> 16 & 7),
                       .flip_x = (noise >> 20 & 1) != 0, .skin = self->art->ground },
         cell, cave_noise_offset (noise, 0.2));
}

static void
paint_rock_detail (const Painter *self, CaveCell cell)
{
  guint64 noise = cave_noise (cell, NOISE_BOULDER);
  /* Stalagmites and boulders are common; fossils and lost cheeses are finds. */
  static const int frames[16] = { 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 3 };

  if (noise % 13 == 0 && is_deep_rock (self->grid, cell))
    put (self,
         (CaveSprite){ self->art->folder, "boulders", frames[noise >> 16 & 15], .grow = 4,
                       .skin = self->art->rock },
         cell, cave_noise_offset (noise, 0.2));
}

static void
paint_ground_and_rock (const Painter *self, const GArray *decals)
{
  cairo_surface_t *surface = cairo_get_target (self->cr);
  CaveBanks banks = { cave_image_of (surface), self->grid, self->art,
                      self->sprites,           self->area, self->tile };

  paint_texture (self, "floor", self->art->ground);
  foreach_tile (self, paint_litter);
  cave_decals_paint (decals, self->cr, self->sprites, CAVE_VIEW_TOP_DOWN, self->area, self->tile);

  cairo_surface_flush (surface);
  cave_banks_paint_pool (&banks, CAVE_TILE_ICE, "ice", 0xffffff);
  cave_banks_paint_pool (&banks, CAVE_TILE_RIVER, "water", 0xa8e6f5);
  cave_banks_paint_pool (&banks, CAVE_TILE_LAVA, "lava", 0x7a1408);
  cairo_surface_mark_dirty (surface);
  foreach_tile (self, paint_ground_detail);

  cairo_surface_flush (surface);
  cave_banks_paint_pits (&banks);
  cave_banks_paint_rock (&banks);
  cairo_surface_mark_dirty (surface);
}

void
cave_terrain_top_paint (cairo_t *cr, CaveSprites *sprites, const CaveFloor *floor,
                        const CaveThemeArt *art, const GArray *decals, CaveArea area, int tile)
{
  Painter self = { cr, sprites, art, floor->tiles, area, tile };

  if (cave_contour_is_near (floor->tiles, ~CAVE_TILES_SOLID, cave_area_grown (area, 2)))
    paint_ground_and_rock (&self, decals);
  else
    paint_texture (&self, "top", art->rock);

  foreach_tile (&self, paint_rock_detail);
}

/* A boulder looks two tiles down, and stands out of its own. */
CaveArea
cave_terrain_top_find_touched (CaveArea edited)
{
  return (CaveArea){ edited.x - 2, edited.y - 3, edited.width + 4, edited.height + 5 };
}

CaveColour
cave_terrain_map_colour (const CaveFloor *floor, CaveTile tile)
{
  return tile == CAVE_TILE_OPEN && cave_floor_is_side_on (floor) ? AIR_ON_A_MAP
                                                                 : cave_tile_colour (tile);
}

void
cave_terrain_paint_map (cairo_surface_t *map, const CaveFloor *floor, CaveArea area, int tile)
{
  const CaveGrid *grid = floor->tiles;
  CaveImage image = cave_image_of (map);

  cairo_surface_flush (map);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x, run; x < area.x + area.width; x += run)
      {
        CaveTile here = cave_grid_get (grid, cave_cell (x, y));

        for (run = 1; x + run < area.x + area.width; run++)
          if (cave_grid_get (grid, cave_cell (x + run, y)) != here)
            break;

        if (here != CAVE_TILE_WALL)
          cave_blit_box (image,
                         (CaveArea){ (x - area.x) * tile, (y - area.y) * tile, run * tile, tile },
                         cave_terrain_map_colour (floor, here));
      }

  cairo_surface_mark_dirty (map);
}
