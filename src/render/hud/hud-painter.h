/* The plates, chips and bars that everything over the game's picture is made of. Lengths are in the
 * HUD's pixels, and boxes and places in the picture's. */

#pragma once

#include "render/painter/painter.h"

#define CAVE_HUD_MARGIN 10
#define CAVE_CHIP_HEIGHT 34
#define CAVE_CHIP_GAP 6
#define CAVE_ICON_SIDE 28

typedef struct
{
  CavePainter *painter;
  CaveSprites *icons; /* With a tile the size of an icon. */
  double unit;        /* The HUD's pixel. */
} CaveHudPainter;

/* An icon and a few words on a dark plate. */
typedef struct
{
  CaveSprite icon;
  const char *text;
  CaveColour colour;
  double nudge; /* To the right, for art that is not in the middle of its frame. */
  int widest;   /* The room that it may take, in the picture's pixels; 0 for any. */
} CaveChip;

void cave_hud_draw_plate (const CaveHudPainter *hud, CaveArea box);
void cave_hud_draw_icon (const CaveHudPainter *hud, CaveSprite icon, int x, int y, double alpha);
/* That of the player of that index, on the upper left corner of a box that is theirs. */
void cave_hud_draw_badge (const CaveHudPainter *hud, int player, CaveArea box);
/* `align` is as for a label. Returns the room taken, with the gap after it. */
int cave_hud_draw_chip (const CaveHudPainter *hud, CaveChip chip, int x, int y, double align);
/* The box that that would fill. */
CaveArea cave_hud_locate_chip (const CaveHudPainter *hud, CaveChip chip, int x, int y,
                               double align);
/* The room that it takes, with the gap after it. */
int cave_hud_measure_chip (const CaveHudPainter *hud, CaveChip chip);
/* A key or, if it is round, a gamepad's button. `start` is half-way up its left edge. */
void cave_hud_draw_cap (const CaveHudPainter *hud, const char *name, gboolean is_round,
                        CaveCell start);
int cave_hud_measure_cap (const CaveHudPainter *hud, const char *name);
void cave_hud_draw_bar (const CaveHudPainter *hud, CaveArea box, double share, CaveColour colour);

static inline int
cave_px (const CaveHudPainter *hud, double length)
{
  return cave_nearest_pixel (length * hud->unit);
}
