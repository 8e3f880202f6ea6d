#include "designer.h"
#include "edit/definitions.h"
#include "edit/floors.h"
#include "edit/flows/flows.h"
#include "edit/undo/summary.h"

#define TOAD "'enemy_kinds': {'toad': {'based_on': 'gunner', 'title': 'Toad', 'volleys': [{}]}}"

static CaveWorkspace *
open_hall (void)
{
  return designer_open (kit_sketch ("S........|.........|.........|.........|.........|.........|"
                                    ".........|........E",
                                    TOAD));
}

/* The last step reads the same done and undone. */
static void
assert_says (CaveWorkspace *workspace, const char *words, CaveStepShown shown)
{
  CaveDocument *document = cave_workspace_get_document (workspace);
  g_autoptr (CaveStepSummary) done = cave_step_summary_new (document, TRUE);
  g_autoptr (CaveStepSummary) undone = NULL;

  cave_workspace_undo (workspace);
  undone = cave_step_summary_new (document, FALSE);
  cave_workspace_redo (workspace);
  g_assert_cmpstr (done->words, ==, words);
  g_assert_cmpstr (undone->words, ==, words);
  g_assert_cmpint (done->shown, ==, shown);
}

static void
assert_drag_says (CaveWorkspace *workspace, CaveTool tool, CaveCell from, CaveCell to,
                  const char *words)
{
  designer_drag (workspace, tool, from, to);
  assert_says (workspace, words, CAVE_SHOWN_ON_CANVAS);
}

static void
test_strokes_say_what_they_did (void)
{
  g_autoptr (CaveWorkspace) workspace = open_hall ();
  CaveTool toad = { CAVE_TOOL_PLACE, .object = CAVE_OBJECT_ENEMY, g_intern_string ("toad") };
  CaveTool lever = { CAVE_TOOL_PLACE, .object = CAVE_OBJECT_LEVER };

  g_assert_null (cave_step_summary_new (cave_workspace_get_document (workspace), TRUE));
  assert_drag_says (workspace, (CaveTool){ CAVE_TOOL_LINE, CAVE_TILE_ICE }, cave_cell (2, 1),
                    cave_cell (5, 1), "4 tiles painted");
  assert_drag_says (workspace, toad, cave_cell (1, 3), cave_cell (1, 4), "Toad placed");
  assert_drag_says (workspace, (CaveTool){ CAVE_TOOL_MOVE }, cave_cell (1, 4), cave_cell (1, 5),
                    "Toad moved");
  assert_drag_says (workspace, lever, cave_cell (1, 6), cave_cell (1, 6), "Lever placed");

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_WIRE }, cave_cell (1, 6), cave_cell (1, 5));
  assert_says (workspace, "Wires of Toad", CAVE_SHOWN_IN_PART);
  assert_drag_says (workspace, (CaveTool){ CAVE_TOOL_ERASE }, cave_cell (1, 6), cave_cell (1, 6),
                    "Lever deleted");
  assert_drag_says (workspace, (CaveTool){ CAVE_TOOL_BUILD, .room = CAVE_ROOM_SHOP },
                    cave_cell (3, 3), cave_cell (7, 6), "Shop built");

  cave_workspace_select (workspace, (CaveSelection){ .area = { 1, 5, 1, 1 } });
  assert_drag_says (workspace, (CaveTool){ CAVE_TOOL_SELECT }, cave_cell (1, 5), cave_cell (1, 3),
                    "Toad moved");
}

static void
test_a_field_is_named_with_what_it_belongs_to (void)
{
  g_autoptr (CaveWorkspace) workspace = open_hall ();
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveDungeon *dungeon = cave_workspace_get_dungeon (workspace);
  CaveEnemyKind *toad = dungeon->enemy_kinds->pdata[0];

  cave_document_set (document, toad, "health", (CaveValue){ .number = 7 });
  assert_says (workspace, "Health of Toad", CAVE_SHOWN_IN_DEFINITION);
  cave_document_set (document, toad, "shoot_every", (CaveValue){ .number = 7 });
  assert_says (workspace, "“Shoots every” of Toad", CAVE_SHOWN_IN_DEFINITION);
  cave_document_remove (document, toad, "volleys", toad->volleys->pdata[0]);
  assert_says (workspace, "Volleys of Toad", CAVE_SHOWN_IN_DEFINITION);
  cave_edit_rename (document, toad, "frog", NULL);
  assert_says (workspace, "Toad renamed", CAVE_SHOWN_IN_DEFINITION);
  cave_edit_undefine (document, toad);
  assert_says (workspace, "Toad deleted", CAVE_SHOWN_IN_DEFINITION);

  cave_document_set (document, cave_workspace_get_floor (workspace), "depth",
                     (CaveValue){ .integer = 3 });
  assert_says (workspace, "Depth of Floor 1", CAVE_SHOWN_IN_FLOOR);
  cave_document_set (document, dungeon, "author", (CaveValue){ .text = g_strdup ("Brie") });
  assert_says (workspace, "Author of Untitled Dungeon", CAVE_SHOWN_IN_DUNGEON);
}

static void
test_a_large_edit_is_named_for_its_cause (void)
{
  g_autoptr (CaveWorkspace) workspace = open_hall ();
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveFlow *flow;

  cave_edit_resize_floor (document, cave_workspace_get_floor (workspace), 6, 6, cave_cell (1, 1));
  assert_says (workspace, "Floor 1 resized", CAVE_SHOWN_IN_FLOOR);
  cave_workspace_add_floor (workspace, cave_floor_new_generated (CAVE_GENERATOR_FLOW));
  assert_says (workspace, "Floor 2 added", CAVE_SHOWN_ON_CANVAS);

  cave_workspace_go_to_floor (workspace, 2);
  cave_edit_paint_generated (document, cave_workspace_get_floor (workspace),
                             cave_workspace_wait_for_preview (workspace));
  assert_says (workspace, "Floor 2 laid out anew", CAVE_SHOWN_ON_CANVAS);
  cave_workspace_undo (workspace);

  flow = cave_workspace_get_flow (workspace);
  cave_edit_remove_from_flow (document, flow, cave_flow_node (flow, 1));
  assert_says (workspace, "Node of Floor 2 deleted", CAVE_SHOWN_IN_FLOOR);
}

static void
test_marks_cover_the_changed_tiles (void)
{
  g_autoptr (CaveWorkspace) workspace = open_hall ();
  CaveDocument *document = cave_workspace_get_document (workspace);
  const CaveArea rows[] = { { 0, 2, 11, 1 }, { 0, 3, 11, 1 } }, both = { 0, 2, 11, 2 };
  g_autoptr (CaveStepSummary) step = NULL;

  cave_document_paint (document, cave_workspace_get_floor (workspace), both, CAVE_TILE_WALL);
  cave_document_paint (document, cave_workspace_get_floor (workspace), both, CAVE_TILE_LAVA);
  step = cave_step_summary_new (document, TRUE);
  g_assert_cmpmem (step->tally.marks->data, step->tally.marks->len * sizeof (CaveArea), rows,
                   sizeof rows);
  g_assert_true (cave_area_equal (step->tally.bounds, both));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_strokes_say_what_they_did);
  KIT_ADD (test_a_field_is_named_with_what_it_belongs_to);
  KIT_ADD (test_a_large_edit_is_named_for_its_cause);
  KIT_ADD (test_marks_cover_the_changed_tiles);
  return g_test_run ();
}
