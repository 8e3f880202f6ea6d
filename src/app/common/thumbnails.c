#include "app/common/thumbnails.h"

#include "generate/generate.h"
#include "render/editor/floor-renderer.h"
#include "render/terrain/terrain-top.h"
#include "render/world/world-renderer.h"

#define ROWS_ROUND_PLAYER 7
#define LARGEST_PREVIEW_TILE 64

GdkTexture *
cave_texture_of_picture (cairo_surface_t *picture)
{
  int width = cairo_image_surface_get_width (picture),
      height = cairo_image_surface_get_height (picture);
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  gsize size = (gsize) stride * (gsize) height;
  guchar *pixels = g_malloc (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);
  /* A painter's picture has no alpha, and GTK 4.8 has no such format. */
  cairo_surface_t *opaque =
    cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_t *cr = cairo_create (opaque);

  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (opaque);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, (gsize) stride);
}

GdkTexture *
cave_thumbnail_of_run (CavePainter *painter, const CaveRun *run, int width, int height)
{
  CaveCamera camera = { width, height, height / ROWS_ROUND_PLAYER };

  cave_camera_look_at (&camera, run->world->players.at[0].body.position);
  cave_draw_world (painter, &camera, &(CaveInterpolatedWorld){ run->world, .blend = 1 });
  return cave_texture_of_picture (painter->picture);
}

static GdkTexture *
draw_first_floor (CavePainter *painter, const CaveDungeon *dungeon, CaveCamera camera,
                  int largest_tile)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CaveFloor) floor = cave_generate_floor (dungeon, catalogue, 1, 1, NULL);
  CaveArea area;

  if (floor == NULL)
    return NULL;

  area = cave_grid_open_area (floor->tiles);
  camera.tile = MIN (cave_camera_fitting_tile (&camera, area, 0.5), largest_tile);
  cave_camera_look_at (&camera, cave_area_centre (area));
  cave_draw_floor (painter, &camera, floor, catalogue);
  return cave_texture_of_picture (painter->picture);
}

GdkTexture *
cave_thumbnail_of_dungeon (CavePainter *painter, const CaveDungeon *dungeon, int width, int height)
{
  /* A plain map reads better than art at this size. */
  return draw_first_floor (painter, dungeon, (CaveCamera){ width, height },
                           CAVE_SMALLEST_DETAILED_TILE - 1);
}

GdkTexture *
cave_preview_of_dungeon (CavePainter *painter, const CaveDungeon *dungeon, int width, int height)
{
  return draw_first_floor (painter, dungeon, (CaveCamera){ width, height }, LARGEST_PREVIEW_TILE);
}

/* A raster's width is rounded up, so it may end in empty columns. */
static int
measure_ink (cairo_surface_t *raster)
{
  CaveArea ink = cave_find_ink (cave_image_of (raster));

  return ink.x + ink.width;
}

/* Twice the size it is shown at, for screens with a scale of 2. */
GdkTexture *
cave_texture_of_sprite (CaveSprites *sprites, const CaveSprite *sprite, int side)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * side, 2 * side);
  cairo_t *cr = cairo_create (surface);
  GdkTexture *texture;
  CaveStamp stamp;
  double zoom;
  int width;

  cave_sprites_set_tile (sprites, side * 13 / 8);
  stamp = cave_sprites_place (sprites, sprite, cave_vec (0, 0));
  width = measure_ink (stamp.surface);
  zoom = MIN (1.85 * side / MAX (width, stamp.box.height), 1);
  stamp.box.x = -width / 2;
  stamp.box.y = -stamp.box.height / 2;
  cairo_translate (cr, side, side);
  cairo_scale (cr, zoom, zoom);
  cave_stamp_draw (&stamp, cr, 1);
  cairo_destroy (cr);
  texture = cave_texture_of_picture (surface);
  cairo_surface_destroy (surface);
  return texture;
}
