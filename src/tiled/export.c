#include "tiled/export.h"

#include "base/files/file.h"
#include "dungeon/dungeon.h"
#include "dungeon/parts/part.h"
#include "dungeon/tile-sheet.h"
#include "tiled/import.h"
#include "tiled/vocabulary/meanings.h"
#include "tiled/vocabulary/properties.h"
#include "tiled/write/fields.h"

/* Where a PNG gives its width. */
#define PNG_WIDTH_OFFSET 16
#define N_LAYERS 4

typedef struct
{
  CaveTiledWriter writer;
  const CaveFloor *floor;
  int side, columns;
  GPtrArray *samples; /* By a tile's own number: the object that it stands for, or NULL. */
  int n_layers, n_objects, n_routes;
  GHashTable *numbers; /* As CaveTiledFields has them. */
} Exporter;

/* The keys that Tiled has attributes for, and that need no property. */
static const char *const native_keys[] = { "type", "x", "y", "width", "height", NULL };

static int
number_of (const Exporter *self, CaveCell place)
{
  return place.y * self->columns + place.x;
}

static CaveObject *
add_sample (Exporter *self, CaveCell place, CaveObjectType type)
{
  return self->samples->pdata[number_of (self, place)] = cave_object_new (type, cave_cell (0, 0));
}

static void
add_named_samples (Exporter *self, int row, CaveObjectType type, const GPtrArray *definitions)
{
  for (guint i = 0; i < definitions->len; i++)
    cave_object_set_name (add_sample (self, cave_cell ((int) i, row), type),
                          cave_map_key (definitions->pdata[i]));
}

static void
make_samples (Exporter *self, const CaveDungeon *dungeon)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  const GPtrArray *kinds = catalogue->enemy_kinds, *items = catalogue->items;

  self->columns = cave_sheet_columns (kinds->len, items->len);
  g_ptr_array_set_size (self->samples, cave_sheet_rows (self->columns) * self->columns);

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    add_sample (self, cave_sheet_place_object (self->columns, (int) type), type);

  add_named_samples (self, CAVE_SHEET_KINDS, CAVE_OBJECT_ENEMY, kinds);
  add_named_samples (self, CAVE_SHEET_ITEMS, CAVE_OBJECT_PICKUP, items);
}

/* The tile of its kind or its item, or else of its type. */
static int
find_sample (const Exporter *self, const CaveObject *object)
{
  for (int id = CAVE_SHEET_KINDS * self->columns; id < CAVE_SHEET_MORE_OBJECTS * self->columns;
       id++)
    {
      const CaveObject *sample = self->samples->pdata[id];

      if (sample != NULL && sample->type == object->type &&
          cave_object_get_name (sample) == cave_object_get_name (object))
        return id;
    }

  return number_of (self, cave_sheet_place_object (self->columns, (int) object->type));
}

static const char *
class_of_sample (const Exporter *self, int id)
{
  const CaveObject *sample = self->samples->pdata[id];
  const char *name = cave_object_get_name (sample);
  const CaveMeaning *meaning =
    id >= CAVE_SHEET_KINDS * self->columns ? cave_meaning_find (name) : NULL;

  /* A dungeon's own kind has no class, and may be called "wall". */
  return meaning != NULL && meaning->key != NULL && meaning->type == sample->type
           ? name
           : cave_object_type_name (sample->type);
}

static void
put_properties (Exporter *self, gconstpointer record, CaveTiledFields how)
{
  how.left_out = native_keys;
  how.numbers = self->numbers;
  cave_tiled_begin_list (&self->writer, "properties");
  cave_tiled_put_fields (&self->writer, record, how);
  cave_tiled_end_list (&self->writer, "properties");
}

static void
put_tileset (Exporter *self, const char *image)
{
  CaveTiledWriter *writer = &self->writer;

  cave_tiled_begin (writer, "tileset");
  cave_tiled_put_number (writer, "firstgid", 1);
  cave_tiled_put_text (writer, "name", "cave-aged");
  cave_tiled_put_number (writer, "tilewidth", self->side);
  cave_tiled_put_number (writer, "tileheight", self->side);
  cave_tiled_put_number (writer, "tilecount", self->samples->len);
  cave_tiled_put_number (writer, "columns", self->columns);
  cave_tiled_put_image (writer, image, self->columns * self->side,
                        cave_sheet_rows (self->columns) * self->side);
  cave_tiled_begin_list (writer, "tiles");

  for (int id = 0; id < (int) self->samples->len; id++)
    if (id < CAVE_N_TILES || self->samples->pdata[id] != NULL)
      {
        cave_tiled_begin (writer, "tile");
        cave_tiled_put_number (writer, "id", id);
        cave_tiled_put_text (writer, "type",
                             id < CAVE_N_TILES ? cave_tile_names[id] : class_of_sample (self, id));
        if (id >= CAVE_N_TILES)
          put_properties (self, self->samples->pdata[id], (CaveTiledFields){ 0 });
        cave_tiled_end (writer, "tile");
      }

  cave_tiled_end_list (writer, "tiles");
  cave_tiled_end (writer, "tileset");
}

static void
begin_layer (Exporter *self, const char *element, const char *name)
{
  cave_tiled_begin (&self->writer, element);
  cave_tiled_put_number (&self->writer, "id", ++self->n_layers);
  cave_tiled_put_text (&self->writer, "name", name);
  cave_tiled_put_number (&self->writer, "opacity", 1);

  if (!self->writer.is_xml)
    cave_tiled_put_flag (&self->writer, "visible", TRUE);
}

static void
begin_objects (Exporter *self, const char *name, const char *colour)
{
  begin_layer (self, "objectgroup", name);
  cave_tiled_put_text (&self->writer, "color", colour);
  cave_tiled_begin_list (&self->writer, "objects");
}

static void
end_objects (Exporter *self)
{
  cave_tiled_end_list (&self->writer, "objects");
  cave_tiled_end (&self->writer, "objectgroup");
}

/* `place` is in tiles, and `class_name` may be NULL. */
static void
begin_object (Exporter *self, const char *class_name, CaveVec place, int width, int height)
{
  CaveTiledWriter *writer = &self->writer;

  cave_tiled_begin (writer, "object");
  cave_tiled_put_number (writer, "id", ++self->n_objects);
  if (class_name != NULL)
    cave_tiled_put_text (writer, "type", class_name);
  cave_tiled_put_number (writer, "x", place.x * self->side);
  cave_tiled_put_number (writer, "y", place.y * self->side);
  cave_tiled_put_number (writer, "width", width * self->side);
  cave_tiled_put_number (writer, "height", height * self->side);

  if (!writer->is_xml)
    cave_tiled_put_flag (writer, "visible", TRUE);
}

static void
put_rectangle (Exporter *self, const char *class_name, CaveArea area, gconstpointer record)
{
  begin_object (self, class_name, cave_vec (area.x, area.y), area.width, area.height);
  put_properties (self, record, (CaveTiledFields){ 0 });
  cave_tiled_end (&self->writer, "object");
}

static gboolean
has_route (const CaveObject *object)
{
  return object->route != NULL && object->route->count > 0;
}

static void
put_route (Exporter *self, const CaveRoute *route)
{
  begin_object (self, CAVE_TILED_ROUTE, cave_cell_centre (route->stops[0]), 0, 0);
  cave_tiled_put_polygon (&self->writer, route, self->side);
  cave_tiled_end (&self->writer, "object");
}

static void
put_object (Exporter *self, const CaveObject *object)
{
  int id = find_sample (self, object);

  /* The routes went first, in the same order, so their ids count up from 1. */
  CaveTiledFields how = { .route = has_route (object) ? ++self->n_routes : 0 };

  if (cave_object_is (object, CAVE_TRAIT_AREA))
    begin_object (self, cave_object_type_name (object->type),
                  cave_vec (object->cell.x, object->cell.y), object->width,
                  cave_object_area (object).height);
  else
    {
      begin_object (self, NULL, cave_vec (object->cell.x, object->cell.y + 1), 1, 1);
      cave_tiled_put_number (&self->writer, "gid", id + 1);
      how.inherited = self->samples->pdata[id];
    }

  put_properties (self, object, how);
  cave_tiled_end (&self->writer, "object");
}

static void
put_layers (Exporter *self)
{
  const CaveFloor *floor = self->floor;
  CaveObject *const *objects = (CaveObject *const *) floor->objects->pdata;

  begin_layer (self, "layer", "tiles");
  cave_tiled_put_number (&self->writer, "width", floor->tiles->width);
  cave_tiled_put_number (&self->writer, "height", floor->tiles->height);
  cave_tiled_put_tiles (&self->writer, floor->tiles);
  cave_tiled_end (&self->writer, "layer");

  begin_objects (self, "routes", "#ff7b63");
  for (guint i = 0; i < floor->objects->len; i++)
    if (has_route (objects[i]))
      put_route (self, objects[i]->route);
  end_objects (self);

  begin_objects (self, "rooms", "#62a0ea");
  for (guint i = 0; i < floor->rooms->len; i++)
    put_rectangle (self, CAVE_TILED_ROOM, ((const CaveRoom *) floor->rooms->pdata[i])->area,
                   floor->rooms->pdata[i]);
  for (guint i = 0; i < floor->locked_areas->len; i++)
    put_rectangle (self, CAVE_TILED_LOCKED_AREA,
                   ((const CavePatch *) floor->locked_areas->pdata[i])->area,
                   floor->locked_areas->pdata[i]);
  end_objects (self);

  begin_objects (self, "objects", "#f8e45c");
  for (guint i = 0; i < floor->objects->len; i++)
    put_object (self, objects[i]);
  end_objects (self);
}

static void
put_settings (Exporter *self, const CaveDungeon *dungeon)
{
  static const char *const of_floor[] = { "generator", "tiles",        "rooms",
                                          "objects",   "locked_areas", NULL };
  static const char *const of_dungeon[] = { "format", "floors", NULL };

  cave_tiled_begin_list (&self->writer, "properties");
  cave_tiled_put_fields (&self->writer, dungeon,
                         (CaveTiledFields){ CAVE_TILED_DUNGEON_PREFIX, of_dungeon });
  cave_tiled_put_fields (&self->writer, self->floor, (CaveTiledFields){ NULL, of_floor });
  cave_tiled_end_list (&self->writer, "properties");
}

static int
count_ids (const CaveFloor *floor)
{
  guint count = floor->objects->len + floor->rooms->len + floor->locked_areas->len;

  for (guint i = 0; i < floor->objects->len; i++)
    count += has_route (floor->objects->pdata[i]) ? 1 : 0;

  return (int) count;
}

/* The objects are written last, after the rooms and then the locked areas. */
static GHashTable *
number_ids (const CaveFloor *floor)
{
  GHashTable *numbers = g_hash_table_new (g_str_hash, g_str_equal);
  int n_objects = (int) floor->objects->len, first_object = count_ids (floor) - n_objects + 1;
  int first_room = first_object - (int) (floor->locked_areas->len + floor->rooms->len);

  /* Backwards, so that the first with an id keeps it. */
  for (int i = (int) cave_floor_count_parts (floor) - 1; i >= 0; i--)
    {
      const char *id = cave_part_id (cave_floor_part (floor, (guint) i));

      if (id != NULL)
        g_hash_table_insert (
          numbers, (gpointer) id,
          GINT_TO_POINTER (i < n_objects ? first_object + i : first_room + i - n_objects));
    }

  return numbers;
}

static void
put_map (Exporter *self, const CaveDungeon *dungeon, const char *image)
{
  CaveTiledWriter *writer = &self->writer;

  cave_tiled_begin (writer, "map");
  cave_tiled_put_text (writer, "version", "1.8");
  cave_tiled_put_text (writer, "orientation", "orthogonal");
  cave_tiled_put_text (writer, "renderorder", "right-down");
  cave_tiled_put_number (writer, "width", self->floor->tiles->width);
  cave_tiled_put_number (writer, "height", self->floor->tiles->height);
  cave_tiled_put_number (writer, "tilewidth", self->side);
  cave_tiled_put_number (writer, "tileheight", self->side);
  cave_tiled_put_number (writer, "nextlayerid", N_LAYERS + 1);
  cave_tiled_put_number (writer, "nextobjectid", count_ids (self->floor) + 1);
  put_settings (self, dungeon);

  cave_tiled_begin_list (writer, "tilesets");
  put_tileset (self, image);
  cave_tiled_end_list (writer, "tilesets");

  cave_tiled_begin_list (writer, "layers");
  put_layers (self);
  cave_tiled_end_list (writer, "layers");
  cave_tiled_end (writer, "map");
}

static GBytes *
serialize (const CaveDungeon *dungeon, GBytes *picture, const char *image, gboolean is_xml)
{
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func (cave_record_free);
  g_autoptr (GHashTable) numbers = number_ids (cave_dungeon_floor (dungeon, 1));
  Exporter self = { cave_tiled_writer_new (is_xml), cave_dungeon_floor (dungeon, 1),
                    .samples = samples, .numbers = numbers };
  guint32 width;

  g_assert (g_bytes_get_size (picture) >= PNG_WIDTH_OFFSET + sizeof width);

  memcpy (&width, (const char *) g_bytes_get_data (picture, NULL) + PNG_WIDTH_OFFSET, sizeof width);
  make_samples (&self, dungeon);
  self.side = (int) GUINT32_FROM_BE (width) / self.columns;
  put_map (&self, dungeon, image);
  return cave_tiled_writer_finish (&self.writer);
}

char *
cave_tiled_picture_path (const char *path)
{
  return g_strconcat (path, ".png", NULL);
}

gboolean
cave_tiled_export (const CaveDungeon *dungeon, GBytes *picture, const char *path, GError **error)
{
  g_autofree char *picture_path = cave_tiled_picture_path (path);
  g_autofree char *image = g_filename_display_basename (picture_path);
  g_autoptr (GBytes) bytes = serialize (dungeon, picture, image, cave_is_tmx_path (path));

  /* The game never writes a file that it would refuse. */
  g_autoptr (CaveTiledMap) map = cave_tiled_map_parse (bytes, NULL, error);
  g_autoptr (CaveDungeon) again =
    map != NULL ? cave_tiled_map_to_dungeon (map, NULL, NULL, error) : NULL;

  if (again == NULL)
    {
      cave_file_name_error (error, path);
      return FALSE;
    }

  return cave_file_save (path, bytes, NULL, error) &&
         cave_file_save (picture_path, picture, NULL, error);
}
