/* A cavern behind a menu. It is plain until the picture has been drawn, in another thread. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_SCENERY (cave_scenery_get_type ())
G_DECLARE_FINAL_TYPE (CaveScenery, cave_scenery, CAVE, SCENERY, AdwBin)
