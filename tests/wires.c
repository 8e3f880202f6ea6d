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

/* The rooms of an adventure are this far apart, and have a wall between them. */
#define PITCH 5
#define N_ROOMS 3
#define ROOM_HEIGHT 3

static CaveObject *
place_in_room (Strewing *self, CaveObjectType type, int room)
{
  CaveObject *object = place (self, type, room * PITCH + 1, room * PITCH + PITCH - 1);
  CaveCell ground = { object->cell.x, ROOM_HEIGHT };

  if (cave_floor_is_side_on (self->floor) && cave_floor_object_at (self->floor, ground) == NULL)
    object->cell = ground;
  if (type == CAVE_OBJECT_ENEMY)
    {
      object->kind = g_intern_static_string ("x");
      object->wave = 1 + (roll (self, 4) == 0);
      object->on_for = roll (self, 6) == 0 ? 2 : 0;
    }

  return object;
}

static CaveObject *
spread_in_room (Strewing *self, CaveObjectType type, int room)
{
  int width = 1 + roll (self, 3), height = 1 + roll (self, ROOM_HEIGHT);
  CaveCell corner = { room * PITCH + 1 + roll (self, PITCH - width),
                      1 + roll (self, ROOM_HEIGHT + 1 - height) };
  CaveObject *object = cave_floor_add (self->floor, type, corner);

  cave_object_set_area (object, (CaveArea){ corner.x, corner.y, width, height });
  return object;
}

static void
add_any_source (Strewing *self, int room)
{
  static const CaveObjectType types[] = {
    CAVE_OBJECT_LEVER, CAVE_OBJECT_LEVER,  CAVE_OBJECT_PLATE, CAVE_OBJECT_TARGET,
    CAVE_OBJECT_CHEST, CAVE_OBJECT_PICKUP, CAVE_OBJECT_ENEMY, CAVE_OBJECT_ENEMY,
    CAVE_OBJECT_COVER, CAVE_OBJECT_ZONE,   CAVE_OBJECT_CRACK, CAVE_OBJECT_SPEAKER
  };
  CaveObjectType type = types[roll (self, G_N_ELEMENTS (types))];
  CaveObject *source = cave_object_type_is (type, CAVE_TRAIT_AREA)
                         ? spread_in_room (self, type, room)
                         : place_in_room (self, type, room);

  if (self->n_ids > 0 && type != CAVE_OBJECT_CRACK && roll (self, 4) == 0)
    wire (self, source);

  name (self, source);
}

static void
add_battle (Strewing *self, int room)
{
  CaveRoom *battle =
    cave_room_new (CAVE_ROOM_BATTLE, (CaveArea){ room * PITCH + 1, 1, PITCH - 1, ROOM_HEIGHT });

  g_ptr_array_add (self->floor->rooms, battle);
  for (int i = 1 + roll (self, 2); i > 0; i--)
    {
      CaveObject *enemy = place_in_room (self, CAVE_OBJECT_ENEMY, room);

      if (roll (self, 3) == 0)
        wire (self, enemy);
    }

  battle->id = g_strdup_printf ("%d", self->n_ids++);
}

/* One or two tiles wide. */
static void
add_doorway (Strewing *self, int x)
{
  int sort = roll (self, 8), width = 1 + roll (self, 2);
  CaveObject *object = cave_floor_add (self->floor,
                                       sort < 3   ? CAVE_OBJECT_GATE
                                       : sort < 7 ? CAVE_OBJECT_DOOR
                                                  : CAVE_OBJECT_CRACK,
                                       cave_cell (x, ROOM_HEIGHT));

  cave_grid_fill (self->floor->tiles, (CaveArea){ x, ROOM_HEIGHT + 1 - width, 1, width },
                  CAVE_TILE_OPEN);
  if (sort < 4)
    wire (self, object);
  else if (sort == 4)
    object->one_way = CAVE_SIDE_RIGHT;
  else if (sort == 5)
    {
      object->locked = TRUE;
      place_in_room (self, CAVE_OBJECT_PICKUP, roll (self, x / PITCH))->item =
        g_intern_static_string ("key");
    }

  if (width > 1)
    {
      object = cave_record_copy (object);
      object->cell.y--;
      g_ptr_array_add (self->floor->objects, object);
    }
}

static void
add_surprise (Strewing *self, int room)
{
  static const CaveTile tiles[] = { CAVE_TILE_WALL, CAVE_TILE_OPEN, CAVE_TILE_OPEN, CAVE_TILE_LAVA,
                                    CAVE_TILE_ICE };
  static const CaveObjectType types[] = { CAVE_OBJECT_PATCH,      CAVE_OBJECT_PATCH,
                                          CAVE_OBJECT_PATCH,      CAVE_OBJECT_STAKES,
                                          CAVE_OBJECT_CHECKPOINT, CAVE_OBJECT_COVER,
                                          CAVE_OBJECT_TELEPORTER };
  CaveObjectType type = types[roll (self, G_N_ELEMENTS (types))];
  CaveObject *object = cave_object_type_is (type, CAVE_TRAIT_AREA)
                         ? spread_in_room (self, type, room)
                         : place_in_room (self, type, room);

  if (type == CAVE_OBJECT_PATCH)
    object->tile = (int) tiles[roll (self, G_N_ELEMENTS (tiles))];
  if (type == CAVE_OBJECT_TELEPORTER)
    object->to = g_strdup_printf ("%d", roll (self, self->n_ids));
  if (roll (self, 4) > 0)
    wire (self, object);
}

CaveDungeon *
wires_random_adventure (CaveRandom *random, CaveView view)
{
  CaveDungeon *dungeon =
    kit_sketch ("....#....#....|....#....#....|....#....#....", KIT_X ("dummy", ", 'health': 1"));
  Strewing self = { random, cave_dungeon_floor (dungeon, 1), cave_random_below (random, 4) == 0 };
  CaveObject *exit;

  self.floor->view = view;
  self.floor->exit_kills = roll (&self, 5) == 0 ? 0.5 * (1 + roll (&self, 2)) : 0;
  place_in_room (&self, CAVE_OBJECT_SPAWN, 0);
  exit = place_in_room (&self, CAVE_OBJECT_EXIT, N_ROOMS - 1);

  for (int room = 0; room < N_ROOMS; room++)
    {
      for (int i = 1 + roll (&self, 2); i > 0; i--)
        add_any_source (&self, room);
      if (roll (&self, 3) == 0)
        add_battle (&self, room);
      if (room + 1 < N_ROOMS)
        add_doorway (&self, (room + 1) * PITCH);
    }

  for (int i = roll (&self, 5); i > 0; i--)
    add_surprise (&self, roll (&self, N_ROOMS));
  if (roll (&self, 5) == 0)
    wire (&self, exit);

  return dungeon;
}
