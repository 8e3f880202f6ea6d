#include "app/editor/canvas/viewport.h"

#define LARGEST_TILE 128
#define LARGEST_FITTED_TILE 56
#define ZOOM_STEP 1.25
#define MOST_SHRINK 4

static int
divide_up (int length, int room)
{
  return (length + MAX (room, 1) - 1) / MAX (room, 1);
}

void
cave_viewport_update (CaveViewport *self, const CaveFloor *floor)
{
  CaveCamera camera = { self->width, self->height };

  self->floor = cave_grid_area (floor->tiles);
  if (!self->is_fitted)
    return;

  self->tile = MIN (cave_camera_fitting_tile (&camera, self->floor, 0.5), LARGEST_FITTED_TILE);
  self->shrink =
    MAX (divide_up (self->floor.width, self->width), divide_up (self->floor.height, self->height));
  self->shrink = MIN (self->shrink, MOST_SHRINK);
  self->centre = cave_area_centre (self->floor);
}

double
cave_viewport_density (const CaveViewport *self)
{
  return self->shrink > 1 ? self->shrink : self->scale;
}

CaveCamera
cave_viewport_camera (const CaveViewport *self)
{
  double density = cave_viewport_density (self);
  CaveCamera camera = { (int) ceil (self->width * density), (int) ceil (self->height * density),
                        MAX ((int) (self->tile * density / self->shrink), 1) };

  cave_camera_look_at (&camera, self->centre);
  return camera;
}

CaveVec
cave_viewport_locate (const CaveViewport *self, CaveVec point)
{
  CaveCamera camera = cave_viewport_camera (self);

  return cave_camera_to_floor (&camera, cave_vec_scale (point, cave_viewport_density (self)));
}

void
cave_viewport_look_at (CaveViewport *self, CaveVec point)
{
  self->is_fitted = FALSE;
  self->centre =
    cave_vec (CLAMP (point.x, 0, self->floor.width), CLAMP (point.y, 0, self->floor.height));
}

void
cave_viewport_take_in (CaveViewport *self, CaveArea area)
{
  CaveCamera camera = cave_viewport_camera (self), canvas = { self->width, self->height };

  if (self->is_fitted || cave_area_holds ((CaveArea){ 0, 0, camera.width, camera.height },
                                          cave_camera_box (&camera, area)))
    return;

  self->tile = MIN (self->tile, cave_camera_fitting_tile (&canvas, area, 1));
  cave_viewport_look_at (self, cave_area_centre (area));
}

/* In logical pixels. At a fractional scale, the camera has rounded it down. */
static double
shown_tile (const CaveViewport *self)
{
  return cave_viewport_camera (self).tile / cave_viewport_density (self);
}

void
cave_viewport_pan (CaveViewport *self, CaveVec pixels)
{
  cave_viewport_look_at (self, cave_vec_along (self->centre, pixels, 1 / shown_tile (self)));
}

/* Zooming in from a shrunken floor begins at a pixel a tile. */
void
cave_viewport_zoom (CaveViewport *self, CaveVec anchor, int steps)
{
  double old_tile = shown_tile (self);
  double wanted = (double) self->tile / self->shrink * pow (ZOOM_STEP, steps);
  int tile = (int) (steps > 0 ? ceil (wanted) : floor (wanted));

  if (steps < 0 && self->shrink > 1)
    return;

  self->tile = CLAMP (tile, 1, LARGEST_TILE);
  self->shrink = 1;
  cave_viewport_look_at (self, cave_vec_mix (anchor, self->centre, old_tile / shown_tile (self)));
}
