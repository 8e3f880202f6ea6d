/* In a sandbox, choosing a map gives that file and not the tilesets beside it. Choosing its folder
 * gives them all. */
#pragma once

#include <gtk/gtk.h>

/* Asks for a folder, and opens the map of this name that is in it or a little below it. */
void cave_reopen_map_in_folder (gpointer owner, const char *path);

/* Says why the map cannot be opened, and offers the above where that might help. */
void cave_show_map_error (gpointer owner, const char *path, const GError *error);
