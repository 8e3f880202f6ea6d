/* The flights of a character's longest jumps from one place, for a designer to see. */
#pragma once

#include "dungeon/floor.h"

#define CAVE_LONGEST_ARC 300

typedef enum
{
  CAVE_ARC_SINGLE,
  CAVE_ARC_DOUBLE,
  CAVE_ARC_DASH, /* Two jumps, and a dash from the top of the second. */
  CAVE_N_ARC_KINDS
} CaveArcKind;

typedef struct
{
  CaveVec points[CAVE_LONGEST_ARC]; /* The player's middle at each tick. */
  int count;
  gboolean is_deadly;
} CaveArc;

/* Where a designer who points at this tile means the player to stand: on it, on the footing just
 * under it, or else there in the air. FALSE if that is inside the rock or outside the floor. */
gboolean cave_arc_find_start (const CaveFloor *floor, CaveCell *cell);

/* At full speed from the tile's left edge, if `way` is −1, or its right. It ends on the first
 * footing or wall. `terrain` is the floor's. */
void cave_arc_trace (CaveArc *self, const CaveFloor *floor, const CaveGrid *terrain,
                     const CaveCharacter *character, CaveCell start, int way, CaveArcKind kind);
