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
  CaveGearPanel gear[CAVE_MOST_PLAYERS];
  /* Likewise, while two play: all that is each player's, and the title or the boss's bar. */
  CaveArea player_boxes[CAVE_MOST_PLAYERS], title_box;
  const CaveCues *cues; /* Borrowed. */
  CaveClearing vitals_clearings[CAVE_MOST_PLAYERS];
  CaveClearing title_clearing, minimap_clearing, pointer_clearing;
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

/* For two, the floor's things are in one row along the top. Along the foot are the first player,
 * the minimap and the second player. This is the largest unit at which that fits. */
double cave_hud_largest_pair_unit (const CaveCamera *camera);
/* The pixels between those rows. */
CaveArea cave_hud_measure_clear (const CaveCamera *camera, double unit);
/* The map and the counters go with `followed`. `keys` has each player's. Returns where the rows
 * along the foot begin. */
int cave_hud_draw_pair (CaveHud *self, const CaveHudPainter *hud, const CaveWorld *world,
                        const CavePlayer *followed, const CaveKeyNames *keys);
