/* High contrast: the terrain is dimmed, and a line goes round what stops or harms a body. */
#pragma once

#include "render/painter/painter.h"

/* Of the lines round creatures and shots. */
#define CAVE_OUTLINE_FRIEND 0xffffff
#define CAVE_OUTLINE_FOE 0xffe600

/* After the terrain is lit. Does nothing without that option. */
void cave_draw_contrast (CavePainter *painter);

/* For a sprite's `outline`. */
static inline CaveColour
cave_outline (const CavePainter *painter, CaveColour colour)
{
  return painter->comfort.high_contrast ? colour : 0;
}
