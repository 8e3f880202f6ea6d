/* The picture of a dungeon's ending, twice as wide as it is high. It is rasterised for the widget's
 * size, in another thread. */
#pragma once

#include <gtk/gtk.h>

#define CAVE_TYPE_ENDING_SCENE (cave_ending_scene_get_type ())
G_DECLARE_FINAL_TYPE (CaveEndingScene, cave_ending_scene, CAVE, ENDING_SCENE, GtkDrawingArea)

/* A shipped dungeon's own, by its untranslated title; for any other or NULL, the general one. */
void cave_ending_scene_show (CaveEndingScene *self, const char *dungeon);
