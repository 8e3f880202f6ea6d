/* The dungeon's floors in a row, each with its map. Dragging one along reorders them. */
#pragma once

#include <adwaita.h>

#include "app/editor/background/checker.h"

#define CAVE_TYPE_FLOOR_STRIP (cave_floor_strip_get_type ())
G_DECLARE_FINAL_TYPE (CaveFloorStrip, cave_floor_strip, CAVE, FLOOR_STRIP, AdwBin)

void cave_floor_strip_bind (CaveFloorStrip *self, CaveWorkspace *workspace, CaveChecker *checker);
