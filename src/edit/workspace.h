/* Where a designer is in a document: the floor, the selected object or room, and the tool.
 * "changed" is emitted when any of them changes, and after each change to the document, once they
 * are valid again. */
#pragma once

#include "edit/stroke.h"

#define CAVE_TYPE_WORKSPACE (cave_workspace_get_type ())
G_DECLARE_FINAL_TYPE (CaveWorkspace, cave_workspace, CAVE, WORKSPACE, GObject)

CaveWorkspace *cave_workspace_new (CaveDocument *document);

/* All getters transfer none. */
CaveDocument *cave_workspace_get_document (CaveWorkspace *self);

CaveFloor *cave_workspace_get_floor (CaveWorkspace *self);
int cave_workspace_get_floor_number (CaveWorkspace *self);
void cave_workspace_go_to_floor (CaveWorkspace *self, int number);

/* Takes the floor, puts it after the present one and goes to it. FALSE if the dungeon is full. */
gboolean cave_workspace_add_floor (CaveWorkspace *self, CaveFloor *floor);

/* Both go to the floor on which the edit was made, so that nothing changes out of sight. */
void cave_workspace_undo (CaveWorkspace *self);
void cave_workspace_redo (CaveWorkspace *self);

/* The floor with tiles to show: itself, or what its generator makes in a run with the preview's
 * seed. NULL if the generator's parameters cannot be met. It lasts until the next change. */
const CaveFloor *cave_workspace_get_preview (CaveWorkspace *self);
guint64 cave_workspace_get_preview_seed (CaveWorkspace *self);
void cave_workspace_set_preview_seed (CaveWorkspace *self, guint64 seed);

/* At most one of these is not NULL. */
CaveObject *cave_workspace_get_selection (CaveWorkspace *self);
CaveRoom *cave_workspace_get_selected_room (CaveWorkspace *self);

const CaveTool *cave_workspace_get_tool (CaveWorkspace *self);
void cave_workspace_set_tool (CaveWorkspace *self, CaveTool tool);

/* A stroke on the present floor, which selects what it grabs. On a generated floor these do
 * nothing. Going to another floor ends the stroke. */
void cave_workspace_press (CaveWorkspace *self, CaveTool tool, CaveCell cell);
void cave_workspace_drag (CaveWorkspace *self, CaveCell cell);
void cave_workspace_release (CaveWorkspace *self);
gboolean cave_workspace_is_pressed (CaveWorkspace *self);
