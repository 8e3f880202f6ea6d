/* What the files of the workspace share. workspace.c calls the others, and none of them calls it.
 */
#pragma once

#include "edit/preview.h"
#include "edit/workspace.h"

struct _CaveWorkspace
{
  GObject parent_instance;

  CaveDocument *document;
  CaveFloor *floor;
  int floor_number;
  gboolean is_template; /* Kept apart, since the floor may have gone. */
  guint flow_index;
  gboolean hides_flows;
  CaveSelection selection;
  GPtrArray *group; /* What the selection's points to, while it has one. */
  CaveLastSettings *last_settings;
  CaveTool tool;
  gconstpointer kind; /* The dungeon's own one that the tool places, or NULL. */
  CaveDungeon *stamp;
  gconstpointer stamp_origin;
  CaveLooseEnds *loose_ends; /* May be NULL. */
  CaveStroke stroke;
  gboolean is_constrained, has_line_start;
  CaveCell line_start;

  CavePreview *preview;
  guint64 preview_seed;

  CaveChanges untold;
  guint64 announcements;
  CaveSelection last_selection; /* Both as of the last announcement. */
  int last_history;
};

void cave_workspace_install_signals (CaveWorkspaceClass *klass);
/* Emits the signals of these changes, and of any others that have not been told yet. */
void cave_workspace_announce (CaveWorkspace *self, CaveChanges changes);

/* The tool follows a kind that is renamed, and lets go of one that is no more. */
void cave_workspace_check_tool (CaveWorkspace *self);

/* On the same floor, the last preview stands in until the new one is painted. */
void cave_workspace_order_preview (CaveWorkspace *self, gboolean is_same_floor);
