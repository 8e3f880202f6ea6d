/* Writes a floor as a map that Tiled opens and draws, and that imports back unchanged. */
#pragma once

#include "dungeon/dungeon.h"

/* `dungeon` has one painted floor. The extension, .tmx or .tmj, chooses the form. `picture` is the
 * PNG from cave_draw_tileset (), which is written beside the map and named after it: “a.tmx.png”.
 */
gboolean cave_tiled_export (const CaveDungeon *dungeon, GBytes *picture, const char *path,
                            GError **error);
