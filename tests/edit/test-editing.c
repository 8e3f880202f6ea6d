#include "designer.h"
#include "edit/definitions.h"
#include "edit/floors.h"

static const CaveTool wall = { CAVE_TOOL_PAINT, CAVE_TILE_WALL };
static const CaveTool mover = { CAVE_TOOL_MOVE };

static void
test_a_fast_stroke_is_one_step_without_gaps (void)
{
  g_autoptr (CaveDocument) document =
    cave_document_new (kit_sketch ("S#####|######|######|#####E", NULL), NULL);
  g_autoptr (CaveWorkspace) workspace = cave_workspace_new (document);
  g_autofree char *before = kit_text_of (cave_document_get_dungeon (document));
  g_autoptr (CaveFlood) flood = NULL;

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PAINT, CAVE_TILE_OPEN }, cave_cell (1, 1),
                 cave_cell (6, 4));
  flood = cave_flood_new_from (cave_workspace_get_floor (workspace)->tiles, cave_cell (1, 1));
  g_assert_cmpint (cave_flood_distance (flood, cave_cell (6, 4)), ==, 8);

  cave_document_undo (document);
  g_assert_false (cave_document_can_undo (document));
  designer_assert_text (document, before);
}

static void
test_objects_are_placed_moved_and_erased (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_sketch ("S..#.E", NULL), NULL);
  g_autoptr (CaveWorkspace) workspace = cave_workspace_new (document);
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  CaveObject *spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN);

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_SPAWN },
                 cave_cell (2, 1), cave_cell (2, 1));
  g_assert_cmpuint (floor->objects->len, ==, 2);
  g_assert_true (cave_workspace_get_selection (workspace)->object == spawn && spawn->cell.x == 2);

  /* It hops the wall, and stops short of the exit. */
  designer_drag (workspace, mover, cave_cell (2, 1), cave_cell (6, 1));
  g_assert_cmpint (spawn->cell.x, ==, 5);

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_ERASE }, cave_cell (5, 1), cave_cell (4, 1));
  g_assert_null (cave_floor_find (floor, CAVE_OBJECT_SPAWN));
  g_assert_cmpint (cave_grid_get (floor->tiles, cave_cell (4, 1)), ==, CAVE_TILE_OPEN);
}

static void
test_what_changes_nothing_is_no_step (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_sketch ("S..E", NULL), NULL);
  g_autoptr (CaveWorkspace) workspace = cave_workspace_new (document);

  designer_drag (workspace, wall, cave_cell (0, 0), cave_cell (-9, -9));
  cave_workspace_press (workspace, mover, cave_cell (1, 1));
  cave_workspace_drag (workspace, cave_cell (3, 1));
  cave_workspace_drag (workspace, cave_cell (1, 1));
  cave_workspace_release (workspace);

  g_assert_false (cave_document_is_modified (document) || cave_document_can_undo (document));
}

static void
test_modified_follows_the_history (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_sketch ("S..E", NULL), NULL);
  CaveFloor *floor = cave_dungeon_floor (cave_document_get_dungeon (document), 1);
  g_autofree char *path = kit_path ("dungeon.json");

  cave_document_amend (document, floor, "depth", (CaveValue){ .integer = 2 });
  cave_document_amend (document, floor, "depth", (CaveValue){ .integer = 3 });
  designer_save (document, path);
  cave_document_amend (document, floor, "depth", (CaveValue){ .integer = 4 });
  g_assert_true (cave_document_is_modified (document));

  cave_document_undo (document);
  g_assert_false (cave_document_is_modified (document));
  cave_document_undo (document);
  g_assert_cmpint (floor->depth, ==, 0);

  /* As many steps as when it was saved, but not the same ones. */
  cave_document_set (document, floor, "depth", (CaveValue){ .integer = 9 });
  g_assert_true (cave_document_is_modified (document));
}

static void
test_lists_stop_at_the_limits_of_a_file (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_new_room (), NULL);
  g_autoptr (CaveWorkspace) workspace = cave_workspace_new (document);
  CaveDungeon *dungeon = cave_document_get_dungeon (document);

  g_assert_false (cave_document_remove (document, dungeon, "floors", dungeon->floors->pdata[0]));
  while (cave_workspace_add_floor (workspace, cave_floor_new_generated (CAVE_GENERATOR_CAVE)))
    continue;
  g_assert_cmpuint (dungeon->floors->len, ==, CAVE_MOST_FLOORS);

  g_assert_nonnull (cave_edit_define (document, &cave_loot_table_schema, " Rats ", NULL, NULL));
  g_assert_null (cave_edit_define (document, &cave_loot_table_schema, "rats", NULL, NULL));
  g_assert_null (cave_edit_define (document, &cave_loot_table_schema, "  ", NULL, NULL));
}

static void
test_undo_shows_the_floor_that_it_changes (void)
{
  g_autoptr (CaveDocument) document =
    cave_document_new (kit_dungeon ("'floors': [{}, {}, {}]"), NULL);
  g_autoptr (CaveWorkspace) workspace = cave_workspace_new (document);

  designer_drag (workspace, wall, cave_cell (3, 3), cave_cell (3, 3));
  cave_workspace_go_to_floor (workspace, 3);
  cave_document_remove (document, cave_document_get_dungeon (document), "floors",
                        cave_workspace_get_floor (workspace));

  cave_workspace_undo (workspace);
  g_assert_cmpint (cave_workspace_get_floor_number (workspace), ==, 3);
  cave_workspace_undo (workspace);
  g_assert_cmpint (cave_workspace_get_floor_number (workspace), ==, 1);
}

static void
test_placing_replaces_all_but_spawns_and_exits (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_sketch ("ScE", NULL), NULL);
  g_autoptr (CaveWorkspace) workspace = cave_workspace_new (document);
  const CaveFloor *floor = cave_workspace_get_floor (workspace);
  CaveTool coin = { CAVE_TOOL_PLACE, .object = CAVE_OBJECT_PICKUP,
                    .name = g_intern_string ("coin") };

  for (int x = 1; x <= 3; x++)
    designer_drag (workspace, coin, cave_cell (x, 1), cave_cell (x, 1));

  g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_PICKUP), ==, 1);
  g_assert_cmpstr (cave_floor_object_at (floor, cave_cell (2, 1))->item, ==, "coin");
}

static void
test_a_room_is_dragged_out_carried_and_cut_to_the_floor (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_new_room (), NULL);
  g_autoptr (CaveWorkspace) workspace = cave_workspace_new (document);
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  const CaveRoom *room;

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_ROOM }, cave_cell (9, 8), cave_cell (4, 2));
  room = cave_workspace_get_selection (workspace)->room;
  g_assert_cmpmem (&room->area, sizeof room->area, (&(CaveArea){ 4, 2, 6, 7 }), sizeof room->area);
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_ROOM }, cave_cell (5, 5), cave_cell (50, 4));
  cave_edit_resize_floor (document, floor, 18, 15, cave_cell (0, 0));
  g_assert_cmpmem (&room->area, sizeof room->area, (&(CaveArea){ 14, 1, 4, 7 }), sizeof room->area);

  for (int i = 0; i < 3; i++)
    cave_workspace_undo (workspace);
  g_assert_cmpuint (floor->rooms->len, ==, 0);
  g_assert_null (cave_workspace_get_selection (workspace)->room);
}

static void
test_a_route_is_plotted_stop_by_stop (void)
{
  static const CaveCell clicks[] = { { 1, 1 }, { 8, 8 }, { 3, 3 }, { 4, 4 },
                                     { 5, 5 }, { 4, 4 }, { -1, 4 } };
  g_autoptr (CaveDocument) document = cave_document_new (kit_new_room (), NULL);
  g_autoptr (CaveWorkspace) workspace = cave_workspace_new (document);
  g_autofree char *text = NULL;

  cave_floor_add (cave_workspace_get_floor (workspace), CAVE_OBJECT_ENEMY, cave_cell (8, 8));

  for (guint i = 0; i < G_N_ELEMENTS (clicks); i++)
    designer_drag (workspace, (CaveTool){ CAVE_TOOL_ROUTE }, clicks[i], clicks[i]);

  text = kit_text_of (cave_document_get_dungeon (document));
  kit_assert_contains (text, "\"x\": 8, \"y\": 8, \"route\": [ [ 3, 3 ], [ 5, 5 ] ]");
}

static void
test_a_tint_is_dragged_out_over_walls_and_objects (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_side_sketch ("S..E|#**#", NULL), NULL);
  g_autoptr (CaveWorkspace) workspace = cave_workspace_new (document);
  g_autofree char *before = kit_text_of (cave_document_get_dungeon (document));
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  const CaveObject *tint;

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_TINT },
                 cave_cell (3, 2), cave_cell (1, 1));
  tint = cave_floor_find (floor, CAVE_OBJECT_TINT);
  g_assert_cmpmem (&((CaveArea){ 1, 1, 3, 2 }), sizeof (CaveArea),
                   ((CaveArea[]){ cave_object_area (tint) }), sizeof (CaveArea));
  g_assert_cmpint (cave_grid_get (floor->tiles, cave_cell (3, 2)), ==, CAVE_TILE_ICE);
  g_assert_cmpint (cave_floor_object_at (floor, cave_cell (1, 1))->type, ==, CAVE_OBJECT_SPAWN);

  /* Its own tool finds it under the spawn. */
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_TINT },
                 cave_cell (1, 1), cave_cell (1, 2));
  g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_TINT), ==, 1);
  g_assert_cmpint (tint->cell.y, ==, 2);

  /* From the side, ice is no place for anything else. */
  designer_drag (workspace, mover, cave_cell (4, 1), cave_cell (3, 2));
  g_assert_cmpint (cave_floor_find (floor, CAVE_OBJECT_EXIT)->cell.y, ==, 1);

  while (cave_document_can_undo (document))
    cave_document_undo (document);

  designer_assert_text (document, before);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_fast_stroke_is_one_step_without_gaps);
  KIT_ADD (test_objects_are_placed_moved_and_erased);
  KIT_ADD (test_what_changes_nothing_is_no_step);
  KIT_ADD (test_modified_follows_the_history);
  KIT_ADD (test_lists_stop_at_the_limits_of_a_file);
  KIT_ADD (test_undo_shows_the_floor_that_it_changes);
  KIT_ADD (test_placing_replaces_all_but_spawns_and_exits);
  KIT_ADD (test_a_room_is_dragged_out_carried_and_cut_to_the_floor);
  KIT_ADD (test_a_route_is_plotted_stop_by_stop);
  KIT_ADD (test_a_tint_is_dragged_out_over_walls_and_objects);
  return g_test_run ();
}
