/* What follows an outline on a top-down floor: pools, pits and the rock. Each lays all its coats on
 * eight pixels at a time. */
#pragma once

#include "render/art/sprites.h"
#include "render/art/theme.h"
#include "render/pixels/blit.h"

typedef struct
{
  CaveImage image; /* Opaque, and of just those tiles. */
  const CaveGrid *grid;
  const CaveThemeArt *art;
  CaveSprites *sprites;
  CaveArea area;
  int tile;
} CaveBanks;

void cave_banks_paint_pool (const CaveBanks *self, CaveTile tile, const char *texture,
                            CaveColour edge);
void cave_banks_paint_pits (const CaveBanks *self);
/* With its shadows. */
void cave_banks_paint_rock (const CaveBanks *self);
