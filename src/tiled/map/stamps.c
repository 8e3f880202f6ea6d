#include "tiled/map/stamps.h"

#include "tiled/map/map-private.h"

/* A tile that is larger than the map's stands on the lower left corner of its place. */
static gboolean
stamp_tiles (const CaveTiledMap *map, const CaveMapMark *mark, CaveTiledStampFunc func,
             gpointer data)
{
  const guint32 *number = mark->numbers;

  CAVE_FOREACH_CELL (cell, mark->area)
    {
      CaveTiledStamp stamp = { .flips = *number & ~CAVE_TILED_GID_MASK };
      const CaveMapPiece *piece = cave_tiled_piece_numbered (map, *number++);

      if (piece == NULL)
        continue;

      stamp.piece = &piece->public;
      stamp.size = cave_tiled_in_tiles (map, piece->tile->size);
      stamp.middle =
        cave_vec_add (cave_tiled_in_tiles (map, piece->tile->offset),
                      cave_vec (cell.x + stamp.size.x / 2, cell.y + 1 - stamp.size.y / 2));
      if (!func (&stamp, data))
        return FALSE;
    }

  return TRUE;
}

void
cave_tiled_map_foreach_stamp (const CaveTiledMap *self, CaveTiledStampFunc func, gpointer data)
{
  for (guint i = 0; i < self->marks->len; i++)
    {
      const CaveMapMark *mark = self->marks->pdata[i];

      if (mark->layer->opacity == 0)
        continue;
      if (mark->numbers != NULL ? !stamp_tiles (self, mark, func, data)
                                : mark->stamp.piece != NULL && !func (&mark->stamp, data))
        return;
    }
}
