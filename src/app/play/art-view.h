/* Shows a picture of data/art as large as fits. It is rasterised for that size in another thread.
 */
#pragma once

#include <gtk/gtk.h>

#include "render/art/raster.h"

#define CAVE_TYPE_ART_VIEW (cave_art_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveArtView, cave_art_view, CAVE, ART_VIEW, GtkDrawingArea)

/* Only its folder, name and frame count. One frame is cut to its ink; CAVE_ALL_FRAMES is a scene.
 */
void cave_art_view_show (CaveArtView *self, CaveSprite sprite);
