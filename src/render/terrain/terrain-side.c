#include "render/terrain/terrain-side.h"

#include "render/terrain/contour.h"
#include "render/terrain/decals.h"

#define SURFACE_DEPTH 0.125
/* Rock's corners are rounded, so a pool reaches this far in behind them. */
#define TUCK 0.2
#define DEEP_SHADE 0x140e24
/* The floor's foot fades to black between these distances below it. */
#define DUSK_START (-0.9)
#define DUSK_END 1.0

enum
{
  NOISE_CRUST = 30,
  NOISE_FRINGE,
};

typedef struct
{
  cairo_t *cr;
  CaveSprites *sprites;
  const CaveFloor *floor;
  const CaveThemeArt *art;
  CaveArea area;
  int tile;
  /* The tiles round the area, with the floor's last row carried on downwards. */
  CaveGrid *near;
  CaveCell corner; /* Of those. */
} Painter;

static gboolean
is (const Painter *self, CaveCell cell, int dx, int dy, CaveTileSet set)
{
  return cave_grid_is (self->near,
                       cave_cell (cell.x + dx - self->corner.x, cell.y + dy - self->corner.y), set);
}

static gboolean
is_solid (const Painter *self, CaveCell cell, int dx, int dy)
{
  return is (self, cell, dx, dy, cave_floor_solids (self->floor));
}

gboolean
cave_terrain_side_is_surface (const CaveFloor *floor, CaveCell cell)
{
  CaveTileSet pools = CAVE_TILES (RIVER) | CAVE_TILES (LAVA);

  return cave_grid_is (floor->tiles, cell, pools) &&
         !cave_grid_is (floor->tiles, cave_cell (cell.x, cell.y - 1),
                        pools | cave_floor_solids (floor));
}

static void
add_box (const Painter *self, CaveVec first, CaveVec last)
{
  int x = cave_nearest_pixel (first.x * self->tile), y = cave_nearest_pixel (first.y * self->tile);

  cairo_rectangle (self->cr, x, y, cave_nearest_pixel (last.x * self->tile) - x,
                   cave_nearest_pixel (last.y * self->tile) - y);
}

/* `rim` is added where the pool meets the air at its side or underneath. */
static void
add_pool (const Painter *self, CaveTileSet pool, double rim)
{
  CAVE_FOREACH_CELL (cell, cave_area_grown (self->area, 1))
    if (is (self, cell, 0, 0, pool))
      {
        double top = cave_terrain_side_is_surface (self->floor, cell) ? SURFACE_DEPTH : 0;

        add_box (self,
                 cave_vec (cell.x - (is_solid (self, cell, -1, 0) ? TUCK : rim), cell.y + top),
                 cave_vec (cell.x + 1 + (is_solid (self, cell, 1, 0) ? TUCK : rim),
                           cell.y + 1 + (is_solid (self, cell, 0, 1) ? TUCK : rim)));
      }
}

static void
paint_pool (const Painter *self, CaveTileSet pool, const char *texture)
{
  add_pool (self, pool, CAVE_OUTLINE);
  cave_use_colour (self->cr, CAVE_COLOUR_INK, 1);
  cairo_fill (self->cr);

  add_pool (self, pool, 0);

  if (cairo_has_current_point (self->cr))
    cave_sprites_use_texture (self->sprites, self->cr, (CaveSprite){ CAVE_POOL_FOLDER, texture });

  cairo_fill (self->cr);
}

static gboolean
trace (const Painter *self, CaveTileSet set)
{
  gboolean found;

  cairo_save (self->cr);
  cairo_translate (self->cr, self->corner.x * self->tile, self->corner.y * self->tile);
  /* As if built, so that an edge is where the feet find it. */
  found =
    cave_contour_trace (self->cr, self->near, set, cave_grid_area (self->near), self->tile, TRUE);
  cairo_restore (self->cr);
  return found;
}

/* How many tiles of rock lie between this one and the open, up to 2. */
static int
measure_depth (const Painter *self, CaveCell cell)
{
  int depth = 2;

  CAVE_FOREACH_CELL (step, cave_area_grown (cave_cell_area (cave_cell (0, 0)), 2))
    if (!is (self, cell, step.x, step.y, CAVE_TILES (WALL)))
      depth = MIN (depth, MAX (cave_cell_distance (step, cave_cell (0, 0)) - 1, 0));

  return depth;
}

/* A pixel for each tile, stretched smoothly. */
static void
shade_deep_rock (const Painter *self)
{
  static const guint8 shades[] = { 10, 120, 175 };
  CaveArea around = cave_area_grown (self->area, 1);
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, around.width, around.height);
  guint8 *pixels = cairo_image_surface_get_data (mask);

  CAVE_FOREACH_CELL (cell, around)
    pixels[(cell.y - around.y) * cairo_image_surface_get_stride (mask) + cell.x - around.x] =
      shades[measure_depth (self, cell)];

  cairo_surface_mark_dirty (mask);
  cairo_save (self->cr);
  cairo_scale (self->cr, self->tile, self->tile);
  cave_use_colour (self->cr, DEEP_SHADE, 1);
  cairo_mask_surface (self->cr, mask, around.x, around.y);
  cairo_restore (self->cr);
  cairo_surface_destroy (mask);
}

static void
paint_solid (const Painter *self, CaveTile tile)
{
  gboolean is_ice = tile == CAVE_TILE_ICE;
  cairo_t *cr = self->cr;

  if (!trace (self, (CaveTileSet) 1 << tile))
    return;

  cairo_save (cr);
  cairo_clip_preserve (cr);
  cave_sprites_use_texture (self->sprites, cr,
                            is_ice
                              ? (CaveSprite){ CAVE_POOL_FOLDER, "ice" }
                              : (CaveSprite){ self->art->folder, "rock", .skin = self->art->rock });
  cairo_paint (cr);

  if (!is_ice)
    shade_deep_rock (self);

  cave_stroke_path (cr, 0xffffff, is_ice ? 0.7 : 0.16, 0.24 * self->tile);
  cairo_restore (cr);
  cave_stroke_path (cr, CAVE_COLOUR_INK, 1, CAVE_OUTLINE * 1.2 * self->tile);
  cairo_new_path (cr);
}

static void
put (const Painter *self, CaveSprite sprite, CaveCell cell)
{
  cave_sprites_draw (self->sprites, self->cr, &sprite,
                     cave_vec_scale (cave_cell_centre (cell), self->tile), 1);
}

/* Of a strip whose frames are a lone piece, a left end, a right end and a middle. */
static int
pick_piece (gboolean goes_left, gboolean goes_right)
{
  return goes_left * 2 + goes_right;
}

static gboolean
has_crust (const Painter *self, CaveCell cell, int dx)
{
  return is (self, cell, dx, 0, CAVE_TILES (WALL)) &&
         is (self, cell, dx, -1, CAVE_TILES (OPEN) | CAVE_TILES (LEDGE));
}

/* They point away from what holds them, and with nothing to hold them are a ball. */
static void
paint_spikes (const Painter *self, CaveCell cell)
{
  for (int quarters = 0; quarters < CAVE_N_SIDES; quarters++)
    {
      static const int preferred[] = { 0, 2, 1, 3 };
      CaveCell base = cave_side_step ((CAVE_SIDE_DOWN + preferred[quarters]) % CAVE_N_SIDES);

      if (is_solid (self, cell, base.x, base.y) ||
          (quarters == 0 && is (self, cell, 0, 1, CAVE_TILES (LEDGE))))
        {
          put (self,
               (CaveSprite){ "side", "spikes", 0, preferred[quarters] * CAVE_TURNS / CAVE_N_SIDES },
               cell);
          return;
        }
    }

  put (self, (CaveSprite){ "side", "spikes", 1 }, cell);
}

static void
paint_fringe (const Painter *self, CaveCell cell)
{
  guint64 noise = cave_noise (cell, NOISE_FRINGE);
  CaveSprite sprite = { self->art->folder, "fringe", (int) (noise >> 16 & 3),
                        .flip_x = (noise >> 20 & 1) != 0, .skin = self->art->growth };

  if (noise % 10 >= 3 || !is (self, cell, 0, 0, CAVE_TILES (OPEN)))
    return;

  if (is (self, cell, 0, 1, CAVE_TILES (WALL)))
    put (self, sprite, cell);
  else if (is (self, cell, 0, -1, CAVE_TILES (WALL)))
    {
      sprite.frame += CAVE_FRAMES_IN_ROW;
      put (self, sprite, cell);
    }
}

static void
paint_detail (const Painter *self, CaveCell cell)
{
  if (has_crust (self, cell, 0))
    {
      int piece = pick_piece (has_crust (self, cell, -1), has_crust (self, cell, 1));

      put (self,
           (CaveSprite){ self->art->folder, "crust",
                         piece + (piece == 3 ? (int) (cave_noise (cell, NOISE_CRUST) % 3) : 0),
                         .skin = self->art->growth },
           cell);
    }
  else if (is (self, cell, 0, 0, CAVE_TILES (LEDGE)))
    put (self,
         (CaveSprite){ "side", "ledge",
                       pick_piece (is (self, cell, -1, 0, CAVE_TILES (LEDGE)),
                                   is (self, cell, 1, 0, CAVE_TILES (LEDGE))) },
         cell);
  else if (is (self, cell, 0, 0, CAVE_TILES (SPIKES)))
    paint_spikes (self, cell);
}

static void
paint_dusk (const Painter *self)
{
  int foot = self->floor->tiles->height;
  cairo_pattern_t *dusk;

  if (self->area.y + self->area.height < foot + DUSK_START)
    return;

  dusk = cairo_pattern_create_linear (0, (foot + DUSK_START) * self->tile, 0,
                                      (foot + DUSK_END) * self->tile);
  cairo_pattern_add_color_stop_rgba (dusk, 0, 0.04, 0.03, 0.08, 0);
  cairo_pattern_add_color_stop_rgba (dusk, 1, 0.04, 0.03, 0.08, 1);
  cairo_set_source (self->cr, dusk);
  cairo_paint (self->cr);
  cairo_pattern_destroy (dusk);
}

void
cave_terrain_side_paint (cairo_t *cr, CaveSprites *sprites, const CaveFloor *floor,
                         const CaveThemeArt *art, const GArray *decals, CaveArea area, int tile)
{
  CaveArea around = cave_area_grown (area, CAVE_TERRAIN_REACH);
  g_autoptr (CaveGrid) near = cave_grid_new (around.width, around.height, CAVE_TILE_WALL);
  Painter self = { cr, sprites, floor, art, area, tile, near, { around.x, around.y } };
  int last_row = floor->tiles->height - 1;

  CAVE_FOREACH_CELL (cell, around)
    {
      CaveTile here = cave_grid_get (floor->tiles, cave_cell (cell.x, MIN (cell.y, last_row)));
      gboolean stops = cell.y > last_row && (here == CAVE_TILE_LEDGE || here == CAVE_TILE_SPIKES);

      cave_grid_set (near, cave_cell (cell.x - around.x, cell.y - around.y),
                     stops ? CAVE_TILE_OPEN : here);
    }

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_tolerance (cr, 0.25);
  cave_decals_paint (decals, cr, sprites, floor->view, area, tile);
  paint_pool (&self, CAVE_TILES (RIVER), "water");
  paint_pool (&self, CAVE_TILES (LAVA), "lava");

  CAVE_FOREACH_CELL (cell, cave_area_grown (area, 1))
    paint_fringe (&self, cell);

  paint_solid (&self, CAVE_TILE_WALL);
  paint_solid (&self, CAVE_TILE_ICE);

  CAVE_FOREACH_CELL (cell, cave_area_grown (area, 1))
    paint_detail (&self, cell);

  paint_dusk (&self);
}
