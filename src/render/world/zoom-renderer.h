/* Draws a world as a director frames it, without waiting for art: the terrain ahead of the camera
 * is ordered early, and a zoom stretches a picture at a size that is ready. */
#pragma once

#include "render/cameras/camera-director.h"
#include "render/world/interpolated-world.h"

typedef struct
{
  CavePainter *painter;
  const CaveCameraDirector *director;
  int drawn_tile; /* The size at which the art is ready. */
} CaveZoomRenderer;

/* For a new floor, or a new size of picture, once the director has aimed. */
void cave_zoom_renderer_get_ready (CaveZoomRenderer *self);

/* The picture is `enlargement` times the size that the director has framed, to within a pixel. */
void cave_zoom_renderer_draw (CaveZoomRenderer *self, const CaveInterpolatedWorld *now,
                              CaveCamera picture, int enlargement);

/* When the director has other sizes of tile for the same picture: a player has come or gone. */
void cave_zoom_renderer_expect_sizes (CaveZoomRenderer *self);
