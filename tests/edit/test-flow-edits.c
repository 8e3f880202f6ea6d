#include "designer.h"
#include "edit/flows/arrangement.h"
#include "edit/flows/flows.h"
#include "edit/flows/roles.h"
#include "templates.h"

static CaveWorkspace *
open_flow (const char *nodes, const char *links)
{
  return designer_open (templates_add_usual (templates_flow (nodes, links)));
}

static void
assert_links (const CaveFlow *flow, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < (int) flow->links->len; i++)
    g_string_append_printf (text, "%s-%s ", cave_flow_link (flow, i)->from,
                            cave_flow_link (flow, i)->to);

  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_links_follow_their_nodes_and_each_edit_is_one_step (void)
{
  g_autoptr (CaveWorkspace) workspace = open_flow ("in:start out:end", "in-out");
  CaveDocument *document = cave_workspace_get_document (workspace);
  g_autofree char *before = kit_text_of (cave_workspace_get_dungeon (workspace));
  CaveFlow *flow = cave_workspace_get_flow (workspace);
  CaveFlowNode *in = cave_flow_node (flow, 0),
               *node = cave_edit_add_node (document, flow, cave_vec (10, -5), in);

  g_assert_cmpstr (node->tag, ==, "fight");
  g_assert_cmpint (node->y, ==, 0);
  g_assert_true (cave_edit_link_nodes (document, flow, node, in) == cave_flow_link (flow, 1));
  cave_edit_reverse_link (document,
                          cave_edit_link_nodes (document, flow, node, cave_flow_node (flow, 1)));
  g_assert_false (cave_edit_rename_node (document, flow, node, "Out", NULL));
  g_assert_true (cave_edit_rename_node (document, flow, node, "Hall", NULL));
  assert_links (flow, "in-out in-hall out-hall");

  cave_workspace_select (workspace, (CaveSelection){ .in_flow = node });
  cave_edit_remove_from_flow (document, flow, node);
  assert_links (flow, "in-out");
  g_assert_null (cave_workspace_get_selection (workspace)->in_flow);

  for (int i = 0; i < 5; i++)
    cave_workspace_undo (workspace);
  designer_assert_text (document, before);
}

static void
test_nodes_are_arranged_apart_and_stay_when_another_moves (void)
{
  g_autoptr (CaveWorkspace) workspace =
    open_flow ("a:start b:fight c:fight d:fight e:fight f:fight g:end lone:rest",
               "a-b b-c c-d d-a c-e e-f f-d f-g");
  CaveFlow *flow = cave_workspace_get_flow (workspace);
  CaveArrangement before = cave_flow_arrange (flow), after;

  cave_edit_move_node (cave_workspace_get_document (workspace), flow, cave_flow_node (flow, 0),
                       cave_vec (7, 8));
  after = cave_flow_arrange (flow);
  g_assert_true (cave_vec_within (after.at[0], cave_vec (7, 8), 0.1));

  for (guint i = 1; i < flow->nodes->len; i++)
    {
      g_assert_true (cave_vec_within (before.at[i], after.at[i], 1));
      for (guint j = 0; j < i; j++)
        g_assert_false (cave_vec_within (before.at[i], before.at[j], CAVE_NODE_SPACING / 2.0));
    }
}

static void
test_the_start_and_the_exit_follow_from_templates (void)
{
  g_autoptr (CaveWorkspace) workspace = open_flow ("a:fight b:start c:?start d:end", "");
  CaveNodeRole roles[4];

  cave_flow_find_roles (cave_workspace_get_flow (workspace),
                        cave_workspace_get_document (workspace), roles);
  for (int i = 0; i < 4; i++)
    {
      g_assert_cmpint (roles[i].is_start, ==, i == 1);
      g_assert_cmpint (roles[i].is_exit, ==, i == 3);
    }
}

static void
test_the_example_is_of_the_chosen_flow_and_blames_its_node (void)
{
  g_autoptr (CaveWorkspace) workspace = open_flow ("in:start a:missing out:end", "in-a a-out");
  CaveGenerator *generator = cave_workspace_get_floor (workspace)->generator;
  const CaveFlow *broken = cave_workspace_get_flow (workspace);

  cave_document_insert (cave_workspace_get_document (workspace), generator, "flows", 1,
                        cave_flow_new_example ());
  g_assert_null (cave_workspace_wait_for_preview (workspace));
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (cave_flow_part_is_blamed (cave_flow_node (broken, i),
                                               cave_workspace_get_preview_error (workspace)),
                     ==, i == 1);

  cave_workspace_choose_flow (workspace, 1);
  for (guint64 seed = 1; seed <= 6; seed++)
    {
      cave_workspace_set_preview_seed (workspace, seed);
      g_assert_cmpuint (cave_workspace_wait_for_preview (workspace)->rooms->len, ==, 4);
      g_assert_null (cave_workspace_get_preview_error (workspace));
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_links_follow_their_nodes_and_each_edit_is_one_step);
  KIT_ADD (test_nodes_are_arranged_apart_and_stay_when_another_moves);
  KIT_ADD (test_the_start_and_the_exit_follow_from_templates);
  KIT_ADD (test_the_example_is_of_the_chosen_flow_and_blames_its_node);
  return g_test_run ();
}
