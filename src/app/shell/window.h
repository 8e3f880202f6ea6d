/* The window: it shows one view at a time, and no view knows it. They reach it through its signal
 * "go" (see cave_go ()) and its actions: win.back and win.start are a gamepad's B and Start, and
 * win.focus-view gives the focus to the view that shows. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"

#define CAVE_TYPE_WINDOW (cave_window_get_type ())
G_DECLARE_FINAL_TYPE (CaveWindow, cave_window, CAVE, WINDOW, AdwApplicationWindow)

CaveWindow *cave_window_new (GtkApplication *application);

/* The view that shows. Transfer none. */
GtkWidget *cave_window_get_view (CaveWindow *self);

/* For when the session is ending, and nothing can be asked: the run is saved, and unsaved edits are
 * in their recovery copy, before it returns. */
void cave_window_keep_work (CaveWindow *self);
