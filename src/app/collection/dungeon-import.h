/* Adds a dungeon that has been read to a slot, unless the slot has it already. If it has another
 * version, this says what differs, and asks whether to replace that or keep both. */
#pragma once

#include <gtk/gtk.h>

#include "dungeon/dungeon.h"

/* Called once the dungeon is in the slot, and again after an undo, with the window. */
typedef void (*CaveImportedFunc) (GtkWidget *window);

/* Takes the dungeon. `owner` is any widget in the window. A `source` that is one of the slot's
 * replaced versions is moved back. `failure` is the static heading of an error. */
void cave_import_dungeon (GtkWidget *owner, CaveDungeon *dungeon, const char *source, int slot,
                          const char *failure, CaveImportedFunc on_imported);
