/* The first view: the three slots, and what the chosen one offers. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_HOME_VIEW (cave_home_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveHomeView, cave_home_view, CAVE, HOME_VIEW, AdwBin)

/* `slot` is chosen, and has the focus. */
CaveHomeView *cave_home_view_new (int slot);
int cave_home_view_get_slot (CaveHomeView *self);
