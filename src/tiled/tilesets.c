#include <glib/gi18n.h>

#include "base/text.h"
#include "tiled/map.h"

#define LONGEST_PICTURE (1 << 20)

struct _CaveTileset
{
  CaveTiledMap *map;
  char *name;   /* Unique in the map. */
  char *folder; /* May be NULL, as may the image. */
  const char *image;
  int tile_width, tile_height, margin, spacing, columns;
  int alignment;
  GHashTable *tiles;  /* From a tile's own number to what the tileset says of it, a Tile. */
  GHashTable *pieces; /* From the same to its piece, once it is used. */
};

typedef struct
{
  const char *class_name, *image; /* Each may be NULL. */
  CaveArea cut;
  GArray *properties;
} Tile;

/* After the first, row by row. */
static const char *const alignments[] = { "unspecified", "topleft",     "top",   "topright",
                                          "left",        "center",      "right", "bottomleft",
                                          "bottom",      "bottomright", NULL };

CaveVec
cave_tileset_anchor (const CaveTileset *self)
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
  g_hash_table_unref (self->pieces);
  g_free (self);
}

void
cave_piece_free (gpointer piece)
{
  CaveTiledPiece *self = piece;

  g_free (self->id);
  g_free (self->class_name);
  g_free (self);
}

static gboolean
get_length (CaveReader *reader, JsonObject *object, const char *key, int *length)
{
  return cave_tiled_get_integer (reader, object, key, 0, LONGEST_PICTURE, length);
}

static gboolean
read_tile (CaveReader *reader, JsonObject *item, gpointer data)
{
  CaveTileset *tileset = data;
  int id = -1;
  Tile *tile;

  if (!cave_tiled_get_integer (reader, item, "id", 0, CAVE_TILED_GID_MASK, &id))
    return FALSE;

  tile = g_new0 (Tile, 1);
  g_hash_table_insert (tileset->tiles, GINT_TO_POINTER (id), tile);

  if (!cave_tiled_get_class (reader, item, &tile->class_name) ||
      !cave_tiled_get_text (reader, item, "image", &tile->image))
    return FALSE;

  tile->class_name = cave_tiled_keep_text (tileset->map, tile->class_name);
  tile->image = cave_tiled_keep_text (tileset->map, tile->image);
  return (tile->image == NULL || (get_length (reader, item, "x", &tile->cut.x) &&
                                  get_length (reader, item, "y", &tile->cut.y) &&
                                  get_length (reader, item, "width", &tile->cut.width) &&
                                  get_length (reader, item, "height", &tile->cut.height))) &&
         cave_tiled_read_properties (reader, item, &tile->properties);
}

/* A colon parts a tileset's name from a tile's number, and --map gives the others a meaning. */
static char *
make_id (const char *name)
{
  return g_strdelimit (cave_excerpt (name), ":,=#", '_');
}

static char *
make_unique_name (const CaveTiledMap *map, const char *name)
{
  g_autofree char *id = make_id (name);

  for (guint i = 0; i < map->tilesets->len; i++)
    if (g_strcmp0 (((const CaveTileset *) map->tilesets->pdata[i])->name, id) == 0)
      return g_strdup_printf ("%s#%u", id, map->tilesets->len);

  return g_steal_pointer (&id);
}

static gpointer
read_tileset (CaveTiledMap *map, CaveReader *reader, JsonObject *object, const char *folder)
{
  static const char *const types[] = { "tileset", NULL };
  CaveTileset *self = g_new0 (CaveTileset, 1);
  const char *name = "tiles";
  int type, image_width = 0;

  self->map = map;
  self->folder = g_strdup (folder);
  self->tiles = g_hash_table_new_full (NULL, NULL, NULL, free_tile);
  self->pieces = g_hash_table_new (NULL, NULL);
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
      !cave_tiled_foreach (reader, object, "tiles", G_MAXUINT16, read_tile, self))
    return NULL;

  if (self->columns == 0 && self->tile_width > 0)
    self->columns =
      (image_width - self->margin + self->spacing) / (self->tile_width + self->spacing);

  self->image = cave_tiled_keep_text (map, self->image);
  self->name = make_unique_name (map, name);
  return self;
}

gboolean
cave_tiled_read_range (CaveTiledMap *map, CaveReader *reader, JsonObject *entry, const char *folder,
                       CaveTileRange *range)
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

static CaveMapPiece *
add_piece (CaveTiledMap *map, CaveReader *reader, const char *class_name)
{
  CaveMapPiece *piece;

  if (map->pieces->len == G_MAXUINT16)
    {
      cave_reader_fail (reader, _ ("the map is over the limit of %d different tiles"), G_MAXUINT16);
      return NULL;
    }

  piece = g_new0 (CaveMapPiece, 1);
  g_ptr_array_add (map->pieces, piece);
  piece->number = (guint16) map->pieces->len;
  piece->public.class_name = class_name != NULL ? make_id (class_name) : NULL;
  piece->public.meaning = cave_tiled_find_meaning (class_name);
  return piece;
}

static void
find_picture (CaveTiledMap *map, CaveTiledPiece *piece, const CaveTileset *tileset,
              const Tile *tile, int id)
{
  const char *image = tile->image != NULL ? tile->image : tileset->image;

  piece->cut = tile->cut;
  if (tile->image == NULL)
    {
      div_t place = div (id, MAX (tileset->columns, 1));
      gint64 x = tileset->margin + (gint64) place.rem * (tileset->tile_width + tileset->spacing);
      gint64 y = tileset->margin + (gint64) place.quot * (tileset->tile_height + tileset->spacing);

      piece->cut = (CaveArea){ (int) MIN (x, LONGEST_PICTURE), (int) MIN (y, LONGEST_PICTURE),
                               tileset->tile_width, tileset->tile_height };
    }

  if (image != NULL && tileset->folder != NULL)
    {
      g_autofree char *path = g_path_is_absolute (image)
                                ? g_strdup (image)
                                : g_build_filename (tileset->folder, image, NULL);

      piece->picture = cave_tiled_keep_text (map, path);
    }
}

CaveMapPiece *
cave_tiled_find_tile (CaveTiledMap *map, CaveReader *reader, const CaveTileRange *ranges,
                      guint n_ranges, guint32 gid)
{
  static const Tile plain = { 0 };
  const CaveTileRange *range = NULL;
  const Tile *tile;
  CaveMapPiece *piece;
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
  piece = g_hash_table_lookup (range->tileset->pieces, GINT_TO_POINTER (id));
  if (piece != NULL)
    return piece;

  tile = g_hash_table_lookup (range->tileset->tiles, GINT_TO_POINTER (id));
  tile = tile != NULL ? tile : &plain;
  piece = add_piece (map, reader, tile->class_name);
  if (piece == NULL)
    return NULL;

  piece->public.id = g_strdup_printf ("%s:%d", range->tileset->name, id);
  piece->tileset = range->tileset;
  piece->properties = tile->properties;
  find_picture (map, &piece->public, range->tileset, tile, id);
  g_hash_table_insert (range->tileset->pieces, GINT_TO_POINTER (id), piece);
  return piece;
}

CaveMapPiece *
cave_tiled_find_class (CaveTiledMap *map, CaveReader *reader, const char *name,
                       const CaveMapPiece *look)
{
  g_autofree char *id = make_id (name);
  CaveMapPiece *piece = g_hash_table_lookup (map->classes, id);

  if (piece != NULL)
    return piece;

  piece = add_piece (map, reader, name);
  if (piece == NULL)
    return NULL;

  piece->public.id = g_steal_pointer (&id);
  g_hash_table_insert (map->classes, piece->public.id, piece);

  if (look != NULL)
    {
      piece->public.picture = look->public.picture;
      piece->public.cut = look->public.cut;
    }

  return piece;
}
