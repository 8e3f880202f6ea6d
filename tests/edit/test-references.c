/* Ids and references, and how edits keep them right. */
#include "base/schema/schema-export.h"
#include "base/schema/schema-json.h"
#include "designer.h"
#include "dungeon/parts/ids.h"
#include "dungeon/problems/validate.h"
#include "edit/areas.h"
#include "edit/floors.h"
#include "edit/ids.h"
#include "edit/selection.h"
#include "generate/splice.h"

/* A teleporter has both sorts of reference. */
static CaveObject *
try_wire (const char *members, GError **error)
{
  g_autofree char *all = g_strconcat ("'type': 'teleporter', ", members, NULL);

  return designer_try_object (all, error);
}

static void
add_wire (CaveFloor *floor, int x, const char *members)
{
  CaveObject *teleporter = try_wire (members, NULL);

  teleporter->cell = cave_cell (x, 1);
  g_ptr_array_add (floor->objects, teleporter);
}

#define ROW "S..........E"
#define WIRED "a>b b[a,c,hall] c>a hall"

/* Wires in columns 2, 3 and 8, and a room in 9 and 10. */
static CaveDungeon *
new_wired (void)
{
  CaveDungeon *dungeon = kit_sketch (ROW, NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveRoom *room = cave_room_new (CAVE_ROOM_SHOP, (CaveArea){ 9, 1, 2, 1 });

  add_wire (floor, 2, "'id': 'a', 'to': 'b'");
  add_wire (floor, 3, "'id': 'b', 'when': ['a', 'c', 'hall']");
  add_wire (floor, 8, "'id': 'c', 'to': 'a'");
  room->id = g_strdup ("hall");
  g_ptr_array_add (floor->rooms, room);
  return dungeon;
}

static const CaveArea a_and_b = { 2, 1, 2, 1 };

static void
test_they_are_read_written_and_hashed (void)
{
  g_autoptr (CaveObject) wire = try_wire ("'id': ' Gate ', 'to': 'B', 'when': ['x', 'Y']", NULL);
  g_autoptr (CaveObject) copy = cave_record_copy (wire);
  g_autoptr (CaveObject) other = try_wire ("'id': 'gate', 'to': 'b', 'when': ['xy']", NULL);
  g_autoptr (CaveObject) bare = try_wire ("'when': []", NULL);
  g_autoptr (CaveObject) blank = cave_object_new (CAVE_OBJECT_TELEPORTER, cave_cell (0, 0));
  g_autofree char *text = kit_text_of (copy);

  kit_assert_contains (text, "\"id\": \"gate\", \"to\": \"b\", \"when\": [ \"x\", \"y\" ]");
  g_assert_cmpuint (cave_record_hash (copy), ==, cave_record_hash (wire));
  g_assert_cmpuint (cave_record_hash (other), !=, cave_record_hash (wire));
  g_assert_cmpuint (cave_record_hash (bare), ==, cave_record_hash (blank));
}

static void
test_what_is_no_id_is_refused_with_its_path (void)
{
  static const char *const cases[][2] = {
    { "'id': ' '", "id: expected a name" },
    { "'to': 3", "to: expected text" },
    { "'when': 'a'", "when: expected" },
    { "'when': ['a', '']", "when[1]: expected a name" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_wire (cases[i][0], &error));
      kit_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_too_many_are_refused (void)
{
  g_autoptr (GString) members = g_string_new ("'when': [");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= CAVE_MOST_WIRES; i++)
    g_string_append_printf (members, "'a%d'%c", i, i < CAVE_MOST_WIRES ? ',' : ']');

  g_assert_null (try_wire (members->str, &error));
  kit_assert_contains (error->message, "when: ");
}

static void
test_the_json_schema_describes_them (void)
{
  g_autoptr (GBytes) bytes = cave_schema_export (&cave_object_schema, "Object");
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  kit_assert_contains (text, "\"The id of an object or a room\", \"type\": \"string\"");
  kit_assert_contains (text, "\"maxItems\": 64, \"items\": { \"type\": \"string\"");
}

static void
test_duplicates_and_unknown_references_are_problems (void)
{
  g_autoptr (CaveDungeon) dungeon = new_wired ();
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (GPtrArray) problems = cave_problems_new ();
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  const CaveProblem *duplicate, *unknown;

  cave_validate_floor (floor, 1, catalogue, problems);
  g_assert_cmpuint (problems->len, ==, 0);

  add_wire (floor, 5, "'id': 'hall', 'when': ['a', 'ghost']");
  cave_validate_floor (floor, 1, catalogue, problems);
  g_assert_cmpuint (problems->len, ==, 2);
  duplicate = problems->pdata[0];
  unknown = problems->pdata[1];
  g_assert_cmpstr (duplicate->code, ==, "duplicate-id");
  g_assert_cmpint (duplicate->cell.x, ==, 9);
  g_assert_cmpstr (unknown->code, ==, "unknown-name");
  g_assert_cmpint (unknown->cell.x, ==, 5);
  kit_assert_contains (unknown->message, "“ghost”");
}

static void
test_references_follow_a_renaming (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (new_wired (), NULL);
  CaveFloor *floor = cave_dungeon_floor (cave_document_get_dungeon (document), 1);
  CaveObject *a = cave_floor_object_at (floor, cave_cell (2, 1));
  g_autofree char *too_long = g_strnfill (CAVE_LONGEST_NAME + 1, 'x');

  g_assert_false (cave_edit_set_id (document, floor, a, "Hall", NULL));
  g_assert_false (cave_edit_set_id (document, floor, a, too_long, NULL));
  g_assert_true (cave_edit_set_id (document, floor, a, "A", NULL));
  g_assert_false (cave_document_can_undo (document));

  g_assert_true (cave_edit_set_id (document, floor, a, "Lever", NULL));
  designer_assert_wired (floor, "lever>b b[lever,c,hall] c>lever hall");
  g_assert_true (cave_edit_set_id (document, floor, floor->rooms->pdata[0], "", NULL));
  designer_assert_wired (floor, "lever>b b[lever,c] c>lever");

  cave_document_undo (document);
  cave_document_undo (document);
  designer_assert_wired (floor, WIRED);
  cave_document_redo (document);
  designer_assert_wired (floor, "lever>b b[lever,c,hall] c>lever hall");
}

/* As the editor does, through the clipboard's text. */
static void
take_as_stamp (CaveWorkspace *workspace, CaveArea area, gboolean cuts)
{
  g_autofree char *text = NULL;

  cave_workspace_select (workspace, (CaveSelection){ .area = area });
  text = cave_selection_copy (workspace);
  if (cuts)
    cave_selection_cut (workspace);
  cave_selection_paste (workspace, cave_clip_from_text (text, NULL));
}

static void
stamp_at (CaveWorkspace *workspace, int x)
{
  designer_drag (workspace, *cave_workspace_get_tool (workspace), cave_cell (x, 1),
                 cave_cell (x, 1));
}

static void
test_copies_are_linked_among_themselves (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (new_wired ());
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  take_as_stamp (workspace, a_and_b, FALSE);
  stamp_at (workspace, 5);
  designer_assert_wired (floor, "a>b b[a,c,hall] c>a a-2>b-2 b-2[a-2,c,hall] hall");

  /* This one covers c. */
  cave_selection_turn (workspace, CAVE_FLIP_DOWN);
  stamp_at (workspace, 8);
  designer_assert_wired (floor, "a>b b[a,hall] a-2>b-2 b-2[a-2,hall] a-3>b-3 b-3[a-3,hall] hall");

  cave_workspace_undo (workspace);
  cave_workspace_undo (workspace);
  designer_assert_wired (floor, WIRED);
}

static void
test_a_copy_on_another_floor_refers_to_nothing_there (void)
{
  CaveDungeon *dungeon = new_wired ();
  CaveFloor *second = kit_add_floor (dungeon, ROW);
  g_autoptr (CaveWorkspace) workspace = NULL;

  add_wire (second, 8, "'id': 'c', 'to': 'b'");
  add_wire (second, 9, "'id': 'b'");
  workspace = designer_open (dungeon);
  take_as_stamp (workspace, a_and_b, FALSE);
  cave_workspace_go_to_floor (workspace, 2);
  stamp_at (workspace, 5);
  designer_assert_wired (second, "c>b b a>b-2 b-2[a]");
}

static void
test_what_is_carried_or_turned_keeps_its_links (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (new_wired ());
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  /* It passes over c on the way. */
  cave_workspace_select (workspace, (CaveSelection){ .area = a_and_b });
  cave_workspace_press (workspace, (CaveTool){ CAVE_TOOL_SELECT }, cave_cell (2, 1));
  cave_workspace_drag (workspace, cave_cell (7, 1));
  cave_workspace_drag (workspace, cave_cell (5, 1));
  cave_workspace_release (workspace);
  designer_assert_wired (floor, "c>a a>b b[a,c,hall] hall");

  g_assert_true (cave_selection_turn (workspace, CAVE_FLIP_ACROSS));
  designer_assert_wired (floor, "c>a a>b b[a,c,hall] hall");
  g_assert_cmpstr (cave_floor_object_at (floor, cave_cell (5, 1))->id, ==, "b");
}

static void
test_deleting_and_cropping_leave_none_dangling (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (new_wired ());
  CaveFloor *floor = cave_workspace_get_floor (workspace);

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_ERASE }, cave_cell (2, 1), cave_cell (2, 1));
  designer_assert_wired (floor, "b[c,hall] c hall");
  cave_edit_resize_floor (cave_workspace_get_document (workspace), floor, 6, 3, cave_cell (0, 0));
  designer_assert_wired (floor, "b");

  cave_workspace_undo (workspace);
  cave_workspace_undo (workspace);
  designer_assert_wired (floor, WIRED);
}

static void
test_a_reroll_keeps_the_locked_ids (void)
{
  g_autoptr (CaveDungeon) dungeon = new_wired ();
  CaveFloor *kept = cave_dungeon_floor (dungeon, 1), *fresh = kit_add_floor (dungeon, ROW);

  g_ptr_array_add (kept->locked_areas, cave_patch_new (a_and_b));
  add_wire (fresh, 2, "'id': 'covered'");
  add_wire (fresh, 6, "'id': 'a', 'to': 'covered'");
  add_wire (fresh, 7, "'id': 'c', 'to': 'a'");
  cave_splice (fresh, kept);
  designer_assert_wired (fresh, "a-2 c>a-2 a>b b[a]");
}

/* A lever in column 2 that works a gate, a trap and a page, and to which a teleporter leads. */
#define LEVERED "a b [b,a]{needs,invert,hold,delay} [a]{invert,latch,delay} >a (!a)(b)"

static CaveWorkspace *
open_levered (void)
{
  CaveDungeon *dungeon = kit_sketch (ROW, NULL);

  kit_add_floor (dungeon, ROW);
  designer_add_objects (
    cave_dungeon_floor (dungeon, 1),
    "'type': 'lever', 'id': 'a', 'x': 2|'type': 'plate', 'id': 'b', 'x': 3|"
    "'type': 'gate', 'x': 8, 'when': ['b', 'a'], 'needs': 'any', 'invert': true, 'hold': 2, "
    "'delay': 1|"
    "'type': 'darts', 'x': 9, 'when': ['a'], 'invert': true, 'latch': true, 'delay': 1|"
    "'type': 'teleporter', 'x': 10, 'to': 'a'|"
    "'type': 'speaker', 'x': 11, 'pages': [{'when': ['a'], 'invert': true}, {'when': ['b']}]");
  return designer_open (dungeon);
}

static const CaveArea lever = { 2, 1, 1, 1 };

static void
test_settings_go_with_the_wires_that_they_were_for (void)
{
  g_autoptr (CaveWorkspace) workspace = open_levered ();
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  designer_assert_wired (floor, LEVERED);
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_ERASE }, cave_cell (2, 1), cave_cell (2, 1));
  designer_assert_wired (floor, "b [b]{invert,hold,delay} {delay} ()(b)");
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_ERASE }, cave_cell (3, 1), cave_cell (3, 1));
  designer_assert_wired (floor, "{delay} ()()");

  cave_workspace_undo (workspace);
  cave_workspace_undo (workspace);
  designer_assert_wired (floor, LEVERED);
}

static void
test_pages_follow_a_renaming_a_copy_and_a_resize (void)
{
  g_autoptr (CaveWorkspace) workspace = open_levered ();
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveFloor *floor = cave_workspace_get_floor (workspace);

  cave_edit_set_id (document, floor, cave_floor_find (floor, CAVE_OBJECT_LEVER), "z", NULL);
  cave_edit_clear (document, floor, (CaveArea){ 8, 1, 3, 1 });
  cave_edit_set_cell (document, cave_floor_find (floor, CAVE_OBJECT_SPEAKER), cave_cell (4, 1));
  take_as_stamp (workspace, (CaveArea){ 3, 1, 2, 1 }, FALSE);
  stamp_at (workspace, 7);
  designer_assert_wired (floor, "z b (!z)(b) b-2 (!z)(b-2)");

  cave_edit_resize_floor (document, floor, 11, 3, cave_cell (2, 0));
  designer_assert_wired (floor, "b ()(b) b-2 ()(b-2)");
}

static void
test_what_is_cut_and_pasted_gets_its_links_back (void)
{
  g_autoptr (CaveWorkspace) workspace = open_levered ();
  const CaveFloor *floor = cave_workspace_get_floor (workspace);

  take_as_stamp (workspace, lever, TRUE);
  designer_assert_wired (floor, "b [b]{invert,hold,delay} {delay} ()(b)");
  stamp_at (workspace, 5);
  designer_assert_wired (floor,
                         "b [b,a]{needs,invert,hold,delay} [a]{invert,latch,delay} >a (!a)(b) a");

  /* A second one is a copy, to which nothing listens. */
  stamp_at (workspace, 6);
  designer_assert_wired (
    floor, "b [b,a]{needs,invert,hold,delay} [a]{invert,latch,delay} >a (!a)(b) a a-2");

  for (int i = 0; i < 3; i++)
    cave_workspace_undo (workspace);
  designer_assert_wired (floor, LEVERED);
}

static void
test_a_cut_receiver_keeps_its_wires_only_on_its_own_floor (void)
{
  g_autoptr (CaveWorkspace) workspace = open_levered ();
  const CaveFloor *first = cave_workspace_get_floor (workspace);

  take_as_stamp (workspace, (CaveArea){ 8, 1, 1, 1 }, TRUE);
  stamp_at (workspace, 5);
  designer_assert_wired (first,
                         "a b [a]{invert,latch,delay} >a (!a)(b) [b,a]{needs,invert,hold,delay}");

  cave_workspace_go_to_floor (workspace, 2);
  stamp_at (workspace, 5);
  g_assert_nonnull (cave_floor_find (cave_workspace_get_floor (workspace), CAVE_OBJECT_GATE));
  designer_assert_wired (cave_workspace_get_floor (workspace), "");
}

static void
assert_turned (const char *members, CaveTurn turn, const char *expected)
{
  g_autoptr (CaveObject) object = designer_try_object (members, NULL);
  g_autofree char *text = NULL;

  cave_transform_part (cave_transform_turn (turn, 10, 8), object);
  text = kit_text_of (object);
  kit_assert_contains (text, expected);
}

static void
test_sides_strips_and_routes_turn_with_their_floor (void)
{
  const char *mover = "'type': 'mover', 'x': 1, 'y': 2, 'width': 3, 'route': [[1, 2], [5, 4]]";
  const char *belt = "'type': 'conveyor', 'x': 2, 'y': 3, 'width': 4, 'facing': 'right'";

  assert_turned ("'type': 'door', 'x': 1, 'one_way': 'up'", CAVE_TURN_RIGHT,
                 "\"x\": 7, \"y\": 1, \"one_way\": \"right\" }");
  assert_turned ("'type': 'door', 'x': 1, 'one_way': 'left'", CAVE_FLIP_ACROSS,
                 "\"x\": 8, \"y\": 0, \"one_way\": \"right\" }");
  assert_turned ("'type': 'door', 'x': 1", CAVE_TURN_RIGHT, "\"x\": 7, \"y\": 1 }");

  /* A stop is where its left end goes. */
  assert_turned (mover, CAVE_FLIP_ACROSS,
                 "\"x\": 6, \"y\": 2, \"width\": 3, \"route\": [ [ 6, 2 ], [ 2, 4 ] ]");
  assert_turned (mover, CAVE_TURN_RIGHT,
                 "\"x\": 4, \"y\": 2, \"width\": 3, \"route\": [ [ 4, 2 ], [ 2, 6 ] ]");
  assert_turned (belt, CAVE_FLIP_ACROSS, "\"x\": 4, \"y\": 3, \"width\": 4, \"facing\": \"left\"");
  assert_turned (belt, CAVE_TURN_LEFT, "\"x\": 2, \"y\": 6, \"width\": 4, \"facing\": \"right\"");
}

/* Where the first exit of each floor leads. */
static void
assert_exits (const CaveDungeon *dungeon, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < dungeon->floors->len; i++)
    g_string_append_printf (
      text, "%d", cave_floor_find (dungeon->floors->pdata[i], CAVE_OBJECT_EXIT)->to_floor);

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_exits_follow_the_floors_that_they_lead_to (void)
{
  CaveDungeon *dungeon = kit_sketch (ROW, NULL);
  g_autoptr (CaveWorkspace) workspace = NULL;
  CaveDocument *document;

  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_EXIT)->to_floor = 3;
  kit_add_floor (dungeon, ROW);
  cave_floor_find (kit_add_floor (dungeon, ROW), CAVE_OBJECT_EXIT)->to_floor = 1;
  workspace = designer_open (dungeon);
  document = cave_workspace_get_document (workspace);

  cave_workspace_add_floor (workspace, cave_record_copy (cave_dungeon_floor (dungeon, 1)));
  assert_exits (dungeon, "4401");
  cave_document_move (document, dungeon, "floors", 0, 3);
  assert_exits (dungeon, "3043");
  cave_document_remove (document, dungeon, "floors", cave_dungeon_floor (dungeon, 2));
  assert_exits (dungeon, "232");
  cave_document_remove (document, dungeon, "floors", cave_dungeon_floor (dungeon, 2));
  assert_exits (dungeon, "00");

  for (int i = 0; i < 4; i++)
    cave_workspace_undo (workspace);
  assert_exits (dungeon, "301");
}

static void
test_a_full_floor_of_one_long_id_is_renewed (void)
{
  g_autoptr (CaveFloor) floor = cave_floor_new_room ();
  g_autoptr (GHashTable) index = NULL;
  const CaveObject *last = NULL;

  for (int i = 0; i < CAVE_MOST_OBJECTS; i++)
    {
      CaveObject *torch = cave_floor_add (floor, CAVE_OBJECT_TORCH, cave_cell (1, 1));

      torch->id = g_strnfill (CAVE_LONGEST_NAME, 'x');
      last = torch;
    }

  g_assert_cmpuint (cave_floor_renew_ids (floor, NULL), ==, CAVE_MOST_OBJECTS - 1);
  index = cave_floor_index_ids (floor);
  g_assert_cmpuint (g_hash_table_size (index), ==, CAVE_MOST_OBJECTS);
  g_assert_cmpuint (strlen (last->id), <=, CAVE_LONGEST_NAME);
}

static void
test_a_copy_that_a_full_floor_refuses_leaves_no_reference (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (new_wired (), NULL);
  CaveFloor *floor = cave_dungeon_floor (cave_document_get_dungeon (document), 1);
  g_autoptr (CaveFloor) clip = cave_clip_new (floor, a_and_b);

  while (floor->objects->len < CAVE_MOST_OBJECTS - 1)
    cave_floor_add (floor, CAVE_OBJECT_TORCH, cave_cell (11, 1));

  cave_edit_stamp (document, floor, clip, cave_cell (5, 1), TRUE);
  designer_assert_wired (floor, "a>b b[a,c,hall] c>a a-2 hall");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_they_are_read_written_and_hashed);
  KIT_ADD (test_what_is_no_id_is_refused_with_its_path);
  KIT_ADD (test_the_json_schema_describes_them);
  KIT_ADD (test_duplicates_and_unknown_references_are_problems);
  KIT_ADD (test_references_follow_a_renaming);
  KIT_ADD (test_copies_are_linked_among_themselves);
  KIT_ADD (test_a_copy_on_another_floor_refers_to_nothing_there);
  KIT_ADD (test_what_is_carried_or_turned_keeps_its_links);
  KIT_ADD (test_deleting_and_cropping_leave_none_dangling);
  KIT_ADD (test_a_reroll_keeps_the_locked_ids);
  KIT_ADD (test_too_many_are_refused);
  KIT_ADD (test_settings_go_with_the_wires_that_they_were_for);
  KIT_ADD (test_pages_follow_a_renaming_a_copy_and_a_resize);
  KIT_ADD (test_what_is_cut_and_pasted_gets_its_links_back);
  KIT_ADD (test_a_cut_receiver_keeps_its_wires_only_on_its_own_floor);
  KIT_ADD (test_sides_strips_and_routes_turn_with_their_floor);
  KIT_ADD (test_exits_follow_the_floors_that_they_lead_to);
  KIT_ADD (test_a_full_floor_of_one_long_id_is_renewed);
  KIT_ADD (test_a_copy_that_a_full_floor_refuses_leaves_no_reference);
  return g_test_run ();
}
