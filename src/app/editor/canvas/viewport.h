/* Which part of a floor the canvas shows. Lengths are in logical pixels. */
#pragma once

#include "render/pixels/camera.h"

typedef struct
{
  int width, height; /* Of the canvas. */
  double scale;
  CaveArea floor;
  gboolean is_fitted; /* It shows the whole floor, until the next zoom or pan. */
  int tile;
  int shrink;     /* Tiles to a pixel. It is above 1 only for a floor that fits no other way. */
  CaveVec centre; /* The point of the floor in the middle. */
} CaveViewport;

/* Call it when the canvas or the floor may have changed. */
void cave_viewport_update (CaveViewport *self, const CaveFloor *floor);

/* The picture's pixels to one of the canvas. */
double cave_viewport_density (const CaveViewport *self);
CaveCamera cave_viewport_camera (const CaveViewport *self);
/* The point of the floor under a point of the canvas. */
CaveVec cave_viewport_locate (const CaveViewport *self, CaveVec point);

/* The floor can never be moved out of sight. */
void cave_viewport_look_at (CaveViewport *self, CaveVec point);
/* Unless it shows the whole area already, it looks at that, from further away if it must. */
void cave_viewport_take_in (CaveViewport *self, CaveArea area);
void cave_viewport_pan (CaveViewport *self, CaveVec pixels);
/* In for a positive number of steps. `anchor`, a point of the floor, stays where it is. */
void cave_viewport_zoom (CaveViewport *self, CaveVec anchor, int steps);
