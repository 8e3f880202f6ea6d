/* The window that lists the keys: the game's as they are now bound, and the editor's. */
#pragma once

#include <gtk/gtk.h>

void cave_show_shortcuts (GtkWidget *parent, gboolean editor_first);
