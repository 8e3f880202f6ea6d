#include <glib/gi18n.h>

#include "base/text.h"
#include "tiled/map.h"
#include "tiled/meanings.h"

#define MOST_POINTS 4096
/* Keeps the sum of any few places within an int. */
#define FURTHEST_TILE 1e8

/* An object as it is written, in pixels; or a template, from which others start. */
typedef struct
{
  const char *class_name, *name;
  CaveMapPiece *tile;
  CaveVec position, size;
  double rotation;
  GArray *points; /* Of CaveVec. */
  GArray *properties;
} Shape;

static void
clear_shape (Shape *self)
{
  g_clear_pointer (&self->points, g_array_unref);
  g_clear_pointer (&self->properties, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Shape, clear_shape)

void
cave_tiled_template_free (gpointer template)
{
  clear_shape (template);
  g_free (template);
}

static gboolean
read_point (CaveReader *reader, JsonObject *item, gpointer points)
{
  CaveVec point = { 0 };

  return cave_tiled_get_pixels (reader, item, "x", &point.x) &&
         cave_tiled_get_pixels (reader, item, "y", &point.y) &&
         g_array_append_val (points, point) != NULL;
}

/* XML has them as "x,y x,y". */
static gboolean
parse_points (CaveReader *reader, const char *text, GArray *points)
{
  g_auto (GStrv) pairs = g_strsplit (text, " ", MOST_POINTS);

  for (guint i = 0; pairs[i] != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (pairs[i], ",", 2);
      CaveVec point;

      if (pair[0] == NULL)
        continue;
      if (pair[1] == NULL || !cave_parse_number (pair[0], &point.x) ||
          !cave_parse_number (pair[1], &point.y) || fabs (point.x) + fabs (point.y) > G_MAXINT)
        return cave_reader_fail (reader, _ ("expected up to %d points, each as x,y"), MOST_POINTS);

      g_array_append_val (points, point);
    }

  return TRUE;
}

static gboolean
read_points (CaveReader *reader, JsonObject *object, const char *key, Shape *shape)
{
  JsonNode *node = cave_tiled_member (object, key);
  const char *text = cave_tiled_read_text (reader, node);

  if (node == NULL)
    return TRUE;

  g_clear_pointer (&shape->points, g_array_unref);
  shape->points = g_array_new (FALSE, FALSE, sizeof (CaveVec));

  return text != NULL
           ? parse_points (reader, text, shape->points)
           : cave_tiled_foreach (reader, object, key, MOST_POINTS, read_point, shape->points);
}

static gboolean
read_shape (CaveTiledMap *map, CaveReader *reader, JsonObject *object, const CaveTileRange *ranges,
            guint n_ranges, Shape *shape)
{
  JsonNode *number = cave_tiled_member (object, "gid");
  gsize mark = cave_reader_enter_key (reader, "gid");
  guint32 gid = 0;

  if (number != NULL && !cave_tiled_read_gid (reader, number, &gid))
    return FALSE;

  if (gid != 0)
    {
      shape->tile = cave_tiled_find_tile (map, reader, ranges, n_ranges, gid);
      if (shape->tile == NULL)
        return FALSE;
    }

  cave_reader_leave (reader, mark);
  return cave_tiled_get_class (reader, object, &shape->class_name) &&
         cave_tiled_get_text (reader, object, "name", &shape->name) &&
         cave_tiled_get_pixels (reader, object, "x", &shape->position.x) &&
         cave_tiled_get_pixels (reader, object, "y", &shape->position.y) &&
         cave_tiled_get_pixels (reader, object, "width", &shape->size.x) &&
         cave_tiled_get_pixels (reader, object, "height", &shape->size.y) &&
         cave_tiled_get_pixels (reader, object, "rotation", &shape->rotation) &&
         read_points (reader, object, "polygon", shape) &&
         read_points (reader, object, "polyline", shape) &&
         cave_tiled_read_properties (reader, object, &shape->properties);
}

static gpointer
read_template (CaveTiledMap *map, CaveReader *reader, JsonObject *root, const char *folder)
{
  JsonNode *tileset = cave_tiled_member (root, "tileset");
  gsize mark = cave_reader_enter_key (reader, "tileset");
  JsonObject *object = tileset != NULL ? cave_reader_object (reader, tileset) : NULL;
  CaveTileRange range = { 0 };
  Shape shape = { 0 };

  if (tileset != NULL &&
      (object == NULL || !cave_tiled_read_range (map, reader, object, folder, &range)))
    return NULL;

  cave_reader_leave (reader, mark);
  cave_reader_enter_key (reader, "object");
  object = cave_reader_object (reader, cave_tiled_member (root, "object"));

  if (object != NULL && read_shape (map, reader, object, &range, tileset != NULL, &shape))
    {
      shape.class_name = cave_tiled_keep_text (map, shape.class_name);
      shape.name = cave_tiled_keep_text (map, shape.name);
      return g_memdup2 (&shape, sizeof shape);
    }

  clear_shape (&shape);
  return NULL;
}

/* From the shape's own pixels to the map's tiles. */
static CaveVec
to_tiles (const CaveTiledMap *map, const Shape *shape, CaveVec point)
{
  double angle = shape->rotation * G_PI / 180;
  double x = shape->position.x + point.x * cos (angle) - point.y * sin (angle);
  double y = shape->position.y + point.x * sin (angle) + point.y * cos (angle);

  return cave_vec (CLAMP (x / map->tile_width, -FURTHEST_TILE, FURTHEST_TILE),
                   CLAMP (y / map->tile_height, -FURTHEST_TILE, FURTHEST_TILE));
}

/* A point on a line between tiles belongs to the later one, even after a turn has rounded it. */
static CaveCell
cell_under (CaveVec point)
{
  return cave_cell_at (cave_vec_add (point, cave_vec (1e-6, 1e-6)));
}

static void
place (const CaveTiledMap *map, const Shape *shape, CaveMapMark *mark)
{
  CaveVec anchor =
    shape->tile != NULL ? cave_tileset_anchor (shape->tile->tileset) : cave_vec (0, 0);
  CaveVec low = { FURTHEST_TILE, FURTHEST_TILE }, high = { -FURTHEST_TILE, -FURTHEST_TILE };
  gboolean has_points = shape->points != NULL && shape->points->len > 0;
  CaveVec size = shape->size;
  CaveCell first, last;

  if (shape->tile != NULL && size.x == 0 && size.y == 0)
    size = cave_vec (shape->tile->public.cut.width, shape->tile->public.cut.height);
  if (has_points)
    mark->stops = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  for (guint i = 0; i < (has_points ? shape->points->len : 4); i++)
    {
      CaveVec corner = { ((i & 1) - anchor.x) * size.x, ((i >> 1) - anchor.y) * size.y };
      CaveVec point =
        to_tiles (map, shape, has_points ? g_array_index (shape->points, CaveVec, i) : corner);
      CaveCell stop = cell_under (point);

      low = cave_vec (MIN (low.x, point.x), MIN (low.y, point.y));
      high = cave_vec (MAX (high.x, point.x), MAX (high.y, point.y));
      if (has_points)
        g_array_append_val (mark->stops, stop);
    }

  /* It covers the tiles whose middles it holds, and always the one under its own. */
  mark->cell = cell_under (cave_vec ((low.x + high.x) / 2, (low.y + high.y) / 2));
  first = cell_under (cave_vec_add (low, cave_vec (0.5, 0.5)));
  last = cell_under (cave_vec_sub (high, cave_vec (0.5, 0.5)));
  mark->area =
    cave_area_between (cave_cell (MIN (first.x, mark->cell.x), MIN (first.y, mark->cell.y)),
                       cave_cell (MAX (last.x, mark->cell.x), MAX (last.y, mark->cell.y)));
}

/* By its class, or else its tile, or else its name. */
static gboolean
identify (CaveTiledMap *map, CaveReader *reader, const Shape *shape, CaveMapMark *mark)
{
  const char *word = shape->class_name;
  CaveMapPiece *piece = shape->tile;

  if (mark->stops != NULL && (word == NULL || g_ascii_strcasecmp (word, CAVE_TILED_ROUTE) == 0))
    return TRUE;

  if (word == NULL && piece == NULL)
    word = shape->name != NULL ? shape->name : "object";
  if (word != NULL)
    piece = cave_tiled_find_class (map, reader, word, shape->tile);
  if (piece == NULL)
    return FALSE;

  piece->public.count++;
  mark->piece = piece;
  return TRUE;
}

gboolean
cave_tiled_read_object (CaveTiledMap *map, CaveReader *reader, JsonObject *object, CaveVec offset,
                        CaveMapMark *mark)
{
  g_auto (Shape) shape = { 0 };
  const char *source = NULL;
  int id = 0;

  if (!cave_tiled_get_integer (reader, object, "id", 0, G_MAXINT, &id) ||
      !cave_tiled_get_text (reader, object, "template", &source))
    return FALSE;

  if (source != NULL)
    {
      const Shape *template = cave_tiled_read_source (map, reader, map->folder, source,
                                                      map->templates_by_path, read_template);

      if (template == NULL)
        return FALSE;

      shape = *template;
      shape.points = shape.points != NULL ? g_array_ref (shape.points) : NULL;
      mark->inherited = g_steal_pointer (&shape.properties);
    }

  if (!read_shape (map, reader, object, (const CaveTileRange *) map->ranges->data, map->ranges->len,
                   &shape) ||
      (shape.points != NULL &&
       !cave_tiled_spend (&map->spent, (CaveTiledCost){ .values = 2 * shape.points->len },
                          reader->error)))
    return FALSE;

  shape.position = cave_vec_add (shape.position, offset);
  place (map, &shape, mark);
  mark->tile = shape.tile;
  mark->properties = g_steal_pointer (&shape.properties);

  if (mark->stops != NULL)
    g_hash_table_insert (map->shapes, GINT_TO_POINTER (id), mark->stops);

  return identify (map, reader, &shape, mark);
}
