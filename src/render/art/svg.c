#include "render/art/svg.h"

#include <librsvg/rsvg.h>

cairo_surface_t *
cave_art_rasterise (const CaveArt *self, int side, int frame)
{
  g_autoptr (GError) error = NULL;
  RsvgHandle *drawing = rsvg_handle_new_from_data (g_bytes_get_data (self->svg, NULL),
                                                   g_bytes_get_size (self->svg), &error);
  RsvgRectangle viewport = { 0, 0, self->columns * side, self->rows * side };
  gboolean is_whole = frame == CAVE_ALL_FRAMES;
  int column = is_whole ? 0 : frame % self->columns, row = is_whole ? 0 : frame / self->columns;
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (is_whole ? self->columns : 1) * side, (is_whole ? self->rows : 1) * side);
  cairo_t *cr = cairo_create (surface);

  if (drawing == NULL)
    g_error ("%s: %s", self->name, error->message);

  cairo_translate (cr, -column * side, -row * side);
  rsvg_handle_render_document (drawing, cr, &viewport, NULL);
  cairo_destroy (cr);
  g_object_unref (drawing);
  return surface;
}
