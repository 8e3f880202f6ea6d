#include "dungeon/parts/patches.h"

void
cave_floor_lay_patches (const CaveFloor *self, CaveTileSet tiles, CaveGrid *grid)
{
  if (cave_floor_count_retiled (self) > CAVE_MOST_RETILED)
    return;

  for (guint i = 0; i < self->objects->len; i++)
    {
      const CaveObject *object = self->objects->pdata[i];

      if (object->type == CAVE_OBJECT_PATCH && (tiles >> object->tile & 1))
        cave_grid_fill (grid, cave_floor_area_of (self, object), (CaveTile) object->tile);
    }
}
