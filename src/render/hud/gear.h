/* The HUD's lower left corner: both weapons, the ability, upgrades and held items. */
#pragma once

#include "render/hud/hud-painter.h"
#include "render/hud/key-names.h"
#include "sim/world.h"

#define CAVE_MOST_GEAR_ROWS 8

/* Starts zeroed. */
typedef struct
{
  CaveArea rows[CAVE_MOST_GEAR_ROWS]; /* Where it was last drawn. */
  int n_rows;
  double drawn_at;  /* The painter's time. */
  double clearness; /* From 0 to 1: it goes see-through while a player or a threat is under it. */
} CaveGearPanel;

/* Returns where it begins, from the top. */
int cave_gear_panel_draw (CaveGearPanel *self, const CaveHudPainter *hud, const CaveWorld *world,
                          const CavePlayer *player, const CaveKeyNames *keys);
