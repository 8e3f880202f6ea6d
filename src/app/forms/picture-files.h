/* Bringing a PNG into the editor, and writing one out. Each tells the designer if it fails. */
#pragma once

#include <gtk/gtk.h>

#include "app/common/file-choosers.h"
#include "dungeon/media/picture.h"

/* It borrows the picture, and returns FALSE with an error if that cannot be used. */
typedef gboolean (*CavePictureFunc) (gpointer owner, const CavePicture *picture, GError **error);

/* `owner` is a widget, here and below. Nothing is edited between this call and that of `func`. */
void cave_read_picture (gpointer owner, const char *path, CavePictureFunc func);

/* `make` gives the PNG, in another thread. Takes `data`, for g_free (). */
void cave_write_picture (gpointer owner, const char *path, GBytes *(*make) (gconstpointer data),
                         gpointer data);
