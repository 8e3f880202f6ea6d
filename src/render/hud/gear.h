/* The HUD's lower left corner: both weapons, the ability, upgrades and held items. */
#pragma once

#include "render/hud/clearing.h"
#include "render/hud/hud-painter.h"
#include "render/hud/key-names.h"
#include "sim/world.h"

#define CAVE_MOST_GEAR_ROWS 8

/* Starts zeroed. */
typedef struct
{
  CaveArea rows[CAVE_MOST_GEAR_ROWS]; /* Where it was last drawn. */
  int n_rows;
  CaveClearing clearing;
} CaveGearPanel;

/* Returns where it begins, from the top. */
int cave_gear_panel_draw (CaveGearPanel *self, const CaveHudPainter *hud, const CaveWorld *world,
                          const CavePlayer *player, const CaveKeyNames *keys);
/* For one of two: a row of weapons and at most two of items, up from the foot of `room` and no
 * wider. It leaves upgrades out. */
int cave_gear_panel_draw_within (CaveGearPanel *self, const CaveHudPainter *hud,
                                 const CaveWorld *world, const CavePlayer *player,
                                 const CaveKeyNames *keys, CaveArea room);
