#include "app/screen/frame-presenter.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

#include "app/common/pixels.h"
#include "app/common/toolkit.h"

/* In bytes. It is the most that glibc allows, and holds a 4K picture. */
#define LARGEST_KEPT_BLOCK (32 << 20)

/* About this many make a band, to fit the cache. */
#define BAND_PIXELS 100000

/* GTK allocates and frees whole pictures in each frame. Left to itself glibc gives them back to the
 * kernel, and faulting their pages in again costs more than drawing them. */
void
cave_frame_presenters_init (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, LARGEST_KEPT_BLOCK);
  mallopt (M_TRIM_THRESHOLD, 4 * LARGEST_KEPT_BLOCK);
#endif
}

/* The alias goes first, since a node that still shows it then takes a copy of the pixels. */
void
cave_frame_presenter_clear (CaveFramePresenter *self)
{
  g_clear_pointer (&self->alias, cairo_surface_destroy);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
}

/* GTK keeps the last frame's node, though it never draws it again, so Cairo would copy the picture
 * for it when the next one is begun. It does not notice an alias changing. */
static cairo_surface_t *
find_alias (CaveFramePresenter *self, cairo_surface_t *picture)
{
  cairo_surface_flush (picture);
  if (picture == self->picture)
    return self->alias;

  cave_frame_presenter_clear (self);
  self->picture = cairo_surface_reference (picture);
  self->alias = cairo_image_surface_create_for_data (
    cairo_image_surface_get_data (picture), cairo_image_surface_get_format (picture),
    cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture),
    cairo_image_surface_get_stride (picture));
  return self->alias;
}

/* Cairo plays a node into a spare image of the node's size, and copies that. In bands, the spare
 * is small. They overlap by a row, so that no seam shows at a fractional scale. */
static void
append_bands (GtkSnapshot *snapshot, cairo_surface_t *picture, const CavePixels *pixels)
{
  int rows = MAX (BAND_PIXELS / pixels->width, 1);

  for (int top = 0; top < pixels->height; top += rows)
    {
      graphene_rect_t band = pixels->bounds;
      cairo_t *cr;

      band.origin.y += (float) (top / pixels->scale);
      band.size.height = (float) (MIN (rows + 1, pixels->height - top) / pixels->scale);
      cr = gtk_snapshot_append_cairo (snapshot, &band);
      cairo_translate (cr, pixels->bounds.origin.x, pixels->bounds.origin.y);
      cairo_scale (cr, 1 / pixels->scale, 1 / pixels->scale);
      cairo_set_source_surface (cr, picture, 0, 0);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
      cairo_paint (cr);
      cairo_destroy (cr);
    }
}

/* Without a compositor nothing holds GTK back, and Cairo gives a busy X server one picture after
 * another, each in new shared memory that it then keeps. */
static void
wait_for_last_picture (GdkDisplay *display)
{
#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_DISPLAY (display))
    gdk_display_sync (display);
#endif
}

/* A GPU's renderer uploads a texture as it is, but would first paint a Cairo node into an image.
 * Cairo's renderer converts a texture pixel by pixel, which is slower than playing the node. */
void
cave_frame_presenter_append (CaveFramePresenter *self, GtkWidget *widget, GtkSnapshot *snapshot,
                             cairo_surface_t *picture)
{
  CavePixels pixels = cave_pixels_of (widget);

  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    {
      wait_for_last_picture (gtk_widget_get_display (widget));
      append_bands (snapshot, find_alias (self, picture), &pixels);
    }
  else
    {
      g_autoptr (GdkTexture) texture = cave_texture_over_picture (picture);

      gtk_snapshot_append_texture (snapshot, texture, &pixels.bounds);
    }

  g_debug ("Drew a frame");
}
