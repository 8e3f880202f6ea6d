/* The game's name in cheese, as large as there is room for. It is drawn in another thread, after
 * the first frame. */
#pragma once

#include <gtk/gtk.h>

#define CAVE_TYPE_LOGO (cave_logo_get_type ())
G_DECLARE_FINAL_TYPE (CaveLogo, cave_logo, CAVE, LOGO, GtkWidget)
