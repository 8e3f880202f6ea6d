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
} CaveThemeArt;

const CaveThemeArt *cave_theme_art (CaveTheme theme);
/* The light where no lamp reaches. */
CaveColour cave_theme_dark (const CaveFloor *floor);

/* What a floor's darkness leaves of the light where no lamp reaches. */
CaveColour cave_darken (CaveColour ambient, const CaveFloor *floor);
