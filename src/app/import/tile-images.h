/* The images that a map's tiles are cut from. For any thread but the window's. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "tiled/import.h"

typedef struct _CaveTileImage CaveTileImage;

/* Only one is in memory at a time, so this waits for any other to be closed. One that cannot be
 * read has no pictures. */
CaveTileImage *cave_tile_image_open (const char *path);
void cave_tile_image_close (CaveTileImage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveTileImage, cave_tile_image_close)

/* The part of the picture that the image has; it may be empty. */
CaveArea cave_tile_image_find (const CaveTileImage *self, const CaveTiledPicture *picture);

/* That part, which is not empty, at another size. Small tiles keep their pixels sharp. */
GdkPixbuf *cave_tile_image_cut (const CaveTileImage *self, const CaveTiledPicture *picture,
                                int width, int height);
