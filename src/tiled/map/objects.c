#include "tiled/map/objects.h"

#include "tiled/map/pieces.h"
#include "tiled/map/shape.h"
#include "tiled/map/sources.h"
#include "tiled/map/tilesets.h"
#include "tiled/vocabulary/meanings.h"

/* Keeps the sum of any few places within an int. */
#define FURTHEST_TILE 1e8

/* An object as it is written; or a template, from which others start. */
typedef struct
{
  const char *class_name, *name;
  const CaveMapTile *tile;
  guint32 flips;
  CaveMapShape shape;
  GArray *properties;
} Object;

static void
clear_object (Object *self)
{
  cave_map_shape_clear (&self->shape);
  g_clear_pointer (&self->properties, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Object, clear_object)

void
cave_tiled_template_free (gpointer template)
{
  clear_object (template);
  g_free (template);
}

static gboolean
read_members (CaveTiledMap *map, CaveReader *reader, const CaveNode *node,
              const CaveTileRange *ranges, guint n_ranges, Object *object)
{
  const CaveNode *number = cave_node_member (node, "gid");
  gsize mark = cave_reader_enter_key (reader, "gid");
  guint32 gid = 0;

  if (number != NULL && !cave_tiled_read_gid (reader, number, &gid))
    return FALSE;

  if ((gid & CAVE_TILED_GID_MASK) != 0)
    {
      object->flips = gid & ~CAVE_TILED_GID_MASK;
      object->tile =
        cave_tiled_find_tile (map, reader, ranges, n_ranges, gid & CAVE_TILED_GID_MASK);
      if (object->tile == NULL)
        return FALSE;
    }

  cave_reader_leave (reader, mark);
  return cave_tiled_get_class (reader, node, &object->class_name) &&
         cave_tiled_get_text (reader, node, "name", &object->name) &&
         cave_map_shape_read (&object->shape, reader, node) &&
         cave_tiled_read_properties (reader, node, map->texts, map->notes, &object->properties);
}

static gpointer
read_template (CaveTiledMap *map, CaveReader *reader, const CaveNode *root, const char *folder)
{
  const CaveNode *tileset = cave_node_member (root, "tileset");
  const CaveNode *node = cave_node_member (root, "object");
  gsize mark = cave_reader_enter_key (reader, "tileset");
  CaveTileRange range = { 0 };
  Object object = { 0 };

  if (tileset != NULL && (!cave_tiled_check_object (reader, tileset) ||
                          !cave_tiled_read_range (map, reader, tileset, folder, &range)))
    return NULL;

  cave_reader_leave (reader, mark);
  cave_reader_enter_key (reader, "object");

  if (cave_tiled_check_object (reader, node) &&
      read_members (map, reader, node, &range, tileset != NULL, &object))
    {
      object.class_name = cave_tiled_keep_text (map, object.class_name);
      object.name = cave_tiled_keep_text (map, object.name);
      return g_memdup2 (&object, sizeof object);
    }

  clear_object (&object);
  return NULL;
}

/* From the shape's own pixels to the map's tiles. */
static CaveVec
to_tiles (const CaveTiledMap *map, const CaveMapShape *shape, CaveVec point)
{
  CaveVec place = cave_tiled_in_tiles (map, cave_map_shape_place (shape, point));

  return cave_vec (CLAMP (place.x, -FURTHEST_TILE, FURTHEST_TILE),
                   CLAMP (place.y, -FURTHEST_TILE, FURTHEST_TILE));
}

/* In its own pixels: where a tile object's upper left corner is. Tiled stretches the tileset's
 * offset with the picture. */
static CaveVec
find_corner (const CaveMapTile *tile, CaveVec size)
{
  return cave_vec ((tile->offset.x / tile->size.x - tile->anchor.x) * size.x,
                   (tile->offset.y / tile->size.y - tile->anchor.y) * size.y);
}

static void
place (const CaveTiledMap *map, const Object *object, CaveMapMark *mark)
{
  const CaveMapShape *shape = &object->shape;
  CaveVec low = { FURTHEST_TILE, FURTHEST_TILE }, high = { -FURTHEST_TILE, -FURTHEST_TILE };
  gboolean has_points = shape->points != NULL && shape->points->len > 0;
  CaveVec size = shape->size, origin = { 0 };
  CaveCell first, last;

  if (object->tile != NULL && size.x == 0 && size.y == 0)
    size = object->tile->size;
  if (object->tile != NULL)
    origin = find_corner (object->tile, size);
  if (has_points)
    mark->outline = g_array_new (FALSE, FALSE, sizeof (CaveVec));

  for (guint i = 0; i < (has_points ? shape->points->len : 4); i++)
    {
      CaveVec corner = { origin.x + (i & 1) * size.x, origin.y + (i >> 1) * size.y };
      CaveVec point =
        to_tiles (map, shape, has_points ? g_array_index (shape->points, CaveVec, i) : corner);

      low = cave_vec (MIN (low.x, point.x), MIN (low.y, point.y));
      high = cave_vec (MAX (high.x, point.x), MAX (high.y, point.y));
      if (has_points)
        g_array_append_val (mark->outline, point);
    }

  mark->stamp = (CaveTiledStamp){
    .middle = { (low.x + high.x) / 2, (low.y + high.y) / 2 },
    .size = cave_tiled_in_tiles (map, size),
    .rotation = shape->rotation,
    .flips = object->flips,
    .outline = mark->outline,
    .is_closed = !shape->is_line,
  };

  /* It covers the tiles whose middles it holds, and always the one under its own. */
  mark->cell = cave_tiled_cell_under (mark->stamp.middle);
  first = cave_tiled_cell_under (cave_vec_add (low, cave_vec (0.5, 0.5)));
  last = cave_tiled_cell_under (cave_vec_sub (high, cave_vec (0.5, 0.5)));
  mark->area =
    cave_area_between (cave_cell (MIN (first.x, mark->cell.x), MIN (first.y, mark->cell.y)),
                       cave_cell (MAX (last.x, mark->cell.x), MAX (last.y, mark->cell.y)));
}

/* By its class, or else its tile, or else its name. */
static CaveMapPiece
identify (const CaveMapLayer *layer, const Object *object, const CaveMapMark *mark)
{
  CaveTiledMap *map = layer->map;
  const CaveMapTile *tile = object->tile;
  CaveMapPiece piece = tile != NULL ? cave_tiled_piece_of_tile (tile) : (CaveMapPiece){ 0 };
  const GArray *properties[] = { tile != NULL ? tile->properties : NULL, mark->inherited,
                                 mark->properties };
  const char *word = object->class_name;

  piece.is_outline = word == NULL && mark->outline != NULL;
  piece.public.name = cave_tiled_keep_name (map, object->name);

  if (tile == NULL || mark->inherited != NULL || mark->properties != NULL)
    {
      piece.public.traits = cave_tiled_keep_traits (map, properties, G_N_ELEMENTS (properties));
      piece.public.collides =
        (tile != NULL && tile->is_blocked) || cave_tiled_traits_collide (piece.public.traits);
    }

  if (word == NULL && tile == NULL)
    word = object->name != NULL ? object->name : "object";

  if (piece.is_outline)
    {
      piece.public.id = object->shape.is_line ? "polyline" : "polygon";
      piece.public.meaning =
        piece.public.collides || layer->collides ? NULL : cave_tiled_find_meaning ("nothing");
    }
  else if (word != NULL)
    {
      piece.public.id = piece.public.class_name = cave_tiled_keep_id (map, word);
      piece.public.meaning = cave_tiled_find_meaning (word);
    }

  return piece;
}

/* The map keeps each text once, so their addresses tell them apart. */
static GBytes *
describe_likeness (const CaveMapPiece *piece)
{
  gconstpointer marks[] = { piece->public.id, piece->public.name, piece->tile };
  GByteArray *likeness = g_byte_array_new ();

  g_byte_array_append (likeness, (const guint8 *) marks, sizeof marks);
  g_byte_array_append (likeness, (const guint8 *) piece->public.traits,
                       g_strv_length ((char **) piece->public.traits) * sizeof (char *));
  return g_byte_array_free_to_bytes (likeness);
}

static gboolean
join_piece (const CaveMapLayer *layer, CaveReader *reader, const Object *object, CaveMapMark *mark)
{
  CaveMapPiece wanted = identify (layer, object, mark);
  g_autoptr (GBytes) likeness = describe_likeness (&wanted);
  CaveMapPiece *piece = g_hash_table_lookup (layer->pieces, likeness);

  if (piece == NULL)
    {
      piece = cave_tiled_add_piece (layer->map, reader, layer, wanted);
      if (piece == NULL)
        return FALSE;

      g_hash_table_insert (layer->pieces, g_steal_pointer (&likeness), piece);
    }

  piece->public.count++;
  mark->stamp.piece = &piece->public;
  return TRUE;
}

gboolean
cave_tiled_read_object (const CaveMapLayer *layer, CaveReader *reader, const CaveNode *node,
                        CaveMapMark *mark)
{
  CaveTiledMap *map = layer->map;
  g_auto (Object) object = { 0 };
  const char *source = NULL;

  if (!cave_tiled_get_integer (reader, node, "id", 0, G_MAXINT, &mark->id) ||
      !cave_tiled_get_text (reader, node, "template", &source))
    return FALSE;

  if (source != NULL)
    {
      const Object *template = cave_tiled_read_source (map, reader, map->folder, source,
                                                       map->templates_by_path, read_template);

      if (template == NULL)
        return FALSE;

      object = *template;
      if (object.shape.points != NULL)
        g_array_ref (object.shape.points);
      mark->inherited = g_steal_pointer (&object.properties);
    }

  if (!read_members (map, reader, node, (const CaveTileRange *) map->ranges->data, map->ranges->len,
                     &object) ||
      (object.shape.points != NULL &&
       !cave_tiled_spend (&map->spent, (CaveTiledCost){ .values = 2 * object.shape.points->len },
                          reader->error)))
    return FALSE;

  object.shape.position = cave_vec_add (object.shape.position, layer->offset);
  place (map, &object, mark);
  mark->properties = g_steal_pointer (&object.properties);

  if (mark->outline != NULL)
    g_hash_table_insert (map->outlines, GINT_TO_POINTER (mark->id), mark->outline);

  if (mark->outline != NULL && object.class_name != NULL &&
      g_ascii_strcasecmp (object.class_name, CAVE_TILED_ROUTE) == 0)
    return TRUE;

  return join_piece (layer, reader, &object, mark);
}
