#include "render/tileset.h"

#include "render/landscape.h"
#include "render/still.h"

#define SIDE 48
#define N_ROWS 4
/* Each tile is cut from the middle of a scrap of floor this wide. */
#define SCRAP 7
#define MIDDLE 3

typedef struct
{
  CaveStage *stage;
  const CaveCatalogue *catalogue;
  CaveFloor *scrap;
  cairo_t *cr;
} Sheet;

static void
draw_scrap (const Sheet *self, int tile, double lift)
{
  CaveCamera camera = { SIDE, SIDE, tile };

  cave_camera_look_at (&camera, cave_vec (MIDDLE + 0.5, MIDDLE + 0.5 - lift));
  cave_draw_floor (self->stage, &camera, self->scrap, self->catalogue);
}

static void
enter_place (const Sheet *self, int row, guint column)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, column * SIDE, row * SIDE);
  cairo_rectangle (self->cr, 0, 0, SIDE, SIDE);
  cairo_clip (self->cr);
}

/* Among its own kind, so that it joins its neighbours; but a wall shows only at its edge. */
static void
draw_tile (const Sheet *self, CaveTile tile)
{
  CaveGrid *grid = self->scrap->tiles;
  gboolean is_side_on = cave_floor_is_side_on (self->scrap);
  CaveArea row = { 0, MIDDLE, SCRAP, 1 };

  cave_grid_fill (grid, cave_grid_area (grid), CAVE_TILE_OPEN);
  if (is_side_on && tile == CAVE_TILE_SPIKES)
    cave_grid_fill (grid, cave_area_moved (row, cave_cell (0, 1)), CAVE_TILE_WALL);

  cave_grid_fill (grid, is_side_on || tile == CAVE_TILE_WALL ? row : cave_grid_area (grid), tile);
  draw_scrap (self, SIDE, 0);

  enter_place (self, 0, tile);
  cairo_set_source_surface (self->cr, self->stage->picture, 0, 0);
  cairo_paint (self->cr);
  cairo_restore (self->cr);
}

/* Straight on to the sheet, so that the map's own tiles show round it. Takes the object. */
static void
draw_object (const Sheet *self, int row, guint column, CaveObject *object)
{
  const CaveEnemyKind *kind = cave_map_find (self->catalogue->enemy_kinds, object->kind);
  double shrink = kind != NULL && kind->radius > 0.4 ? 0.4 / kind->radius : 1;
  cairo_t *stage_cr;

  draw_scrap (self, MAX ((int) (SIDE * 0.75 * shrink), CAVE_SMALLEST_DETAILED_TILE), 0.1);
  stage_cr = self->stage->cr;
  self->stage->cr = self->cr;

  enter_place (self, row, column);
  cave_draw_object (self->stage, object, self->catalogue, 1);
  cairo_restore (self->cr);

  self->stage->cr = stage_cr;
  cave_record_free (object);
}

static void
draw_named (const Sheet *self, int row, CaveObjectType type, const GPtrArray *map)
{
  for (guint i = 0; i < map->len; i++)
    {
      CaveObject *object = cave_object_new (type, cave_cell (MIDDLE, MIDDLE));

      *(type == CAVE_OBJECT_ENEMY ? &object->kind : &object->item) = cave_map_key (map->pdata[i]);
      draw_object (self, row, i, object);
    }
}

static cairo_status_t
collect (void *png, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
cave_draw_tileset (const CaveDungeon *dungeon)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CaveStage) stage = cave_stage_new ();
  g_autoptr (CaveFloor) scrap = cave_record_new (&cave_floor_schema, 0);
  const GPtrArray *kinds = catalogue->enemy_kinds, *items = catalogue->rules->items;
  int columns = MAX ((int) MAX (kinds->len, items->len), CAVE_N_OBJECT_TYPES);
  cairo_surface_t *picture =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, columns * SIDE, N_ROWS * SIDE);
  Sheet sheet = { stage, catalogue, scrap, cairo_create (picture) };
  GByteArray *png = g_byte_array_new ();

  scrap->view = cave_dungeon_floor (dungeon, 1)->view;
  scrap->theme = cave_dungeon_floor (dungeon, 1)->theme;
  scrap->tiles = cave_grid_new (SCRAP, SCRAP, CAVE_TILE_OPEN);

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    draw_object (&sheet, 1, type, cave_object_new (type, cave_cell (MIDDLE, MIDDLE)));

  draw_named (&sheet, 2, CAVE_OBJECT_ENEMY, kinds);
  draw_named (&sheet, 3, CAVE_OBJECT_PICKUP, items);

  for (CaveTile tile = 0; tile < CAVE_N_TILES; tile++)
    draw_tile (&sheet, tile);

  cairo_surface_write_to_png_stream (picture, collect, png);
  cairo_destroy (sheet.cr);
  cairo_surface_destroy (picture);
  return g_byte_array_free_to_bytes (png);
}
