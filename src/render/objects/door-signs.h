/* The badge by a door, which shows what lies behind it. */

#pragma once

#include "render/objects/object-drawing.h"

/* Both do nothing for a door that has no sign, or whose gate's badge is another door's. */
void cave_draw_door_sign (CavePainter *painter, const CaveDrawnObject *door);
void cave_light_door_sign (CavePainter *painter, const CaveDrawnObject *door);

/* For behind the door's own mark on the minimap. */
CaveMarkPart cave_mark_door_sign (const CaveDrawnObject *door);
