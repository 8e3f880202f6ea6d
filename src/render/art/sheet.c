#include "render/art/sheet.h"

#include <librsvg/rsvg.h>

#include "base/vec.h"
#include "dungeon/definitions/shipped.h"

/* Of the SVG, in bytes of pixels that take as long. */
#define COST_OF_A_CHARACTER 32

static void
rasterise (gpointer job)
{
  CaveSheet *self = job;
  const CaveArt *art = self->art;
  g_autoptr (GError) error = NULL;
  RsvgHandle *drawing = rsvg_handle_new_from_data (g_bytes_get_data (art->svg, NULL),
                                                   g_bytes_get_size (art->svg), &error);
  RsvgRectangle viewport = { 0, 0, art->columns * self->side, art->rows * self->side };
  gboolean is_whole = self->frame == CAVE_ALL_FRAMES;
  int column = is_whole ? 0 : self->frame % art->columns;
  int row = is_whole ? 0 : self->frame / art->columns;
  cairo_t *cr;

  if (drawing == NULL)
    g_error ("%s: %s", art->name, error->message);

  self->surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (is_whole ? art->columns : 1) * self->side,
                                (is_whole ? art->rows : 1) * self->side);
  cr = cairo_create (self->surface);
  cairo_translate (cr, -column * self->side, -row * self->side);
  rsvg_handle_render_document (drawing, cr, &viewport, NULL);
  cairo_destroy (cr);
  g_object_unref (drawing);
}

static void
clear (gpointer job)
{
  cairo_surface_destroy (((CaveSheet *) job)->surface);
}

CaveSheet *
cave_sheet_new (const char *folder, const char *name, double tile, int frame)
{
  static const CaveRasterJobClass klass = { sizeof (CaveSheet), rasterise, clear };
  CaveSheet *self = cave_raster_job_new (&klass);
  const CaveArt *art = cave_art_find (folder, name);
  int frames = frame == CAVE_ALL_FRAMES ? art->columns * art->rows : 1;

  if (!cave_art_exists (folder, name))
    g_log (CAVE_ART_LOG_DOMAIN, G_LOG_LEVEL_INFO, "No picture “%s” in art/%s", name, folder);

  self->art = art;
  self->frame = frame == CAVE_ALL_FRAMES ? frame : cave_art_wrap_frame (art, frame);
  /* Frames are a whole number of pixels, so that each can be cut out cleanly. */
  self->side = MAX (cave_nearest_pixel (art->side * tile / CAVE_UNITS_IN_TILE), 1);
  self->cost = MAX (sizeof (guint32) * (gsize) frames * (gsize) self->side * (gsize) self->side,
                    COST_OF_A_CHARACTER * g_bytes_get_size (art->svg));
  return self;
}

cairo_surface_t *
cave_sheet_get (CaveSheet *self, int *side)
{
  cave_raster_job_finish (self);
  *side = self->side;
  return self->surface;
}
