#include "render/art/raster.h"

#include "render/pixels/blit.h"
#include "render/pixels/simd.h"

/* Crops the raster to its ink: most of a frame is empty, and copying that costs as much. Its width
 * stays a multiple of the lanes. */
static void
trim (CaveRaster *raster)
{
  cairo_surface_t *loose = raster->surface;
  int side = cairo_image_surface_get_width (loose);
  CaveArea ink;
  cairo_t *cr;

  cairo_surface_flush (loose);
  ink = cave_find_ink (cave_image_of (loose));
  raster->corner = cave_cell (ink.x - side / 2, ink.y - side / 2);
  raster->surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (MAX (ink.width - 1, 0) / CAVE_LANES + 1) * CAVE_LANES,
    MAX (ink.height, 1));
  cr = cairo_create (raster->surface);
  cairo_set_source_surface (cr, loose, -ink.x, -ink.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (loose);
}

/* Stamps its shape all round it, in a larger surface with the same centre. */
static void
add_outline (CaveRaster *raster, int thickness)
{
  cairo_surface_t *plain = raster->surface;
  int side = cairo_image_surface_get_width (plain) + 2 * thickness;
  cairo_t *cr;

  raster->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cr = cairo_create (raster->surface);
  cave_use_colour (cr, raster->sprite.outline, 1);

  for (int degrees = 0; degrees < 360; degrees += 45)
    {
      CaveVec offset = cave_vec_turn (cave_vec (thickness, 0), degrees);

      cairo_mask_surface (cr, plain, thickness + cave_nearest_pixel (offset.x),
                          thickness + cave_nearest_pixel (offset.y));
    }

  cairo_set_source_surface (cr, plain, thickness, thickness);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (plain);
}

static void
rasterise (gpointer job)
{
  CaveRaster *raster = job;
  const CaveSprite *sprite = &raster->sprite;
  int zoom = sprite->turn != 0 ? 2 : 1, frame_side;
  cairo_surface_t *sheet = cave_sheet_get (raster->sheet, &frame_side);
  int columns = raster->sheet->art->columns, side = raster->side;
  int frame = raster->sheet->frame == CAVE_ALL_FRAMES
                ? cave_art_wrap_frame (raster->sheet->art, sprite->frame)
                : 0;
  CaveCell cut = { frame % columns * frame_side, frame / columns * frame_side };
  cairo_t *cr;

  raster->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cr = cairo_create (raster->surface);
  cairo_translate (cr, side / 2.0, side / 2.0);
  cairo_rotate (cr, sprite->turn * 2 * G_PI / CAVE_TURNS);
  cairo_scale (cr, (sprite->flip_x ? -1.0 : 1.0) / zoom, (sprite->flip_y ? -1.0 : 1.0) / zoom);
  cairo_translate (cr, -frame_side / 2.0, -frame_side / 2.0);
  cairo_set_source_surface (cr, sheet, -cut.x, -cut.y);
  cairo_rectangle (cr, 0, 0, frame_side, frame_side);
  cairo_fill (cr);

  if (sprite->flash || sprite->is_dull)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      cave_use_colour (cr, sprite->flash ? 0xffffff : 0x2c2a3c, sprite->flash ? 0.75 : 0.55);
      cairo_paint (cr);
    }

  cairo_destroy (cr);
  g_clear_pointer (&raster->sheet, cave_raster_job_unref);

  if (sprite->outline != 0)
    add_outline (raster, raster->tile / 28 + 1);

  trim (raster);
}

static void
clear (gpointer job)
{
  CaveRaster *self = job;

  cairo_surface_destroy (self->surface);
  g_clear_pointer (&self->sheet, cave_raster_job_unref);
}

CaveRaster *
cave_raster_new (const CaveSprite *sprite, CaveSheet *sheet, int tile)
{
  static const CaveRasterJobClass klass = { sizeof (CaveRaster), rasterise, clear };
  CaveRaster *self = cave_raster_job_new (&klass);

  self->sprite = *sprite;
  self->sheet = cave_raster_job_ref (sheet);
  self->tile = tile;
  self->side = sprite->turn != 0 ? sheet->side * 3 / 4 + 1 : sheet->side;
  return self;
}
