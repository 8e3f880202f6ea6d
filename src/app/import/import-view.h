/* Asks what each tile of a Tiled map is, beside the floor that the answers make. Then it goes on to
 * the editor. */
#pragma once

#include <adwaita.h>

#include "tiled/import.h"

#define CAVE_TYPE_IMPORT_VIEW (cave_import_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveImportView, cave_import_view, CAVE, IMPORT_VIEW, AdwBin)

/* Takes the map, which was read from `path`. */
CaveImportView *cave_import_view_new (const char *path, CaveTiledMap *map);
