/* A tile of a Tiled map: its picture, and what it has been said to be. */
#pragma once

#include <adwaita.h>

#include "tiled/import.h"

#define CAVE_TYPE_PIECE_CELL (cave_piece_cell_get_type ())
G_DECLARE_FINAL_TYPE (CavePieceCell, cave_piece_cell, CAVE, PIECE_CELL, AdwBin)

/* `meaning` and `picture` may be NULL. */
void cave_piece_cell_show (CavePieceCell *self, const CaveTiledPiece *piece, const char *meaning,
                           GdkTexture *picture);
