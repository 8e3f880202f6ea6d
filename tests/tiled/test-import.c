#include <gio/gio.h>
#include <sys/stat.h>
#include <zstd.h>

#include "dungeon/tile-sheet.h"
#include "kit.h"
#include "tiled/import.h"

/* Tiles 1 to 4 are a wall, lava, a chest of 7 coins and grass; 5 and up have no class. */
#define TILESET                                                                                    \
  "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' margin='1' spacing='2'>"          \
  "<image source='t.png' width='54'/><tile id='0' type='Wall'/><tile id='1' class='lava'/>"        \
  "<tile id='2' type='chest'><properties><property name='coins' type='int' value='7'/>"            \
  "</properties></tile><tile id='3' type='Grass'/></tileset>"
#define SIZE "width='3' height='2' tilewidth='16' tileheight='16'"
#define MAP(layers) "<map " SIZE ">" TILESET layers "</map>"
#define INFINITE(layers) "<map infinite='1' " SIZE ">" TILESET layers "</map>"
#define LAYER(csv) "<layer><data encoding='csv'>" csv "</data></layer>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define PROPERTY(attributes) "<properties><property " attributes "/></properties>"
#define NAMED(name, csv) "<layer name='" name "'><data encoding='csv'>" csv "</data></layer>"
/* Another game's, in which no class says what the walls are. */
#define FOREIGN(tiles, layers)                                                                     \
  "<map " SIZE "><tileset firstgid='1' name='t' tilewidth='16' tileheight='16'>" tiles             \
  "</tileset>" layers "</map>"
#define SHAPED(id, object) "<tile id='" id "'><objectgroup>" object "</objectgroup></tile>"
#define JSON(members) "{'width': 3, 'height': 2, 'tilewidth': 16, 'tileheight': 16, " members "}"

static CaveTiledMap *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = kit_json (text);
  g_autofree char *folder = kit_path (".");

  return cave_tiled_map_parse (bytes, folder, error);
}

/* As "rows|of tiles; type x,y; …". */
static char *
describe (const CaveDungeon *dungeon)
{
  const CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  const char *const *types = cave_schema_field (&cave_object_schema, "type")->choices;
  GString *text = g_string_new (NULL);

  CAVE_FOREACH_CELL (cell, cave_grid_area (floor->tiles))
    g_string_append_printf (text, "%s%c", cell.x == 0 && cell.y > 0 ? "|" : "",
                            CAVE_TILE_SYMBOLS[cave_grid_get (floor->tiles, cell)]);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      g_string_append_printf (text, "; %s %d,%d",
                              object->kind != NULL ? object->kind : types[object->type],
                              object->cell.x, object->cell.y);
      if (object->coins > 0)
        g_string_append_printf (text, " $%d", object->coins);
      for (int j = 0; object->route != NULL && j < object->route->count; j++)
        g_string_append_printf (text, " >%d,%d", object->route->stops[j].x,
                                object->route->stops[j].y);
    }

  return g_string_free (text, FALSE);
}

/* The description, or else the error. */
static char *
import (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveTiledMap) map = parse (text, &error);
  g_autoptr (CaveDungeon) dungeon =
    map != NULL ? cave_tiled_map_to_dungeon (map, NULL, NULL, &error) : NULL;

  return dungeon != NULL ? describe (dungeon) : g_strconcat ("refused: ", error->message, NULL);
}

static void
assert_imports (const char *text, const char *expected)
{
  g_autofree char *found = import (text);

  g_assert_cmpstr (found, ==, expected);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autofree char *found = import (text);

  kit_assert_contains (found, "refused: ");
  g_assert_true (g_utf8_validate (found, -1, NULL));
  kit_assert_contains (found, cause);
}

/* `rules` are names and meanings in turn, with spaces between them. */
static void
assert_maps (const char *text, const char *rules, const char *expected)
{
  g_autoptr (CaveTiledMap) map = parse (text, NULL);
  g_autofree CaveTiledLegend *legend = cave_tiled_legend_new (map);
  g_auto (GStrv) words = g_strsplit (rules, " ", -1);
  g_autoptr (CaveDungeon) dungeon = NULL;
  g_autofree char *found = NULL;

  for (char **word = words; *word != NULL; word += 2)
    g_assert_true (
      cave_tiled_legend_add_rule (legend, map, word[0], cave_tiled_find_meaning (word[1])));

  dungeon = cave_tiled_map_to_dungeon (map, legend, NULL, NULL);
  found = describe (dungeon);
  g_assert_cmpstr (found, ==, expected);
}

static void
assert_warns_once (const char *text, const char *cause)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveTiledMap) map = parse (text, &error);
  g_autoptr (CaveDungeon) dungeon =
    map != NULL ? cave_tiled_map_to_dungeon (map, NULL, warnings, &error) : NULL;

  g_assert_no_error (error);
  g_assert_nonnull (dungeon);
  g_assert_cmpuint (warnings->len, ==, 1);
  kit_assert_contains (warnings->pdata[0], cause);
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = kit_path (name);
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "'", '"');

  g_assert_true (g_file_set_contents (path, quoted, -1, NULL));
}

static char *
repeat (const char *before, const char *part, guint count, const char *after)
{
  GString *text = g_string_new (before);

  for (guint i = 0; i < count; i++)
    g_string_append (text, part);

  return g_string_free (g_string_append (text, after), FALSE);
}

/* A map whose layer is `count` tiles: a flipped wall, lava, and then nothing. */
static char *
pack (const char *compression, gsize count)
{
  g_autofree guint32 *gids = g_new0 (guint32, count);
  gsize size = count * sizeof *gids, taken;
  g_autofree char *base64 = NULL;
  guint8 packed[8192];

  gids[0] = GUINT32_TO_LE (0xF0000001);
  gids[1] = GUINT32_TO_LE (2);

  if (g_str_equal (compression, "zstd"))
    size = ZSTD_compress (packed, sizeof packed, gids, size, 1);
  else if (*compression != '\0')
    {
      g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (
        *compression == 'g' ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);

      g_converter_convert (G_CONVERTER (zlib), gids, size, packed, sizeof packed,
                           G_CONVERTER_INPUT_AT_END, &taken, &size, NULL);
    }

  base64 = g_base64_encode (*compression != '\0' ? packed : (const guint8 *) gids, size);
  return g_strdup_printf (
    MAP ("<layer><data encoding='base64' compression='%s'>\n %s\n</data></layer>"), compression,
    base64);
}

static void
test_every_coding_gives_the_same_tiles (void)
{
  static const char *const compressions[] = { "", "zlib", "gzip", "zstd" };

  assert_imports (MAP (LAYER ("\r\n2147483649,2,0,\r\n0,0,0\r\n")), "#!.|...");
  assert_imports (MAP ("<layer><data><tile gid='1'/> <!-- <tile/> <tile/> --><tile "
                       "gid='2'></tile><tile/><tile/><tile/><tile gid='0' /></data></layer>"),
                  "#!.|...");
  assert_imports (
    MAP ("<layer><data><tile gid='1'/><tile gid='2'/><tile/><tile/><tile/><tile/></data></layer>"),
    "#!.|...");

  for (guint i = 0; i < G_N_ELEMENTS (compressions); i++)
    {
      g_autofree char *exact = pack (compressions[i], 6);
      g_autofree char *too_short = pack (compressions[i], 5);
      g_autofree char *too_long = pack (compressions[i], 200000);

      assert_imports (exact, "#!.|...");
      assert_refused (too_short, "not the 6 tiles");
      assert_refused (too_long, "not the 6 tiles");
    }
}

static void
test_a_later_layer_covers_only_with_a_meaning (void)
{
  assert_imports (MAP (LAYER ("1,1,1,1,1,0") LAYER ("2,0,4,5,3,0")), "!##|##.; chest 1,1 $7");
  assert_imports (
    MAP ("<group offsetx='16'><group offsety='16'>" LAYER ("1,2,1,1,1,1") "</group></group>"),
    "...|.#!");
  assert_imports (MAP (OBJECTS ("<object type='wall' x='15' y='-40' width='99' height='57'/>")),
                  ".##|...");
}

static void
test_pieces_are_listed_and_can_be_given_meanings (void)
{
  g_autoptr (CaveTiledMap) map =
    parse (MAP (LAYER ("1,5,5,5,4,4") OBJECTS ("<object type='Orc'/>")), NULL);
  const GPtrArray *pieces = cave_tiled_map_get_pieces (map);
  const CaveTiledLayer *layer = cave_tiled_map_get_layers (map)->pdata[0];
  const CaveTiledPiece *first = layer->pieces->pdata[0];
  g_autofree CaveTiledLegend *legend = cave_tiled_legend_new (map);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CaveDungeon) dungeon = NULL;
  g_autofree char *found = NULL;

  g_assert_cmpuint (pieces->len, ==, 4);
  g_assert_cmpstr (first->id, ==, "t:4");
  g_assert_cmpint (first->count, ==, 3);
  g_assert_null (first->meaning);
  g_assert_true (g_str_has_suffix (first->picture->path, "/t.png"));
  g_assert_true (cave_area_equal (first->picture->area, (CaveArea){ 19, 19, 16, 16 }));

  cave_tiled_legend_add_rule (legend, map, "t:4", cave_tiled_find_meaning ("ice"));
  cave_tiled_legend_add_rule (legend, map, "t:0", cave_tiled_find_meaning ("nothing"));
  cave_tiled_legend_add_rule (legend, map, "Orc", cave_tiled_find_meaning ("gunner"));
  dungeon = cave_tiled_map_to_dungeon (map, legend, warnings, NULL);
  found = describe (dungeon);
  g_assert_cmpstr (found, ==, ".**|*..; gunner 0,0");
  g_assert_cmpuint (warnings->len, ==, 1);
  kit_assert_contains (warnings->pdata[0], "open ground: t:3 (Grass)");
}

static void
test_each_meaning_names_itself (void)
{
  for (const char *const *name = cave_tiled_list_meanings (); *name != NULL; name++)
    {
      g_assert_true (cave_tiled_find_meaning (*name) == *name);
      g_assert_cmpstr (cave_tiled_meaning_title (*name), !=, "");
      g_assert_false (g_strv_contains (name + 1, *name));
    }
}

static void
test_objects_stand_under_their_middles (void)
{
  assert_imports (
    MAP (OBJECTS ("<object type=' Start' x='16' y='16'><point/></object>"
                  "<object name='exit' x='32' width='16' height='16'/>"
                  "<object gid='2147483651' x='0' y='16'/>"
                  "<object gid='3' x='16' y='0' width='16' height='16' rotation='90'/>"
                  "<object type='torch' x='-20'/>")),
    "...|...; spawn 1,1; exit 2,0; chest 0,0 $7; chest 1,0 $7");
  assert_imports (JSON ("'tilesets': [{'firstgid': 9, 'objectalignment': 'topright', 'tiles': "
                        "[{'id': 0, 'class': 'key'}]}],"
                        "'layers': [{'type': 'objectgroup', 'objects': [{'gid': 9, 'type': '', "
                        "'x': 32, 'y': 16, 'width': 16, 'height': 16}]}]"),
                  "...|...; pickup 1,1");
}

static void
test_an_infinite_map_is_cut_to_what_it_holds (void)
{
  assert_imports (
    INFINITE (
      "<layer><data encoding='csv'><chunk x='-4' y='-2' width='2' height='2'>0,0,0,1</chunk>"
      "<chunk x='0' y='0' width='2' height='1'>2,0</chunk></data></layer>" LAYER ("")
        OBJECTS ("<object type='runner' x='-40' y='20'>" PROPERTY (
          "name='route' type='object' value='2'") "</object>"
                                                  "<object id='2' x='-40' y='-8'><polyline "
                                                  "points='0,0 32,16'/></object>"
                                                  "<object type='note' x='99999'/>")),
    "#...|...!|....; runner 0,2 >0,0 >2,1");
  assert_refused (
    INFINITE ("<layer><data encoding='csv'><chunk x='-99999999' width='1' height='1'>1</chunk>"
              "<chunk x='99999999' width='1' height='1'>1</chunk></data></layer>"),
    "over the limit of 1024 × 1024");
}

static void
test_a_json_map_takes_xml_tilesets_and_templates (void)
{
  write_file ("t.tsx", TILESET);
  write_file ("a.tx", "<template><tileset firstgid='5' source='t.tsx'/><object gid='7'>" PROPERTY (
                        "name='coins' value='8'") "</object></template>");
  write_file ("b.tj", "{'type': 'template', 'object': {'type': 'exit'}}");
  assert_imports (
    JSON (
      "'tilesets': [{'firstgid': 1, 'source': 't.tsx'}], 'layers': [{'data': [1, 0, 0, 0, 0, '2']},"
      "{'type': 'objectgroup', 'objects': [{'template': 'a.tx', 'y': 32}, {'template': 'b.tj', "
      "'x': 16},"
      "{'template': './a.tx', 'x': 16, 'y': 32, 'properties': [{'name': 'Coins', 'value': 9}]}]}]"),
    "#..|..!; chest 0,1 $8; exit 1,0; chest 1,1 $9");
}

static void
test_a_tileset_that_cannot_be_read_is_named (void)
{
  g_autofree char *pipe = kit_path ("pipe.tsx");
  g_autoptr (GBytes) bytes = kit_json (JSON ("'tilesets': [{'firstgid': 1, 'source': 'bad.tsx'}]"));
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (mkfifo (pipe, 0600), ==, 0);
  write_file ("bad.tsx", "<tileset>\n <tile id='x'/></tileset>");
  assert_refused (MAP ("<tileset firstgid='9' source='gone.tsx'/>"), "gone.tsx”, which is missing");
  assert_refused (MAP ("<tileset firstgid='9' source='pipe.tsx'/>"), "pipe.tsx”, which is missing");
  assert_refused (MAP ("<tileset firstgid='9' source='bad.tsx'/>"),
                  "bad.tsx: line 2, column 2: id: ");

  g_assert_null (cave_tiled_map_parse (bytes, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_errors_give_the_place_and_the_cause (void)
{
  static const char *const cases[][2] = {
    { "<map orientation='isometric'/>", "this map is isometric" },
    { "<map orientation='hexagonal'/>", "this map is hexagonal" },
    { "<tileset/>", "expected “map”, but found “tileset”" },
    { "<!-- -->", "expected XML" },
    { "<map>\r\n<!-- é --><layer></map>", "line 2, column 18: " },
    { "<map>\n\xff</map>", "line 2, column 1: this is not UTF-8" },
    { "<map width='1' width='2'/>", "“width” is given twice" },
    { "<map/><map/>", "column 7: expected nothing more" },
    { "<map width='1025' height='1'/>", "over the limit of 1024 × 1024" },
    { MAP ("\n\n  " LAYER ("1,1,x,1,1,1")), "line 3, column 3: data[2]: " },
    { JSON ("'layers': [{'data': [0, 0, 0, 0, 0, -1]}]"), "$.layers[0].data[5]: " },
    { JSON ("'layers': [{'data': [0, 0, 0, 0, 0, 1]}]"), "tile 1 is in none of the tilesets" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);

  assert_refused ("<map wi€dth='1'/>", "line 1");
}

static void
test_the_properties_of_another_game_are_warnings (void)
{
  static const char *const cases[][2] = {
    { MAP (OBJECTS ("\n<object gid='3' y='16'>" PROPERTY ("name='coins' value='-1'") "</object>")),
      "line 2, column 1: coins: expected a whole number" },
    { MAP (OBJECTS (
        "<object type='enemy'>" PROPERTY ("name='route' type='object' value='5'") "</object>")),
      "object 5, is not a polygon" },
    { MAP (PROPERTY ("name='spawning' value='{'")), "spawning: line 1, column 2: " },
    { JSON ("' Properties ': [{'name': 'depth', 'value': 0}]"), "$.properties.depth: " },
    { MAP (OBJECTS ("<object type='Door'>" PROPERTY (
        "name='locked' value='red'") "</object>"
                                     "<object type='Door'>" PROPERTY (
                                       "name='Locked' value='blue'") "</object>")),
      "“red”. The property is left out (and 1 more like it)" },
    { MAP (OBJECTS ("<object type='exit'>" PROPERTY (
        "name='to' value='a'") "</object>"
                               "<object type='key'>" PROPERTY ("name='to' value='b'")
                                 PROPERTY ("name='hue' value='b'") "</object>")),
      "2 unknown properties are kept, but not used: to, hue" },
    { MAP (OBJECTS ("<object type='enemy'>" PROPERTY ("name='route' value='north'") "</object>")),
      "route: " },
    { MAP (OBJECTS (
        "<object type='enemy'>" PROPERTY ("name='route' type='bool' value='true'") "</object>")),
      "route: " },
    { MAP (PROPERTY ("name='title' type='tile' value='0,0'")), "unknown type “tile”" },
    { MAP (PROPERTY ("name='title' value='a'") PROPERTY ("name='title' value='b'")),
      "given twice" },
    { MAP (PROPERTY ("name='view' value='side'") PROPERTY ("name='gravity' value='-9.8'")),
      "left out" },
    { MAP (PROPERTY ("name='rooms' value='4'")), "rooms: expected a list" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_warns_once (cases[i][0], cases[i][1]);
}

static void
test_walls_come_from_collision (void)
{
  assert_imports (
    FOREIGN (
      "<tile id='0'>" PROPERTY (
        "name='Collides' type='bool' value='true'") "</tile>"
                                                    "<tile id='1'>" PROPERTY (
                                                      "name='solid' value='false'") "</tile>"
                                                                                    "<tile "
                                                                                    "id='2'"
                                                                                    ">" PROPERTY (
                                                                                      "name='"
                                                                                      "collision' "
                                                                                      "value='1'") "</tile>"
                                                                                                   "<tile id='3' type='lava'>" PROPERTY (
                                                                                                     "name='solid' value='true'") "</tile>",
      LAYER ("1,2,3,4,5,0")),
    "#.#|!..");
  assert_imports (
    FOREIGN (SHAPED ("0", "<object y='8' width='16' height='8'/>")
               SHAPED ("1", "<object width='16' height='4'/>")
                 SHAPED ("2", "<object><polygon points='0,16 16,0 16,16'/></object>")
                   SHAPED ("3", "<object x='7' y='7' width='20' height='20'><ellipse/></object>")
                     SHAPED ("4", "<object x='16' width='16' height='16' rotation='90'/>"),
             LAYER ("1,2,3,4,5,0")),
    "#.#|.#.");
  assert_imports (FOREIGN ("", "<group name='WALLS'>" LAYER ("1,0,0,0,0,0") "</group>" NAMED (
                                 "Collisions", "0,1,0,0,0,0") NAMED ("ground", "1,1,1,1,1,1")),
                  "##.|...");
  assert_imports (FOREIGN ("", "<objectgroup name='collision'><object><polygon points='0,0 40,0 "
                               "0,40'/></object></objectgroup>" OBJECTS (
                                 "<object><polygon points='0,0 99,0 0,99'/></object>")),
                  "##.|#..");
  assert_imports (FOREIGN ("", "<objectgroup name='solid'><object width='16' height='16'/><object "
                               "y='20'><polyline points='17,0 99,0'/></object></objectgroup>"),
                  "#..|.##");
}

static void
test_walls_that_are_named_are_the_only_ones (void)
{
  assert_imports (MAP (NAMED ("walls", "1,5,0,0,0,0")), "#..|...");
  assert_maps (FOREIGN ("", NAMED ("walls", "1,2,3,0,0,0")), "t:0 wall", "#..|...");
  assert_maps (FOREIGN ("", NAMED ("walls", "1,2,3,0,0,0")), "t:0 ice", "*##|...");
}

static void
test_rules_name_layers_properties_and_objects (void)
{
  const char *map =
    FOREIGN ("<tile id='1'>" PROPERTY ("name='Wet' value='true'") "</tile>",
             NAMED ("Ground", "1,1,2,0,0,0") NAMED ("Roof", "0,0,0,1,0,0")
               OBJECTS ("<object name='Gold' gid='3' y='32'/><object gid='3' x='16' "
                        "y='32'/><object type='Orc' x='32'/><object type='exit' name='Orc'/>"));

  assert_maps (map, "LAYER:ground ice property:WET river", "**~|...; exit 0,0");
  assert_maps (map, "T:0 lava gold key", "!!.|!..; pickup 0,1; exit 0,0");
  assert_maps (map, "Orc gunner", "...|...; gunner 2,0; exit 0,0");
}

static void
test_a_map_from_before_tiled_1_2_is_read (void)
{
  g_autoptr (GString) wide = g_string_new ("'0': {'solid': true}");
  g_autofree char *text = NULL;

  for (int id = 3; id < 1000; id++)
    g_string_append_printf (wide, ", '%d': {'solid': 'true'}", id);

  text = g_strdup_printf (
    JSON ("'tilesets': [{'firstgid': 1, 'tileproperties': {%s}, 'tiles': {'1': {'type': 'lava'}, "
          "'2': {'objectgroup': {'objects': [{'width': 16, 'height': 16}]}}}}],"
          "'layers': [{'data': [1, 2, 3, 1000, 1001, 0]}, {'type': 'objectgroup', 'properties': "
          "null, 'objects': [{'type': 'chest', 'properties': {'coins': '4'}}]}]"),
    wide->str);
  assert_imports (text, "#!#|#..; chest 0,0 $4");
}

static void
test_a_tileset_offsets_its_objects (void)
{
  assert_imports (
    FOREIGN ("<tileoffset x='16' y='-16'/><tile id='0' type='torch'/>",
             OBJECTS ("<object gid='1' y='32'/><object gid='1' y='64' width='16' height='32'/>")),
    "...|...; torch 1,0; torch 1,1");
}

static void
test_a_map_is_known_by_its_content (void)
{
  static const struct
  {
    const char *name, *text;
    gboolean is_map;
  } cases[] = {
    { "a.json", JSON ("'layers': []"), TRUE },
    { "b.json", "{'height': 1, 'layers': [{'format': 1", TRUE },
    { "c", "<?xml version='1.0'?><map/>", TRUE },
    { "d.tmj", "{'layers': [], /* ' */ 'Format': 'cave-aged-dungeon'}", FALSE },
    { "e.json", "<<<<<<< HEAD", FALSE },
    { "f.json", "{'a': {'layers': []}}", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = kit_path (cases[i].name);

      write_file (cases[i].name, cases[i].text);
      g_assert_cmpint (cave_is_map_file (path), ==, cases[i].is_map);
    }
}

static void
test_work_is_bounded (void)
{
  static const struct
  {
    const char *before, *part;
    guint count;
    const char *after, *cause;
  } cases[] = {
    { "<map>", "<group>", 1000, "", "32 levels of nesting" },
    { "<map>", "<a/>", 500001, "</map>", "1000000 elements and keys" },
    { "{'a': [", "{},", 1000001, "]}", "1000000 elements and keys" },
    { "<map width='1024' height='1024' tilewidth='1' tileheight='1'><objectgroup>",
      "<object type='ice' width='1024' height='1024'/>", 17, "</objectgroup></map>",
      "tiles in all" },
    { "<map " SIZE "><objectgroup>", "<object type='room'/>", 257, "</objectgroup></map>",
      "256 for “rooms”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
        repeat (cases[i].before, cases[i].part, cases[i].count, cases[i].after);

      assert_refused (text, cases[i].cause);
    }
}

static void
test_new_types_of_object_move_no_exported_tile (void)
{
  int columns = cave_sheet_columns (14, 9);

  g_assert_cmpint (columns, ==, 17);
  g_assert_true (
    cave_cell_equal (cave_sheet_place_object (columns, CAVE_OBJECT_TINT), cave_cell (16, 1)));
  g_assert_true (cave_cell_equal (cave_sheet_place_object (columns, 17), cave_cell (0, 4)));
  g_assert_true (cave_cell_equal (cave_sheet_place_object (columns, 35), cave_cell (1, 5)));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_coding_gives_the_same_tiles);
  KIT_ADD (test_a_later_layer_covers_only_with_a_meaning);
  KIT_ADD (test_pieces_are_listed_and_can_be_given_meanings);
  KIT_ADD (test_each_meaning_names_itself);
  KIT_ADD (test_objects_stand_under_their_middles);
  KIT_ADD (test_an_infinite_map_is_cut_to_what_it_holds);
  KIT_ADD (test_a_json_map_takes_xml_tilesets_and_templates);
  KIT_ADD (test_a_tileset_that_cannot_be_read_is_named);
  KIT_ADD (test_errors_give_the_place_and_the_cause);
  KIT_ADD (test_the_properties_of_another_game_are_warnings);
  KIT_ADD (test_walls_come_from_collision);
  KIT_ADD (test_walls_that_are_named_are_the_only_ones);
  KIT_ADD (test_rules_name_layers_properties_and_objects);
  KIT_ADD (test_a_map_from_before_tiled_1_2_is_read);
  KIT_ADD (test_a_tileset_offsets_its_objects);
  KIT_ADD (test_a_map_is_known_by_its_content);
  KIT_ADD (test_work_is_bounded);
  KIT_ADD (test_new_types_of_object_move_no_exported_tile);
  return g_test_run ();
}
