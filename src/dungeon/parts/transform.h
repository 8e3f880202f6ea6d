/* Moves, turns and mirrors what is on a floor. A part's table of fields says what must follow it,
 * so a new type of object needs nothing here. */
#pragma once

#include "dungeon/parts/part.h"

typedef enum
{
  CAVE_FLIP_ACROSS,
  CAVE_FLIP_DOWN,
  CAVE_TURN_RIGHT,
  CAVE_TURN_LEFT,
} CaveTurn;

/* What becomes of a step to the right, of a step down, and of the tile 0, 0. */
typedef struct
{
  CaveCell right, down, origin;
} CaveTransform;

#define CAVE_TRANSFORM_NONE ((CaveTransform){ { 1, 0 }, { 0, 1 }, { 0, 0 } })

/* From places that count from an area's corner to the floor's own, and the other way. */
CaveTransform cave_transform_from_corner (CaveCell corner);
CaveTransform cave_transform_to_corner (CaveCell corner);
/* Of a grid of that size, which afterwards starts at 0, 0 again. */
CaveTransform cave_transform_turn (CaveTurn turn, int width, int height);

CaveCell cave_transform_cell (CaveTransform self, CaveCell cell);
CaveArea cave_transform_area (CaveTransform self, CaveArea area);
CaveSide cave_transform_side (CaveTransform self, CaveSide side);

/* Its place, its size, its routes and every field that holds a side. Through a quarter turn a
 * strip stays level, about its middle, and faces as it did. */
void cave_transform_part (CaveTransform self, gpointer part);

/* Its tiles and all its parts. */
void cave_floor_turn (CaveFloor *self, CaveTurn turn);

/* Whether to keep a copy, which it may still change. */
typedef gboolean (*CavePartFilter) (gpointer part, gpointer data);

/* A floor without tiles, of transformed copies of the objects and rooms. The filter sees each once
 * it is transformed. Relink them (ids.h) before they join another floor. */
CaveFloor *cave_floor_copy_parts (const CaveFloor *self, CaveTransform transform,
                                  CavePartFilter filter, gpointer data);
