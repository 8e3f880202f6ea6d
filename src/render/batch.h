/* Things to put on a picture, in order, gathered so that it can be drawn a strip at a time. A whole
 * picture does not fit the processor's cache, and things that are strewn over it would each wait
 * for memory. */
#pragma once

#include "render/blit.h"

typedef GArray CaveBatch;

CaveBatch *cave_batch_new (void);

/* It keeps the image surface until it is cleared. */
void cave_batch_add (CaveBatch *self, cairo_surface_t *stamp, CaveCell corner, double alpha);
void cave_batch_add_box (CaveBatch *self, CaveArea box, CaveColour colour);

/* What falls within the strip's area. */
void cave_batch_draw (const CaveBatch *self, CaveImage strip);
void cave_batch_clear (CaveBatch *self);
