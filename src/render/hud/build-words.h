/* What the HUD and the window's cards both say of a build. */
#pragma once

#include "dungeon/definitions/goods.h"
#include "sim/world.h"

/* "25", "×1.5" or "0.3 s". */
char *cave_format_stat (CaveStat stat, double value);

/* "Feta: Shots crumble into three." */
char *cave_describe_definition (gconstpointer definition);

typedef struct
{
  const CaveItem *item; /* That names it. */
  const CaveCombo *combo;
} CaveHeldCombo;

/* Both give a GArray of CaveHeldCombo. The second has those that taking something would complete.
 */
GArray *cave_list_combos (const CavePlayer *player);
GArray *cave_list_new_combos (const CavePlayer *player, CaveGoods goods);
