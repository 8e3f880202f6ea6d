/* Writes a floor as a map that Tiled opens and draws, and that imports back unchanged. */
#pragma once

#include "dungeon/dungeon.h"

/* Where a map's tileset goes: beside it and named after it, as in “a.tmx.png”. */
char *cave_tiled_picture_path (const char *path);

/* `dungeon` has one painted floor. The extension, .tmx or .tmj, chooses the form. `picture` is the
 * PNG from cave_draw_tileset (). */
gboolean cave_tiled_export (const CaveDungeon *dungeon, GBytes *picture, const char *path,
                            GError **error);
