/* Lines, discs and rings of any size, blended by loops of our own. They need no art, and unlike
 * Cairo's paths they can wait in a batch. */
#pragma once

#include "base/vec.h"
#include "render/pixels/blit.h"

/* In pixels. With no thickness it is a line with round ends, or a disc. With one it is a ring, or a
 * crescent that is thickest where it faces. */
typedef struct
{
  float x, y;   /* The start of a line, or the centre. */
  float dx, dy; /* To the end of a line, or the unit that a crescent faces. */
  float radius;
  float thickness; /* Inwards. */
  float tips; /* The cosine of the angle from a crescent's middle to its tips; −1 for a ring. */
} CavePixelShape;

/* All that it can touch. */
CaveArea cave_pixel_shape_bounds (const CavePixelShape *self);
void cave_pixel_shape_draw (const CavePixelShape *self, CaveImage image, CaveColour colour,
                            double alpha);
