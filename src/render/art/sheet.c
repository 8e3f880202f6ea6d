#include "render/art/sheet.h"

#include <librsvg/rsvg.h>

#include "base/vec.h"
#include "dungeon/definitions/shipped.h"

#define UNITS_IN_TILE 64
#define COST_OF_A_CHARACTER 32

static GBytes *
read_drawing (const CaveSheet *self)
{
  g_autofree char *path = g_strdup_printf ("art/%s/%s.svg", self->folder, self->name);

  return cave_shipped_file (path);
}

static void
rasterise (gpointer job)
{
  CaveSheet *self = job;
  g_autoptr (GBytes) bytes = read_drawing (self);
  g_autoptr (GError) error = NULL;
  RsvgHandle *drawing =
    rsvg_handle_new_from_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error);
  RsvgRectangle viewport = { 0, 0, self->columns * self->side, self->rows * self->side };
  gboolean is_whole = self->frame == CAVE_ALL_FRAMES;
  int column = is_whole ? 0 : self->frame % self->columns;
  int row = is_whole ? 0 : self->frame / self->columns;
  cairo_t *cr;

  if (drawing == NULL)
    g_error ("%s: %s", self->name, error->message);

  self->surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (is_whole ? self->columns : 1) * self->side,
                                (is_whole ? self->rows : 1) * self->side);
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

/* Parsing a creature takes 10 ms, and each file begins with its size. */
static int
read_length (GBytes *drawing, const char *attribute)
{
  return (int) g_ascii_strtoll (
    strstr (g_bytes_get_data (drawing, NULL), attribute) + strlen (attribute), NULL, 10);
}

static void
measure (CaveSheet *self, double tile)
{
  g_autoptr (GBytes) drawing = read_drawing (self);
  int width = read_length (drawing, " width=\""), height = read_length (drawing, " height=\"");
  int units = height > width ? width / CAVE_FRAMES_IN_ROW : height;
  int frames;

  /* Frames are a whole number of pixels, so that each can be cut out cleanly. */
  self->side = MAX (cave_nearest_pixel (units * tile / UNITS_IN_TILE), 1);
  self->columns = width / units;
  self->rows = height / units;
  frames = self->frame == CAVE_ALL_FRAMES ? self->columns * self->rows : 1;
  self->cost = MAX (sizeof (guint32) * (gsize) frames * (gsize) self->side * (gsize) self->side,
                    COST_OF_A_CHARACTER * g_bytes_get_size (drawing));
}

CaveSheet *
cave_sheet_new (const char *folder, const char *name, double tile, int frame)
{
  static const CaveRasterJobClass klass = { sizeof (CaveSheet), rasterise, clear };
  CaveSheet *self = cave_raster_job_new (&klass);

  self->folder = folder;
  self->name = name;
  self->frame = frame;
  measure (self, tile);
  return self;
}

cairo_surface_t *
cave_sheet_get (CaveSheet *self, int *side)
{
  cave_raster_job_finish (self);
  *side = self->side;
  return self->surface;
}
