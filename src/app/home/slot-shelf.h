/* What the chosen slot offers on the home view: the dungeons, today's run, the editor and its
 * pages. Whatever it leads to is in that slot. */
#pragma once

#include <adwaita.h>

#include "run/slots/career.h"

#define CAVE_TYPE_SLOT_SHELF (cave_slot_shelf_get_type ())
G_DECLARE_FINAL_TYPE (CaveSlotShelf, cave_slot_shelf, CAVE, SLOT_SHELF, AdwBin)

/* `career` is NULL until it has been read. The last two are as for cave_daily_card_show (). */
void cave_slot_shelf_show (CaveSlotShelf *self, int slot, const CaveCareer *career,
                           const char *unfinished);
