/* A Tiled map as it was made, drawn from its own tilesets. It is slow, and heeds abandon.h. */
#pragma once

#include <gtk/gtk.h>

#include "tiled/import.h"

/* About this size, or a pixel for each tile if that is more. A tile without a picture is a colour.
 */
GdkTexture *cave_draw_map (const CaveTiledMap *map, int width, int height);
