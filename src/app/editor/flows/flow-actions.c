#include "app/editor/flows/flow-actions.h"

#include "edit/flows/arrangement.h"
#include "edit/flows/flows.h"

static CaveGenerator *
get_generator (CaveWorkspace *workspace)
{
  return cave_workspace_get_floor (workspace)->generator;
}

static gboolean
has_flow (CaveWorkspace *workspace)
{
  return cave_workspace_get_flow (workspace) != NULL;
}

static gboolean
can_add_flow (CaveWorkspace *workspace)
{
  const CaveGenerator *generator = get_generator (workspace);

  return generator != NULL && generator->type == CAVE_GENERATOR_FLOW &&
         generator->flows->len < CAVE_MOST_FLOWS;
}

static gboolean
can_duplicate_flow (CaveWorkspace *workspace)
{
  return has_flow (workspace) && can_add_flow (workspace);
}

static gboolean
has_other_flows (CaveWorkspace *workspace)
{
  return has_flow (workspace) && get_generator (workspace)->flows->len > 1;
}

static gboolean
can_add_node (CaveWorkspace *workspace)
{
  return has_flow (workspace) &&
         cave_workspace_get_flow (workspace)->nodes->len < CAVE_MOST_FLOW_NODES;
}

static void
add_flow (gpointer workspace, int is_copy)
{
  CaveGenerator *generator = get_generator (workspace);

  cave_document_insert (cave_workspace_get_document (workspace), generator, "flows", G_MAXUINT,
                        is_copy ? cave_record_copy (cave_workspace_get_flow (workspace))
                                : cave_flow_new_example ());
  cave_workspace_choose_flow (workspace, generator->flows->len - 1);
}

static void
remove_flow (gpointer workspace)
{
  cave_document_remove (cave_workspace_get_document (workspace), get_generator (workspace), "flows",
                        cave_workspace_get_flow (workspace));
}

static void
arrange_flow (gpointer workspace)
{
  cave_edit_arrange_flow (cave_workspace_get_document (workspace),
                          cave_workspace_get_flow (workspace));
}

/* Beside the node that is selected, and linked to it; or else beside the last. */
static void
add_node (gpointer workspace)
{
  CaveFlow *flow = cave_workspace_get_flow (workspace);
  CaveArrangement places = cave_flow_arrange (flow);
  guint index = MAX (flow->nodes->len, 1) - 1;
  gboolean is_linked =
    g_ptr_array_find (flow->nodes, cave_workspace_get_selection (workspace)->in_flow, &index);
  CaveFlowNode *node = cave_edit_add_node (cave_workspace_get_document (workspace), flow,
                                           cave_flow_find_space (flow, places.at[index]),
                                           is_linked ? flow->nodes->pdata[index] : NULL);

  cave_workspace_select (workspace, (CaveSelection){ .in_flow = node });
}

void
cave_flow_actions_add (CaveEditorActions *actions)
{
  static const CaveEditorAction table[] = {
    { "add-flow", can_add_flow, NULL, add_flow, FALSE },
    { "duplicate-flow", can_duplicate_flow, NULL, add_flow, TRUE },
    { "remove-flow", has_other_flows, remove_flow },
    { "arrange-flow", has_flow, arrange_flow },
    { "add-node", can_add_node, add_node },
  };

  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table),
                           cave_editor_actions_get_workspace (actions));
}
