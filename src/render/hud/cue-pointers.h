/* An arrow at the picture's edge, with a picture of the thing, for each cue that is beyond it. */
#pragma once

#include "render/hud/clearing.h"
#include "render/hud/hud-painter.h"
#include "render/world/cues.h"

/* They keep within `room`, and off `minimap`. `clearing` is theirs. */
void cave_draw_cue_pointers (const CaveHudPainter *hud, const CaveWorld *world,
                             const CaveCues *cues, CaveArea room, CaveArea minimap,
                             CaveClearing *clearing);
