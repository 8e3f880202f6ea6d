/* One entry of a loot table: what it drops, its weight, and the odds that this gives it. */
#pragma once

#include <adwaita.h>

#include "edit/document.h"

#define CAVE_TYPE_LOOT_ROW (cave_loot_row_get_type ())
G_DECLARE_FINAL_TYPE (CaveLootRow, cave_loot_row, CAVE, LOOT_ROW, GtkListBoxRow)

GtkWidget *cave_loot_row_new (CaveDocument *document);

/* Call it after every change to the document; with a NULL entry, before removing the row. */
void cave_loot_row_show (CaveLootRow *self, CaveLootTable *table, CaveLootEntry *entry, int depth);
