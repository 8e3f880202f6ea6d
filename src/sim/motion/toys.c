#include "sim/motion/toys.h"

/* In tiles: more than half a body, and what it and a platform move in a tick. */
#define NEAR 2
#define WORD_BITS 64

static void
add_stop (CaveToy *self, CaveCell cell)
{
  const CaveToyStop *last = &self->stops[self->n_stops - 1];
  CaveVec place = cave_vec (cell.x, cell.y);
  double distance = cave_vec_length (cave_vec_sub (place, last->place));
  CaveArea range = self->range;

  if (distance == 0)
    return;

  self->lap += (int) ceil (distance * CAVE_TICK_RATE / self->object->speed);
  self->stops[self->n_stops++] = (CaveToyStop){ place, self->lap };
  self->range =
    cave_area_between (cave_cell (MIN (range.x, cell.x), MIN (range.y, cell.y)),
                       cave_cell (MAX (range.x + range.width, cell.x + self->object->width) - 1,
                                  MAX (range.y + range.height - 1, cell.y)));
}

static CaveToy
lay_out (const CaveObject *object)
{
  int count = object->route != NULL ? object->route->count : 0;
  CaveToy toy = { object, cave_object_area (object), g_new (CaveToyStop, (gsize) count + 2), 1,
                  .state.is_on = TRUE };

  toy.stops[0] = (CaveToyStop){ cave_vec (object->cell.x, object->cell.y) };
  for (int i = 0; i < count; i++)
    add_stop (&toy, object->route->stops[i]);

  add_stop (&toy, object->cell);
  return toy;
}

static void
mark_lines (const CaveToys *self, guint64 *lines, int n_lines, int first, int count, int index)
{
  for (int line = MAX (first - NEAR, 0); line < MIN (first + count + NEAR, n_lines); line++)
    lines[line * self->n_words + index / WORD_BITS] |= G_GUINT64_CONSTANT (1) << index % WORD_BITS;
}

CaveToys *
cave_toys_new (const CaveFloor *floor)
{
  int count =
    cave_floor_is_side_on (floor) ? MIN (cave_floor_count_toys (floor), CAVE_MOST_TOYS) : 0;
  CaveToys *self;

  if (count == 0)
    return NULL;

  self = g_new (CaveToys, 1);
  *self = (CaveToys){ g_new (CaveToy, (gsize) count), .width = floor->tiles->width,
                      .height = floor->tiles->height, .n_words = (count - 1) / WORD_BITS + 1 };
  self->columns = g_new0 (guint64, (gsize) self->width * (gsize) self->n_words);
  self->rows = g_new0 (guint64, (gsize) self->height * (gsize) self->n_words);

  for (guint i = 0; self->count < count; i++)
    if (cave_object_is (floor->objects->pdata[i], CAVE_TRAIT_TOY))
      {
        CaveToy toy = lay_out (floor->objects->pdata[i]);

        mark_lines (self, self->columns, self->width, toy.range.x, toy.range.width, self->count);
        mark_lines (self, self->rows, self->height, toy.range.y, toy.range.height, self->count);
        self->at[self->count++] = toy;
      }

  return self;
}

void
cave_toys_free (CaveToys *self)
{
  for (int i = 0; i < self->count; i++)
    g_free (self->at[i].stops);

  g_free (self->at);
  g_free (self->columns);
  g_free (self->rows);
  g_free (self);
}

void
cave_toys_copy_state (CaveToys *self, const CaveToys *other)
{
  self->now = other->now;
  for (int i = 0; i < self->count; i++)
    self->at[i].state = other->at[i].state;
}

const CaveToy *
cave_toys_next_near (const CaveToys *self, CaveVec point, const CaveToy *last)
{
  int column = CLAMP ((int) point.x, 0, self->width - 1) * self->n_words;
  int row = CLAMP ((int) point.y, 0, self->height - 1) * self->n_words;

  for (int i = last != NULL ? (int) (last - self->at) + 1 : 0; i < self->count;
       i += WORD_BITS - i % WORD_BITS)
    {
      guint64 near =
        (self->columns[column + i / WORD_BITS] & self->rows[row + i / WORD_BITS]) >> i % WORD_BITS;

      if (near != 0)
        return &self->at[i + __builtin_ctzll (near)];
    }

  return NULL;
}

const CaveToy *
cave_toys_find (const CaveToys *self, const CaveObject *object)
{
  CAVE_FOREACH_TOY_NEAR (toy, self, cave_cell_centre (object->cell))
    if (toy->object == object)
      return toy;

  return NULL;
}

const CaveToy *
cave_toys_find_below (const CaveToys *self, const CaveGrid *terrain, CaveCell cell)
{
  for (; cell.y < self->height && cave_grid_get (terrain, cell) != CAVE_TILE_LAVA; cell.y++)
    {
      CaveCell under = { cell.x, cell.y + 1 };

      CAVE_FOREACH_TOY_NEAR (toy, self, cave_cell_centre (cell))
        if (cave_toy_is_ledge (toy) && cave_area_contains (toy->range, under) &&
            !cave_grid_is (terrain, under, CAVE_TILES_FOOTING))
          return toy;

      if (cave_grid_is (terrain, under, CAVE_TILES_FOOTING))
        break;
    }

  return NULL;
}

gboolean
cave_toys_are_any_spent (const CaveToys *self)
{
  for (int i = 0; i < self->count; i++)
    if (self->at[i].state.used_at > 0 &&
        self->now - self->at[i].state.used_at < CAVE_RETURNING_TICKS)
      return TRUE;

  return FALSE;
}

CaveVec
cave_toy_place_at (const CaveToy *self, int clock)
{
  int low = 0, high = self->n_stops - 1;
  const CaveToyStop *from, *to;

  if (self->lap == 0)
    return self->stops[0].place;

  while (high - low > 1)
    if (self->stops[(low + high) / 2].clock <= clock)
      low = (low + high) / 2;
    else
      high = (low + high) / 2;

  from = &self->stops[low];
  to = &self->stops[high];
  return cave_vec_add (from->place,
                       cave_vec_scale (cave_vec_sub (to->place, from->place),
                                       (double) (clock - from->clock) / (to->clock - from->clock)));
}
