/* What the slot view and its rows do to dungeons and replays. Each reads and writes in another
 * thread, says how it went, and activates slot.reload if the slot has changed. `owner` is a widget
 * in that view, and `source` a path or a shipped name. */
#pragma once

#include <gtk/gtk.h>

void cave_rename_dungeon (GtkWidget *owner, const char *source, const char *name);
void cave_duplicate_dungeon (GtkWidget *owner, const char *source, int slot);
void cave_copy_dungeon (GtkWidget *owner, const char *source, int other_slot);

/* Both take either kind of file. An import activates slot.show with the name of its page.
 * A dungeon that the slot has, or has another version of, goes as dungeon-import.h says. */
void cave_export_file (GtkWidget *owner, const char *source, const char *path, const char *failure);
void cave_import_file (GtkWidget *owner, const char *source, int slot, const char *failure);
