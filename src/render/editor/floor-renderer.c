#include "render/editor/floor-renderer.h"

#include "render/art/palette.h"
#include "render/objects/object-drawing.h"
#include "render/painter/lit-terrain.h"
#include "render/terrain/terrain-top.h"

#define DAYLIGHT 0xd6d2e6

static void
draw_dot (CavePainter *painter, const CaveObject *object, double alpha)
{
  CaveVec pixel = cave_camera_to_pixel (&painter->camera, cave_cell_centre (object->cell));
  int side = MAX (painter->camera.tile, 3);

  cave_use_colour (painter->cr, cave_object_colour (object), alpha);
  cave_fill_box (painter->cr, cave_nearest_pixel (pixel.x - side / 2.0),
                 cave_nearest_pixel (pixel.y - side / 2.0), side, side);
}

static void
draw_standing (CavePainter *painter, CaveCreaturePose pose, CaveVec position, double alpha)
{
  position = cave_creature_pose_place (painter, &pose, position, 0.5);
  cave_draw_shadow (painter, &pose, position, alpha);
  cave_draw_creature (painter, &pose, position, alpha);
}

/* One of a later wave is faint, and wears its number. */
static void
draw_enemy (CavePainter *painter, const CaveObject *enemy, const CaveEnemyKind *kind, double alpha)
{
  CaveVec position = cave_cell_centre (enemy->cell);
  char wave[12];

  draw_standing (painter, cave_enemy_pose (kind, CAVE_MOTION_IDLE, 0, FALSE), position,
                 alpha * (enemy->wave > 1 ? 0.6 : 1));
  g_snprintf (wave, sizeof wave, "%d", enemy->wave);

  if (enemy->wave > 1)
    cave_painter_write (painter, wave, CAVE_COLOUR_PAPER,
                        cave_vec_add (position, cave_vec (0.32, 0.28)), alpha);
}

void
cave_draw_object (CavePainter *painter, const CaveObject *object, const CaveCatalogue *catalogue,
                  double alpha)
{
  CaveVec position = cave_cell_centre (object->cell);
  const CaveEnemyKind *kind = cave_map_find (catalogue->enemy_kinds, object->kind);
  CaveObjectPose pose = cave_object_pose_at_rest (object, alpha);

  if (painter->camera.tile < CAVE_SMALLEST_DETAILED_TILE)
    draw_dot (painter, object, alpha);
  else if (kind != NULL)
    draw_enemy (painter, object, kind, alpha);
  else if (object->type == CAVE_OBJECT_PICKUP && pose.holds != NULL)
    cave_draw_pickup (painter, cave_map_find (catalogue->rules->items, object->item), position,
                      alpha);
  else if (object->type == CAVE_OBJECT_ENEMY || object->type == CAVE_OBJECT_PICKUP)
    cave_painter_put_label (
      painter, &(CaveLabel){ "?", painter->camera.tile * 3 / 4, CAVE_COLOUR_HARM, 0.5 }, position,
      alpha);
  else
    {
      cave_draw_posed_object (painter, &pose);

      if (object->type == CAVE_OBJECT_SPAWN)
        draw_standing (
          painter,
          cave_character_pose (catalogue->rules->characters->pdata[0], CAVE_MOTION_IDLE, 0, FALSE),
          position, alpha);
    }
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (*(CaveObject *const *) a)->cell.y - (*(CaveObject *const *) b)->cell.y;
}

void
cave_draw_floor (CavePainter *painter, const CaveCamera *camera, const CaveFloor *floor,
                 const CaveCatalogue *catalogue)
{
  g_autoptr (GPtrArray) visible = g_ptr_array_new ();

  cave_painter_begin (painter, camera, floor, DAYLIGHT);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (cave_camera_sees (camera, cave_cell_centre (object->cell), 5))
        {
          g_ptr_array_add (visible, object);
          cave_light_posed_object (painter, &(CaveObjectPose){ object, 1 });
        }
    }

  cave_painter_gather (painter, camera->tile >= CAVE_SMALLEST_DETAILED_TILE);
  cave_draw_lit_terrain (painter);
  g_ptr_array_sort (visible, compare_rows);

  for (guint i = 0; i < visible->len; i++)
    cave_draw_object (painter, visible->pdata[i], catalogue, 1);

  cave_painter_gather (painter, FALSE);
}
