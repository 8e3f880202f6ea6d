#include "designer.h"
#include "edit/floors.h"
#include "edit/selection.h"

static const CaveTool selector = { CAVE_TOOL_SELECT };

static void
select_area (CaveWorkspace *workspace, CaveArea area)
{
  cave_workspace_select (workspace, (CaveSelection){ .area = area });
}

static void
paste (CaveWorkspace *workspace, const char *text, CaveCell middle)
{
  cave_selection_paste (workspace, cave_clip_from_text (text, NULL));
  designer_drag (workspace, *cave_workspace_get_tool (workspace), middle, middle);
}

static void
assert_holds (CaveWorkspace *workspace, const char *part)
{
  g_autofree char *text = kit_text_of (cave_workspace_get_dungeon (workspace));

  kit_assert_contains (text, part);
}

static void
test_a_selection_is_carried_without_a_trace_on_the_way (void)
{
  g_autoptr (CaveWorkspace) workspace =
    designer_open (kit_sketch (".......|.S~.c..|.#C....|......!", NULL));

  designer_drag (workspace, selector, cave_cell (2, 2), cave_cell (3, 3));
  cave_workspace_press (workspace, selector, cave_cell (2, 2));
  cave_workspace_drag (workspace, cave_cell (4, 2));
  cave_workspace_drag (workspace, cave_cell (6, 1));
  cave_workspace_release (workspace);
  designer_assert_sketch (workspace, ".....S~|....c#C|.......|......!");
  g_assert_cmpint (cave_selection_area (workspace).x, ==, 6);

  cave_workspace_undo (workspace);
  designer_assert_sketch (workspace, ".......|.S~.c..|.#C....|......!");
  g_assert_false (cave_document_can_undo (cave_workspace_get_document (workspace)));
}

static void
test_what_is_cut_from_rock_leaves_rock (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("#c.#S|#..##", NULL));

  select_area (workspace, (CaveArea){ 2, 1, 2, 2 });
  cave_selection_cut (workspace);
  designer_assert_sketch (workspace, "####S|#####");
}

static void
test_flips_and_turns_take_everything_along (void)
{
  static const struct
  {
    CaveTurn turn;
    const char *sketch, *darts, *room, *route;
  } cases[] = {
    { CAVE_FLIP_ACROSS, "...|c~>|...", "\"left\"",
      "\"x\": 1, \"y\": 2, \"width\": 2, \"height\": 1", "[ [ 2, 2 ] ]" },
    { CAVE_FLIP_DOWN, "...|>~c|...", "\"right\"", "\"x\": 2, \"y\": 2, \"width\": 2, \"height\": 1",
      "[ [ 2, 2 ] ]" },
    { CAVE_TURN_RIGHT, ".>.|.~.|.c.", "\"down\"", "\"x\": 2, \"y\": 2, \"width\": 1, \"height\": 2",
      "[ [ 2, 2 ] ]" },
    { CAVE_TURN_LEFT, ".c.|.~.|.>.", "\"up\"", "\"x\": 2, \"y\": 1, \"width\": 1, \"height\": 2",
      "[ [ 2, 2 ] ]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("...|>~c|...", NULL));
      CaveFloor *floor = cave_workspace_get_floor (workspace);

      cave_floor_find (floor, CAVE_OBJECT_DARTS)->facing = CAVE_SIDE_RIGHT;
      cave_floor_find (floor, CAVE_OBJECT_ENEMY)->route = cave_route_new (&(CaveCell){ 2, 2 }, 1);
      g_ptr_array_add (floor->rooms, cave_room_new (CAVE_ROOM_SHOP, (CaveArea){ 2, 2, 2, 1 }));
      select_area (workspace, (CaveArea){ 1, 2, 3, 1 });
      cave_selection_turn (workspace, cases[i].turn);

      designer_assert_sketch (workspace, cases[i].sketch);
      assert_holds (workspace, cases[i].darts);
      assert_holds (workspace, cases[i].room);
      assert_holds (workspace, cases[i].route);
    }
}

static void
test_four_turns_give_back_all_that_they_covered (void)
{
  g_autoptr (CaveWorkspace) workspace =
    designer_open (kit_sketch ("......|..cc..|.~!c^.|.C..*.|......|..CC..", NULL));

  select_area (workspace, (CaveArea){ 2, 3, 4, 3 });
  for (int i = 0; i < 4; i++)
    g_assert_true (cave_selection_turn (workspace, CAVE_TURN_RIGHT));

  designer_assert_sketch (workspace, "......|..cc..|.~!c^.|.C..*.|......|..CC..");
  cave_workspace_undo (workspace);
  g_assert_false (cave_document_can_undo (cave_workspace_get_document (workspace)));
}

static void
test_a_turn_never_cuts_the_selection_short (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("S~.E", NULL));

  select_area (workspace, (CaveArea){ 1, 1, 4, 1 });
  g_assert_false (cave_selection_turn (workspace, CAVE_TURN_RIGHT));
  select_area (workspace, (CaveArea){ 0, 0, 6, 3 });
  g_assert_true (cave_selection_turn (workspace, CAVE_TURN_RIGHT));
  designer_assert_sketch (workspace, "S|~|.|E");
  g_assert_true (cave_selection_turn (workspace, CAVE_TURN_RIGHT));
  designer_assert_sketch (workspace, "E.~S");
}

static void
test_a_paste_into_another_dungeon_brings_the_names_that_it_needs (void)
{
  g_autoptr (CaveWorkspace) from = designer_open (kit_sketch (
    "Sx~", KIT_X ("gunner", ", 'loot': 'a'") ", 'loot_tables': {'a': {'entries': [{'table': "
                                             "'b'}]}, 'b': {'fair': true}, 'unused': {}}"));
  g_autoptr (CaveWorkspace) to = designer_open (kit_sketch ("S....", "'loot_tables': {'b': {}}"));
  const CaveDungeon *dungeon = cave_workspace_get_dungeon (to);
  g_autofree char *text = NULL;

  cave_floor_find (cave_workspace_get_floor (from), CAVE_OBJECT_ENEMY)->route =
    cave_route_new ((CaveCell[]){ { 0, 0 }, { 3, 1 } }, 2);
  select_area (from, (CaveArea){ 1, 1, 3, 1 });
  text = cave_selection_copy (from);
  paste (to, text, cave_cell (4, 1));

  designer_assert_sketch (to, "S..c~");
  assert_holds (to, "\"route\": [ [ 2, 0 ], [ 5, 1 ] ]");
  g_assert_cmpuint (dungeon->enemy_kinds->len, ==, 1);
  g_assert_cmpuint (dungeon->loot_tables->len, ==, 2);
  g_assert_false (((const CaveLootTable *) dungeon->loot_tables->pdata[0])->fair);

  cave_workspace_undo (to);
  g_assert_false (cave_document_is_modified (cave_workspace_get_document (to)));
}

static void
test_other_text_is_no_clip (void)
{
  g_autoptr (CaveDungeon) generated = cave_dungeon_new_with (cave_floor_new_from ("cave"));
  g_autofree char *text = kit_text_of (generated);

  g_assert_null (cave_clip_from_text ("", NULL));
  g_assert_null (cave_clip_from_text ("cheese", NULL));
  g_assert_null (cave_clip_from_text (text, NULL));
}

static void
test_a_resize_keeps_its_anchor (void)
{
  g_autoptr (CaveWorkspace) workspace =
    designer_open (kit_with_battle (kit_sketch ("S.c", NULL), 2, 2));
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  CaveOffcut cut;

  cave_floor_find (floor, CAVE_OBJECT_ENEMY)->route =
    cave_route_new ((CaveCell[]){ { 1, 1 }, { 2, 1 } }, 2);
  for (int width = 6; width <= 7; width++)
    cave_edit_resize_floor (document, floor, width, 4, cave_cell (1, 2));
  designer_assert_sketch (workspace, "#####|#S.c#");

  cut = cave_edit_resize_floor (document, floor, 4, 4, cave_cell (2, 0));
  g_assert_cmpmem (&cut, sizeof cut, (&(CaveOffcut){ .objects = 1, .stops = 1 }), sizeof cut);
  designer_assert_sketch (workspace, "##|c#");
  g_assert_null (cave_floor_find (floor, CAVE_OBJECT_SPAWN));
  assert_holds (workspace, "\"route\": [ [ 0, 2 ] ]");
  assert_holds (workspace, "\"x\": 0, \"y\": 2, \"width\": 2");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_selection_is_carried_without_a_trace_on_the_way);
  KIT_ADD (test_what_is_cut_from_rock_leaves_rock);
  KIT_ADD (test_flips_and_turns_take_everything_along);
  KIT_ADD (test_four_turns_give_back_all_that_they_covered);
  KIT_ADD (test_a_turn_never_cuts_the_selection_short);
  KIT_ADD (test_a_paste_into_another_dungeon_brings_the_names_that_it_needs);
  KIT_ADD (test_other_text_is_no_clip);
  KIT_ADD (test_a_resize_keeps_its_anchor);
  return g_test_run ();
}
