/* A painted floor as it stands before play: for the editor, the tool and thumbnails. */

#pragma once

#include "dungeon/definitions/catalogue.h"
#include "render/painter/painter.h"

/* Bright enough to judge every corner, with a hint of what the torches will do. */
void cave_draw_floor (CavePainter *painter, const CaveCamera *camera, const CaveFloor *floor,
                      const CaveCatalogue *catalogue);
/* The same in two steps, for a part of the picture in pixels. The rest may be spoilt. */
void cave_begin_floor (CavePainter *painter, const CaveCamera *camera, const CaveFloor *floor,
                       const CaveCatalogue *catalogue);
void cave_draw_floor_part (CavePainter *painter, const CaveCatalogue *catalogue, CaveArea part);

/* One more object, on the floor just drawn. One with an unknown name is a question mark. */
void cave_draw_object (CavePainter *painter, const CaveObject *object,
                       const CaveCatalogue *catalogue, double alpha);
