/* What taking an item or a weapon would do to a player's figures, and the combos that it would
 * complete, as a small table. */
#pragma once

#include "dungeon/definitions/goods.h"
#include "render/hud/hud-painter.h"
#include "sim/world.h"

#define CAVE_MOST_COMPARED 8

/* It owns its strings. Zeroed, it is empty. */
typedef struct
{
  struct
  {
    char *title;
    char *change; /* "25 → 50"; NULL for a combo. */
    CaveColour colour;
  } rows[CAVE_MOST_COMPARED];
  int count;
} CaveComparison;

CaveComparison cave_compare_goods (const CaveWorld *world, const CavePlayer *player,
                                   CaveGoods goods);
void cave_comparison_clear (CaveComparison *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveComparison, cave_comparison_clear)

/* Its width and its height. */
CaveCell cave_comparison_measure (const CaveComparison *self, const CaveHudPainter *hud);
/* `top` is the middle of its upper edge. */
void cave_comparison_draw (const CaveComparison *self, const CaveHudPainter *hud, CaveCell top);
