/* Saves the editor's document, and keeps unsaved work safe: with a recovery copy, by holding up a
 * logout, and by asking before the editor is left. */
#pragma once

#include "app/common/navigation.h"
#include "app/editor/actions/editor-actions.h"

typedef struct _CaveSaver CaveSaver;

/* Adds its actions. Transfer none: the view keeps it. A document that has no file is saved into the
 * destination's slot. */
CaveSaver *cave_saver_attach (CaveEditorActions *actions, const CaveDestination *destination);
/* As the view leaves the window, by when its work is saved or given up. */
void cave_saver_close (CaveSaver *self);

/* Proceeds once nothing is unsaved, or the user has agreed to lose it. */
void cave_saver_leave (CaveSaver *self, CaveProceedFunc proceed, gpointer data);
/* For when the session ends: brings the recovery copy up to date before it returns. */
void cave_saver_keep_work (CaveSaver *self);
