/* The editor, open on one dungeon. */
#pragma once

#include <adwaita.h>

#include "app/navigation.h"
#include "run/run.h"

#define CAVE_TYPE_EDITOR_VIEW (cave_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveEditorView, cave_editor_view, CAVE, EDITOR_VIEW, AdwBin)

/* A file is saved in place. A new or shipped dungeon is saved into the destination's slot. */
CaveEditorView *cave_editor_view_new (const CaveDestination *destination, GError **error);

/* A run that starts on the floor that shows, as it shows; and a trail, which the editor owns, for
 * the playtest to fill until it ends. */
CaveRun *cave_editor_view_make_playtest (CaveEditorView *self, GPtrArray **trail, GError **error);
void cave_editor_view_end_playtest (CaveEditorView *self);

/* The accelerators of one of its actions, split by "|"; or NULL. */
const char *cave_editor_keys_of (const char *action);

/* Proceeds once nothing is unsaved, or the user has agreed to lose it. */
void cave_editor_view_leave (CaveEditorView *self, CaveProceedFunc proceed, gpointer data);
