/* Things to put on a picture, in order, gathered so that it can be drawn a strip at a time. A whole
 * picture does not fit the processor's cache, and things that are strewn over it would each wait
 * for memory. */
#pragma once

#include "render/pixels/shape.h"

/* Things are thinned out once they would cover a picture this many times over. */
#define CAVE_MOST_LAYERS_OF_THINGS 10

typedef struct
{
  CaveArea box;
  cairo_surface_t *stamp; /* NULL for a shape, or a box of plain colour. */
  union
  {
    CaveImage image;
    CavePixelShape shape; /* A box has no radius. */
  };
  double alpha;
  CaveColour colour;
  guint rank; /* How many like it are in front of it. */
} CaveBatchItem;

typedef GArray CaveBatch;

CaveBatch *cave_batch_new (void);

/* It keeps the image surface until it is cleared, and scales it to fill the box. */
void cave_batch_add (CaveBatch *self, cairo_surface_t *stamp, CaveArea box, double alpha);
void cave_batch_add_box (CaveBatch *self, CaveArea box, CaveColour colour);
/* The part of it that is in the box. A shape is never thinned out. */
void cave_batch_add_shape (CaveBatch *self, const CavePixelShape *shape, CaveArea box,
                           CaveColour colour, double alpha);

/* In a heap that is too deep to draw, drops those that lie behind others of about their size and
 * place; the front one always stays. Returns how many pixels of the picture are left to draw. */
gint64 cave_batch_thin_out (CaveBatch *self, CaveArea picture);

/* What falls within the strip's area. */
void cave_batch_draw (const CaveBatch *self, CaveImage strip);
void cave_batch_clear (CaveBatch *self);
