#include "run/track-private.h"

#include "base/schema/timeline.h"

#define TICKS_APART 6
#define STEPS_IN_A_TILE 32
#define FURTHEST ((CAVE_LONGEST_SIDE + CAVE_PIT_ROWS) * STEPS_IN_A_TILE)
/* In a tick. Nothing moves so fast, but for a return to a checkpoint. */
#define LONGEST_STRIDE 1.0

typedef struct
{
  int tick, floor, jumps, rerolls;
  CaveCell places[CAVE_MOST_PLAYERS]; /* In steps; zero past the last player. */
} Point;

/* The last point is always of the latest tick. It stays only if it is due, or next to a leap. */
struct _CaveTrack
{
  GArray *points; /* Never empty. */
};

#define FIELD(member) CAVE_FIELD (Point, member, #member, INTEGER)
#define PLACE(member, key) CAVE_FIELD (Point, member, key, INTEGER), .max = FURTHEST

G_STATIC_ASSERT (CAVE_MOST_PLAYERS == 2);

static const CaveField fields[] = {
  { FIELD (tick), .max = CAVE_LATEST_TICK },
  { FIELD (floor), CAVE_RANGE (1, CAVE_LATEST_TICK), .fallback = 1 },
  { FIELD (rerolls), .max = CAVE_MOST_OF_ANYTHING },
  { PLACE (places[0].x, "x") },
  { PLACE (places[0].y, "y") },
  { PLACE (places[1].x, "second_x"), .since = 2 },
  { PLACE (places[1].y, "second_y"), .since = 2 },
  { FIELD (jumps), .max = CAVE_MOST_OF_ANYTHING, .since = 2 },
};

static const CaveSchema schema = { CAVE_SCHEMA (Point, fields) };

static CaveTrack *
wrap (GArray *points)
{
  CaveTrack *self = g_new (CaveTrack, 1);

  self->points = points;
  return self;
}

static const Point *
point_at (const CaveTrack *self, guint index)
{
  return &g_array_index (self->points, Point, index);
}

static int
to_steps (double tiles)
{
  return CLAMP (cave_round_down (tiles * STEPS_IN_A_TILE + 0.5), 0, FURTHEST);
}

static CaveVec
position_of (const Point *point, int player)
{
  return cave_vec_scale (cave_vec (point->places[player].x, point->places[player].y),
                         1.0 / STEPS_IN_A_TILE);
}

static gboolean
is_of_stay (const Point *point, int floor, int jumps)
{
  return point->floor == floor && point->jumps == jumps;
}

static gboolean
is_leap (const Point *from, const Point *to)
{
  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    if (!cave_vec_within (position_of (from, i), position_of (to, i),
                          (to->tick - from->tick) * LONGEST_STRIDE))
      return TRUE;

  return !is_of_stay (from, to->floor, to->jumps) || from->rerolls != to->rerolls;
}

CaveTrack *
cave_track_new (void)
{
  return wrap (cave_timeline_new (sizeof (Point)));
}

CaveTrack *
cave_track_copy (const CaveTrack *self)
{
  return wrap (g_array_copy (self->points));
}

void
cave_track_free (CaveTrack *self)
{
  g_array_unref (self->points);
  g_free (self);
}

static gboolean
can_replace_last (const CaveTrack *self, const Point *next)
{
  const Point *last = self->points->len >= 2 ? point_at (self, self->points->len - 1) : NULL;

  return last != NULL && last->tick % TICKS_APART != 0 && last->tick + 1 == next->tick &&
         !is_leap (last - 1, last) && !is_leap (last, next);
}

void
cave_track_follow (CaveTrack *self, int tick, int floor, int jumps, int rerolls,
                   const CaveWorld *world)
{
  Point point = { tick, floor, jumps, rerolls };

  CAVE_FOREACH_PLAYER (player, world)
    point.places[player->index] =
      cave_cell (to_steps (player->body.position.x), to_steps (player->body.position.y));

  if (self->points->len > 0 && cave_track_span (self).high >= tick)
    cave_timeline_cut (self->points, tick - 1);

  if (can_replace_last (self, &point))
    g_array_index (self->points, Point, self->points->len - 1) = point;
  else if (self->points->len <= CAVE_LONGEST_RECORDING)
    g_array_append_val (self->points, point);
}

CaveSpan
cave_track_span (const CaveTrack *self)
{
  return (CaveSpan){ point_at (self, 0)->tick, point_at (self, self->points->len - 1)->tick };
}

/* The last at that tick or before; NULL outside the track. */
static const Point *
find_point (const CaveTrack *self, double tick)
{
  CaveSpan span = cave_track_span (self);

  if (tick < span.low || tick > span.high)
    return NULL;

  return point_at (self, cave_timeline_count_to (self->points, (int) tick) - 1);
}

gboolean
cave_track_find_floor (const CaveTrack *self, int tick, int *floor, int *rerolls)
{
  const Point *point = find_point (self, tick);

  if (point == NULL)
    return FALSE;

  *floor = point->floor;
  *rerolls = point->rerolls;
  return TRUE;
}

gboolean
cave_track_locate (const CaveTrack *self, int player, double tick, CavePose *pose)
{
  const Point *from = find_point (self, tick), *to;

  if (from == NULL || (player > 0 && cave_vec_is_zero (position_of (from, player))))
    return FALSE;

  to = from + 1;
  *pose = (CavePose){ from->floor, position_of (from, player), .rerolls = from->rerolls };

  if (tick < cave_track_span (self).high && !is_leap (from, to))
    {
      CaveVec stride = cave_vec_scale (cave_vec_sub (position_of (to, player), pose->position),
                                       1.0 / (to->tick - from->tick));

      pose->position = cave_vec_along (pose->position, stride, tick - from->tick);
      pose->velocity = cave_vec_scale (stride, CAVE_TICK_RATE);
    }

  return TRUE;
}

int
cave_track_arrival (const CaveTrack *self, int floor)
{
  for (guint i = 0; i < self->points->len; i++)
    if (point_at (self, i)->floor == floor)
      return point_at (self, i)->tick;

  return -1;
}

CaveSpan
cave_track_find_stay (const CaveTrack *self, int tick)
{
  const Point *end = point_at (self, self->points->len - 1);
  const Point *now = find_point (self, CLAMP (tick, point_at (self, 0)->tick, end->tick));
  const Point *first = now, *last = now;

  while (first > point_at (self, 0) && is_of_stay (first - 1, now->floor, now->jumps))
    first--;
  while (last < end && is_of_stay (last + 1, now->floor, now->jumps))
    last++;

  return (CaveSpan){ first->tick, last < end ? last[1].tick - 1 : end->tick };
}

gboolean
cave_track_has_other_stay (const CaveTrack *self, int floor, int jumps)
{
  for (guint i = 0; i < self->points->len; i++)
    if (point_at (self, i)->floor == floor && point_at (self, i)->jumps != jumps)
      return TRUE;

  return FALSE;
}

int
cave_track_count_other_rerolls (const CaveTrack *self, int floor, int jumps)
{
  gint64 count = 0;

  for (guint i = 0; i < self->points->len; i++)
    {
      const Point *point = point_at (self, i);

      /* A stay's last point has its final count. */
      if (!is_of_stay (point, floor, jumps) &&
          (i + 1 == self->points->len || !is_of_stay (point + 1, point->floor, point->jumps)))
        count += point->rerolls;
    }

  return (int) MIN (count, CAVE_MOST_OF_ANYTHING);
}

void
cave_track_catch_up (CaveTrack *self, const CaveTrack *original)
{
  guint settled = self->points->len - 1;

  g_array_append_vals (g_array_set_size (self->points, settled), point_at (original, settled),
                       original->points->len - settled);
}

int
cave_track_deepest_floor (const CaveTrack *self)
{
  int deepest = 1;

  for (guint i = 0; i < self->points->len; i++)
    deepest = MAX (deepest, point_at (self, i)->floor);

  return deepest;
}

void
cave_track_write (CaveWriter *writer, const char *key, const CaveTrack *self)
{
  cave_timeline_write (writer, key, &schema, self->points);
}

CaveTrack *
cave_track_read (CaveReader *reader, JsonObject *parent, const char *key)
{
  GArray *points =
    cave_timeline_read (reader, parent, key, &schema, (CaveSpan){ 1, CAVE_LONGEST_RECORDING + 1 });

  return points != NULL ? wrap (points) : NULL;
}
