/* What a player may bring to each floor, where exits lead elsewhere than to the next. */
#pragma once

#include "analyze/spending.h"
#include "analyze/verdict.h"

typedef struct _CaveJunctions CaveJunctions;

/* It borrows both. */
CaveJunctions *cave_junctions_new (const CaveDungeon *dungeon, const CaveCatalogue *catalogue);
void cave_junctions_free (CaveJunctions *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveJunctions, cave_junctions_free)

/* Call it with 0 for the start, and then for each floor in turn, with what a player leaves that
 * with. It puts in their place what one may come to the next floor with, by whatever exits. */
void cave_junctions_pass (CaveJunctions *self, int number, CaveCoinRange *purse,
                          CaveBaggage *baggage);
