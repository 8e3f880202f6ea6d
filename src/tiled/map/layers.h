/* Reads the layers of a map, with their tiles and objects. */
#pragma once

#include "tiled/map/map-private.h"

gboolean cave_tiled_read_layers (CaveTiledMap *map, CaveReader *reader, const CaveNode *root);
void cave_tiled_layer_free (gpointer layer);
void cave_tiled_mark_free (gpointer mark);

/* Each fails past its limit: a floor's size, and the tiles that all layers may hold. */
gboolean cave_tiled_check_size (CaveReader *reader, CaveArea area);
gboolean cave_tiled_count_cells (CaveReader *reader, gsize *n_cells, gsize more);
