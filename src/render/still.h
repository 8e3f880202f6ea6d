/* A painted floor as it stands before play: for the editor, the tool and thumbnails. */
#pragma once

#include "render/figures.h"

/* Bright enough to judge every corner, with a hint of what the torches will do. */
void cave_draw_floor (CaveStage *stage, const CaveCamera *camera, const CaveFloor *floor,
                      const CaveCatalogue *catalogue);
