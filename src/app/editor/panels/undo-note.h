/* The actions that undo and redo, and the note in the status bar that says what they did. They
 * also bring that into view. */
#pragma once

#include "app/editor/actions/editor-actions.h"
#include "app/editor/canvas/canvas.h"

#define CAVE_TYPE_UNDO_NOTE (cave_undo_note_get_type ())
G_DECLARE_FINAL_TYPE (CaveUndoNote, cave_undo_note, CAVE, UNDO_NOTE, AdwBin)

/* The tooltips of the two buttons will say what each would do. */
void cave_undo_note_bind (CaveUndoNote *self, CaveEditorActions *actions, CaveCanvas *canvas,
                          GtkWidget *undo, GtkWidget *redo);
