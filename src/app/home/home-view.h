/* The first view: the three slots. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_HOME_VIEW (cave_home_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveHomeView, cave_home_view, CAVE, HOME_VIEW, AdwBin)

/* The focus starts on `slot`. */
CaveHomeView *cave_home_view_new (int slot);
