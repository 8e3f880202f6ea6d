/* Where a designer is in a document: the floor, the selection, and the tool. It has a signal for
 * each thing in changes.h, emitted once all of these are valid again. What a stroke does to the
 * contents and the selection is told only by "stroke-changed" until it ends. */
#pragma once

#include <glib-object.h>

#include "edit/stroke.h"

#define CAVE_TYPE_WORKSPACE (cave_workspace_get_type ())
G_DECLARE_FINAL_TYPE (CaveWorkspace, cave_workspace, CAVE, WORKSPACE, GObject)

CaveWorkspace *cave_workspace_new (CaveDocument *document);

/* Connects `func (follower)` to the signals of those changes while that GObject lives, and calls it
 * now. An edit that emits several of them calls it once. */
void cave_workspace_follow (CaveWorkspace *self, CaveChanges changes, gpointer follower,
                            GCallback func);

/* All getters transfer none. */
CaveDocument *cave_workspace_get_document (CaveWorkspace *self);
CaveDungeon *cave_workspace_get_dungeon (CaveWorkspace *self);
const CaveCatalogue *cave_workspace_get_catalogue (CaveWorkspace *self);

/* While a template is open, it is the floor, and the number is that of the floor last shown. */
CaveFloor *cave_workspace_get_floor (CaveWorkspace *self);
int cave_workspace_get_floor_number (CaveWorkspace *self);
void cave_workspace_go_to_floor (CaveWorkspace *self, int number);

/* NULL while a floor shows. Going to any floor closes it. */
CaveTemplate *cave_workspace_get_template (CaveWorkspace *self);
void cave_workspace_open_template (CaveWorkspace *self, const CaveTemplate *template);

/* The present floor's flow that is being edited; NULL if it has none, or while flows are hidden. */
CaveFlow *cave_workspace_get_flow (CaveWorkspace *self);
void cave_workspace_choose_flow (CaveWorkspace *self, guint index);
void cave_workspace_hide_flows (CaveWorkspace *self, gboolean hides);
/* Leaves a copy of the present floor with that flow alone, as the preview has it. */
void cave_workspace_isolate_flow (CaveWorkspace *self, CaveFloor *copy);

/* Takes the floor, puts it after the present one and goes to it. FALSE if the dungeon is full. */
gboolean cave_workspace_add_floor (CaveWorkspace *self, CaveFloor *floor);

/* Both go to the floor on which the edit was made, so that nothing changes out of sight. */
void cave_workspace_undo (CaveWorkspace *self);
void cave_workspace_redo (CaveWorkspace *self);

/* The floor with tiles to show: itself, or what its generator makes in a run with the preview's
 * seed. That comes from another thread, so it may be a moment behind, or NULL. It lasts until the
 * next change. */
const CaveFloor *cave_workspace_get_preview (CaveWorkspace *self);
/* The same, up to date; NULL only if the generator's parameters cannot be met. */
const CaveFloor *cave_workspace_wait_for_preview (CaveWorkspace *self);
/* Why there is no preview; or NULL. */
const GError *cave_workspace_get_preview_error (CaveWorkspace *self);
/* What the preview of a generated floor is painted from. */
CaveDungeon *cave_workspace_new_recipe (CaveWorkspace *self);
gboolean cave_workspace_preview_is_current (CaveWorkspace *self);
guint64 cave_workspace_get_preview_seed (CaveWorkspace *self);
void cave_workspace_set_preview_seed (CaveWorkspace *self, guint64 seed);

const CaveSelection *cave_workspace_get_selection (CaveWorkspace *self);
/* It copies a group, which may be of any size. */
void cave_workspace_select (CaveWorkspace *self, CaveSelection selection);

const CaveTool *cave_workspace_get_tool (CaveWorkspace *self);
void cave_workspace_set_tool (CaveWorkspace *self, CaveTool tool);
/* Of the objects that were last placed, changed or picked up, for new ones to take over. */
CaveLastSettings *cave_workspace_get_last_settings (CaveWorkspace *self);

/* What the stamp puts down is the first floor of this dungeon, which may be NULL. Setting it takes
 * it, and takes up the stamp. */
CaveDungeon *cave_workspace_get_stamp (CaveWorkspace *self);
void cave_workspace_set_stamp (CaveWorkspace *self, CaveDungeon *stamp, gconstpointer origin);
/* The floor that it was copied from, or NULL. That may be gone, so it is only to be compared. */
gconstpointer cave_workspace_get_stamp_origin (CaveWorkspace *self);
/* Takes those of what was last cut, for a stamp on the same floor to tie; or NULL after a copy. */
void cave_workspace_set_loose_ends (CaveWorkspace *self, CaveLooseEnds *loose_ends);

/* While it is constrained, shapes are square and lines straight, and a brush or an eraser draws
 * a line from where the last one ended. The tool that moves objects gathers them instead. */
void cave_workspace_constrain (CaveWorkspace *self, gboolean is_constrained);
/* Where such a line would start; NULL if none would. */
const CaveCell *cave_workspace_get_line_start (CaveWorkspace *self);

/* A stroke on the present floor, which selects what it grabs. On a generated floor these do
 * nothing. Going to another floor ends the stroke. */
void cave_workspace_press (CaveWorkspace *self, CaveTool tool, CaveCell cell);
void cave_workspace_drag (CaveWorkspace *self, CaveCell cell);
void cave_workspace_release (CaveWorkspace *self);
void cave_workspace_cancel (CaveWorkspace *self);
/* NULL if none is under way. */
const CaveStroke *cave_workspace_get_stroke (CaveWorkspace *self);
