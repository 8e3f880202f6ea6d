/* What the two files of the workspace share. */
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

/* After a change of the flow that shows, or of the preview's seed. */
void cave_workspace_renew_preview (CaveWorkspace *self);
