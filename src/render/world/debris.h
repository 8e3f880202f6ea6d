/* What a fight leaves lying about until the floor is left: stains, fur, splinters and rubble. It is
 * dull, and under all else, so that nobody takes it for a pickup or a threat. */
#pragma once

#include "render/painter/painter.h"

/* Past this, each new piece takes the place of the oldest. */
#define CAVE_MOST_DEBRIS 256

typedef struct
{
  CaveSprite sprite;
  CaveVec position;
} CavePiece;

/* Starts zeroed. */
typedef struct
{
  CavePiece at[CAVE_MOST_DEBRIS];
  int count, next;
} CaveDebris;

/* Does nothing where there is no plain ground for it to lie on. */
void cave_debris_add (CaveDebris *self, const CaveFloor *floor, CavePiece piece);
void cave_debris_draw (const CaveDebris *self, CavePainter *painter);
