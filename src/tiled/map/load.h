/* Reads a map of Tiled's, in XML or JSON. */
#pragma once

#include "tiled/map/map.h"

/* A tileset or a template that is missing fails with G_IO_ERROR_NOT_FOUND, and is named. */
CaveTiledMap *cave_tiled_map_load (const char *path, GError **error);
/* `folder` is where the files that it names are. If it is NULL, none is read. */
CaveTiledMap *cave_tiled_map_parse (GBytes *bytes, const char *folder, GError **error);
