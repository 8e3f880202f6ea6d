/* The wire tool, and the placing of what is wired. */
#include "designer.h"

static const CaveTool wire = { CAVE_TOOL_WIRE };

/* By columns: the spawn, two levers, a gate, a teleporter, a zone in 6 and 7, and a room in 9 and
 * 10. */
static CaveWorkspace *
open_bench (void)
{
  CaveDungeon *dungeon = kit_with_battle (kit_sketch ("S..........E", NULL), 9, 2);

  designer_add_objects (cave_dungeon_floor (dungeon, 1),
                        "'type': 'lever', 'x': 2|'type': 'lever', 'x': 3|'type': 'gate', 'x': 4|"
                        "'type': 'teleporter', 'x': 5|'type': 'zone', 'x': 6, 'width': 2");
  return designer_open (dungeon);
}

static void
drag (CaveWorkspace *workspace, int from, int to)
{
  designer_drag (workspace, wire, cave_cell (from, 1), cave_cell (to, 1));
}

static void
test_a_drag_makes_a_wire_and_its_id_in_one_step (void)
{
  g_autoptr (CaveWorkspace) workspace = open_bench ();
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  drag (workspace, 3, 4);
  designer_assert_wired (floor, "lever-1 [lever-1]");
  g_assert_cmpint (cave_workspace_get_selection (workspace)->object->type, ==, CAVE_OBJECT_GATE);

  cave_workspace_undo (workspace);
  designer_assert_wired (floor, "");
  g_assert_false (cave_document_can_undo (cave_workspace_get_document (workspace)));

  cave_workspace_redo (workspace);
  drag (workspace, 2, 4);
  drag (workspace, 7, 4);
  drag (workspace, 10, 4);
  designer_assert_wired (floor, "lever-2 lever-1 [lever-1,lever-2,zone-1,room-1] zone-1 room-1");
}

static void
test_the_same_drag_cuts_it (void)
{
  g_autoptr (CaveWorkspace) workspace = open_bench ();
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  drag (workspace, 2, 4);
  cave_document_set (cave_workspace_get_document (workspace),
                     cave_floor_find (floor, CAVE_OBJECT_GATE), "invert",
                     (CaveValue){ .integer = TRUE });
  drag (workspace, 2, 4);
  designer_assert_wired (floor, "lever-1");
  cave_workspace_undo (workspace);
  designer_assert_wired (floor, "lever-1 [lever-1]{invert}");
}

static void
test_a_teleporter_leads_listens_and_with_shift_signals (void)
{
  g_autoptr (CaveWorkspace) workspace = open_bench ();
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  drag (workspace, 5, 9);
  drag (workspace, 2, 5);
  designer_assert_wired (floor, "lever-1 >room-1[lever-1] room-1");
  drag (workspace, 5, 1);
  designer_assert_wired (floor, "spawn-1 lever-1 >spawn-1[lever-1] room-1");
  drag (workspace, 5, 1);
  cave_workspace_constrain (workspace, TRUE);
  drag (workspace, 5, 4);
  designer_assert_wired (floor, "spawn-1 lever-1 [teleporter-1] teleporter-1[lever-1] room-1");
}

static void
assert_refused (CaveWorkspace *workspace, int from, int to, const char *reason)
{
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveWiringPlan plan = cave_wiring_plan (cave_workspace_get_floor (workspace), cave_cell (from, 1),
                                          cave_cell (to, 1), FALSE);
  g_autofree char *words = cave_wiring_describe (&plan, cave_document_get_catalogue (document));

  g_assert_true (cave_wiring_is_refused (&plan));
  kit_assert_contains (words, reason);
  drag (workspace, from, to);
  g_assert_false (cave_document_can_undo (document));
}

static void
test_a_drag_that_is_no_wire_says_why_and_changes_nothing (void)
{
  g_autoptr (CaveWorkspace) workspace = open_bench ();
  CaveObject *gate = cave_floor_find (cave_workspace_get_floor (workspace), CAVE_OBJECT_GATE);

  gate->when = g_new0 (char *, CAVE_MOST_WIRES + 1);
  for (int i = 0; i < CAVE_MOST_WIRES; i++)
    gate->when[i] = g_strdup_printf ("far-%d", i);

  assert_refused (workspace, 8, 4, "begins on an object");
  assert_refused (workspace, 2, 8, "ends on an object");
  assert_refused (workspace, 5, -3, "A teleporter leads to");
  assert_refused (workspace, 2, 1, "Spawn at 1, 1 takes no wire");
  assert_refused (workspace, 2, 9, "takes no wire");
  assert_refused (workspace, 2, 4, "Gate at 4, 1 takes no more than 64 wires");

  ((CaveRoom *) cave_workspace_get_floor (workspace)->rooms->pdata[0])->kind = CAVE_ROOM_SHOP;
  assert_refused (workspace, 9, 3, "only a battle room");
}

static void
test_a_click_selects_and_a_cancelled_drag_does_nothing (void)
{
  g_autoptr (CaveWorkspace) workspace = open_bench ();

  drag (workspace, 7, 6);
  g_assert_cmpint (cave_workspace_get_selection (workspace)->object->type, ==, CAVE_OBJECT_ZONE);
  cave_workspace_press (workspace, wire, cave_cell (2, 1));
  cave_workspace_drag (workspace, cave_cell (4, 1));
  cave_workspace_cancel (workspace);
  g_assert_false (cave_document_can_undo (cave_workspace_get_document (workspace)));
}

static void
test_a_source_whose_id_is_taken_gets_its_own (void)
{
  g_autoptr (CaveWorkspace) workspace = open_bench ();
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  cave_floor_object_at (floor, cave_cell (2, 1))->id = g_strdup ("a");
  cave_floor_object_at (floor, cave_cell (3, 1))->id = g_strdup ("a");
  drag (workspace, 2, 4);
  drag (workspace, 3, 4);
  designer_assert_wired (floor, "a lever-1 [a,lever-1]");
}

static void
test_what_is_placed_over_an_object_takes_its_wires (void)
{
  g_autoptr (CaveWorkspace) workspace = open_bench ();
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  drag (workspace, 2, 4);
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_PLATE },
                 cave_cell (2, 1), cave_cell (2, 1));
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_DOOR },
                 cave_cell (4, 1), cave_cell (4, 1));
  g_assert_cmpstr (cave_floor_find (floor, CAVE_OBJECT_PLATE)->id, ==, "lever-1");
  g_assert_cmpstr (cave_floor_find (floor, CAVE_OBJECT_DOOR)->when[0], ==, "lever-1");

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_SPAWN },
                 cave_cell (2, 1), cave_cell (2, 1));
  designer_assert_wired (floor, "");
}

static void
test_links_are_listed_as_arrows (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.....E", NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  g_autoptr (GArray) all = NULL;
  g_autoptr (GArray) own = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  designer_add_objects (floor,
                        "'type': 'lever', 'x': 2, 'id': 'a'|"
                        "'type': 'gate', 'x': 3, 'id': 'b', 'when': ['a', 'ghost'], 'invert': true|"
                        "'type': 'teleporter', 'x': 4, 'to': 'a', 'when': ['b']|"
                        "'type': 'speaker', 'x': 5, 'pages': [{'when': ['b']}]");
  all = cave_floor_list_links (floor, NULL, G_MAXUINT);
  for (const CaveLink *link = (CaveLink *) all->data; link < (CaveLink *) all->data + all->len;
       link++)
    g_string_append_printf (text, "%d%c%d ", cave_part_area (link->from).x, "-o~"[link->kind],
                            cave_part_area (link->to).x);

  g_assert_cmpstr (text->str, ==, "2o3 4~2 3-4 3-5 ");
  own = cave_floor_list_links (floor, cave_floor_find (floor, CAVE_OBJECT_GATE), G_MAXUINT);
  g_assert_cmpuint (own->len, ==, 3);
}

static void
test_a_platform_is_drawn_flat_carried_by_any_tile_and_given_a_route (void)
{
  g_autoptr (CaveWorkspace) workspace =
    designer_open (kit_side_sketch (".........|.........|S.......E", NULL));
  const CaveObject *mover;

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_MOVER },
                 cave_cell (4, 2), cave_cell (2, 1));
  mover = cave_floor_find (cave_workspace_get_floor (workspace), CAVE_OBJECT_MOVER);
  g_assert_true (cave_area_equal (cave_object_area (mover), (CaveArea){ 2, 2, 3, 1 }));

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_MOVE }, cave_cell (4, 2), cave_cell (5, 1));
  g_assert_true (cave_area_equal (cave_object_area (mover), (CaveArea){ 3, 1, 3, 1 }));

  cave_workspace_select (workspace, (CaveSelection){ NULL });
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_ROUTE }, cave_cell (5, 1), cave_cell (5, 1));
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_ROUTE }, cave_cell (6, 2), cave_cell (6, 2));
  g_assert_cmpint (mover->route->count, ==, 1);
  g_assert_true (cave_cell_equal (mover->route->stops[0], cave_cell (6, 2)));
}

static void
test_a_patch_is_placed_and_picked_with_its_tile (void)
{
  g_autoptr (CaveWorkspace) workspace = open_bench ();
  CaveTool tool = { CAVE_TOOL_PLACE, .object = CAVE_OBJECT_PATCH, .becomes = CAVE_TILE_LAVA };
  const CaveObject *patch;

  designer_drag (workspace, tool, cave_cell (8, 1), cave_cell (10, 1));
  patch = cave_workspace_get_selection (workspace)->object;
  g_assert_cmpint (patch->tile, ==, CAVE_TILE_LAVA);
  g_assert_cmpint (patch->width, ==, 3);

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PICK }, cave_cell (8, 1), cave_cell (8, 1));
  g_assert_cmpint (cave_workspace_get_tool (workspace)->becomes, ==, CAVE_TILE_LAVA);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_drag_makes_a_wire_and_its_id_in_one_step);
  KIT_ADD (test_the_same_drag_cuts_it);
  KIT_ADD (test_a_teleporter_leads_listens_and_with_shift_signals);
  KIT_ADD (test_a_drag_that_is_no_wire_says_why_and_changes_nothing);
  KIT_ADD (test_a_click_selects_and_a_cancelled_drag_does_nothing);
  KIT_ADD (test_a_source_whose_id_is_taken_gets_its_own);
  KIT_ADD (test_what_is_placed_over_an_object_takes_its_wires);
  KIT_ADD (test_links_are_listed_as_arrows);
  KIT_ADD (test_a_platform_is_drawn_flat_carried_by_any_tile_and_given_a_route);
  KIT_ADD (test_a_patch_is_placed_and_picked_with_its_tile);
  return g_test_run ();
}
