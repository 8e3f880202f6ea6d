/* Health, the floor, counters, the weapon, upgrades and the minimap, round the picture's edge. */
#pragma once

#include "render/minimap.h"

typedef struct
{
  CaveSprites *icons;
  CaveMinimap minimap;
  char *floor_title;
} CaveHud;

/* The HUD's pixel for a picture: it grows with the window, within reason. */
double cave_hud_unit (const CaveCamera *camera, double scale);

void cave_hud_draw (CaveHud *self, CaveStage *stage, const CaveWorld *world, double unit);
