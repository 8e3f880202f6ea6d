#include "tiled/stamps.h"

#include "tiled/map.h"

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

/* An infinite map is cut to its tiles, and the objects that mean something. */
CaveArea
cave_tiled_map_get_bounds (const CaveTiledMap *self, const CaveTiledLegend *legend)
{
  const char *nothing = cave_tiled_find_meaning ("nothing");
  CaveArea bounds = self->painted;

  if (!self->is_infinite)
    return self->stated;

  for (guint i = 0; i < self->marks->len; i++)
    {
      const CaveMapMark *mark = self->marks->pdata[i];
      const char *meaning =
        mark->stamp.piece != NULL ? cave_tiled_legend_get (legend, mark->stamp.piece) : NULL;

      if (meaning != NULL && meaning != nothing)
        bounds = cave_tiled_extend (bounds, mark->area);
    }

  return cave_area_is_empty (bounds) ? cave_cell_area (cave_cell (0, 0)) : bounds;
}

CaveVec
cave_tiled_map_get_tile_size (const CaveTiledMap *self)
{
  return cave_vec (self->tile_width, self->tile_height);
}
