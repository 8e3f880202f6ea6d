/* Whether a PNG is a sheet of frames. */
#pragma once

#include "base/files/png-file.h"
#include "dungeon/tiles/grid.h"

/* Its columns and rows: square frames in one row, or in rows of four, with a clear line between
 * them. Anything else is one frame. It decodes the picture. */
CaveCell cave_guess_frames (const CavePng *png);
