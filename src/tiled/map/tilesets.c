#include "tiled/map/tilesets.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "tiled/map/pieces.h"
#include "tiled/map/shape.h"
#include "tiled/map/sources.h"
#include "tiled/vocabulary/meanings.h"

#define LONGEST_PICTURE (1 << 20)

struct _CaveTileset
{
  CaveTiledMap *map;
  char *name;   /* Unique in the map. */
  char *folder; /* May be NULL, as may the image. */
  const char *image;
  int tile_width, tile_height, margin, spacing, columns;
  int alignment, clear_colour;
  CaveVec offset;
  GHashTable *tiles; /* From a tile's own number to what the tileset says of it, a Tile. */
  GHashTable *used;  /* From the same to its CaveMapTile, once it is used. */
};

typedef struct
{
  const char *class_name, *image; /* Each may be NULL. */
  CaveArea cut;
  CaveCell size; /* Of its own picture; or 0. */
  GArray *properties;
  gboolean is_blocked;
} Tile;

/* After the first, row by row. */
static const char *const alignments[] = { "unspecified", "topleft",     "top",   "topright",
                                          "left",        "center",      "right", "bottomleft",
                                          "bottom",      "bottomright", NULL };

static CaveVec
find_anchor (const CaveTileset *self)
{
  div_t place = div (self->alignment - 1, 3);

  return self->alignment == 0 ? cave_vec (0, 1) : cave_vec (place.rem / 2.0, place.quot / 2.0);
}

static void
free_tile (gpointer data)
{
  Tile *tile = data;

  g_clear_pointer (&tile->properties, g_array_unref);
  g_free (tile);
}

void
cave_tileset_free (gpointer tileset)
{
  CaveTileset *self = tileset;

  g_free (self->name);
  g_free (self->folder);
  g_hash_table_unref (self->tiles);
  g_hash_table_unref (self->used);
  g_free (self);
}

static gboolean
get_length (CaveReader *reader, const CaveNode *object, const char *key, int *length)
{
  return cave_tiled_get_integer (reader, object, key, 0, LONGEST_PICTURE, length);
}

/* The tile's own, or else the tileset's, or else the map's. */
static CaveVec
measure_tile (const CaveTileset *self, const Tile *tile)
{
  if (tile->size.x > 0 && tile->size.y > 0)
    return cave_vec (tile->size.x, tile->size.y);
  if (self->tile_width > 0 && self->tile_height > 0)
    return cave_vec (self->tile_width, self->tile_height);

  return cave_tiled_map_get_tile_size (self->map);
}

/* Before Tiled 1.2, a tile's id is its key. */
static Tile *
find_entry (CaveTileset *self, CaveReader *reader, const CaveNode *item)
{
  g_autoptr (JsonNode) key =
    item->key != NULL ? json_node_init_string (json_node_alloc (), item->key) : NULL;
  int id = -1;
  Tile *tile;

  if (key != NULL ? !cave_reader_integer (reader, key, 0, CAVE_TILED_GID_MASK, &id)
                  : !cave_tiled_get_integer (reader, item, "id", 0, CAVE_TILED_GID_MASK, &id))
    return NULL;

  tile = g_hash_table_lookup (self->tiles, GINT_TO_POINTER (id));
  if (tile == NULL)
    {
      tile = g_new0 (Tile, 1);
      g_hash_table_insert (self->tiles, GINT_TO_POINTER (id), tile);
    }

  return tile;
}

/* One that cannot be read blocks nothing. */
static gboolean
has_shape_over (const CaveReader *reader, const CaveNode *item, CaveVec point)
{
  const CaveNode *list = cave_node_member (cave_node_member (item, "objectgroup"), "objects");
  CaveReader trial = cave_reader_on_trial (*reader, NULL);
  gsize mark = reader->path->len;
  gboolean is_covered = FALSE;

  for (const CaveNode *node = list != NULL ? list->first : NULL; node != NULL && !is_covered;
       node = node->next)
    {
      g_auto (CaveMapShape) shape = { 0 };

      is_covered =
        cave_map_shape_read (&shape, &trial, node) && cave_map_shape_holds (&shape, point);
      cave_reader_leave (&trial, mark);
    }

  return is_covered;
}

static gboolean
read_own_picture (CaveReader *reader, const CaveNode *item, Tile *tile)
{
  if (!get_length (reader, item, "x", &tile->cut.x) ||
      !get_length (reader, item, "y", &tile->cut.y) ||
      !get_length (reader, item, "width", &tile->cut.width) ||
      !get_length (reader, item, "height", &tile->cut.height))
    return FALSE;

  tile->size = cave_cell (tile->cut.width, tile->cut.height);
  return !cave_area_is_empty (tile->cut) ||
         (get_length (reader, item, "imagewidth", &tile->size.x) &&
          get_length (reader, item, "imageheight", &tile->size.y));
}

static gboolean
read_tile (CaveReader *reader, const CaveNode *item, gpointer data)
{
  CaveTileset *self = data;
  Tile *tile = find_entry (self, reader, item);
  const char *class_name = NULL, *image = NULL;
  CaveVec size;

  if (tile == NULL || !cave_tiled_get_class (reader, item, &class_name) ||
      !cave_tiled_get_text (reader, item, "image", &image) ||
      (image != NULL && !read_own_picture (reader, item, tile)))
    return FALSE;

  size = measure_tile (self, tile);
  tile->class_name = cave_tiled_keep_text (self->map, class_name);
  tile->image = cave_tiled_keep_text (self->map, image);
  tile->is_blocked = has_shape_over (reader, item, cave_vec (size.x / 2, size.y / 2));
  g_clear_pointer (&tile->properties, g_array_unref);
  return cave_tiled_read_properties (reader, item, self->map->texts, self->map->notes,
                                     &tile->properties);
}

static gboolean
read_old_properties (CaveReader *reader, const CaveNode *item, gpointer data)
{
  CaveTileset *self = data;
  Tile *tile = find_entry (self, reader, item);

  if (tile == NULL)
    return FALSE;

  g_clear_pointer (&tile->properties, g_array_unref);
  return cave_tiled_read_old_properties (reader, item, self->map->texts, self->map->notes,
                                         &tile->properties);
}

static gboolean
read_tiles (CaveTileset *self, CaveReader *reader, const CaveNode *object)
{
  gboolean is_read =
    cave_tiled_has_object (object, "tiles")
      ? cave_tiled_foreach_member (reader, object, "tiles", CAVE_TILED_MOST_TILES, read_tile, self)
      : cave_tiled_foreach (reader, object, "tiles", CAVE_TILED_MOST_TILES, read_tile, self);

  if (!is_read || !cave_tiled_has_object (object, "tileproperties"))
    return is_read;

  return cave_tiled_foreach_member (reader, object, "tileproperties", CAVE_TILED_MOST_TILES,
                                    read_old_properties, self);
}

static gboolean
read_offset (CaveTileset *self, CaveReader *reader, const CaveNode *object)
{
  const CaveNode *offset = cave_node_member (object, "tileoffset");
  gsize mark = cave_reader_enter_key (reader, "tileoffset");

  if (!cave_tiled_get_pixels (reader, offset, "x", &self->offset.x) ||
      !cave_tiled_get_pixels (reader, offset, "y", &self->offset.y))
    return FALSE;

  cave_reader_leave (reader, mark);
  return TRUE;
}

/* It is written with a # or without. −1 if there is none. */
static int
read_clear_colour (const CaveNode *object)
{
  const char *text = cave_node_text (cave_node_member (object, "transparentcolor"));
  guint64 colour;

  return text != NULL &&
             g_ascii_string_to_unsigned (text + (*text == '#'), 16, 0, 0xffffff, &colour, NULL)
           ? (int) colour
           : -1;
}

/* A colon parts a tileset's name from a tile's number, and --map gives the others a meaning. */
const char *
cave_tiled_keep_id (CaveTiledMap *map, const char *name)
{
  g_autofree char *id = name != NULL ? g_strdelimit (cave_excerpt (name), ":,=#", '_') : NULL;

  return cave_tiled_keep_text (map, id);
}

static char *
make_unique_name (CaveTiledMap *map, const char *name)
{
  const char *id = cave_tiled_keep_id (map, name);

  for (guint i = 0; i < map->tilesets->len; i++)
    if (g_strcmp0 (((const CaveTileset *) map->tilesets->pdata[i])->name, id) == 0)
      return g_strdup_printf ("%s#%u", id, map->tilesets->len);

  return g_strdup (id);
}

static gpointer
read_tileset (CaveTiledMap *map, CaveReader *reader, const CaveNode *object, const char *folder)
{
  static const char *const types[] = { "tileset", NULL };
  CaveTileset *self = g_new0 (CaveTileset, 1);
  const char *name = "tiles";
  int type, image_width = 0;

  self->map = map;
  self->folder = g_strdup (folder);
  self->tiles = g_hash_table_new_full (NULL, NULL, NULL, free_tile);
  self->used = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_ptr_array_add (map->tilesets, self);

  if (!cave_tiled_get_choice (reader, object, "type", types, &type) ||
      !cave_tiled_get_text (reader, object, "name", &name) ||
      !cave_tiled_get_text (reader, object, "image", &self->image) ||
      !get_length (reader, object, "imagewidth", &image_width) ||
      !get_length (reader, object, "tilewidth", &self->tile_width) ||
      !get_length (reader, object, "tileheight", &self->tile_height) ||
      !get_length (reader, object, "margin", &self->margin) ||
      !get_length (reader, object, "spacing", &self->spacing) ||
      !get_length (reader, object, "columns", &self->columns) ||
      !cave_tiled_get_choice (reader, object, "objectalignment", alignments, &self->alignment) ||
      !read_offset (self, reader, object) || !read_tiles (self, reader, object))
    return NULL;

  if (self->columns == 0 && self->tile_width > 0)
    self->columns =
      (image_width - self->margin + self->spacing) / (self->tile_width + self->spacing);

  self->image = cave_tiled_keep_text (map, self->image);
  self->clear_colour = read_clear_colour (object);
  self->name = make_unique_name (map, name);
  return self;
}

gboolean
cave_tiled_read_range (CaveTiledMap *map, CaveReader *reader, const CaveNode *entry,
                       const char *folder, CaveTileRange *range)
{
  const char *source = NULL;

  range->first = 0;
  if (!cave_tiled_get_integer (reader, entry, "firstgid", 1, CAVE_TILED_GID_MASK, &range->first) ||
      !cave_tiled_get_text (reader, entry, "source", &source))
    return FALSE;

  range->tileset = source != NULL ? cave_tiled_read_source (map, reader, folder, source,
                                                            map->tilesets_by_path, read_tileset)
                                  : read_tileset (map, reader, entry, folder);
  return range->tileset != NULL;
}

static CaveTiledPicture
find_picture (const CaveTileset *tileset, const Tile *tile, int id)
{
  const char *image = tile->image != NULL ? tile->image : tileset->image;
  CaveTiledPicture picture = { NULL, tile->cut, tileset->clear_colour };

  if (tile->image == NULL)
    {
      div_t place = div (id, MAX (tileset->columns, 1));
      gint64 x = tileset->margin + (gint64) place.rem * (tileset->tile_width + tileset->spacing);
      gint64 y = tileset->margin + (gint64) place.quot * (tileset->tile_height + tileset->spacing);

      picture.area = (CaveArea){ (int) MIN (x, LONGEST_PICTURE), (int) MIN (y, LONGEST_PICTURE),
                                 tileset->tile_width, tileset->tile_height };
    }

  if (image != NULL && tileset->folder != NULL)
    {
      g_autofree char *path = g_path_is_absolute (image)
                                ? g_strdup (image)
                                : g_build_filename (tileset->folder, image, NULL);

      picture.path = cave_tiled_keep_text (tileset->map, path);
    }

  return picture;
}

static CaveMapTile *
use_tile (CaveTileset *self, int id)
{
  static const Tile plain = { 0 };
  const Tile *found = g_hash_table_lookup (self->tiles, GINT_TO_POINTER (id));
  const Tile *tile = found != NULL ? found : &plain;
  g_autofree char *name = g_strdup_printf ("%s:%d", self->name, id);
  CaveMapTile *used = g_new (CaveMapTile, 1);

  *used = (CaveMapTile){
    .id = cave_tiled_keep_text (self->map, name),
    .class_name = cave_tiled_keep_id (self->map, tile->class_name),
    .meaning = cave_tiled_find_meaning (tile->class_name),
    .properties = tile->properties,
    .traits = cave_tiled_keep_traits (self->map, (const GArray *[]){ tile->properties }, 1),
    .picture = find_picture (self, tile, id),
    .size = measure_tile (self, tile),
    .offset = self->offset,
    .anchor = find_anchor (self),
    .is_blocked = tile->is_blocked,
  };
  g_hash_table_insert (self->used, GINT_TO_POINTER (id), used);
  return used;
}

const CaveMapTile *
cave_tiled_find_tile (CaveTiledMap *map, CaveReader *reader, const CaveTileRange *ranges,
                      guint n_ranges, guint32 gid)
{
  const CaveTileRange *range = NULL;
  const CaveMapTile *tile;
  int id;

  for (guint i = 0; i < n_ranges; i++)
    if (ranges[i].first <= (int) gid && (range == NULL || ranges[i].first >= range->first))
      range = &ranges[i];

  if (range == NULL)
    {
      cave_reader_fail (reader, _ ("tile %u is in none of the tilesets"), gid);
      return NULL;
    }

  id = (int) gid - range->first;
  tile = g_hash_table_lookup (range->tileset->used, GINT_TO_POINTER (id));
  if (tile != NULL)
    return tile;

  if (++map->n_tiles > CAVE_TILED_MOST_TILES)
    {
      cave_reader_fail (reader, _ ("the map is over the limit of %d different tiles"),
                        CAVE_TILED_MOST_TILES);
      return NULL;
    }

  return use_tile (range->tileset, id);
}
