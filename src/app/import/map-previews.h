/* A map as Tiled shows it, beside the floor that it makes, with the switch for that floor's view.
 */
#pragma once

#include <adwaita.h>

#include "tiled/import.h"

#define CAVE_TYPE_MAP_PREVIEWS (cave_map_previews_get_type ())
G_DECLARE_FINAL_TYPE (CaveMapPreviews, cave_map_previews, CAVE, MAP_PREVIEWS, AdwBin)

/* Once. The switch sets the legend's view, so that must outlast the widget's time in the window. */
void cave_map_previews_open (CaveMapPreviews *self, CaveTiledMap *map, CaveTiledLegend *legend);

/* After a change to the legend. */
void cave_map_previews_update (CaveMapPreviews *self);
