/* Putting small things on a picture at whole pixels. A frame has thousands, and Cairo takes longer
 * to get ready for each than to draw it. */
#pragma once

#include "render/pixels/colour.h"

/* The pixels of an image surface. Cairo must be told before and after they are changed. */
typedef struct
{
  guint32 *pixels;
  gssize stride; /* In pixels. */
  CaveArea area; /* All of it, or the part that may be drawn on. */
} CaveImage;

static inline CaveImage
cave_image_of (cairo_surface_t *surface)
{
  return (CaveImage){ (guint32 *) (gpointer) cairo_image_surface_get_data (surface),
                      cairo_image_surface_get_stride (surface) / 4,
                      { 0, 0, cairo_image_surface_get_width (surface),
                        cairo_image_surface_get_height (surface) } };
}

/* The least area that holds all that is not clear. Its width is 0 if there is nothing. */
CaveArea cave_find_ink (CaveImage image);

static inline gsize
cave_count_bytes (cairo_surface_t *surface)
{
  return (gsize) cairo_image_surface_get_stride (surface) *
         (gsize) cairo_image_surface_get_height (surface);
}

/* It is quickest if the width of `over` is a multiple of CAVE_LANES. */
void cave_blit (CaveImage under, CaveImage over, CaveCell corner, double alpha);

/* The same for one that is to fill `box`, by its nearest pixels. */
void cave_blit_scaled (CaveImage under, CaveImage over, CaveArea box, double alpha);

/* The same for one that is opaque all over. */
void cave_blit_opaque (CaveImage under, CaveImage over, CaveCell corner);

void cave_blit_box (CaveImage image, CaveArea box, CaveColour colour);

/* Keeps that share of its brightness. */
void cave_blit_dim (CaveImage image, double kept);

/* Fills a strip of a picture that is `height` tall with the middle of `from`, `zoom` times as
 * large, which must cover the picture. */
void cave_blit_stretched (CaveImage to, int height, CaveImage from, double zoom);

/* The same for all of `from`, at twice its size, which is much quicker. */
void cave_blit_doubled (CaveImage strip, CaveImage from);
