#include "designer.h"
#include "dungeon/tiles/flood.h"
#include "edit/shapes.h"

#define BLANK ".......|.......|.......|.......|......."

static const CaveTool build = { CAVE_TOOL_BUILD };

static void
assert_drawn (const char *before, CaveTool tool, CaveCell from, CaveCell to, const char *after)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch (before, NULL));

  /* By way of somewhere else, for the tools that must take that back. */
  cave_workspace_press (workspace, tool, from);
  if (tool.type != CAVE_TOOL_PAINT && tool.type != CAVE_TOOL_ERASE)
    cave_workspace_drag (workspace, cave_cell (40, 4));
  cave_workspace_drag (workspace, to);
  cave_workspace_release (workspace);
  designer_assert_sketch (workspace, after);

  cave_workspace_undo (workspace);
  designer_assert_sketch (workspace, before);
  g_assert_false (cave_document_can_undo (cave_workspace_get_document (workspace)));
}

static void
test_brushes_and_erasers_have_sizes (void)
{
  assert_drawn (BLANK, (CaveTool){ CAVE_TOOL_PAINT, CAVE_TILE_RIVER, .size = 3 }, cave_cell (2, 3),
                cave_cell (4, 3), ".......|~~~~~..|~~~~~..|~~~~~..|.......");
  assert_drawn ("~c~~|~~C~|~~~c", (CaveTool){ CAVE_TOOL_ERASE, .size = 2 }, cave_cell (2, 1),
                cave_cell (2, 1), "~..~|~..~|~~~c");
}

static void
test_lines_rectangles_and_ellipses (void)
{
  CaveCell first = { 1, 1 }, last = { 7, 5 };

  assert_drawn (BLANK, (CaveTool){ CAVE_TOOL_LINE }, first, cave_cell (7, 3),
                "##.....|.####..|....###|.......|.......");
  assert_drawn (BLANK, (CaveTool){ CAVE_TOOL_RECTANGLE }, last, first,
                "#######|#.....#|#.....#|#.....#|#######");
  assert_drawn (BLANK, (CaveTool){ CAVE_TOOL_RECTANGLE, .size = 2 }, first, last,
                "#######|#######|##...##|#######|#######");
  assert_drawn (BLANK, (CaveTool){ CAVE_TOOL_ELLIPSE }, first, last,
                ".#####.|##...##|#.....#|##...##|.#####.");
  assert_drawn (BLANK, (CaveTool){ CAVE_TOOL_ELLIPSE, .is_filled = TRUE }, first, cave_cell (5, 5),
                ".###...|#####..|#####..|#####..|.###...");
}

static void
open_area (gpointer grid, CaveArea area)
{
  cave_grid_fill (grid, area, CAVE_TILE_OPEN);
}

static void
test_every_ellipse_fills_its_box_and_can_be_walked_round (void)
{
  for (CaveArea box = { 0, 0, 1, 1 }; box.width <= 30; box.width++)
    for (box.height = 1; box.height <= 30; box.height++)
      {
        g_autoptr (CaveGrid) grid = cave_grid_new (box.width, box.height, CAVE_TILE_WALL);
        g_autoptr (CaveFlood) flood = NULL;

        cave_shape_ellipse (box, 1, open_area, grid);
        flood = cave_flood_new_from (grid, cave_cell (box.width / 2, 0));
        g_assert_true (cave_area_holds (cave_grid_open_area (grid), box));

        CAVE_FOREACH_CELL (cell, box)
          g_assert_cmpint (cave_flood_has (flood, cell), ==,
                           cave_grid_get (grid, cell) == CAVE_TILE_OPEN);
      }
}

static void
test_a_fill_stops_at_other_tiles_and_at_corners (void)
{
  assert_drawn ("..#..|.#.#.|.c...|###~#|..#..", (CaveTool){ CAVE_TOOL_FILL, CAVE_TILE_ICE },
                cave_cell (5, 1), cave_cell (1, 5), "**#**|*#*#*|*c***|###~#|..#..");
}

static void
test_shift_joins_strokes_and_squares_shapes (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch (BLANK, NULL));

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PAINT }, cave_cell (1, 1), cave_cell (1, 1));
  cave_workspace_constrain (workspace, TRUE);
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PAINT }, cave_cell (1, 4), cave_cell (1, 4));
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_LINE, CAVE_TILE_RIVER }, cave_cell (3, 5),
                 cave_cell (7, 4));
  cave_workspace_press (workspace, (CaveTool){ CAVE_TOOL_RECTANGLE }, cave_cell (3, 1));
  cave_workspace_drag (workspace, cave_cell (5, 1));
  designer_assert_sketch (workspace, "#.###..|#.#.#..|#.###..|#......|..~~~~~");

  cave_workspace_constrain (workspace, FALSE);
  designer_assert_sketch (workspace, "#.###..|#......|#......|#......|..~~~~~");
  cave_workspace_cancel (workspace);
  designer_assert_sketch (workspace, "#......|#......|#......|#......|..~~~~~");
}

static void
test_the_picker_takes_up_a_tile_or_an_object (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("~L", NULL));
  const CaveTool *tool = cave_workspace_get_tool (workspace);

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PICK, .size = 4 }, cave_cell (1, 1),
                 cave_cell (1, 1));
  g_assert_true (tool->type == CAVE_TOOL_PAINT && tool->tile == CAVE_TILE_RIVER && tool->size == 4);
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PICK }, cave_cell (2, 1), cave_cell (2, 1));
  g_assert_true (tool->type == CAVE_TOOL_PLACE && tool->object == CAVE_OBJECT_DOOR && tool->locked);
  g_assert_false (cave_document_is_modified (cave_workspace_get_document (workspace)));
}

static void
test_a_room_gets_doors_where_it_meets_open_ground (void)
{
  assert_drawn (BLANK, build, cave_cell (2, 1), cave_cell (8, 6),
                ".#.....|.#.....|.D.....|.#.....|.#.....");
  assert_drawn ("#######|..#####|..#####|#######|#####.#", build, cave_cell (3, 1),
                cave_cell (7, 4), "#######|..D...#|..D...#|#####D#|#####.#");
}

static void
test_a_room_in_the_rock_is_dug_out_to (void)
{
  g_autoptr (CaveWorkspace) workspace =
    designer_open (kit_sketch ("S######|#######|#######|#######|#######", NULL));
  const CaveRoom *room;

  designer_drag (workspace, build, cave_cell (4, 2), cave_cell (7, 5));
  designer_assert_sketch (workspace, "S######|.######|.###..#|...D..#|#######");
  room = cave_workspace_get_selection (workspace)->room;
  g_assert_cmpmem (&room->area, sizeof room->area, (&(CaveArea){ 5, 3, 2, 2 }), sizeof room->area);
}

static void
test_from_the_side_a_room_has_doors_at_its_foot (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_side_sketch (BLANK, NULL));

  designer_drag (workspace, build, cave_cell (2, 2), cave_cell (6, 6));
  designer_assert_sketch (workspace, ".......|.#####.|.#...#.|.#...#.|.D...D.");
}

static void
test_stops_are_dragged_and_put_between_others (void)
{
  g_autoptr (CaveWorkspace) workspace =
    designer_open (kit_sketch ("c......|.......|.......", NULL));
  const CaveTool route = { CAVE_TOOL_ROUTE };
  g_autofree char *text = NULL;

  designer_drag (workspace, route, cave_cell (1, 1), cave_cell (1, 1));
  designer_drag (workspace, route, cave_cell (2, 1), cave_cell (2, 1));
  designer_drag (workspace, route, cave_cell (5, 2), cave_cell (6, 1));
  designer_drag (workspace, route, cave_cell (4, 1), cave_cell (4, 3));
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_MOVE }, cave_cell (6, 1), cave_cell (70, 2));

  text = kit_text_of (cave_workspace_get_dungeon (workspace));
  kit_assert_contains (text, "\"x\": 1, \"y\": 1, \"route\": [ [ 2, 1 ], [ 4, 3 ], [ 8, 2 ] ]");
}

static void
test_a_fill_keeps_to_the_selected_area (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch (".....|..#..|.....", NULL));
  CaveTool ice = { CAVE_TOOL_FILL, CAVE_TILE_ICE };

  cave_workspace_select (workspace, (CaveSelection){ .area = { 2, 1, 3, 2 } });
  designer_drag (workspace, ice, cave_cell (2, 2), cave_cell (2, 2));
  designer_assert_sketch (workspace, ".***.|.*#*.|.....");
  g_assert_cmpint (cave_workspace_get_selection (workspace)->area.width, ==, 3);

  designer_drag (workspace, ice, cave_cell (1, 3), cave_cell (1, 3));
  designer_assert_sketch (workspace, ".***.|.*#*.|.....");
  designer_drag (workspace, ice, cave_cell (1, 3), cave_cell (1, 3));
  designer_assert_sketch (workspace, "*****|**#**|*****");
}

static void
assert_no_room_has_a_gap (const CaveFloor *floor)
{
  for (guint i = 0; i < floor->rooms->len; i++)
    {
      const CaveRoom *room = floor->rooms->pdata[i];
      int doors = 0;

      for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
        {
          CaveArea wall =
            cave_area_moved (cave_area_edge (room->area, side), cave_side_step (side));

          CAVE_FOREACH_CELL (cell, wall)
            if (!cave_floor_is_blocked (floor, cell))
              {
                g_assert_nonnull (cave_floor_object_at (floor, cell));
                doors += cave_floor_object_at (floor, cell)->type == CAVE_OBJECT_DOOR;
              }
        }

      g_assert_cmpint (doors, >, 0);
    }
}

static void
test_a_room_dug_out_to_gets_a_door_too (void)
{
  CaveArea corners = { 0, 0, 19, 19 }, first = { 9, 9, 5, 5 };

  CAVE_FOREACH_CELL (corner, corners)
    {
      CaveDungeon *dungeon = kit_sketch ("#", NULL);
      CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
      g_autoptr (CaveWorkspace) workspace = NULL;

      g_free (floor->tiles);
      floor->tiles = cave_grid_new (23, 23, CAVE_TILE_WALL);
      workspace = designer_open (dungeon);
      if (cave_areas_meet ((CaveArea){ corner.x, corner.y, 5, 5 }, cave_area_grown (first, -1)))
        continue;

      designer_drag (workspace, build, cave_area_corner (first), cave_cell (13, 13));
      designer_drag (workspace, build, corner, cave_cell_add (corner, cave_cell (4, 4)));
      g_test_message ("A second room at %d, %d", corner.x, corner.y);
      assert_no_room_has_a_gap (floor);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_brushes_and_erasers_have_sizes);
  KIT_ADD (test_lines_rectangles_and_ellipses);
  KIT_ADD (test_every_ellipse_fills_its_box_and_can_be_walked_round);
  KIT_ADD (test_a_fill_stops_at_other_tiles_and_at_corners);
  KIT_ADD (test_shift_joins_strokes_and_squares_shapes);
  KIT_ADD (test_the_picker_takes_up_a_tile_or_an_object);
  KIT_ADD (test_a_room_gets_doors_where_it_meets_open_ground);
  KIT_ADD (test_a_room_in_the_rock_is_dug_out_to);
  KIT_ADD (test_from_the_side_a_room_has_doors_at_its_foot);
  KIT_ADD (test_stops_are_dragged_and_put_between_others);
  KIT_ADD (test_a_fill_keeps_to_the_selected_area);
  KIT_ADD (test_a_room_dug_out_to_gets_a_door_too);
  return g_test_run ();
}
