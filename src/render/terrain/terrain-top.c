#include "render/terrain/terrain-top.h"

#include "render/art/palette.h"
#include "render/pixels/blit.h"
#include "render/terrain/contour.h"
#include "render/terrain/decals.h"

#define WALL_HEIGHT 0.56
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
  cairo_path_t *shore; /* Where the ground meets the rock. */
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
stroke (const Painter *self, CaveColour colour, double alpha, double width)
{
  cave_stroke_path (self->cr, colour, alpha, width * self->tile);
}

static gboolean
trace (const Painter *self, CaveTileSet set, gboolean is_built)
{
  cairo_new_path (self->cr);
  return cave_contour_trace (self->cr, self->grid, set, cave_area_grown (self->area, 2), self->tile,
                             is_built);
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
paint_pool (const Painter *self, CaveTile tile, const char *texture, CaveColour edge)
{
  if (!trace (self, (CaveTileSet) 1 << tile, FALSE))
    return;

  stroke (self, CAVE_COLOUR_INK, 0.2, 0.22);
  cairo_save (self->cr);
  cairo_clip_preserve (self->cr);
  cave_sprites_use_texture (self->sprites, self->cr, (CaveSprite){ CAVE_POOL_FOLDER, texture });
  cairo_paint (self->cr);
  stroke (self, edge, 0.55, 0.24);
  cairo_restore (self->cr);
  stroke (self, CAVE_COLOUR_INK, 0.85, CAVE_OUTLINE);
}

/* The far wall goes down into the dark. */
static void
paint_pits (const Painter *self)
{
  static const double depths[] = { 0.16, 0.3, 0.44, 0.58 };
  cairo_t *cr = self->cr;
  cairo_path_t *rim;

  if (!trace (self, CAVE_TILES (PIT), self->art->is_built))
    return;

  rim = cairo_copy_path (cr);
  stroke (self, CAVE_COLOUR_PAPER, 0.2, 0.24);
  cairo_save (cr);
  cairo_clip (cr);
  paint_texture (self, "face", self->art->rock);
  cave_use_colour (cr, cave_tile_colour (CAVE_TILE_PIT), 0.25);
  cairo_paint (cr);

  for (guint i = 0; i < G_N_ELEMENTS (depths); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, 0, depths[i] * self->tile);
      cairo_append_path (cr, rim);
      cave_use_colour (cr, cave_tile_colour (CAVE_TILE_PIT), (i + 1.0) / G_N_ELEMENTS (depths));
      cairo_fill (cr);
      cairo_restore (cr);
    }

  cairo_restore (cr);
  cairo_append_path (cr, rim);
  stroke (self, CAVE_COLOUR_INK, 1, CAVE_OUTLINE * 1.2);
  cairo_path_destroy (rim);
}

static void
set_shore_path (const Painter *self, double dx, double dy)
{
  cairo_new_path (self->cr);
  cairo_save (self->cr);
  cairo_translate (self->cr, dx * self->tile, dy * self->tile);
  cairo_append_path (self->cr, self->shore);
  cairo_restore (self->cr);
}

/* With the even-odd rule, a box round the shore turns it inside out. */
static void
set_rock_path (const Painter *self, double dx, double dy)
{
  CaveArea box = cave_area_grown (self->area, CAVE_TERRAIN_REACH + 1);

  set_shore_path (self, dx, dy);
  cairo_rectangle (self->cr, box.x * self->tile, box.y * self->tile, box.width * self->tile,
                   box.height * self->tile);
}

/* The light comes from the upper left. */
static void
paint_shadows (const Painter *self)
{
  set_rock_path (self, 0.17, 0.3);
  cave_use_colour (self->cr, 0x1a1030, 0.3);
  cairo_fill (self->cr);

  set_shore_path (self, 0, 0);
  stroke (self, 0x1a1030, 0.14, 0.34);
}

/* The top is where the rock overlaps itself lifted by its height; the rest of it is front face. */
static void
paint_rock (const Painter *self)
{
  cairo_t *cr = self->cr;

  cairo_save (cr);
  set_rock_path (self, 0, 0);
  cairo_clip (cr);
  paint_texture (self, "face", self->art->rock);
  set_shore_path (self, 0, 0);
  stroke (self, CAVE_COLOUR_INK, 0.3, 0.36);

  cairo_save (cr);
  set_rock_path (self, 0, -WALL_HEIGHT);
  cairo_clip (cr);
  paint_texture (self, "top", self->art->rock);
  set_shore_path (self, 0, -WALL_HEIGHT);
  cairo_append_path (cr, self->shore);
  /* Wide enough to cover a pillar's top, which would otherwise look hollow. */
  stroke (self, self->art->rim, 0.3, 0.86);
  stroke (self, self->art->rim, 0.8, 0.52);
  stroke (self, self->art->edge, 0.45, 0.16);
  cairo_restore (cr);

  set_shore_path (self, 0, -WALL_HEIGHT);
  stroke (self, CAVE_COLOUR_INK, 1, CAVE_OUTLINE);
  cairo_restore (cr);

  set_shore_path (self, 0, 0);
  stroke (self, CAVE_COLOUR_INK, 1, CAVE_OUTLINE * 1.2);
  cairo_new_path (cr);
}

void
cave_terrain_top_paint (cairo_t *cr, CaveSprites *sprites, const CaveFloor *floor,
                        const CaveThemeArt *art, const GArray *decals, CaveArea area, int tile)
{
  const CaveGrid *grid = floor->tiles;
  Painter self = { cr, sprites, art, grid, area, tile };

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_tolerance (cr, 0.25);

  if (trace (&self, ~CAVE_TILES_SOLID, self.art->is_built))
    {
      self.shore = cairo_copy_path (cr);
      paint_texture (&self, "floor", art->ground);
      foreach_tile (&self, paint_litter);
      cave_decals_paint (decals, cr, sprites, floor->view, area, tile);
      paint_pool (&self, CAVE_TILE_ICE, "ice", 0xffffff);
      paint_pool (&self, CAVE_TILE_RIVER, "water", 0xa8e6f5);
      paint_pool (&self, CAVE_TILE_LAVA, "lava", 0x7a1408);
      foreach_tile (&self, paint_ground_detail);
      paint_pits (&self);
      paint_shadows (&self);
      paint_rock (&self);
      cairo_path_destroy (self.shore);
    }
  else
    paint_texture (&self, "top", art->rock);

  foreach_tile (&self, paint_rock_detail);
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
