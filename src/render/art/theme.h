/* How each theme is drawn, beside the art in its folder. */

#pragma once

#include "dungeon/floor.h"
#include "render/pixels/colour.h"

typedef struct
{
  const char *folder;
  gboolean is_built;    /* Its walls are straight, not hewn. */
  CaveColour rim, edge; /* Of the tops of walls. */
  CaveColour glows[2];  /* Of the first two frames of its growth, and of the other two. */
  CaveTheme base;
  CaveSkin ground, rock, growth; /* For the art of each. */
  guint32 light;                 /* As a dye is given: 0 for the base's. */
} CaveThemeArt;

const CaveThemeArt *cave_theme_art (CaveTheme theme);
/* The one that the floor shows, which may be the dungeon's own. */
CaveThemeArt cave_floor_theme_art (const CaveFloor *floor, const CaveCatalogue *catalogue);
/* Of what its terrain is painted with, so not of its light. */
guint64 cave_theme_art_hash (guint64 hash, const CaveThemeArt *self);

/* The light where no lamp reaches. */
CaveColour cave_theme_dark (const CaveThemeArt *self, const CaveFloor *floor);

/* What a floor's darkness leaves of the light where no lamp reaches. */
CaveColour cave_darken (CaveColour ambient, const CaveFloor *floor);
