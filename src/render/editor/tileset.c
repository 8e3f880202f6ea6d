#include "render/editor/tileset.h"

#include "dungeon/tile-sheet.h"
#include "render/editor/floor-renderer.h"
#include "render/editor/png.h"
#include "render/objects/object-drawing.h"

#define SIDE 48
/* Each tile is cut from the middle of a sample floor this wide. */
#define FLOOR_SIDE 7
#define MIDDLE 3

typedef struct
{
  CavePainter *painter;
  const CaveCatalogue *catalogue;
  CaveFloor *floor;
  cairo_t *cr;
} Tileset;

static void
draw_sample_floor (const Tileset *self)
{
  cave_draw_floor (self->painter, &(CaveCamera){ FLOOR_SIDE * SIDE, FLOOR_SIDE * SIDE, SIDE },
                   self->floor, self->catalogue);
}

/* `centre` is the pixel of the source that goes in the middle of the tile. */
static void
put_tile (const Tileset *self, int row, guint column, cairo_surface_t *source, CaveVec centre,
          double scale)
{
  cairo_save (self->cr);
  cairo_rectangle (self->cr, column * SIDE, row * SIDE, SIDE, SIDE);
  cairo_clip (self->cr);
  cairo_translate (self->cr, (column + 0.5) * SIDE, (row + 0.5) * SIDE);
  cairo_scale (self->cr, scale, scale);
  cairo_set_source_surface (self->cr, source, -centre.x, -centre.y);
  cairo_paint (self->cr);
  cairo_restore (self->cr);
}

/* Among its own kind, so that it joins its neighbours; but a wall shows only at its edge. */
static void
draw_tile (const Tileset *self, CaveTile tile)
{
  CaveGrid *grid = self->floor->tiles;
  gboolean is_side_on = cave_floor_is_side_on (self->floor);
  CaveArea row = { 0, MIDDLE, FLOOR_SIDE, 1 };

  cave_grid_fill (grid, cave_grid_area (grid), CAVE_TILE_OPEN);
  if (is_side_on && tile == CAVE_TILE_SPIKES)
    cave_grid_fill (grid, cave_area_moved (row, cave_cell (0, 1)), CAVE_TILE_WALL);

  cave_grid_fill (grid, is_side_on || tile == CAVE_TILE_WALL ? row : cave_grid_area (grid), tile);
  draw_sample_floor (self);
  put_tile (self, 0, tile, self->painter->picture,
            cave_vec (FLOOR_SIDE * SIDE / 2.0, FLOOR_SIDE * SIDE / 2.0), 1);
}

/* The pixels of a picture that are more than a glow. */
static CaveArea
find_ink (cairo_surface_t *picture)
{
  CaveArea all = { 0, 0, FLOOR_SIDE * SIDE, FLOOR_SIDE * SIDE };
  CaveArea ink = { MIDDLE * SIDE, MIDDLE * SIDE, SIDE, SIDE };
  const guint32 *pixels;

  cairo_surface_flush (picture);
  pixels = cave_image_of (picture).pixels;

  CAVE_FOREACH_CELL (pixel, all)
    if (pixels[pixel.y * all.width + pixel.x] >> 24 > 0x80)
      ink = cave_area_union (ink, cave_cell_area (pixel));

  return ink;
}

/* On a clear ground, and shrunk to fit if it is larger than its tile. Takes the object. */
static void
draw_object (const Tileset *self, int row, guint column, CaveObject *object)
{
  cairo_surface_t *clear =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, FLOOR_SIDE * SIDE, FLOOR_SIDE * SIDE);
  cairo_t *painter_cr = self->painter->cr;
  CaveArea ink;
  double scale;

  self->painter->cr = cairo_create (clear);
  cave_draw_object (self->painter, object, self->catalogue, 1);

  /* There is no terrain here for it to show in. */
  if (cave_object_drawing (object)->layer == CAVE_DRAWN_IN_TERRAIN)
    {
      cave_use_colour (self->painter->cr, cave_object_map_colour (object, self->catalogue), 0.5);
      cave_fill_box (self->painter->cr, MIDDLE * SIDE, MIDDLE * SIDE, SIDE, SIDE);
    }

  cairo_destroy (self->painter->cr);
  self->painter->cr = painter_cr;

  ink = find_ink (clear);
  scale = (double) SIDE / MAX (ink.width, ink.height);
  put_tile (self, row, column, clear, cave_area_centre (ink), scale);

  cairo_surface_destroy (clear);
  cave_record_free (object);
}

static void
draw_named (const Tileset *self, int row, CaveObjectType type, const GPtrArray *map)
{
  for (guint i = 0; i < map->len; i++)
    {
      CaveObject *object = cave_object_new (type, cave_cell (MIDDLE, MIDDLE));

      cave_object_set_name (object, cave_map_key (map->pdata[i]));
      draw_object (self, row, i, object);
    }
}

GBytes *
cave_draw_tileset (const CaveDungeon *dungeon)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (CaveFloor) floor = cave_record_new (&cave_floor_schema, 0);
  const GPtrArray *kinds = catalogue->enemy_kinds, *items = catalogue->items;
  int columns = cave_sheet_columns (kinds->len, items->len);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, columns * SIDE,
                                                         cave_sheet_rows (columns) * SIDE);
  Tileset tileset = { painter, catalogue, floor, cairo_create (picture) };
  GBytes *png;

  floor->view = cave_dungeon_floor (dungeon, 1)->view;
  floor->theme = cave_dungeon_floor (dungeon, 1)->theme;
  floor->own_theme = cave_dungeon_floor (dungeon, 1)->own_theme;
  floor->tiles = cave_grid_new (FLOOR_SIDE, FLOOR_SIDE, CAVE_TILE_OPEN);

  draw_sample_floor (&tileset);

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    {
      CaveCell place = cave_sheet_place_object (columns, (int) type);

      draw_object (&tileset, place.y, (guint) place.x,
                   cave_object_new (type, cave_cell (MIDDLE, MIDDLE)));
    }

  draw_named (&tileset, CAVE_SHEET_KINDS, CAVE_OBJECT_ENEMY, kinds);
  draw_named (&tileset, CAVE_SHEET_ITEMS, CAVE_OBJECT_PICKUP, items);

  for (CaveTile tile = 0; tile < CAVE_N_TILES; tile++)
    draw_tile (&tileset, tile);

  png = cave_encode_png (picture);
  cairo_destroy (tileset.cr);
  cairo_surface_destroy (picture);
  return png;
}
