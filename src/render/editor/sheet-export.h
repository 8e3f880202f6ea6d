/* A sheet of the art as a PNG, for a designer to paint over. */
#pragma once

#include "render/art/raster.h"

/* All its frames, in the sprite's skin. It is small enough to come back as a dungeon's picture. */
GBytes *cave_export_sheet (const CaveSprite *sprite);
