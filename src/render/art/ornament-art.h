/* How each look of an ornament is drawn, beside its picture in data/art/ornaments. */

#pragma once

#include "base/vec.h"
#include "dungeon/objects/object.h"
#include "dungeon/objects/ornament.h"
#include "render/art/theme.h"

typedef enum
{
  CAVE_ORNAMENT_STANDS,
  CAVE_ORNAMENT_HANGS,
  CAVE_ORNAMENT_LIES, /* It is painted with the terrain. */
} CaveOrnamentPosture;

/* Lengths are in tiles. */
typedef struct
{
  CaveOrnamentPosture posture;
  gboolean repeats;     /* On each tile of its area. Any other is drawn once. */
  double width, height; /* Of what it hides, up from the foot of its tile. */
  double rise;          /* Of the middle of its frame, above that of its tile. */
  gboolean burns;       /* Its frames are a fire's. Those of any other are alternatives. */
  CaveColour glow;
  double glow_radius; /* 0 for no light. */
} CaveOrnamentArt;

const CaveOrnamentArt *cave_ornament_art (const CaveObject *ornament);

/* The theme that its look is taken from, if that is one of a theme's. */
CaveThemeArt cave_ornament_theme (const CaveObject *ornament, const CaveFloor *floor,
                                  const CaveCatalogue *catalogue);
