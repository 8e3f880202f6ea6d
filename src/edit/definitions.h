/* Edits to a dungeon's own definitions; a schema says of which sort. Each is one undo step.
 * Names are taken as typed, and are refused if they are empty, too long or taken. */
#pragma once

#include "edit/document.h"

/* A table with one entry, or anything else based on `base`. With the name of a built-in one, it
 * starts as that one is, and shadows it. */
gpointer cave_edit_define (CaveDocument *document, const CaveSchema *schema, const char *name,
                           const char *base, GError **error);

/* Whatever names it goes on doing so. */
gboolean cave_edit_rename (CaveDocument *document, gpointer definition, const char *typed,
                           GError **error);

/* What named a picture, a theme or a score goes without. */
gboolean cave_edit_undefine (CaveDocument *document, gpointer definition);

/* Copies those of another dungeon whose names mean nothing in this one. For the others, see
 * dungeon/reconcile.h. */
void cave_edit_adopt (CaveDocument *document, const CaveDungeon *from);

/* FALSE if the table is full. */
gboolean cave_edit_add_entry (CaveDocument *document, CaveLootTable *table);

/* Makes it drop what `name` means: `key` is "item", "weapon", "tag" or "table". */
void cave_edit_point_entry (CaveDocument *document, CaveLootEntry *entry, const char *key,
                            const char *name);
