/* The pictures of a Tiled map's tiles, cut from its images in another thread as they are wanted. */
#pragma once

#include <gtk/gtk.h>

#include "tiled/import.h"

typedef struct _CavePiecePictures CavePiecePictures;

/* `func (data)` is called when more are there. Whatever is still wanted must then be asked for
 * again. */
CavePiecePictures *cave_piece_pictures_new (void (*func) (gpointer data), gpointer data);
void cave_piece_pictures_free (CavePiecePictures *self);

/* Transfer none. NULL if the piece has none, or it has yet to be cut. */
GdkTexture *cave_piece_pictures_get (CavePiecePictures *self, const CaveTiledPiece *piece);
