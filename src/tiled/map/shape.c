#include "tiled/map/shape.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "tiled/map/outline.h"

#define MOST_POINTS 4096
/* In pixels. */
#define EDGE 0.01

void
cave_map_shape_clear (CaveMapShape *self)
{
  g_clear_pointer (&self->points, g_array_unref);
}

static gboolean
read_point (CaveReader *reader, const CaveNode *item, gpointer points)
{
  CaveVec point = { 0 };

  if (!cave_tiled_get_pixels (reader, item, "x", &point.x) ||
      !cave_tiled_get_pixels (reader, item, "y", &point.y))
    return FALSE;

  g_array_append_val (points, point);
  return TRUE;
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
read_points (CaveReader *reader, const CaveNode *object, const char *key, CaveMapShape *shape)
{
  const CaveNode *node = cave_node_member (object, key);
  const char *text = cave_node_text (node);

  if (node == NULL)
    return TRUE;

  g_clear_pointer (&shape->points, g_array_unref);
  shape->points = g_array_new (FALSE, FALSE, sizeof (CaveVec));
  shape->is_line = g_str_equal (key, "polyline");

  return text != NULL
           ? parse_points (reader, text, shape->points)
           : cave_tiled_foreach (reader, object, key, MOST_POINTS, read_point, shape->points);
}

gboolean
cave_map_shape_read (CaveMapShape *self, CaveReader *reader, const CaveNode *object)
{
  const CaveNode *ellipse = cave_node_member (object, "ellipse");

  if (ellipse != NULL)
    self->is_round = g_strcmp0 (ellipse->text, "false") != 0;

  return cave_tiled_get_pixels (reader, object, "x", &self->position.x) &&
         cave_tiled_get_pixels (reader, object, "y", &self->position.y) &&
         cave_tiled_get_pixels (reader, object, "width", &self->size.x) &&
         cave_tiled_get_pixels (reader, object, "height", &self->size.y) &&
         cave_tiled_get_pixels (reader, object, "rotation", &self->rotation) &&
         read_points (reader, object, "polygon", self) &&
         read_points (reader, object, "polyline", self);
}

static CaveVec
turn (CaveVec point, double degrees)
{
  double angle = degrees * G_PI / 180;

  return cave_vec (point.x * cos (angle) - point.y * sin (angle),
                   point.x * sin (angle) + point.y * cos (angle));
}

CaveVec
cave_map_shape_place (const CaveMapShape *self, CaveVec point)
{
  return cave_vec_add (self->position, turn (point, self->rotation));
}

/* In the shape's own pixels. */
static gboolean
is_inside (const CaveMapShape *self, CaveVec point)
{
  CaveVec from_middle;

  if (self->points != NULL)
    return !self->is_line && cave_outline_holds (self->points, point);
  if (self->size.x <= 0 || self->size.y <= 0)
    return FALSE;

  from_middle = cave_vec (2 * point.x / self->size.x - 1, 2 * point.y / self->size.y - 1);
  return self->is_round ? hypot (from_middle.x, from_middle.y) <= 1
                        : MAX (fabs (from_middle.x), fabs (from_middle.y)) <= 1;
}

gboolean
cave_map_shape_holds (const CaveMapShape *self, CaveVec point)
{
  CaveVec own = turn (cave_vec_sub (point, self->position), -self->rotation);

  for (int i = 0; i < 4; i++)
    if (is_inside (self, cave_vec_add (own, cave_vec (i & 1 ? EDGE : -EDGE, i & 2 ? EDGE : -EDGE))))
      return TRUE;

  return FALSE;
}
