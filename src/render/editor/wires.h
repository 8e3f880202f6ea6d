/* Links, drawn as arrows. An inverted wire ends in a ring, and a teleporter's way is dashed. */
#pragma once

#include "dungeon/parts/links.h"
#include "render/painter/painter.h"

/* All that a budget allows, faintly; and brightly, those of `selected`, which may be NULL. */
void cave_draw_links (CavePainter *painter, const CaveFloor *floor, gconstpointer selected);

/* The far end of the part's link that passes nearest to a point, within `reach` tiles; or NULL. */
gpointer cave_find_far_end (const CaveFloor *floor, gconstpointer part, CaveVec point,
                            double reach);

typedef enum
{
  CAVE_ARROW_FAINT,
  CAVE_ARROW_BRIGHT,
  CAVE_ARROW_LIVE,   /* It carries a signal. */
  CAVE_ARROW_LOOSE,  /* It is being dragged, and has found nothing yet. */
  CAVE_ARROW_DOOMED, /* The drag would cut it. */
} CaveArrowStyle;

typedef struct
{
  CaveVec from, to; /* Points of the floor. */
  CaveLinkKind kind;
} CaveArrow;

/* Between the middles of two parts. */
CaveArrow cave_arrow_between (gconstpointer from, gconstpointer to, CaveLinkKind kind);

/* `budget` is the pixels of line that may still be drawn, which it uses up. */
#define CAVE_ARROW_BUDGET 30000
void cave_draw_arrow (CavePainter *painter, const CaveArrow *arrow, CaveArrowStyle style,
                      int *budget);
