/* Lines, discs and rings on the floor, and sprites of a size that the game chooses. Lengths are in
 * tiles. */
#pragma once

#include "render/painter/painter.h"

typedef struct
{
  CaveVec centre;
  double radius;
  double thickness; /* Inwards. */
  /* With these it is a crescent, thickest towards that unit. */
  CaveVec facing;
  double degrees;
} CaveRing;

void cave_put_line (CavePainter *painter, CaveVec from, CaveVec to, double radius,
                    CaveColour colour, double alpha);
void cave_put_disc (CavePainter *painter, CaveVec centre, double radius, CaveColour colour,
                    double alpha);
void cave_put_ring (CavePainter *painter, CaveRing ring, CaveColour colour, double alpha);

/* About so many times its own size. There are only a few sizes, since each is rasterised. */
CaveSprite cave_sprite_scaled (CaveSprite sprite, double scale);
