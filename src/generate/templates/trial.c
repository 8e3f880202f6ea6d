#include "generate/templates/trial.h"

#include "dungeon/extract.h"
#include "generate/templates/choice.h"

#define PORCH (CAVE_TRIAL_MARGIN - 1)

int
cave_sockets_find (const CaveSockets *self, CaveSide side)
{
  for (int i = 0; i < self->count; i++)
    if (self->at[i].side == side)
      return i;

  return CAVE_WITHIN;
}

CaveCrossing
cave_template_usual_crossing (const CaveTemplate *self)
{
  CaveSockets sockets = cave_template_find_sockets (self);
  int left = cave_sockets_find (&sockets, CAVE_SIDE_LEFT);
  CaveCrossing crossing = { left != CAVE_WITHIN ? left : sockets.count - 1,
                            MIN (sockets.count - 1, 0) };

  if (cave_floor_is_side_on (&self->floor))
    return (CaveCrossing){ left, cave_sockets_find (&sockets, CAVE_SIDE_RIGHT) };

  if (cave_template_brings_spawn (self))
    crossing.from = CAVE_WITHIN;
  if (cave_template_brings (self, CAVE_TRAIT_WAY_OUT))
    crossing.to = CAVE_WITHIN;

  return crossing;
}

static CaveSocketSet
set_of (int socket)
{
  return socket >= 0 && socket < CAVE_MOST_SOCKETS ? 1U << socket : 0;
}

/* So far out from the socket; from the side, on the ground. */
static void
add_in_porch (CaveFloor *floor, CaveSocket socket, CaveObjectType type, int distance)
{
  CaveCell step = cave_side_step (socket.side);

  socket.area = cave_area_moved (socket.area, cave_cell (CAVE_TRIAL_MARGIN, CAVE_TRIAL_MARGIN));
  cave_grid_fill (floor->tiles, cave_socket_lane (socket, PORCH), CAVE_TILE_OPEN);
  cave_floor_add (floor, type,
                  cave_cell (socket.area.x + distance * step.x,
                             socket.area.y + socket.area.height - 1 + distance * step.y));
}

/* A pit in the template's last row goes on to the floor's. */
static void
deepen_pits (CaveGrid *tiles)
{
  int last = tiles->height - CAVE_TRIAL_MARGIN - 1;

  for (int x = 0; x < tiles->width; x++)
    cave_grid_fill (tiles, (CaveArea){ x, last, 1, CAVE_TRIAL_MARGIN + 1 },
                    cave_grid_get (tiles, cave_cell (x, last)));
}

CaveFloor *
cave_trial_floor_new (const CaveTemplate *template, CaveCrossing crossing,
                      const gboolean *is_absent)
{
  CaveSockets sockets = cave_template_find_sockets (template);
  g_autoptr (CaveFloor) cast =
    cave_template_cast (template, set_of (crossing.from) | set_of (crossing.to), is_absent);
  CaveArea whole = cave_area_grown (cave_grid_area (cast->tiles), CAVE_TRIAL_MARGIN);
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);

  for (guint i = 0; i < cast->objects->len; i++)
    if (((CaveObject *) cast->objects->pdata[i])->type == CAVE_OBJECT_ENEMY)
      ((CaveObject *) cast->objects->pdata[i])->slot = CAVE_SLOT_NONE;

  if (cast->rooms->len == 0 && !cave_floor_is_side_on (cast))
    g_ptr_array_add (
      cast->rooms,
      cave_room_new (template->kind, cave_area_grown (cave_grid_area (cast->tiles), -1)));

  cave_floor_remove_all (cast, (crossing.from != CAVE_WITHIN ? CAVE_TRAIT_UNIQUE : 0) |
                                 (crossing.to != CAVE_WITHIN ? CAVE_TRAIT_WAY_OUT : 0));

  floor->view = cast->view;
  floor->theme = cast->theme;
  floor->depth = template->min_depth;
  floor->tiles = cave_grid_new (whole.width, whole.height, CAVE_TILE_WALL);
  cave_floor_lay (floor, cast, cave_transform_to_corner (cave_area_corner (whole)));
  if (cave_floor_is_side_on (floor))
    deepen_pits (floor->tiles);

  if (crossing.from != CAVE_WITHIN)
    add_in_porch (floor, sockets.at[crossing.from], CAVE_OBJECT_SPAWN, 2);
  if (crossing.to != CAVE_WITHIN)
    add_in_porch (floor, sockets.at[crossing.to], CAVE_OBJECT_EXIT, PORCH);

  return floor;
}

CaveDungeon *
cave_trial_dungeon_new (const CaveDungeon *dungeon, const CaveTemplate *template, guint64 seed)
{
  CaveDungeon *self = cave_dungeon_extract_rules (dungeon);
  CaveRandom random = cave_random_new (seed, 0);
  g_autofree gboolean *is_absent = cave_template_roll (template, &random);

  g_ptr_array_add (self->floors, cave_trial_floor_new (
                                   template, cave_template_usual_crossing (template), is_absent));
  return self;
}
