/* The page on which a designer says what the tiles of a Tiled map are. */
#pragma once

#include <adwaita.h>

#include "tiled/import.h"

#define CAVE_TYPE_IMPORT_VIEW (cave_import_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveImportView, cave_import_view, CAVE, IMPORT_VIEW, AdwBin)

/* `groups` are the map's, from piece-groups.h. `host` is the dungeon of an editor that is waiting,
 * which the map may join as a floor; or NULL. */
CaveImportView *cave_import_view_new (const char *path, CaveTiledMap *map, GPtrArray *groups,
                                      const CaveDungeon *host);
