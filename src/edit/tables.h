/* Edits to a dungeon's loot tables. Each is one undo step. */
#pragma once

#include "edit/document.h"

/* Adds a table with one entry, and returns it. Fails if the name is empty, too long or taken. */
CaveLootTable *cave_edit_add_table (CaveDocument *document, const char *name, GError **error);

/* FALSE if the table is full. */
gboolean cave_edit_add_entry (CaveDocument *document, CaveLootTable *table);

/* Exactly one of `item` and `table` is a name. */
void cave_edit_point_entry (CaveDocument *document, CaveLootEntry *entry, const char *item,
                            const char *table);

/* How many objects, generators, kinds and entries name the table. */
int cave_count_table_uses (const CaveDungeon *dungeon, const CaveLootTable *table);
