#include "render/sheet.h"

#include <librsvg/rsvg.h>

#include "base/vec.h"
#include "dungeon/shipped.h"

#define UNITS_IN_TILE 64

struct _CaveSheet
{
  CavePiece piece;
  const char *folder, *name;
  double tile;
  gboolean is_cut_short;

  cairo_surface_t *surface;
  int side;
};

static RsvgHandle *
load_drawing (const CaveSheet *self)
{
  g_autofree char *path = g_strdup_printf ("art/%s/%s.svg", self->folder, self->name);
  g_autoptr (GBytes) bytes = cave_shipped_file (path);
  g_autoptr (GError) error = NULL;
  RsvgHandle *drawing =
    rsvg_handle_new_from_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error);

  if (drawing == NULL)
    g_error ("%s: %s", path, error->message);

  return drawing;
}

static void
rasterise (gpointer piece)
{
  CaveSheet *self = piece;
  RsvgHandle *drawing = load_drawing (self);
  RsvgRectangle viewport = { 0 };
  double width, height, side;
  cairo_t *cr;

  rsvg_handle_get_intrinsic_size_in_pixels (drawing, &width, &height);
  side = height > width ? width / CAVE_FRAMES_IN_ROW : height;

  /* Frames are a whole number of pixels, so that each can be cut out cleanly. */
  self->side = MAX (cave_nearest_pixel (side * self->tile / UNITS_IN_TILE), 1);
  viewport.width = width / side * self->side;
  viewport.height = height / side * self->side;
  self->surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, self->is_cut_short ? self->side : cave_nearest_pixel (viewport.width),
    self->is_cut_short ? self->side : cave_nearest_pixel (viewport.height));
  cr = cairo_create (self->surface);
  rsvg_handle_render_document (drawing, cr, &viewport, NULL);
  cairo_destroy (cr);
  g_object_unref (drawing);
}

static void
clear (gpointer piece)
{
  cairo_surface_destroy (((CaveSheet *) piece)->surface);
}

CaveSheet *
cave_sheet_new (const char *folder, const char *name, double tile, gboolean is_cut_short)
{
  static const CaveCraft craft = { sizeof (CaveSheet), rasterise, clear };
  CaveSheet *self = cave_piece_new (&craft);

  self->folder = folder;
  self->name = name;
  self->tile = tile;
  self->is_cut_short = is_cut_short;
  return self;
}

cairo_surface_t *
cave_sheet_get (CaveSheet *self, int *side)
{
  cave_piece_finish (self);
  *side = self->side;
  return self->surface;
}
