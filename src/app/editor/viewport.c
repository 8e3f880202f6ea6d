#include "app/editor/viewport.h"

#define LARGEST_TILE 128
#define LARGEST_FITTED_TILE 56
#define ZOOM_STEP 1.25

void
cave_viewport_update (CaveViewport *self, const CaveFloor *floor)
{
  CaveCamera camera = { self->width, self->height };
  const CaveObject *spawn;

  self->floor = cave_grid_area (floor->tiles);
  if (!self->is_fitted)
    return;

  self->tile = camera.tile =
    MIN (cave_camera_fitting_tile (&camera, self->floor, 0.5), LARGEST_FITTED_TILE);
  self->centre = cave_area_centre (self->floor);
  spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN);

  /* Of a floor that is too large even at a pixel a tile, the part with the spawn. */
  if (spawn != NULL && (self->floor.width > self->width || self->floor.height > self->height))
    {
      cave_camera_look_within (&camera, cave_cell_centre (spawn->cell), self->floor, 8);
      self->centre = cave_camera_centre (&camera);
    }
}

CaveCamera
cave_viewport_camera (const CaveViewport *self)
{
  CaveCamera camera = { self->width * self->scale, self->height * self->scale,
                        self->tile * self->scale };

  cave_camera_look_at (&camera, self->centre);
  return camera;
}

CaveVec
cave_viewport_locate (const CaveViewport *self, CaveVec point)
{
  CaveCamera camera = cave_viewport_camera (self);

  return cave_camera_to_floor (&camera, cave_vec_scale (point, self->scale));
}

void
cave_viewport_look_at (CaveViewport *self, CaveVec point)
{
  self->is_fitted = FALSE;
  self->centre =
    cave_vec (CLAMP (point.x, 0, self->floor.width), CLAMP (point.y, 0, self->floor.height));
}

void
cave_viewport_pan (CaveViewport *self, CaveVec pixels)
{
  cave_viewport_look_at (self, cave_vec_along (self->centre, pixels, 1.0 / self->tile));
}

void
cave_viewport_zoom (CaveViewport *self, CaveVec anchor, int steps)
{
  int old_tile = self->tile;
  double wanted = old_tile * pow (ZOOM_STEP, steps);
  int tile = (int) (steps > 0 ? ceil (wanted) : floor (wanted));

  self->tile = CLAMP (tile, 1, LARGEST_TILE);
  cave_viewport_look_at (self, cave_vec_mix (anchor, self->centre, (double) old_tile / self->tile));
}
