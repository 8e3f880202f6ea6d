#include "app/editor/actions/edit-actions.h"

#include <glib/gi18n.h>

#include "app/common/toasts.h"
#include "edit/flows/flows.h"
#include "edit/selection.h"

/* Even what is outside the floor can be deleted. */
static gboolean
has_selection (CaveWorkspace *workspace)
{
  const CaveSelection *selection = cave_workspace_get_selection (workspace);

  return cave_selection_has_objects (selection) || selection->room != NULL ||
         selection->in_flow != NULL || cave_editor_has_area (workspace);
}

static gboolean
has_objects (CaveWorkspace *workspace)
{
  return cave_selection_has_objects (cave_workspace_get_selection (workspace));
}

static gboolean
can_turn (CaveWorkspace *workspace)
{
  return cave_editor_has_area (workspace) ||
         cave_workspace_get_tool (workspace)->type == CAVE_TOOL_STAMP;
}

void
cave_editor_take_tool (CaveWorkspace *workspace, CaveToolType type)
{
  CaveTool tool = *cave_workspace_get_tool (workspace);

  tool.type = type;
  cave_workspace_set_tool (workspace, tool);
}

static void
resize_brush (gpointer workspace, int by)
{
  CaveTool tool = *cave_workspace_get_tool (workspace);

  tool.size = CLAMP (tool.size + by, 1, CAVE_LARGEST_BRUSH);
  cave_workspace_set_tool (workspace, tool);
}

static void
select_all (gpointer workspace)
{
  cave_editor_take_tool (workspace, CAVE_TOOL_SELECT);
  cave_workspace_select (
    workspace,
    (CaveSelection){ .area = cave_grid_area (cave_workspace_get_floor (workspace)->tiles) });
}

static void
select_objects (gpointer actions)
{
  CaveWorkspace *workspace = cave_editor_actions_get_workspace (actions);

  cave_editor_take_tool (workspace, CAVE_TOOL_MOVE);
  if (!cave_selection_take_objects (workspace))
    cave_show_toast (cave_editor_actions_get_view (actions),
                     cave_toast_new (_ ("There are no objects to select there")));
}

static void
select_alike (gpointer workspace)
{
  cave_editor_take_tool (workspace, CAVE_TOOL_MOVE);
  cave_selection_take_alike (workspace);
}

static void
remove_selection (gpointer workspace)
{
  gconstpointer in_flow = cave_workspace_get_selection (workspace)->in_flow;

  if (in_flow != NULL)
    cave_edit_remove_from_flow (cave_workspace_get_document (workspace),
                                cave_workspace_get_flow (workspace), in_flow);
  else
    cave_selection_delete (workspace);
}

static void
turn (gpointer actions, int way)
{
  if (!cave_selection_turn (cave_editor_actions_get_workspace (actions), (CaveTurn) way))
    cave_show_toast (cave_editor_actions_get_view (actions),
                     cave_toast_new (_ ("Turned, the selection would not fit the floor")));
}

static void
on_tool (GSimpleAction *action, GVariant *name, gpointer actions)
{
  cave_editor_actions_settle (actions);
  gtk_widget_grab_focus (cave_editor_actions_get_view (actions));

  /* Placing and stamping need something in hand. */
  for (CaveToolType type = 0; type < CAVE_N_TOOLS; type++)
    if (g_str_equal (cave_tool_names[type], g_variant_get_string (name, NULL)) &&
        type != CAVE_TOOL_PLACE && type != CAVE_TOOL_STAMP)
      cave_editor_take_tool (cave_editor_actions_get_workspace (actions), type);
}

void
cave_edit_actions_add (CaveEditorActions *actions)
{
  static const CaveEditorAction edits[] = {
    { "select-all", cave_editor_is_painted, select_all },
    { "select-alike", has_objects, select_alike },
    { "remove-object", has_selection, remove_selection },
    { "smaller-brush", NULL, NULL, resize_brush, -1 },
    { "larger-brush", NULL, NULL, resize_brush, 1 },
  };
  static const CaveEditorAction with_notices[] = {
    { "select-objects", cave_editor_is_painted, select_objects },
    { "flip-across", can_turn, NULL, turn, CAVE_FLIP_ACROSS },
    { "flip-down", can_turn, NULL, turn, CAVE_FLIP_DOWN },
    { "turn-right", can_turn, NULL, turn, CAVE_TURN_RIGHT },
    { "turn-left", can_turn, NULL, turn, CAVE_TURN_LEFT },
  };
  static const GActionEntry tool = { "tool", on_tool, "s" };

  cave_editor_actions_add (actions, edits, G_N_ELEMENTS (edits),
                           cave_editor_actions_get_workspace (actions));
  cave_editor_actions_add (actions, with_notices, G_N_ELEMENTS (with_notices), actions);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &tool, 1, actions);
}
