/* Pictures of what tools paint and place, in the present floor's view and theme. They are drawn in
 * another thread, and again whenever they would look different. */
#pragma once

#include <gtk/gtk.h>

#include "edit/workspace.h"

#define CAVE_TYPE_SWATCHES (cave_swatches_get_type ())
G_DECLARE_FINAL_TYPE (CaveSwatches, cave_swatches, CAVE, SWATCHES, GObject)

CaveSwatches *cave_swatches_new (CaveWorkspace *workspace);

/* For as long as the image lives, at its pixel size. */
void cave_swatches_show (CaveSwatches *self, GtkImage *image, CaveTool tool);
