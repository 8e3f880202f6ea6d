/* Wires, and the objects that they join, on their way to Tiled and back. */
#include "designer.h"
#include "render/editor/tileset.h"
#include "tiled/export.h"
#include "tiled/import.h"
#include "tiled/map/load.h"

static CaveDungeon *
import (GBytes *bytes, GPtrArray *warnings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveTiledMap) map = cave_tiled_map_parse (bytes, NULL, &error);
  CaveDungeon *dungeon =
    map != NULL ? cave_tiled_map_to_dungeon (map, NULL, warnings, &error) : NULL;

  g_assert_no_error (error);
  return dungeon;
}

/* Every type, wired to the one before it; and then every new field. */
static CaveDungeon *
new_everything (void)
{
  CaveDungeon *dungeon = kit_with_battle (kit_sketch ("S......E|........", NULL), 5, 2);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  ((CaveRoom *) floor->rooms->pdata[0])->id = g_strdup ("hall");
  g_ptr_array_add (floor->locked_areas, cave_patch_new ((CaveArea){ 1, 1, 2, 2 }));

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    {
      CaveObject *object = cave_floor_add (floor, type, cave_cell (2, 2));

      object->id = g_strdup (cave_object_type_name (type));
      if (cave_record_field (object, "when") != NULL)
        object->when = g_strsplit (cave_object_type_name (type - 1), ",", -1);
    }

  designer_add_objects (
    floor,
    "'type': 'gate', 'when': ['lever', 'hall', 'zone', 'timer', 'relay', 'pit', 'crack', 'exit', "
    "'door', 'sign', 'plate'], 'needs': 3, 'invert': true, 'latch': true, 'hold': 1.5, 'delay': 2|"
    "'type': 'relay', 'when': ['lever', 'nothing, yet'], 'needs': 'any', 'id': '7'|"
    "'type': 'teleporter', 'to': 'hall'|'type': 'teleporter', 'to': '8'|"
    "'type': 'door', 'one_way': 'left'|'type': 'exit', 'to_floor': 1|'type': 'enemy', 'respawn': 3|"
    "'type': 'lever', 'once': true, 'on_for': 2|'type': 'timer', 'every': 3, 'on_for': 0.5|"
    "'type': 'patch', 'x': 2, 'width': 3, 'height': 2, 'tile': 'lava'|"
    "'type': 'mover', 'x': 2, 'width': 3, 'speed': 5, 'route': [[2, 1], [4, 2]]|"
    "'type': 'conveyor', 'width': 2, 'facing': 'left'|'type': 'spring', 'speed': 30|"
    "'type': 'ornament', 'look': 'cheese-shelf', 'width': 3|'type': 'door', 'sign': 'shrine'|"
    "'type': 'ornament', 'look': 'growth', 'theme': 'hive', 'recolour': '#2040c0'|"
    "'type': 'speaker', 'name': 'Old <Brie>', 'portrait': 'cow', 'pages': [{'text': 'Moo & co'},"
    " {'text': 'Well done', 'when': ['7', 'hall'], 'invert': true}]");
  return dungeon;
}

static void
test_every_type_and_wire_comes_back_whole (void)
{
  static const char *const files[][2] = {
    { "wired.tmx", "name=\"when.11\" type=\"object\"" },
    { "wired.tmj", "\"when.11\"" },
  };
  g_autoptr (CaveDungeon) dungeon = new_everything ();
  g_autoptr (GBytes) picture = cave_draw_tileset (dungeon);
  g_autofree char *before = kit_text_of (cave_dungeon_floor (dungeon, 1));

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = kit_path (files[i][0]), *text = NULL, *after = NULL;
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_null_terminated (0, g_free, TRUE);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (CaveDungeon) again = NULL;

      g_assert_true (cave_tiled_export (dungeon, picture, path, NULL));
      text = kit_read (path);
      kit_assert_contains (text, files[i][1]);
      bytes = g_bytes_new_static (text, strlen (text));
      again = import (bytes, warnings);
      after = kit_text_of (cave_dungeon_floor (again, 1));
      g_assert_cmpstr (after, ==, before);
      g_assert_cmpstr (warnings->len > 0 ? warnings->pdata[0] : "", ==, "");
    }
}

#define OBJECT(number, type, properties)                                                           \
  "{'id': " #number ", 'type': '" type "', 'properties': [" properties "]}"
#define TEXT(name, value) "{'name': '" name "', 'type': 'string', 'value': '" value "'}"
#define POINTER(name, number) "{'name': '" name "', 'type': 'object', 'value': " #number "}"

/* `warning` is a part of the only one, or NULL for none. */
static void
assert_imports (const char *const *objects, const char *wired, const char *warning)
{
  g_autofree char *list = g_strjoinv (", ", (GStrv) objects);
  g_autofree char *text =
    g_strdup_printf ("{'width': 3, 'height': 3, 'tilewidth': 8, 'tileheight': 8,"
                     " 'properties': [{'name': 'dungeon.version', 'type': 'int', 'value': 2}],"
                     " 'layers': [{'type': 'objectgroup', 'objects': [%s]}]}",
                     list);
  g_autoptr (GBytes) bytes = kit_json (text);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CaveDungeon) dungeon = import (bytes, warnings);

  designer_assert_wired (cave_dungeon_floor (dungeon, 1), wired);
  g_assert_cmpuint (warnings->len, ==, warning != NULL ? 1 : 0);
  if (warning != NULL)
    kit_assert_contains (warnings->pdata[0], warning);
}

static void
test_what_is_pointed_at_in_tiled_gets_an_id (void)
{
  static const char *const objects[] = {
    OBJECT (1, "gate", POINTER ("when.10", 4) "," POINTER ("when.2", 9) "," POINTER ("when", 0)),
    OBJECT (2, "teleporter", POINTER ("to", 9) "," TEXT ("when", "Lever-4, b")),
    OBJECT (3, "plate", TEXT ("id", "lever-4")),
    OBJECT (4, "lever", ""),
    OBJECT (9, "room", ""),
    NULL,
  };

  assert_imports (objects, "[room-9,lever-5] >room-9[lever-4,b] lever-4 lever-5 room-9", NULL);
}

static void
test_objects_copied_in_tiled_get_ids_of_their_own (void)
{
  static const char *const objects[] = {
    OBJECT (1, "lever", TEXT ("id", "A")),
    OBJECT (2, "gate", POINTER ("when", 1)),
    OBJECT (3, "lever", TEXT ("id", "A")),
    OBJECT (4, "gate", POINTER ("when", 3)),
    NULL,
  };

  assert_imports (objects, "a [a] a-2 [a-2]", "“id”");
}

static void
test_a_pointer_to_nothing_is_left_out (void)
{
  static const char *const objects[] = {
    OBJECT (1, "gate", POINTER ("when", 77) "," POINTER ("when.2", 2)),
    OBJECT (2, "lever", ""),
    NULL,
  };

  assert_imports (objects, "[lever-2] lever-2", "“when” refers to object 77");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_type_and_wire_comes_back_whole);
  KIT_ADD (test_what_is_pointed_at_in_tiled_gets_an_id);
  KIT_ADD (test_objects_copied_in_tiled_get_ids_of_their_own);
  KIT_ADD (test_a_pointer_to_nothing_is_left_out);
  return g_test_run ();
}
