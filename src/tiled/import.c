#include "tiled/import.h"

#include <glib/gi18n.h>

#include "base/file.h"
#include "base/text.h"
#include "tiled/layer-data.h"
#include "tiled/map.h"
#include "tiled/tmx-reader.h"

#define MOST_TILESETS 256
#define MOST_LAYERS 1024
/* Each of a floor's may have a route, and there are rooms and notes besides. */
#define MOST_OBJECTS 50000
#define LARGEST_TILE 65536
#define FURTHEST_CHUNK 100000000

/* Where the reading of layers has got to. */
typedef struct
{
  CaveTiledMap *map;
  GHashTable *by_gid; /* The pieces that layers have used. */
  CaveVec offset;     /* In pixels, with those of the groups round it. */
  CaveTiledCoding coding;
} Layer;

static gboolean
has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

gboolean
cave_is_tmx_path (const char *path)
{
  return has_extension (path, ".tmx");
}

gboolean
cave_is_tiled_path (const char *path)
{
  return cave_is_tmx_path (path) || has_extension (path, ".tmj");
}

static void
free_mark (gpointer data)
{
  CaveMapMark *mark = data;

  g_free (mark->numbers);
  g_free (mark->path);
  g_clear_pointer (&mark->properties, g_array_unref);
  g_clear_pointer (&mark->stops, g_array_unref);
  g_free (mark);
}

static CaveMapMark *
add_mark (CaveTiledMap *map, const CaveReader *reader)
{
  CaveMapMark *mark = g_new0 (CaveMapMark, 1);

  mark->path = g_strdup (reader->path->str);
  g_ptr_array_add (map->marks, mark);
  return mark;
}

static gboolean
number_tiles (const Layer *layer, CaveReader *reader, const guint32 *gids, CaveMapMark *mark)
{
  CaveTiledMap *map = layer->map;
  CaveCell low = { G_MAXINT, G_MAXINT }, high = { G_MININT, G_MININT };
  CaveMapPiece *piece = NULL;
  guint32 last = 0;
  gsize i = 0;

  CAVE_FOREACH_CELL (cell, mark->area)
    {
      guint32 gid = gids[i++];

      if (gid == 0)
        continue;

      if (gid != last)
        piece = g_hash_table_lookup (layer->by_gid, GUINT_TO_POINTER (gid));
      if (piece == NULL)
        {
          piece = cave_tiled_find_tile (map, reader, (const CaveTileRange *) map->ranges->data,
                                        map->ranges->len, gid);
          if (piece == NULL)
            return FALSE;
          g_hash_table_insert (layer->by_gid, GUINT_TO_POINTER (gid), piece);
        }

      last = gid;
      piece->public.count++;
      mark->numbers[i - 1] = piece->number;
      low = cave_cell (MIN (low.x, cell.x), MIN (low.y, cell.y));
      high = cave_cell (MAX (high.x, cell.x), cell.y);
    }

  if (piece != NULL)
    map->painted = cave_tiled_extend (map->painted, cave_area_between (low, high));

  return cave_tiled_check_size (reader, map->is_infinite ? map->painted : map->stated);
}

/* A chunk, or the whole of a layer that has none. */
static gboolean
read_block (CaveReader *reader, JsonObject *block, gpointer data)
{
  const Layer *layer = data;
  CaveTiledMap *map = layer->map;
  CaveArea area = { 0, 0, map->stated.width, map->stated.height };
  CaveVec shift = { layer->offset.x / map->tile_width + 0.5,
                    layer->offset.y / map->tile_height + 0.5 };
  g_autofree guint32 *gids = NULL;
  CaveMapMark *mark;
  gsize count;

  if (!cave_tiled_get_integer (reader, block, "x", -FURTHEST_CHUNK, FURTHEST_CHUNK, &area.x) ||
      !cave_tiled_get_integer (reader, block, "y", -FURTHEST_CHUNK, FURTHEST_CHUNK, &area.y) ||
      !cave_tiled_get_integer (reader, block, "width", 1, G_MAXINT, &area.width) ||
      !cave_tiled_get_integer (reader, block, "height", 1, G_MAXINT, &area.height) ||
      !cave_tiled_check_size (reader, area) ||
      !cave_tiled_count_cells (reader, &map->n_cells, area))
    return FALSE;

  count = (gsize) area.width * (gsize) area.height;
  gids = cave_tiled_read_data (reader, block, layer->coding, count);
  if (gids == NULL)
    return FALSE;

  mark = add_mark (map, reader);
  mark->area = cave_area_moved (area, cave_cell_at (shift));
  mark->numbers = g_new0 (guint16, count);
  return number_tiles (layer, reader, gids, mark);
}

static gboolean
read_tiles (CaveReader *reader, JsonObject *object, Layer *layer)
{
  if (!cave_tiled_read_coding (reader, object, &layer->coding))
    return FALSE;
  if (cave_tiled_member (object, "chunks") != NULL)
    return cave_tiled_foreach (reader, object, "chunks", CAVE_TILED_MOST_PARTS, read_block, layer);

  if (layer->map->is_infinite)
    {
      JsonNode *data = cave_tiled_member (object, "data");
      const char *text = data != NULL ? cave_tiled_read_text (reader, data) : "";

      /* An empty layer has no chunk. */
      if (text != NULL && text[strspn (text, " \t\r\n")] == '\0')
        return TRUE;
    }

  return read_block (reader, object, layer);
}

static gboolean
read_object (CaveReader *reader, JsonObject *object, gpointer data)
{
  const Layer *layer = data;

  if (++layer->map->n_objects > MOST_OBJECTS)
    return cave_reader_fail (reader, _ ("the map is over the limit of %d objects"), MOST_OBJECTS);

  return cave_tiled_read_object (layer->map, reader, object, layer->offset,
                                 add_mark (layer->map, reader));
}

static gboolean
read_layer (CaveReader *reader, JsonObject *object, gpointer parent)
{
  enum
  {
    TILES,
    OBJECTS,
    GROUP,
    IMAGE
  };
  static const char *const types[] = { "tilelayer", "objectgroup", "group", "imagelayer", NULL };
  Layer layer = *(const Layer *) parent;
  CaveVec offset = { 0 };
  int type = TILES;

  if (!cave_tiled_get_choice (reader, object, "type", types, &type) ||
      !cave_tiled_get_pixels (reader, object, "offsetx", &offset.x) ||
      !cave_tiled_get_pixels (reader, object, "offsety", &offset.y))
    return FALSE;

  layer.offset = cave_vec (CLAMP (layer.offset.x + offset.x, -FURTHEST_CHUNK, FURTHEST_CHUNK),
                           CLAMP (layer.offset.y + offset.y, -FURTHEST_CHUNK, FURTHEST_CHUNK));

  if (type == GROUP)
    return cave_tiled_foreach (reader, object, "layers", MOST_LAYERS, read_layer, &layer);
  if (type == OBJECTS)
    return cave_tiled_foreach (reader, object, "objects", MOST_OBJECTS, read_object, &layer);

  return type == IMAGE || read_tiles (reader, object, &layer);
}

static gboolean
read_range (CaveReader *reader, JsonObject *entry, gpointer data)
{
  CaveTiledMap *map = data;
  CaveTileRange range;

  return cave_tiled_read_range (map, reader, entry, map->folder, &range) &&
         g_array_append_val (map->ranges, range) != NULL;
}

static gboolean
read_header (CaveTiledMap *self, CaveReader *reader, JsonObject *root)
{
  static const char *const types[] = { "map", NULL };
  JsonNode *infinite = cave_tiled_member (root, "infinite");
  const char *orientation = "orthogonal", *digit = cave_tiled_text_of (infinite);
  g_autofree char *folded = NULL;
  gsize mark;
  int type;

  if (!cave_tiled_get_choice (reader, root, "type", types, &type) ||
      !cave_tiled_get_text (reader, root, "orientation", &orientation))
    return FALSE;

  folded = cave_fold_name (orientation);
  if (!g_str_equal (folded, "orthogonal"))
    {
      g_autofree char *shown =
        cave_excerpt (g_str_equal (folded, "staggered") ? "isometric (staggered)" : folded);

      return cave_reader_fail (reader, _ ("this map is %s; only orthogonal maps can be imported"),
                               shown);
    }

  mark = cave_reader_enter_key (reader, "infinite");
  if (digit != NULL && (g_str_equal (digit, "0") || g_str_equal (digit, "1")))
    self->is_infinite = *digit == '1';
  else if (infinite != NULL && !cave_reader_flag (reader, infinite, &self->is_infinite))
    return FALSE;
  cave_reader_leave (reader, mark);

  return cave_tiled_get_integer (reader, root, "width", !self->is_infinite, G_MAXINT,
                                 &self->stated.width) &&
         cave_tiled_get_integer (reader, root, "height", !self->is_infinite, G_MAXINT,
                                 &self->stated.height) &&
         (self->is_infinite || cave_tiled_check_size (reader, self->stated)) &&
         cave_tiled_get_integer (reader, root, "tilewidth", 1, LARGEST_TILE, &self->tile_width) &&
         cave_tiled_get_integer (reader, root, "tileheight", 1, LARGEST_TILE, &self->tile_height);
}

static int
compare_use (gconstpointer a, gconstpointer b)
{
  return (*(CaveTiledPiece *const *) b)->count - (*(CaveTiledPiece *const *) a)->count;
}

static gboolean
read_map (CaveTiledMap *self, GBytes *bytes, gboolean is_xml, GError **error)
{
  g_auto (CaveReader) reader = cave_reader_new (NULL, error);
  g_autoptr (GHashTable) by_gid = g_hash_table_new (NULL, NULL);
  JsonNode *node = is_xml ? (self->xml = cave_tmx_parse (bytes, &self->spent, error))
                          : cave_tiled_open_json (&reader, bytes, &self->spent);
  JsonObject *root = node != NULL ? cave_reader_object (&reader, node) : NULL;

  if (root == NULL || !read_header (self, &reader, root) ||
      !cave_tiled_read_properties (&reader, root, &self->properties) ||
      !cave_tiled_foreach (&reader, root, "tilesets", MOST_TILESETS, read_range, self) ||
      !cave_tiled_foreach (&reader, root, "layers", MOST_LAYERS, read_layer,
                           &(Layer){ self, by_gid }))
    return FALSE;

  for (guint i = 0; i < self->pieces->len; i++)
    if (((const CaveTiledPiece *) self->pieces->pdata[i])->count > 0)
      g_ptr_array_add (self->used, self->pieces->pdata[i]);

  g_ptr_array_sort (self->used, compare_use);
  return TRUE;
}

CaveTiledMap *
cave_tiled_map_parse (GBytes *bytes, gboolean is_xml, const char *folder, GError **error)
{
  g_autoptr (CaveTiledMap) self = g_new0 (CaveTiledMap, 1);

  self->folder = folder != NULL ? g_canonicalize_filename (folder, NULL) : NULL;
  self->tilesets = g_ptr_array_new_with_free_func (cave_tileset_free);
  self->ranges = g_array_new (FALSE, FALSE, sizeof (CaveTileRange));
  self->tilesets_by_path = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->templates_by_path =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, cave_tiled_template_free);
  self->classes = g_hash_table_new (g_str_hash, g_str_equal);
  self->pieces = g_ptr_array_new_with_free_func (cave_piece_free);
  self->used = g_ptr_array_new ();
  self->texts = g_string_chunk_new (256);
  self->marks = g_ptr_array_new_with_free_func (free_mark);
  self->shapes = g_hash_table_new (NULL, NULL);

  if (read_map (self, bytes, is_xml, error))
    return g_steal_pointer (&self);

  cave_tiled_place_error (error, self->xml, NULL);
  return NULL;
}

CaveTiledMap *
cave_tiled_map_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, CAVE_TILED_LIMITS.bytes, error);
  g_autofree char *folder = g_path_get_dirname (path);
  CaveTiledMap *self;

  if (bytes == NULL)
    return NULL;

  self = cave_tiled_map_parse (bytes, cave_is_tmx_path (path), folder, error);
  if (self == NULL)
    cave_file_name_error (error, path);
  else
    self->file = g_strdup (path);

  return self;
}

void
cave_tiled_map_free (CaveTiledMap *self)
{
  g_free (self->file);
  g_free (self->folder);
  g_clear_pointer (&self->xml, json_node_unref);
  g_clear_pointer (&self->properties, g_array_unref);
  g_ptr_array_unref (self->tilesets);
  g_array_unref (self->ranges);
  g_hash_table_unref (self->tilesets_by_path);
  g_hash_table_unref (self->templates_by_path);
  g_hash_table_unref (self->classes);
  g_ptr_array_unref (self->pieces);
  g_ptr_array_unref (self->used);
  g_string_chunk_free (self->texts);
  g_ptr_array_unref (self->marks);
  g_hash_table_unref (self->shapes);
  g_free (self);
}

const GPtrArray *
cave_tiled_map_get_pieces (const CaveTiledMap *self)
{
  return self->used;
}
