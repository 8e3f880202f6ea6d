/* The manual, in a window that can stay open beside the game's. Its pages are compiled in. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_HELP_WINDOW (cave_help_window_get_type ())
G_DECLARE_FINAL_TYPE (CaveHelpWindow, cave_help_window, CAVE, HELP_WINDOW, AdwWindow)

/* Opens it at an address such as "editor.md#tools". If it is open, it only comes to the front. */
void cave_show_help (GtkWindow *parent, const char *address);
