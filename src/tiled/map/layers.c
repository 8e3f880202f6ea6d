#include "tiled/map/layers.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "tiled/map/objects.h"
#include "tiled/map/pieces.h"
#include "tiled/map/tilesets.h"
#include "tiled/syntax/layer-data.h"

#define MOST_LAYERS 1024
/* Each of a floor's may have a route, and there are rooms and notes besides. */
#define MOST_OBJECTS 50000
#define FURTHEST_CHUNK 100000000

typedef struct
{
  const CaveMapLayer *layer;
  CaveTiledCoding coding;
} TileLayer;

gboolean
cave_tiled_check_size (CaveReader *reader, CaveArea area)
{
  return MAX (area.width, area.height) <= CAVE_LONGEST_SIDE ||
         cave_reader_fail (reader, _ ("the map spans %d × %d tiles, over the limit of %d × %d"),
                           area.width, area.height, CAVE_LONGEST_SIDE, CAVE_LONGEST_SIDE);
}

gboolean
cave_tiled_count_cells (CaveReader *reader, gsize *n_cells, gsize more)
{
  *n_cells += more;

  return *n_cells <= (gsize) CAVE_TILED_MOST_CELLS ||
         cave_reader_fail (reader, _ ("the layers are over the limit of %d tiles in all"),
                           CAVE_TILED_MOST_CELLS);
}

void
cave_tiled_mark_free (gpointer mark)
{
  CaveMapMark *self = mark;

  g_free (self->numbers);
  g_free (self->path);
  g_clear_pointer (&self->properties, g_array_unref);
  g_clear_pointer (&self->outline, g_array_unref);
  g_free (self);
}

static CaveMapMark *
add_mark (const CaveMapLayer *layer, const CaveReader *reader)
{
  CaveMapMark *mark = g_new0 (CaveMapMark, 1);

  mark->layer = layer->public;
  mark->path = g_strdup (reader->path->str);
  g_ptr_array_add (layer->map->marks, mark);
  return mark;
}

static CaveMapPiece *
find_piece (const CaveMapLayer *layer, CaveReader *reader, guint32 gid)
{
  CaveTiledMap *map = layer->map;
  CaveMapPiece *piece = g_hash_table_lookup (layer->pieces, GUINT_TO_POINTER (gid));
  const CaveMapTile *tile;

  if (piece != NULL)
    return piece;

  tile = cave_tiled_find_tile (map, reader, (const CaveTileRange *) map->ranges->data,
                               map->ranges->len, gid);
  if (tile == NULL)
    return NULL;

  piece = cave_tiled_add_piece (map, reader, layer, cave_tiled_piece_of_tile (tile));
  g_hash_table_insert (layer->pieces, GUINT_TO_POINTER (gid), piece);
  return piece;
}

/* Puts the numbers of pieces in place of Tiled's. */
static gboolean
number_tiles (const CaveMapLayer *layer, CaveReader *reader, CaveMapMark *mark)
{
  CaveTiledMap *map = layer->map;
  CaveCell low = { G_MAXINT, G_MAXINT }, high = { G_MININT, G_MININT };
  CaveMapPiece *piece = NULL;
  guint32 last = 0, *next = mark->numbers;

  CAVE_FOREACH_CELL (cell, mark->area)
    {
      guint32 *number = next++, gid = *number & CAVE_TILED_GID_MASK;

      if (gid == 0)
        continue;

      if (gid != last)
        piece = find_piece (layer, reader, gid);
      if (piece == NULL)
        return FALSE;

      last = gid;
      piece->public.count++;
      *number = (*number - gid) | (piece->public.index + 1);
      low = cave_cell (MIN (low.x, cell.x), MIN (low.y, cell.y));
      high = cave_cell (MAX (high.x, cell.x), cell.y);
    }

  if (piece != NULL)
    map->painted = cave_tiled_extend (map->painted, cave_area_between (low, high));

  return cave_tiled_check_size (reader, map->is_infinite ? map->painted : map->stated);
}

/* A chunk, or the whole of a layer that has none. */
static gboolean
read_block (CaveReader *reader, const CaveNode *block, gpointer data)
{
  const TileLayer *tiles = data;
  CaveTiledMap *map = tiles->layer->map;
  CaveArea area = { 0, 0, map->stated.width, map->stated.height };
  CaveVec shift = cave_tiled_in_tiles (map, tiles->layer->offset);
  CaveMapMark *mark;
  gsize count;

  if (!cave_tiled_get_integer (reader, block, "x", -FURTHEST_CHUNK, FURTHEST_CHUNK, &area.x) ||
      !cave_tiled_get_integer (reader, block, "y", -FURTHEST_CHUNK, FURTHEST_CHUNK, &area.y) ||
      !cave_tiled_get_integer (reader, block, "width", 1, G_MAXINT, &area.width) ||
      !cave_tiled_get_integer (reader, block, "height", 1, G_MAXINT, &area.height) ||
      !cave_tiled_check_size (reader, area))
    return FALSE;

  count = (gsize) area.width * (gsize) area.height;
  if (!cave_tiled_count_cells (reader, &map->n_cells, count))
    return FALSE;

  mark = add_mark (tiles->layer, reader);
  mark->area = cave_area_moved (area, cave_cell_at (cave_vec_add (shift, cave_vec (0.5, 0.5))));
  mark->numbers = cave_tiled_read_data (reader, block, tiles->coding, count);
  return mark->numbers != NULL && number_tiles (tiles->layer, reader, mark);
}

static gboolean
read_tiles (CaveReader *reader, const CaveNode *object, CaveMapLayer *layer)
{
  g_autoptr (GHashTable) by_gid = g_hash_table_new (NULL, NULL);
  const CaveNode *data = cave_node_member (object, "data");
  const char *text = data != NULL ? cave_node_text (data) : "";
  TileLayer tiles = { layer };

  layer->pieces = by_gid;
  if (!cave_tiled_read_coding (reader, object, &tiles.coding))
    return FALSE;
  if (cave_node_member (object, "chunks") != NULL)
    return cave_tiled_foreach (reader, object, "chunks", CAVE_TILED_MOST_PARTS, read_block, &tiles);

  /* An empty layer has no chunk. */
  if (layer->map->is_infinite && text != NULL && cave_is_blank (text))
    return TRUE;

  return read_block (reader, object, &tiles);
}

static gboolean
read_object (CaveReader *reader, const CaveNode *object, gpointer data)
{
  const CaveMapLayer *layer = data;

  if (++layer->map->n_objects > MOST_OBJECTS)
    return cave_reader_fail (reader, _ ("the map is over the limit of %d objects"), MOST_OBJECTS);

  return cave_tiled_read_object (layer, reader, object, add_mark (layer, reader));
}

static gboolean
read_objects (CaveReader *reader, const CaveNode *object, CaveMapLayer *layer)
{
  g_autoptr (GHashTable) by_likeness =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  layer->pieces = by_likeness;
  return cave_tiled_foreach (reader, object, "objects", MOST_OBJECTS, read_object, layer);
}

void
cave_tiled_layer_free (gpointer layer)
{
  g_ptr_array_unref (((CaveTiledLayer *) layer)->pieces);
  g_free (layer);
}

/* Only a picture of the map shows it, so nothing here is refused. */
static double
read_opacity (const CaveNode *object)
{
  const CaveNode *visible = cave_node_member (object, "visible");
  const CaveNode *opacity = cave_node_member (object, "opacity");
  double share =
    opacity != NULL && opacity->text != NULL ? g_ascii_strtod (opacity->text, NULL) : 1;

  if (visible != NULL && visible->text != NULL && !cave_tiled_is_truthy (visible->text))
    return 0;

  return share >= 0 && share <= 1 ? share : 1;
}

/* Makes `layer`, which is a copy of its group, into this one. */
static gboolean
begin_layer (CaveReader *reader, const CaveNode *object, CaveMapLayer *layer)
{
  const CaveTiledLayer *group = layer->public;
  const char *name = cave_node_text (cave_node_member (object, "name"));
  g_autoptr (GArray) properties = NULL;
  CaveTiledMap *map = layer->map;
  CaveVec offset = { 0 };

  if (!cave_tiled_get_pixels (reader, object, "offsetx", &offset.x) ||
      !cave_tiled_get_pixels (reader, object, "offsety", &offset.y) ||
      !cave_tiled_read_properties (reader, object, map->texts, map->notes, &properties))
    return FALSE;

  layer->public = g_new (CaveTiledLayer, 1);
  *layer->public = (CaveTiledLayer){
    cave_tiled_keep_name (map, name != NULL ? name : ""),
    group,
    cave_tiled_keep_traits (map, (const GArray *[]){ properties }, 1),
    g_ptr_array_new (),
    read_opacity (object) * (group != NULL ? group->opacity : 1),
  };
  g_ptr_array_add (map->layers, layer->public);

  layer->collides |= cave_tiled_layer_collides (layer->public);
  layer->offset = cave_vec (CLAMP (layer->offset.x + offset.x, -FURTHEST_CHUNK, FURTHEST_CHUNK),
                            CLAMP (layer->offset.y + offset.y, -FURTHEST_CHUNK, FURTHEST_CHUNK));
  return TRUE;
}

static gboolean
read_layer (CaveReader *reader, const CaveNode *object, gpointer group)
{
  enum
  {
    TILES,
    OBJECTS,
    GROUP,
    IMAGE
  };
  static const char *const types[] = { "tilelayer", "objectgroup", "group", "imagelayer", NULL };
  CaveMapLayer layer = *(const CaveMapLayer *) group;
  int type = TILES;

  if (!cave_tiled_get_choice (reader, object, "type", types, &type) ||
      !begin_layer (reader, object, &layer))
    return FALSE;

  if (type == GROUP)
    return cave_tiled_foreach (reader, object, "layers", MOST_LAYERS, read_layer, &layer);
  if (type == OBJECTS)
    return read_objects (reader, object, &layer);

  return type == IMAGE || read_tiles (reader, object, &layer);
}

static int
compare_use (gconstpointer a, gconstpointer b)
{
  return (*(CaveTiledPiece *const *) b)->count - (*(CaveTiledPiece *const *) a)->count;
}

gboolean
cave_tiled_read_layers (CaveTiledMap *map, CaveReader *reader, const CaveNode *root)
{
  if (!cave_tiled_foreach (reader, root, "layers", MOST_LAYERS, read_layer, &(CaveMapLayer){ map }))
    return FALSE;

  for (guint i = 0; i < map->layers->len; i++)
    g_ptr_array_sort (((CaveTiledLayer *) map->layers->pdata[i])->pieces, compare_use);

  return TRUE;
}
