#include "render/editor/swatch.h"

#include "render/editor/floor-renderer.h"
#include "render/objects/object-drawing.h"
#include "render/painter/creature-pose.h"
#include "render/terrain/terrain-top.h"

/* In tiles. The floor has room for the largest kind. */
#define MIDDLE 9
#define FLOOR_SIDE (2 * MIDDLE + 1)
#define SHOWN 1.6

static CaveFloor *
new_sample_floor (const CaveSwatch *swatch)
{
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);
  CaveObject *object = swatch->object != NULL ? cave_record_copy (swatch->object) : NULL;
  CaveCell middle = { MIDDLE, MIDDLE };

  floor->view = swatch->view;
  floor->theme = swatch->theme;
  floor->own_theme = swatch->own_theme;
  floor->tiles = cave_grid_new (FLOOR_SIDE, FLOOR_SIDE, CAVE_TILE_OPEN);

  if (cave_floor_is_side_on (floor) && (object != NULL || swatch->tile == CAVE_TILE_SPIKES))
    cave_grid_fill (floor->tiles, (CaveArea){ 0, MIDDLE + 1, FLOOR_SIDE, MIDDLE }, CAVE_TILE_WALL);
  if (object == NULL || cave_object_drawing (object)->layer == CAVE_DRAWN_IN_TERRAIN)
    cave_grid_set (floor->tiles, middle, object == NULL ? swatch->tile : CAVE_TILE_WALL);

  if (object != NULL)
    {
      object->cell = middle;
      g_ptr_array_add (floor->objects, object);
    }

  return floor;
}

/* From far enough to see the whole of an enemy that is larger than the player. */
static CaveCamera
frame (const CaveSwatch *swatch, const CaveEnemyKind *kind)
{
  CaveVec centre = { MIDDLE + 0.5, MIDDLE + (kind != NULL ? 0.3 : 0.4) };
  double size = kind != NULL ? cave_enemy_pose (kind, CAVE_MOTION_IDLE, 0, FALSE).size : 1;
  double shown = MAX (SHOWN, 1.35 * size);
  int side = MAX (swatch->side, (int) (shown * CAVE_SMALLEST_DETAILED_TILE) + 1);
  CaveCamera camera = { side, side, (int) (side / shown) };

  /* It grows upward: from its feet when seen from the side, and otherwise from its place. */
  centre.y -= (shown - SHOWN) * (swatch->view == CAVE_VIEW_SIDE ? 0.42 : 0.22);
  cave_camera_look_at (&camera, centre);
  return camera;
}

void
cave_draw_swatch (CavePainter *painter, const CaveSwatch *swatch, const CaveCatalogue *catalogue)
{
  g_autoptr (CaveFloor) floor = new_sample_floor (swatch);
  CaveCamera camera = frame (
    swatch,
    swatch->object != NULL ? cave_map_find (catalogue->enemy_kinds, swatch->object->kind) : NULL);

  cave_draw_floor (painter, &camera, floor, catalogue);
}
