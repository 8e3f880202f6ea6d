#include "render/still.h"

#include "render/fixtures.h"
#include "render/landscape.h"
#include "render/palette.h"
#include "render/surroundings.h"

#define DAYLIGHT 0xd6d2e6

static void
draw_dot (CaveStage *stage, const CaveObject *object, double alpha)
{
  CaveVec pixel = cave_camera_to_pixel (&stage->camera, cave_cell_centre (object->cell));
  int side = MAX (stage->camera.tile, 3);

  cave_use_colour (stage->cr, cave_object_colour (object), alpha);
  cave_fill_box (stage->cr, cave_nearest_pixel (pixel.x - side / 2.0),
                 cave_nearest_pixel (pixel.y - side / 2.0), side, side);
}

static void
draw_standing (CaveStage *stage, CaveFigure figure, CaveVec position, double alpha)
{
  position = cave_figure_place (stage, &figure, position, 0.5);
  cave_draw_shadow (stage, &figure, position, alpha);
  cave_draw_creature (stage, &figure, position, alpha);
}

/* One of a later wave is faint, and wears its number. */
static void
draw_enemy (CaveStage *stage, const CaveObject *enemy, const CaveEnemyKind *kind, double alpha)
{
  CaveVec position = cave_cell_centre (enemy->cell);
  char wave[12];

  draw_standing (stage, cave_enemy_figure (kind, CAVE_MOTION_IDLE, 0, FALSE), position,
                 alpha * (enemy->wave > 1 ? 0.6 : 1));
  g_snprintf (wave, sizeof wave, "%d", enemy->wave);

  if (enemy->wave > 1)
    cave_stage_write (stage, wave, CAVE_COLOUR_PAPER,
                      cave_vec_add (position, cave_vec (0.32, 0.28)), alpha);
}

void
cave_draw_object (CaveStage *stage, const CaveObject *object, const CaveCatalogue *catalogue,
                  double alpha)
{
  CaveVec position = cave_cell_centre (object->cell);
  const CaveEnemyKind *kind = cave_map_find (catalogue->enemy_kinds, object->kind);
  CaveFixture fixture = cave_fixture_at_rest (object, alpha);

  if (stage->camera.tile < CAVE_SMALLEST_DETAILED_TILE)
    draw_dot (stage, object, alpha);
  else if (kind != NULL)
    draw_enemy (stage, object, kind, alpha);
  else if (object->type == CAVE_OBJECT_PICKUP && fixture.holds != NULL)
    cave_draw_pickup (stage, cave_map_find (catalogue->rules->items, object->item), position,
                      alpha);
  else if (object->type == CAVE_OBJECT_ENEMY || object->type == CAVE_OBJECT_PICKUP)
    cave_stage_put_label (stage,
                          &(CaveLabel){ "?", stage->camera.tile * 3 / 4, CAVE_COLOUR_HARM, 0.5 },
                          position, alpha);
  else
    {
      cave_draw_fixture (stage, &fixture);

      if (object->type == CAVE_OBJECT_SPAWN)
        draw_standing (stage,
                       cave_character_figure (catalogue->rules->characters->pdata[0],
                                              CAVE_MOTION_IDLE, 0, FALSE),
                       position, alpha);
    }
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (*(CaveObject *const *) a)->cell.y - (*(CaveObject *const *) b)->cell.y;
}

void
cave_draw_floor (CaveStage *stage, const CaveCamera *camera, const CaveFloor *floor,
                 const CaveCatalogue *catalogue)
{
  g_autoptr (GPtrArray) visible = g_ptr_array_new ();

  cave_stage_begin (stage, camera, floor, DAYLIGHT);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (cave_camera_sees (camera, cave_cell_centre (object->cell), 5))
        {
          g_ptr_array_add (visible, object);
          cave_light_fixture (stage, &(CaveFixture){ object, 1 });
        }
    }

  cave_stage_gather (stage, camera->tile >= CAVE_SMALLEST_DETAILED_TILE);
  cave_draw_surroundings (stage);
  g_ptr_array_sort (visible, compare_rows);

  for (guint i = 0; i < visible->len; i++)
    cave_draw_object (stage, visible->pdata[i], catalogue, 1);

  cave_stage_gather (stage, FALSE);
}
