/* Two children, side by side if it is wide and otherwise one above the other. The first has the
 * larger part, and may be hidden. */
#pragma once

#include <gtk/gtk.h>

#define CAVE_TYPE_SPLIT (cave_split_get_type ())
G_DECLARE_FINAL_TYPE (CaveSplit, cave_split, CAVE, SPLIT, GtkWidget)
