/* Moves the focus by where widgets lie on the screen. GTK's own arrows follow the tree of widgets,
 * and stop at the end of a list or inside a slider. */
#pragma once

#include <gtk/gtk.h>

#include "base/vec.h"

/* To the nearest control of `scope` in that direction; to its first if the focus is not in it. */
gboolean cave_focus_move (GtkWidget *scope, CaveVec direction);

/* For an AdwBin that sends the focus to one of its controls. Left to itself, GTK would do that
 * when Tab comes in too, and skip every control before that one. */
void cave_focus_install (GtkWidgetClass *widget_class, gboolean (*grab_focus) (GtkWidget *widget));

/* Does what a click on the focused widget would. */
void cave_focus_choose (GtkWidget *focus);

/* Transfer none: the first widget of that type that shows within `scope`, or NULL. */
GtkWidget *cave_find_shown (GtkWidget *scope, GType type);
