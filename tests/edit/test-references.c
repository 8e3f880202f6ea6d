/* Ids and references, through a type of object that only this test has. */
#include <json-glib/json-glib.h>

#include "base/schema/schema-export.h"
#include "base/schema/schema-json.h"
#include "designer.h"
#include "dungeon/objects/object-private.h"
#include "dungeon/parts/ids.h"
#include "dungeon/problems/validate.h"
#include "edit/areas.h"
#include "edit/floors.h"
#include "edit/ids.h"
#include "edit/selection.h"
#include "generate/splice.h"
#include "tiled/import.h"
#include "tiled/map/sources.h"
#include "tiled/write/fields.h"

typedef struct
{
  CaveObject object;
  char *to;
  GStrv when;
  int one_way;
  CaveRoute *track;
} CaveWire;

static const CaveField wire_fields[] = {
  TYPE,
  PLACE,
  { CAVE_FIELD (CaveWire, to, "to", REFERENCE) },
  { CAVE_FIELD (CaveWire, when, "when", REFERENCES), .max = 4 },
  { CAVE_FIELD (CaveWire, one_way, "one_way", CHOICE), .choices = cave_side_names, .fallback = -1 },
  { CAVE_FIELD (CaveWire, track, "track", CUSTOM), .codec = &cave_route_codec },
};

static const CaveSchema wire_schema = { CAVE_SCHEMA (CaveWire, wire_fields), CAVE_LAYOUT_LINE,
                                        .family = &cave_object_schema };

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveWire, cave_record_free)

static CaveWire *
try_wire (const char *members, GError **error)
{
  g_autofree char *text = g_strdup_printf ("{'type': 'torch', %s}", members);
  g_autoptr (GBytes) bytes = kit_json (text);
  g_auto (CaveReader) reader = cave_reader_new (NULL, error);

  return cave_record_read (&reader, &wire_schema,
                           cave_reader_open (&reader, bytes, CAVE_DOCUMENT_LIMITS));
}

static CaveWire *
add_wire (CaveFloor *floor, int x, const char *members)
{
  CaveWire *wire = try_wire (members, NULL);

  wire->object.cell = cave_cell (x, 1);
  g_ptr_array_add (floor->objects, wire);
  return wire;
}

/* Each wire and room, as id>to[when]. */
static char *
describe (const CaveFloor *floor)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    {
      const CaveWire *wire = cave_floor_part (floor, i);
      gboolean is_wire = cave_record_is (wire, &wire_schema);
      g_autofree char *when = is_wire && wire->when != NULL ? g_strjoinv (",", wire->when) : NULL;

      if (cave_part_id (wire) != NULL)
        g_string_append_printf (text, " %s", cave_part_id (wire));
      if (is_wire && wire->to != NULL)
        g_string_append_printf (text, ">%s", wire->to);
      if (when != NULL)
        g_string_append_printf (text, "[%s]", when);
    }

  return g_strchug (g_string_free (text, FALSE));
}

#define assert_wired(floor, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *wiring = describe (floor);                                                    \
    g_assert_cmpstr (wiring, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END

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
  g_autoptr (CaveWire) wire = try_wire ("'id': ' Gate ', 'to': 'B', 'when': ['x', 'Y']", NULL);
  g_autoptr (CaveWire) copy = cave_record_copy (wire);
  g_autoptr (CaveWire) other = try_wire ("'id': 'gate', 'to': 'b', 'when': ['xy']", NULL);
  g_autoptr (CaveWire) bare = try_wire ("'when': []", NULL);
  g_autoptr (CaveObject) torch = cave_object_new (CAVE_OBJECT_TORCH, cave_cell (0, 0));
  g_autofree char *text = kit_text_of (copy);

  kit_assert_contains (text, "\"id\": \"gate\", \"to\": \"b\", \"when\": [ \"x\", \"y\" ]");
  g_assert_cmpuint (cave_record_hash (copy), ==, cave_record_hash (wire));
  g_assert_cmpuint (cave_record_hash (other), !=, cave_record_hash (wire));
  g_assert_cmpuint (cave_record_hash (bare), ==, cave_record_hash (torch));
}

static void
test_what_is_no_id_is_refused_with_its_path (void)
{
  static const char *const cases[][2] = {
    { "'id': ' '", "id: expected a name" },
    { "'to': 3", "to: expected text" },
    { "'when': 'a'", "when: expected" },
    { "'when': ['a', '']", "when[1]: expected a name" },
    { "'when': ['a', 'b', 'c', 'd', 'e']", "when: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_wire (cases[i][0], &error));
      kit_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_the_json_schema_describes_them (void)
{
  g_autoptr (GBytes) bytes = cave_schema_export (&wire_schema, "Wire");
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  kit_assert_contains (text, "\"to\": { \"type\": \"string\"");
  kit_assert_contains (text, "\"maxItems\": 4, \"items\": { \"type\": \"string\"");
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
  assert_wired (floor, "lever>b b[lever,c,hall] c>lever hall");
  g_assert_true (cave_edit_set_id (document, floor, floor->rooms->pdata[0], "", NULL));
  assert_wired (floor, "lever>b b[lever,c] c>lever");

  cave_document_undo (document);
  cave_document_undo (document);
  assert_wired (floor, WIRED);
  cave_document_redo (document);
  assert_wired (floor, "lever>b b[lever,c,hall] c>lever hall");
}

/* As the editor does, but for the clipboard's text, from which no wire could be read. */
static void
copy_as_stamp (CaveWorkspace *workspace, CaveArea area)
{
  cave_workspace_select (workspace, (CaveSelection){ .area = area });
  g_free (cave_selection_copy (workspace));
  cave_selection_paste (
    workspace, cave_dungeon_new_with (cave_clip_new (cave_workspace_get_floor (workspace), area)));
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

  copy_as_stamp (workspace, a_and_b);
  stamp_at (workspace, 5);
  assert_wired (floor, "a>b b[a,c,hall] c>a a-2>b-2 b-2[a-2,c,hall] hall");

  /* This one covers c. */
  cave_selection_turn (workspace, CAVE_FLIP_DOWN);
  stamp_at (workspace, 8);
  assert_wired (floor, "a>b b[a,hall] a-2>b-2 b-2[a-2,hall] a-3>b-3 b-3[a-3,hall] hall");

  cave_workspace_undo (workspace);
  cave_workspace_undo (workspace);
  assert_wired (floor, WIRED);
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
  copy_as_stamp (workspace, a_and_b);
  cave_workspace_go_to_floor (workspace, 2);
  stamp_at (workspace, 5);
  assert_wired (second, "c>b b a>b-2 b-2[a]");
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
  assert_wired (floor, "c>a a>b b[a,c,hall] hall");

  g_assert_true (cave_selection_turn (workspace, CAVE_FLIP_ACROSS));
  assert_wired (floor, "c>a a>b b[a,c,hall] hall");
  g_assert_cmpstr (cave_floor_object_at (floor, cave_cell (5, 1))->id, ==, "b");
}

static void
test_deleting_and_cropping_leave_none_dangling (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (new_wired ());
  CaveFloor *floor = cave_workspace_get_floor (workspace);

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_ERASE }, cave_cell (2, 1), cave_cell (2, 1));
  assert_wired (floor, "b[c,hall] c hall");
  cave_edit_resize_floor (cave_workspace_get_document (workspace), floor, 6, 3, cave_cell (0, 0));
  assert_wired (floor, "b");

  cave_workspace_undo (workspace);
  cave_workspace_undo (workspace);
  assert_wired (floor, WIRED);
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
  assert_wired (fresh, "a-2 c>a-2 a>b b[a]");
}

static void
test_a_transform_finds_sides_and_routes_by_their_fields (void)
{
  g_autoptr (CaveWire) wire = try_wire ("'x': 1, 'one_way': 'up', 'track': [[0, 0], [3, 1]]", NULL);
  g_autoptr (CaveWire) unset = try_wire ("'x': 1", NULL);
  CaveTransform turn = cave_transform_turn (CAVE_TURN_RIGHT, 4, 2);
  g_autofree char *text = NULL;

  cave_transform_part (turn, wire);
  cave_transform_part (turn, unset);
  text = kit_text_of (wire);
  kit_assert_contains (
    text, "\"x\": 1, \"y\": 1, \"one_way\": \"right\", \"track\": [ [ 1, 0 ], [ 0, 3 ] ]");
  g_assert_cmpint (unset->one_way, ==, -1);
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
  assert_wired (floor, "a>b b[a,c,hall] c>a a-2 hall");
}

static GBytes *
write_properties (const CaveWire *wire, gboolean is_xml)
{
  static const char *const none[] = { NULL };
  CaveTiledWriter writer = cave_tiled_writer_new (is_xml);

  cave_tiled_begin (&writer, "map");
  cave_tiled_begin_list (&writer, "properties");
  cave_tiled_put_fields (&writer, wire, (CaveTiledFields){ .left_out = none });
  cave_tiled_end_list (&writer, "properties");
  cave_tiled_end (&writer, "map");
  return cave_tiled_writer_finish (&writer);
}

static void
test_tiled_carries_them_as_properties (void)
{
  g_autoptr (CaveWire) wire = try_wire ("'id': '7', 'to': 'b', 'when': ['x', 'y']", NULL);

  for (gboolean is_xml = FALSE; is_xml <= TRUE; is_xml++)
    {
      CaveTiledCost spent = { 0 };
      g_autoptr (GBytes) bytes = write_properties (wire, is_xml);
      g_autoptr (CaveNode) root = cave_tiled_parse (bytes, &spent, NULL);
      g_autoptr (GStringChunk) names = g_string_chunk_new (64);
      g_autoptr (CaveNotes) notes = cave_notes_new ();
      g_auto (CaveReader) reader = cave_reader_new (NULL, NULL);
      g_autoptr (JsonObject) members = json_object_new ();
      g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), members);
      g_autoptr (GArray) properties = NULL;
      g_autoptr (CaveWire) again = NULL;

      g_assert_true (cave_tiled_read_properties (&reader, root, names, notes, &properties));
      g_assert_true (
        cave_tiled_apply_properties (&reader, properties, &wire_schema, members, &spent, notes));
      /* A route is a polygon, which only a whole map has. */
      json_object_remove_member (members, "track");
      again = cave_record_read (&reader, &wire_schema, node);
      g_assert_cmpuint (cave_record_hash (again), ==, cave_record_hash (wire));
    }
}

static void
test_objects_copied_in_tiled_get_ids_of_their_own (void)
{
#define GATE "{'type': 'door', 'properties': [{'name': 'id', 'type': 'string', 'value': 'Gate'}]}"
  g_autoptr (GBytes) bytes =
    kit_json ("{'width': 3, 'height': 3, 'tilewidth': 8, 'tileheight': 8,"
              " 'properties': [{'name': 'dungeon.version', 'type': 'int', 'value': 2}],"
              " 'layers': [{'type': 'objectgroup', 'objects': [" GATE ", " GATE "]}]}");
  g_autoptr (CaveTiledMap) map = cave_tiled_map_parse (bytes, NULL, NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CaveDungeon) dungeon = cave_tiled_map_to_dungeon (map, NULL, warnings, NULL);

  assert_wired (cave_dungeon_floor (dungeon, 1), "gate gate-2");
  g_assert_cmpuint (warnings->len, ==, 1);
  kit_assert_contains (warnings->pdata[0], "“id”");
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
  KIT_ADD (test_a_transform_finds_sides_and_routes_by_their_fields);
  KIT_ADD (test_a_full_floor_of_one_long_id_is_renewed);
  KIT_ADD (test_a_copy_that_a_full_floor_refuses_leaves_no_reference);
  KIT_ADD (test_tiled_carries_them_as_properties);
  KIT_ADD (test_objects_copied_in_tiled_get_ids_of_their_own);
  return g_test_run ();
}
