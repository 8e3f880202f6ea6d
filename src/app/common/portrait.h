/* A piece of the game's art, cut to its ink and as large as fits; CSS gives it a size. It is drawn
 * in another thread once it shows, so a page of them keeps no frame waiting. */
#pragma once

#include <gtk/gtk.h>

#include "render/art/looks.h"

#define CAVE_TYPE_PORTRAIT (cave_portrait_get_type ())
G_DECLARE_FINAL_TYPE (CavePortrait, cave_portrait, CAVE, PORTRAIT, GtkWidget)

/* Only the sprite's folder, name, frame and skin count. In a template, the property "art" takes
 * FOLDER/NAME. */
GtkWidget *cave_portrait_new (CaveSprite sprite, gboolean is_silhouette);
void cave_portrait_set (CavePortrait *self, CaveSprite sprite, gboolean is_silhouette);
