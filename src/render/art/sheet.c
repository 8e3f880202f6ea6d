#include "render/art/sheet.h"

#include "base/vec.h"
#include "dungeon/definitions/shipped.h"
#include "render/art/dye.h"
#include "render/art/own-frames.h"

/* Of the SVG, in bytes of pixels that take as long. */
#define COST_OF_A_CHARACTER 32

static cairo_surface_t *
paint_own_frames (const CaveSheet *self)
{
  g_auto (CaveOwnFrames) frames =
    cave_own_frames_new (self->art, self->png, self->skin, self->side);
  gboolean is_whole = self->frame == CAVE_ALL_FRAMES;
  CaveArea grid = { 0, 0, is_whole ? self->art->columns : 1, is_whole ? self->art->rows : 1 };
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, grid.width * self->side, grid.height * self->side);
  cairo_t *cr = cairo_create (surface);

  CAVE_FOREACH_CELL (at, grid)
    {
      cairo_identity_matrix (cr);
      cairo_translate (cr, at.x * self->side, at.y * self->side);
      cave_own_frames_paint (&frames, cr, is_whole ? at.y * grid.width + at.x : self->frame);
    }

  cairo_destroy (cr);
  return surface;
}

static void
rasterise (gpointer job)
{
  CaveSheet *self = job;

  self->surface = self->png != NULL ? paint_own_frames (self)
                                    : cave_art_rasterise (self->art, self->side, self->frame);
  cave_dye_surface (self->surface, self->skin.dye);
  g_clear_pointer (&self->png, cave_png_unref);
}

static void
clear (gpointer job)
{
  CaveSheet *self = job;

  cairo_surface_destroy (self->surface);
  g_clear_pointer (&self->png, cave_png_unref);
}

CaveSheet *
cave_sheet_new (const char *folder, const char *name, CaveSkin skin, double tile, int frame)
{
  static const CaveRasterJobClass klass = { sizeof (CaveSheet), rasterise, clear };
  CaveSheet *self = cave_raster_job_new (&klass);
  const CaveArt *art = cave_art_find (folder, name);
  int frames = frame == CAVE_ALL_FRAMES ? art->columns * art->rows : 1;

  if (!cave_art_exists (folder, name))
    g_log (CAVE_ART_LOG_DOMAIN, G_LOG_LEVEL_INFO, "No picture “%s” in art/%s", name, folder);

  self->art = art;
  self->skin = skin;
  self->png = skin.png != 0 ? cave_png_find (skin.png) : NULL;
  self->frame = frame == CAVE_ALL_FRAMES ? frame : cave_art_wrap_frame (art, frame);
  /* Frames are a whole number of pixels, so that each can be cut out cleanly. */
  self->side = MAX (cave_nearest_pixel (art->side * tile / CAVE_UNITS_IN_TILE), 1);
  self->cost = MAX (sizeof (guint32) * (gsize) frames * (gsize) self->side * (gsize) self->side,
                    self->png != NULL ? (gsize) self->png->width * (gsize) self->png->height
                                      : COST_OF_A_CHARACTER * g_bytes_get_size (art->svg));
  return self;
}

cairo_surface_t *
cave_sheet_get (CaveSheet *self, int *side)
{
  cave_raster_job_finish (self);
  *side = self->side;
  return self->surface;
}
