#include "render/sheet.h"

#include <librsvg/rsvg.h>

#include "base/vec.h"
#include "dungeon/shipped.h"

#define UNITS_IN_TILE 64

struct _CaveSheet
{
  const char *folder, *name;
  double tile;
  gboolean is_cut_short;

  GMutex lock; /* Over the rest, and held while rasterising. */
  cairo_surface_t *surface;
  int side;
  gint is_abandoned; /* Atomic, and outside the lock. */
};

CaveSheet *
cave_sheet_new (const char *folder, const char *name, double tile, gboolean is_cut_short)
{
  CaveSheet *self = g_atomic_rc_box_new0 (CaveSheet);

  self->folder = folder;
  self->name = name;
  self->tile = tile;
  self->is_cut_short = is_cut_short;
  g_mutex_init (&self->lock);
  return self;
}

static void
clear (gpointer data)
{
  CaveSheet *self = data;

  g_mutex_clear (&self->lock);
  cairo_surface_destroy (self->surface);
}

static void
release (gpointer self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
cave_sheet_free (CaveSheet *self)
{
  g_atomic_int_set (&self->is_abandoned, TRUE);
  release (self);
}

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
rasterise (CaveSheet *self)
{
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

cairo_surface_t *
cave_sheet_get (CaveSheet *self, int *side)
{
  g_mutex_lock (&self->lock);

  if (self->surface == NULL)
    rasterise (self);

  g_mutex_unlock (&self->lock);
  *side = self->side;
  return self->surface;
}

static void
fill_order (gpointer data, gpointer unused)
{
  CaveSheet *self = data;
  int side;

  if (!g_atomic_int_get (&self->is_abandoned))
    cave_sheet_get (self, &side);

  release (self);
}

GThreadPool *
cave_sheet_worker_new (void)
{
  return g_thread_pool_new_full (fill_order, NULL, release, 1, FALSE, NULL);
}

void
cave_sheet_worker_free (GThreadPool *worker)
{
  g_thread_pool_free (worker, TRUE, TRUE);
}

void
cave_sheet_order (CaveSheet *self, GThreadPool *worker)
{
  g_thread_pool_push (worker, g_atomic_rc_box_acquire (self), NULL);
}
