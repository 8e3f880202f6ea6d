/* The editor, open on one dungeon. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"
#include "edit/document.h"
#include "run/run.h"

#define CAVE_TYPE_EDITOR_VIEW (cave_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveEditorView, cave_editor_view, CAVE, EDITOR_VIEW, AdwBin)

/* A document that has no file is saved into the destination's slot. `warnings` are of reading it.
 */
CaveEditorView *cave_editor_view_new (CaveDocument *document, GPtrArray *warnings,
                                      const CaveDestination *destination);

/* A copy of the dungeon for a run that starts on the floor that shows, as it shows. */
CaveDungeon *cave_editor_view_plan_playtest (CaveEditorView *self, int *floor, guint64 *seed);
/* A trail, which the editor owns, for the playtest to fill until it ends. */
GPtrArray *cave_editor_view_begin_trail (CaveEditorView *self);
/* Transfer none: the wins of its playtests, for a card. */
GPtrArray *cave_editor_view_get_wins (CaveEditorView *self);
void cave_editor_view_end_playtest (CaveEditorView *self);

/* Transfer none. */
const CaveDungeon *cave_editor_view_get_dungeon (CaveEditorView *self);
/* Adds the first floor of another dungeon, with its kinds and tables, as one undo step. */
void cave_editor_view_add_floor (CaveEditorView *self, CaveDungeon *from);

/* Proceeds once nothing is unsaved, or the user has agreed to lose it. */
void cave_editor_view_leave (CaveEditorView *self, CaveProceedFunc proceed, gpointer data);

/* For when the session ends: brings the recovery copy up to date before it returns. */
void cave_editor_view_keep_work (CaveEditorView *self);
