/* The tools, each with its key, and the options of the one in hand. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_TOOL_BAR (cave_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaveToolBar, cave_tool_bar, CAVE, TOOL_BAR, AdwBin)

void cave_tool_bar_bind (CaveToolBar *self, CaveWorkspace *workspace);

/* FALSE past the last tool. */
gboolean cave_tool_bar_describe (guint index, const char **title, const char **key);
