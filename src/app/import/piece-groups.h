/* The ways in which the import page groups a map's pieces. */
#pragma once

#include "tiled/import.h"

typedef struct
{
  char *title;
  GPtrArray *pieces; /* Never empty. */
} CavePieceGroup;

/* One for each layer, from the lowest up, and then one for each property that pieces have. */
GPtrArray *cave_piece_groups_new (const CaveTiledMap *map);

/* For a row of the list: what its pieces are. */
char *cave_piece_group_describe (const CavePieceGroup *self, const CaveTiledLegend *legend);
