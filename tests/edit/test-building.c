#include "designer.h"

/* Rooms whose walls span these boxes, on a floor of that tile inside a wall. */
static CaveWorkspace *
build (int width, int height, CaveTile ground, const CaveArea *boxes, int count)
{
  CaveDungeon *dungeon = kit_sketch ("#", NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveWorkspace *workspace;

  g_free (floor->tiles);
  floor->tiles = cave_grid_new_room (width, height);
  cave_grid_fill (floor->tiles, (CaveArea){ 1, 1, width - 2, height - 2 }, ground);
  workspace = designer_open (dungeon);
  for (const CaveArea *box = boxes; box < boxes + count; box++)
    designer_drag (workspace, (CaveTool){ CAVE_TOOL_BUILD }, cave_area_corner (*box),
                   cave_cell (box->x + box->width - 1, box->y + box->height - 1));

  return workspace;
}

static void
assert_built_in_rock (CaveArea second, const char *expected)
{
  g_autoptr (CaveWorkspace) workspace =
    build (15, 11, CAVE_TILE_WALL, (CaveArea[]){ { 0, 0, 5, 7 }, second }, 2);

  designer_assert_sketch (workspace, expected);
}

static void
test_a_wall_near_a_neighbours_becomes_that_one (void)
{
  /* From deep in the first room to a wall's width away from it. */
  for (int x = 2; x <= 5; x++)
    assert_built_in_rock ((CaveArea){ x, 2, 10 - x, 7 },
                          "...##########|...##########|...#....#####|...D....#####|...#....#####|"
                          "####....#####|####....#####|#############|#############");
}

static void
test_a_corridor_is_straight_and_keeps_to_the_middle (void)
{
  assert_built_in_rock ((CaveArea){ 6, 0, 5, 7 },
                        "...###...####|...###...####|...D.D...####|...###...####|...###...####|"
                        "#############|#############|#############|#############");
  assert_built_in_rock ((CaveArea){ 9, 2, 5, 7 },
                        "...##########|...##########|...######...#|...D....D...#|...######...#|"
                        "#########...#|#########...#|#############|#############");
}

static void
test_a_corridor_bends_rather_than_meet_a_corner (void)
{
  assert_built_in_rock ((CaveArea){ 7, 4, 5, 5 },
                        "...##########|...##########|...D.....####|...#####D####|...####...###|"
                        "#######...###|#######...###|#############|#############");
}

static void
test_a_corridor_runs_on_into_the_bend_of_another (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch (
    "#########|#########|#########|#########|#########|.....####|####.####|####.####", NULL));

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_BUILD }, cave_cell (2, 0), cave_cell (8, 3));
  designer_assert_sketch (
    workspace, "##.....##|##.....##|####D####|####.####|####.####|.....####|####.####|####.####");
}

static void
test_in_a_hall_each_stretch_has_one_door (void)
{
  g_autoptr (CaveWorkspace) workspace =
    build (15, 11, CAVE_TILE_OPEN, (CaveArea[]){ { 1, 1, 4, 6 }, { 5, 2, 6, 7 } }, 2);

  designer_assert_sketch (workspace,
                          "...#.........|...###D###...|...#.....#...|...D.....#...|...#.....D...|"
                          "#D##.....#...|...#.....#...|...###D###...|.............");
}

static void
test_a_room_that_is_built_over_grows (void)
{
  g_autoptr (CaveWorkspace) workspace =
    build (13, 9, CAVE_TILE_OPEN, (CaveArea[]){ { 0, 0, 4, 4 }, { 0, 0, 7, 5 } }, 2);

  designer_assert_sketch (workspace, ".....#.....|.....D.....|.....#.....|##D###.....|"
                                     "...........|...........|...........");
  g_assert_cmpuint (cave_workspace_get_floor (workspace)->rooms->len, ==, 1);
}

/* However a second room is dragged, the two share no inside and are joined. */
static void
test_no_room_eats_into_another (void)
{
  CaveArea corners = { 0, 0, 18, 19 }, first = { 8, 8, 7, 7 };

  CAVE_FOREACH_CELL (corner, corners)
    {
      g_autoptr (CaveWorkspace) workspace =
        build (25, 25, CAVE_TILE_WALL, (CaveArea[]){ first, { corner.x, corner.y, 7, 6 } }, 2);
      const CaveFloor *floor = cave_workspace_get_floor (workspace);
      CaveArea old = cave_area_grown (first, -1);
      CaveArea second = cave_workspace_get_selection (workspace)->room->area;

      g_test_message ("A second room at %d, %d", corner.x, corner.y);
      if (cave_area_holds (old, second) || cave_area_holds (second, old))
        continue;

      CAVE_FOREACH_CELL (cell, old)
        g_assert_false (cave_floor_is_blocked (floor, cell));
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_DOOR), >=, 1);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_DOOR), <=, 2);
    }
}

static void
test_nothing_is_walled_in (void)
{
  g_autoptr (CaveWorkspace) workspace =
    designer_open (kit_sketch (".......|.......|S.....E|.......", NULL));

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_BUILD }, cave_cell (3, 0), cave_cell (8, 3));
  g_assert_true (
    cave_cell_equal (cave_floor_find (cave_workspace_get_floor (workspace), CAVE_OBJECT_EXIT)->cell,
                     cave_cell (7, 2)));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_wall_near_a_neighbours_becomes_that_one);
  KIT_ADD (test_a_corridor_is_straight_and_keeps_to_the_middle);
  KIT_ADD (test_a_corridor_bends_rather_than_meet_a_corner);
  KIT_ADD (test_a_corridor_runs_on_into_the_bend_of_another);
  KIT_ADD (test_in_a_hall_each_stretch_has_one_door);
  KIT_ADD (test_a_room_that_is_built_over_grows);
  KIT_ADD (test_no_room_eats_into_another);
  KIT_ADD (test_nothing_is_walled_in);
  return g_test_run ();
}
