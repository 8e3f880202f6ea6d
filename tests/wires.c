#include "wires.h"

static const char *const usual[] = {
  "a", "'type': 'lever', 'id': 'a'",    "b", "'type': 'lever', 'id': 'b'",
  "p", "'type': 'plate', 'id': 'p'",    "A", "'type': 'gate', 'when': ['a']",
  "G", "'type': 'gate', 'when': ['p']", "N", "'type': 'gate', 'when': ['a'], 'invert': true",
};

CaveObject *
wires_add (CaveFloor *floor, CaveCell cell, const char *json)
{
  g_autofree char *members =
    g_strdup_printf ("'floors': [{'tiles': ['.'], 'objects': [{%s}]}]", json);
  g_autoptr (CaveDungeon) holder = kit_dungeon (members);
  CaveObject *object = cave_record_copy (cave_dungeon_floor (holder, 1)->objects->pdata[0]);

  object->cell = cell;
  g_ptr_array_add (floor->objects, object);
  return object;
}

CaveDungeon *
wires_sketch (const char *rows, ...)
{
  const char *marks[128] = { NULL };
  g_autofree char *bare = g_strdup (rows);
  CaveCell cell = { 1, 1 };
  CaveDungeon *dungeon;
  va_list arguments;

  for (guint i = 0; i < G_N_ELEMENTS (usual); i += 2)
    marks[(int) *usual[i]] = usual[i + 1];

  va_start (arguments, rows);
  for (const char *mark; (mark = va_arg (arguments, const char *)) != NULL;)
    marks[(int) *mark] = va_arg (arguments, const char *);
  va_end (arguments);

  for (char *at = bare; *at != '\0'; at++)
    if (marks[(int) *at] != NULL)
      *at = '.';

  dungeon = kit_sketch (bare, NULL);
  for (const char *at = rows; *at != '\0'; at++)
    {
      if (marks[(int) *at] != NULL)
        wires_add (cave_dungeon_floor (dungeon, 1), cell, marks[(int) *at]);

      cell = *at == '|' ? cave_cell (1, cell.y + 1) : cave_cell (cell.x + 1, cell.y);
    }

  return dungeon;
}

CaveDungeon *
wires_from_the_side (CaveDungeon *dungeon)
{
  cave_dungeon_floor (dungeon, 1)->view = CAVE_VIEW_SIDE;
  return dungeon;
}

typedef struct
{
  CaveRandom *random;
  CaveFloor *floor;
  gboolean has_clocks;
  int n_ids;
} Strewing;

static int
roll (const Strewing *self, int sides)
{
  return cave_random_below (self->random, sides);
}

/* On a free tile between those columns, or near them. */
static CaveObject *
place (Strewing *self, CaveObjectType type, int left, int right)
{
  CaveGrid *tiles = self->floor->tiles;

  for (int try = 0;; try++)
    {
      int x = try < 20 ? left + roll (self, right - left + 1) : 1 + roll (self, tiles->width - 2);
      CaveCell cell = { x, 1 + roll (self, tiles->height - 2) };

      if (cave_floor_object_at (self->floor, cell) == NULL &&
          (try >= 40 || cave_grid_get (tiles, cell) == CAVE_TILE_OPEN))
        {
          cave_grid_set (tiles, cell, CAVE_TILE_OPEN);
          return cave_floor_add (self->floor, type, cell);
        }
    }
}

static void
name (Strewing *self, CaveObject *object)
{
  object->id = g_strdup_printf ("%d", self->n_ids++);
}

static void
wire (Strewing *self, CaveObject *object)
{
  int count = 1 + (roll (self, 3) == 0);

  object->when = g_new0 (char *, (gsize) count + 1);
  for (int i = 0; i < count; i++)
    object->when[i] = g_strdup_printf ("%d", roll (self, self->n_ids));

  object->needs = roll (self, 2);
  object->invert = roll (self, 4) == 0;
  object->latch = roll (self, 6) == 0;
  object->hold = self->has_clocks && roll (self, 2) == 0 ? 0.25 * (1 + roll (self, 6)) : 0;
  object->delay = self->has_clocks && roll (self, 8) == 0 ? 0.5 : 0;
}

static void
add_source (Strewing *self, int right)
{
  static const CaveObjectType types[] = { CAVE_OBJECT_LEVER, CAVE_OBJECT_LEVER, CAVE_OBJECT_LEVER,
                                          CAVE_OBJECT_PLATE, CAVE_OBJECT_PLATE, CAVE_OBJECT_TARGET,
                                          CAVE_OBJECT_CHEST, CAVE_OBJECT_PICKUP };
  gboolean is_timer = self->has_clocks && roll (self, 10) == 0;
  CaveObject *source =
    place (self, is_timer ? CAVE_OBJECT_TIMER : types[roll (self, G_N_ELEMENTS (types))], 1, right);

  name (self, source);
  if (is_timer)
    source->every = 2;
  if (source->type == CAVE_OBJECT_LEVER)
    source->once = roll (self, 4) == 0;
}

static void
add_barrier (Strewing *self, int x)
{
  CaveCell gap = { x, 1 + roll (self, self->floor->tiles->height - 2) };
  int sort = roll (self, 10);
  CaveObject *object = cave_floor_add (self->floor,
                                       sort < 6   ? CAVE_OBJECT_GATE
                                       : sort < 8 ? CAVE_OBJECT_DOOR
                                                  : CAVE_OBJECT_PATCH,
                                       gap);

  cave_grid_fill (self->floor->tiles, (CaveArea){ x, 0, 1, self->floor->tiles->height },
                  CAVE_TILE_WALL);
  cave_grid_set (self->floor->tiles, gap, sort == 9 ? CAVE_TILE_WALL : CAVE_TILE_OPEN);

  if (sort == 6)
    object->one_way = roll (self, 4) == 0 ? CAVE_SIDE_LEFT : CAVE_SIDE_RIGHT;
  else if (sort == 7)
    {
      object->locked = TRUE;
      place (self, CAVE_OBJECT_PICKUP, 1, x + 1)->item = g_intern_static_string ("key");
    }
  else
    wire (self, object);

  if (sort == 8)
    object->tile = CAVE_TILE_WALL;
}

CaveDungeon *
wires_random_puzzle (CaveRandom *random, gboolean has_clocks)
{
  CaveDungeon *dungeon = kit_sketch ("..#..#..#.|..#..#..#.|..#..#..#.", NULL);
  Strewing self = { random, cave_dungeon_floor (dungeon, 1), has_clocks };

  place (&self, CAVE_OBJECT_SPAWN, 1, 5);
  place (&self, CAVE_OBJECT_EXIT, 10, 10);
  for (int i = 2 + roll (&self, 2); i > 0; i--)
    add_source (&self, i > 1 ? 8 : 5);

  if (roll (&self, 4) == 0)
    {
      CaveObject *relay = cave_floor_add (self.floor, CAVE_OBJECT_RELAY, cave_cell (0, 0));

      name (&self, relay);
      wire (&self, relay);
    }

  for (int x = 3; x <= 9; x += 3)
    add_barrier (&self, x);

  if (roll (&self, 4) == 0)
    {
      CaveObject *teleporter = place (&self, CAVE_OBJECT_TELEPORTER, 1, 8);

      teleporter->to = g_strdup_printf ("%d", roll (&self, self.n_ids));
      if (roll (&self, 2) == 0)
        wire (&self, teleporter);
    }

  return dungeon;
}
