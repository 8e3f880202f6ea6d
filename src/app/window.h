/* The window: it shows one view at a time, and implements navigation.h. */
#pragma once

#include <adwaita.h>

#include "app/navigation.h"

#define CAVE_TYPE_WINDOW (cave_window_get_type ())
G_DECLARE_FINAL_TYPE (CaveWindow, cave_window, CAVE, WINDOW, AdwApplicationWindow)

CaveWindow *cave_window_new (GtkApplication *application);

/* The view that shows. Transfer none. */
GtkWidget *cave_window_get_view (CaveWindow *self);

/* For when the session is ending, and nothing can be asked: the run is saved, and unsaved edits are
 * in their recovery copy, before it returns. */
void cave_window_keep_work (CaveWindow *self);

/* What a gamepad's B and Start do in the view that shows. FALSE if nothing. */
gboolean cave_window_go_back (CaveWindow *self);
gboolean cave_window_start (CaveWindow *self);
