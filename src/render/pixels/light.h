/* Coloured light, summed on a grid of one sample to eight pixels and multiplied into the picture.
 * Cairo's gradients and its MULTIPLY each take longer than a whole frame may. */
#pragma once

#include "render/pixels/blit.h"

typedef struct _CaveLight CaveLight;

CaveLight *cave_light_new (void);
void cave_light_free (CaveLight *self);

/* Starts again, for a picture of this size. White ambient light leaves it as it is. */
void cave_light_reset (CaveLight *self, int width, int height, CaveColour ambient);

/* In pixels. */
void cave_light_add (CaveLight *self, CaveVec centre, double radius, CaveColour colour,
                     double strength);

/* Keeps `kept` of the light that is in a box so far, with a soft edge outside it. In pixels. */
void cave_light_shade (CaveLight *self, CaveVec first, CaveVec last, double edge, double kept);

/* The strip is as wide as the picture, and starts at a multiple of eight rows. */
void cave_light_apply (const CaveLight *self, CaveImage strip);
