/* What a rusher, a collector, a camper and each handicap make of the dungeon, with a run to watch.
 */
#pragma once

#include "app/editor/background/playtester.h"
#include "app/editor/report/plan-row.h"

#define CAVE_TYPE_CHEAP_WAYS_PAGE (cave_cheap_ways_page_get_type ())
G_DECLARE_FINAL_TYPE (CaveCheapWaysPage, cave_cheap_ways_page, CAVE, CHEAP_WAYS_PAGE, AdwBin)

/* Its rows activate "editor.watch-cheap-way", which is to be that playtester's. */
void cave_cheap_ways_page_bind (CaveCheapWaysPage *self, CaveWorkspace *workspace,
                                CavePlaytester *playtester, CavePlanRow *plan);
