#include "render/cameras/camera-lean.h"

/* As shares of the picture's width and height: how far it looks for ground, and leans at most. */
#define REACH 0.7
#define FURTHEST_ACROSS 0.24
#define FURTHEST_DOWN 0.2

/* A room that is still dark is as blank as rock, and a secret one must not draw the camera. */
static gboolean
is_worth_seeing (const CaveWorld *world, CaveCell cell)
{
  const CaveZone *zone;

  if (cave_grid_get (world->floor->tiles, cell) == CAVE_TILE_WALL)
    return FALSE;

  zone = cave_world_zone_at (world, cell);
  return zone == NULL || zone->seen_at > 0 || cave_zone_has_player (world, zone);
}

CaveVec
cave_camera_lean (const CaveCamera *camera, const CaveWorld *world, CaveVec centre)
{
  CaveVec size =
    cave_vec_scale (cave_vec (camera->width, camera->height), 1.0 / MAX (camera->tile, 1));
  CaveVec reach = cave_vec_scale (size, REACH), pull = { 0, 0 };
  CaveArea area =
    cave_area_overlap (cave_area_between (cave_cell_at (cave_vec_sub (centre, reach)),
                                          cave_cell_at (cave_vec_add (centre, reach))),
                       cave_grid_area (world->floor->tiles));
  double total = 1; /* As if there were ground at the centre. */

  /* Tiles count for less towards the edge, so none comes in with a jolt. */
  CAVE_FOREACH_CELL (cell, area)
    if (is_worth_seeing (world, cell))
      {
        CaveVec way = cave_vec_sub (cave_cell_centre (cell), centre);
        double weight = MAX (1 - fabs (way.x) / reach.x, 0) * MAX (1 - fabs (way.y) / reach.y, 0);

        pull = cave_vec_along (pull, way, weight);
        total += weight;
      }

  return cave_vec (CLAMP (pull.x / total, -FURTHEST_ACROSS * size.x, FURTHEST_ACROSS * size.x),
                   CLAMP (pull.y / total, -FURTHEST_DOWN * size.y, FURTHEST_DOWN * size.y));
}
