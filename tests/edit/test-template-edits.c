#include "designer.h"
#include "edit/definitions.h"
#include "edit/play/played.h"
#include "edit/templates/capture.h"
#include "edit/templates/resize.h"
#include "edit/templates/templates.h"
#include "edit/uses.h"
#include "templates.h"

#define WITH_A_DEN(health)                                                                         \
  "'floors': [{}], 'enemy_kinds': {'toad': {'health': " #health "}}, 'templates': {'den': {"       \
  "'tiles': ['#####', '....#', '#####'], 'objects': [{'type': 'door', 'x': 0, 'y': 1}, "           \
  "{'type': 'enemy', 'kind': 'toad', 'x': 3, 'y': 1}]}}"

static void
assert_sockets (const CaveTemplate *template, const char *expected)
{
  CaveSockets sockets = cave_template_find_sockets (template);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < sockets.count; i++)
    {
      CaveArea area = sockets.at[i].area;

      g_string_append_printf (text, "%d,%d+%d ", area.x, area.y, area.width * area.height);
    }

  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static CaveTemplate *
add_blank (CaveWorkspace *workspace, CaveView view, const char *name)
{
  CaveTemplate *template = cave_template_new_blank (view);

  g_assert_true (
    cave_edit_add_template (cave_workspace_get_document (workspace), template, name, NULL));
  return template;
}

static void
test_a_selection_gets_its_wall_and_its_openings_become_sockets (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.#...#.E|....c.#..|..#...D..", NULL);
  g_autoptr (CaveTemplate) inside =
    cave_template_capture (cave_dungeon_floor (dungeon, 1), (CaveArea){ 4, 1, 3, 3 }, NULL);
  g_autoptr (CaveTemplate) walled =
    cave_template_capture (cave_dungeon_floor (dungeon, 1), (CaveArea){ 3, 0, 5, 5 }, NULL);

  assert_sockets (inside, "4,3+1 0,2+1");
  g_assert_cmpuint (cave_record_hash (inside), ==, cave_record_hash (walled));
  g_assert_cmpstr (inside->tags->at[0], ==, "fight");
}

static void
test_only_wires_within_the_selection_are_kept (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_dungeon (
    "'floors': [{'objects': [{'type': 'lever', 'id': 'near', 'x': 5, 'y': 5}, {'type': 'lever', "
    "'id': 'far', 'x': 15, 'y': 5}, {'type': 'gate', 'when': ['near', 'far'], 'x': 6, 'y': 6}]}]");
  g_autoptr (CaveTemplate) template =
    cave_template_capture (cave_dungeon_floor (dungeon, 1), (CaveArea){ 4, 4, 6, 6 }, NULL);

  g_assert_cmpstrv (cave_floor_find (&template->floor, CAVE_OBJECT_GATE)->when,
                    ((const char *[]){ "near", NULL }));
  assert_sockets (template, "7,3+2 3,7+2 0,3+2 3,0+2");
}

static void
test_a_selection_past_the_limits_is_refused (void)
{
  g_autoptr (CaveFloor) floor = cave_record_new (&cave_floor_schema, 0);
  g_autoptr (GError) error = NULL;

  floor->tiles = cave_grid_new_room (CAVE_LARGEST_TEMPLATE + 1, 5);
  g_assert_null (cave_template_capture (floor, cave_grid_area (floor->tiles), &error));
  g_assert_error (error, CAVE_ERROR, CAVE_ERROR_INVALID);
}

static void
test_new_templates_pass_the_check_at_any_size (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_new_room ());
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveTemplate *room = add_blank (workspace, CAVE_VIEW_TOP_DOWN, "room");
  CaveTemplate *piece = add_blank (workspace, CAVE_VIEW_SIDE, "piece");
  g_autofree char *codes = NULL;

  assert_sockets (piece, "15,7+2 0,7+2");
  cave_edit_resize_template (document, piece, 500, 14, cave_cell (0, 0));
  assert_sockets (piece, "127,7+2 0,7+2");
  cave_edit_resize_template (document, room, 10, 20, cave_cell (1, 1));
  assert_sockets (room, "9,9+2 4,19+2 0,9+2 4,0+2");
  codes = templates_list_codes (cave_workspace_get_dungeon (workspace));
  g_assert_cmpstr (codes, ==, "");

  cave_workspace_undo (workspace);
  assert_sockets (room, "15,5+2 7,11+2 0,5+2 7,0+2");
}

static void
test_a_template_is_painted_and_played_alone_and_undo_goes_back_to_it (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_new_room ());
  CaveTemplate *template = add_blank (workspace, CAVE_VIEW_TOP_DOWN, "room");
  g_autoptr (CaveDungeon) played = NULL;
  CaveCell cell = { 3, 3 };

  cave_workspace_open_template (workspace, template);
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PAINT, CAVE_TILE_LAVA }, cell, cell);
  played = cave_played_dungeon_new (workspace);
  g_assert_cmpint (cave_grid_get (cave_dungeon_floor (played, 1)->tiles,
                                  cave_cell_add (cell, cave_played_offset (workspace))),
                   ==, CAVE_TILE_LAVA);

  cave_workspace_go_to_floor (workspace, 1);
  g_assert_null (cave_workspace_get_template (workspace));
  cave_workspace_undo (workspace);
  g_assert_true (cave_workspace_get_template (workspace) == template);
  g_assert_cmpint (cave_grid_get (template->floor.tiles, cell), ==, CAVE_TILE_OPEN);

  cave_workspace_undo (workspace);
  g_assert_null (cave_workspace_get_template (workspace));
  g_assert_cmpuint (cave_workspace_get_dungeon (workspace)->templates->len, ==, 0);
}

static void
test_nodes_follow_a_renamed_template_unless_they_mean_a_tag (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (templates_flow ("a:den b:fight", "a-b"));
  CaveDocument *document = cave_workspace_get_document (workspace);
  const CaveFlow *flow = cave_workspace_get_flow (workspace);
  CaveTemplate *den = add_blank (workspace, CAVE_VIEW_TOP_DOWN, "den");
  CaveTemplate *fight = add_blank (workspace, CAVE_VIEW_TOP_DOWN, "fight");

  g_assert_false (cave_edit_rename_template (document, den, "Fight", NULL));
  g_assert_true (cave_edit_rename_template (document, fight, "Brawl", NULL));
  g_assert_true (cave_edit_rename_template (document, den, "Lair", NULL));
  g_assert_cmpstr (cave_flow_node (flow, 0)->tag, ==, "lair");
  g_assert_cmpstr (cave_flow_node (flow, 1)->tag, ==, "fight");
  g_assert_true (cave_template_matches (den, "LAI fig"));
  g_assert_false (cave_template_matches (den, "lair rest"));

  cave_workspace_undo (workspace);
  g_assert_cmpstr (cave_flow_node (flow, 0)->tag, ==, "den");
}

static void
test_a_renamed_kind_is_followed_into_templates (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_dungeon (WITH_A_DEN (5)), NULL);
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);
  g_autoptr (GArray) uses = cave_find_uses (dungeon, dungeon->enemy_kinds->pdata[0]);

  g_assert_cmpuint (uses->len, ==, 1);
  g_assert_true (g_array_index (uses, CaveUse, 0).template == dungeon->templates->pdata[0]);
  g_assert_true (cave_edit_rename (document, dungeon->enemy_kinds->pdata[0], "frog", NULL));
  g_assert_cmpstr (cave_floor_find (dungeon->templates->pdata[0], CAVE_OBJECT_ENEMY)->kind, ==,
                   "frog");
}

static void
test_taken_templates_bring_their_definitions_under_new_names (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_dungeon (WITH_A_DEN (5)), NULL);
  g_autoptr (CaveDungeon) other = kit_dungeon (WITH_A_DEN (9));
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);
  guint count;

  g_assert_true (cave_edit_take_templates (document, dungeon, dungeon->templates, &count, NULL));
  g_assert_cmpuint (count, ==, 0);

  g_assert_true (cave_edit_take_templates (document, other, other->templates, &count, NULL));
  g_assert_cmpuint (count, ==, 1);
  g_assert_cmpstr (cave_map_key (dungeon->templates->pdata[1]), ==, "den 2");
  g_assert_cmpstr (cave_floor_find (dungeon->templates->pdata[1], CAVE_OBJECT_ENEMY)->kind, ==,
                   "toad 2");
  g_assert_cmpfloat (((const CaveEnemyKind *) dungeon->enemy_kinds->pdata[1])->health, ==, 9);

  cave_document_undo (document);
  g_assert_cmpuint (dungeon->templates->len, ==, 1);
  g_assert_cmpuint (dungeon->enemy_kinds->len, ==, 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_selection_gets_its_wall_and_its_openings_become_sockets);
  KIT_ADD (test_only_wires_within_the_selection_are_kept);
  KIT_ADD (test_a_selection_past_the_limits_is_refused);
  KIT_ADD (test_new_templates_pass_the_check_at_any_size);
  KIT_ADD (test_a_template_is_painted_and_played_alone_and_undo_goes_back_to_it);
  KIT_ADD (test_nodes_follow_a_renamed_template_unless_they_mean_a_tag);
  KIT_ADD (test_a_renamed_kind_is_followed_into_templates);
  KIT_ADD (test_taken_templates_bring_their_definitions_under_new_names);
  return g_test_run ();
}
