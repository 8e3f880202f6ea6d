/* A cavern behind a menu. It is plain until the picture has been drawn, in another thread. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_MENU_BACKDROP (cave_menu_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (CaveMenuBackdrop, cave_menu_backdrop, CAVE, MENU_BACKDROP, AdwBin)
