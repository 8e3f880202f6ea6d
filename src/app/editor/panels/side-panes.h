/* Two panels at the side of the editor, either of which may be hidden. In a wide window they are
 * side by side; in a narrow one they share a column, with the first on top. */
#pragma once

#include <gtk/gtk.h>

#define CAVE_TYPE_SIDE_PANES (cave_side_panes_get_type ())
G_DECLARE_FINAL_TYPE (CaveSidePanes, cave_side_panes, CAVE, SIDE_PANES, GtkBox)
