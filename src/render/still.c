#include "render/still.h"

#define DAYLIGHT 0xd6d2e6

void
cave_draw_floor (CaveStage *stage, const CaveCamera *camera, const CaveFloor *floor,
                 const CaveCatalogue *catalogue)
{
  cave_stage_begin (stage, camera, floor->tiles, DAYLIGHT);
  cave_light_fixtures (stage, floor, FALSE);
  cave_stage_light_terrain (stage, floor->tiles);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_camera_sees (camera, cave_cell_centre (object->cell), 5))
        cave_draw_object (stage, object, catalogue, 1);
    }
}
