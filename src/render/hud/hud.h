/* Health, the floor or a boss, counters, the build and the minimap, round the picture's
 * edge. */
#pragma once

#include "render/hud/gear.h"
#include "render/hud/minimap.h"

#define CAVE_HUD_COUNTERS 3

typedef struct
{
  CaveMinimap minimap;
  CaveArea minimap_box; /* Where it was last drawn. */
  CaveGearPanel gear;
  const CaveCues *cues; /* Borrowed. */
  CaveClearing vitals_clearing, title_clearing, minimap_clearing, pointer_clearing;
  CaveClearing counter_clearings[CAVE_HUD_COUNTERS], goal_clearing;
  char *floor_title;
} CaveHud;

/* The HUD's pixel for a picture: it grows with the window, within reason, and by `size`. */
double cave_hud_unit (const CaveCamera *camera, double scale, double size);

/* Where the rows along the top end. */
int cave_hud_measure_top (const CaveHudPainter *hud);

/* In a battle room, those in it; otherwise all that the floor still has, but for ambushes. */
int cave_hud_count_enemies (const CaveWorld *world, const CavePlayer *player);

typedef struct
{
  int current; /* 0 outside a battle, and in a boss's wave. */
  int total;
} CaveWaveCount;

/* Of the player's battle. A wave that brings a boss is not counted. */
CaveWaveCount cave_hud_count_waves (const CaveWorld *world, const CavePlayer *player);
/* The floor's, and nothing else. */
void cave_hud_draw_title (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world);

/* Returns where the rows along the foot begin. */
int cave_hud_draw (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
                   const CavePlayer *player, const CaveKeyNames *keys);
