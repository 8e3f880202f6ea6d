/* Tiles that the canvas marks for a moment. They neither fade nor blink, so they cost two frames
 * and suit those who want less motion. */
#pragma once

#include "render/painter/painter.h"

typedef struct
{
  GArray *areas; /* NULL while nothing is marked. */
  guint timer;
  gpointer widget;
} CaveHighlight;

/* Keeps a reference to the CaveAreas, and has the widget drawn now and when they go. */
void cave_highlight_show (CaveHighlight *self, gpointer widget, GArray *areas);
void cave_highlight_clear (CaveHighlight *self);
void cave_highlight_draw (const CaveHighlight *self, CavePainter *painter);
