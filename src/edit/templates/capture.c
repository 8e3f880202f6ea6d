#include "edit/templates/capture.h"

#include <glib/gi18n.h>

#include "dungeon/parts/ids.h"
#include "edit/clip.h"
#include "edit/rooms/walls.h"

#define SOCKET_WIDTH 2
/* A wider gap in the wall is narrowed to a socket. */
#define WIDEST_OPENING 3

#define BLANK_WIDTH 16
#define BLANK_HEIGHT 12
#define BLANK_GROUND 3

static gboolean
is_mostly_wall (const CaveFloor *floor, CaveArea edge)
{
  int balance = 0;

  CAVE_FOREACH_CELL (cell, edge)
    balance += cave_floor_is_solid (floor, cell) || cave_has_door_at (floor, cell) ? 1 : -1;

  return balance > 0;
}

static CaveArea
add_missing_walls (const CaveFloor *floor, CaveArea area)
{
  CaveArea whole = area;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (!is_mostly_wall (floor, cave_area_edge (area, side)))
      whole = cave_area_union (whole, cave_wall_beside (area, side));

  return whole;
}

/* Without its corners. */
static CaveArea
wall_of (const CaveFloor *floor, CaveSide side)
{
  return cave_wall_beside (cave_area_grown (cave_grid_area (floor->tiles), -1), side);
}

static gboolean
takes_sockets (const CaveFloor *floor, CaveSide side)
{
  return !cave_floor_is_side_on (floor) || cave_side_step (side).x != 0;
}

/* The stretches of a wall that have open ground inside; with `are_gaps`, that are open too. */
static GArray *
list_stretches (const CaveFloor *floor, CaveSide side, gboolean are_gaps)
{
  GArray *stretches = g_array_new (FALSE, FALSE, sizeof (CaveArea));
  CaveArea wall = wall_of (floor, side), *last = NULL;

  CAVE_FOREACH_CELL (cell, wall)
    {
      if (cave_floor_is_blocked (floor, cave_cell_sub (cell, cave_side_step (side))) ||
          (are_gaps && cave_floor_is_solid (floor, cell)))
        last = NULL;
      else if (last != NULL)
        *last = cave_area_union (*last, cave_cell_area (cell));
      else
        {
          g_array_append_vals (stretches, (CaveArea[]){ cave_cell_area (cell) }, 1);
          last = &g_array_index (stretches, CaveArea, stretches->len - 1);
        }
    }

  return stretches;
}

/* In the middle of a stretch or, from the side, at its foot. */
static void
add_socket (CaveFloor *floor, CaveArea stretch)
{
  int length = stretch.width * stretch.height;
  int spare = length > WIDEST_OPENING ? length - SOCKET_WIDTH : 0;
  int skipped = cave_floor_is_side_on (floor) ? spare : spare / 2;
  CaveArea socket = stretch.width > 1
                      ? (CaveArea){ stretch.x + skipped, stretch.y, length - spare, 1 }
                      : (CaveArea){ stretch.x, stretch.y + skipped, 1, length - spare };

  CAVE_FOREACH_CELL (cell, stretch)
    if (cave_has_door_at (floor, cell))
      return;

  CAVE_FOREACH_CELL (cell, socket)
    cave_floor_add (floor, CAVE_OBJECT_DOOR, cell);
}

static void
turn_gaps_into_sockets (CaveFloor *floor, CaveSide side)
{
  g_autoptr (GArray) gaps = list_stretches (floor, side, TRUE);

  for (guint i = 0; i < gaps->len && takes_sockets (floor, side); i++)
    add_socket (floor, g_array_index (gaps, CaveArea, i));
}

static void
cut_socket (CaveFloor *floor, CaveSide side)
{
  g_autoptr (GArray) stretches = list_stretches (floor, side, FALSE);
  CaveArea longest = { 0 };

  for (guint i = 0; i < stretches->len; i++)
    {
      CaveArea stretch = g_array_index (stretches, CaveArea, i);

      if (stretch.width * stretch.height >= longest.width * longest.height)
        longest = stretch;
    }

  if (!cave_area_is_empty (longest) && takes_sockets (floor, side))
    add_socket (floor, longest);
}

static void
build_wall (CaveTemplate *self)
{
  CaveFloor *floor = &self->floor;
  CaveGrid *tiles;
  gboolean has_sockets;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    turn_gaps_into_sockets (floor, side);

  has_sockets = cave_template_find_sockets (self).count > 0;
  for (CaveSide side = 0; side < CAVE_N_SIDES && !has_sockets; side++)
    cut_socket (floor, side);

  tiles = cave_template_copy_tiles (self);
  g_free (floor->tiles);
  floor->tiles = tiles;
}

/* What stood where there is to be wall stays behind. `whole` is the clip's place on the floor. */
static void
take_objects (CaveFloor *to, CaveFloor *clip, const CaveFloor *floor, CaveArea whole)
{
  CaveArea bounds = cave_grid_area (to->tiles);

  for (guint i = clip->objects->len; i > 0; i--)
    {
      CaveObject *object = clip->objects->pdata[i - 1];

      if (!cave_area_contains (cave_area_grown (bounds, -1), object->cell) &&
          object->type != CAVE_OBJECT_DOOR && !cave_object_is (object, CAVE_TRAIT_OVERLAY) &&
          !cave_floor_is_solid (floor, cave_cell_add (object->cell, cave_area_corner (whole))))
        continue;

      cave_part_revise_stops (object, cave_stop_clamp, &bounds);
      if (object->type == CAVE_OBJECT_EXIT)
        object->to_floor = 0;
      g_ptr_array_insert (to->objects, 0, g_ptr_array_steal_index (clip->objects, i - 1));
    }
}

/* One room that nothing can be wired to is only a kind. */
static void
take_rooms (CaveTemplate *self, CaveFloor *clip)
{
  const CaveRoom *only = clip->rooms->len == 1 ? clip->rooms->pdata[0] : NULL;

  self->kind = only != NULL                                                ? only->kind
               : cave_floor_find (&self->floor, CAVE_OBJECT_ENEMY) != NULL ? CAVE_ROOM_BATTLE
               : cave_template_brings (self, CAVE_TRAIT_WAY_OUT)           ? CAVE_ROOM_END
                                                                           : CAVE_ROOM_PREPARATION;

  while (clip->rooms->len > 0 && (only == NULL || only->id != NULL))
    {
      CaveRoom *room = g_ptr_array_steal_index (clip->rooms, 0);

      room->node = room->template = NULL;
      g_ptr_array_add (self->floor.rooms, room);
    }
}

/* Tags are compared between dungeons, so they are not translated. */
static void
offer_tag (CaveTemplate *self)
{
  const char *tag = cave_floor_is_side_on (&self->floor)              ? "piece"
                    : cave_template_brings_spawn (self)               ? "start"
                    : cave_template_brings (self, CAVE_TRAIT_WAY_OUT) ? "end"
                    : self->kind == CAVE_ROOM_BATTLE                  ? "fight"
                    : self->kind == CAVE_ROOM_PREPARATION             ? "rest"
                                                          : cave_room_kind_names[self->kind];

  self->tags = g_new0 (CaveNames, 1);
  self->tags->at[self->tags->count++] = g_intern_static_string (tag);
}

CaveTemplate *
cave_template_capture (const CaveFloor *floor, CaveArea area, GError **error)
{
  CaveArea whole = add_missing_walls (floor, area);
  g_autoptr (CaveFloor) clip = NULL;
  g_autoptr (CaveTemplate) self = NULL;

  if (MIN (whole.width, whole.height) < CAVE_SMALLEST_TEMPLATE ||
      MAX (whole.width, whole.height) > CAVE_LARGEST_TEMPLATE)
    {
      g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                   _ ("A template has from %d to %d tiles each way, with its wall"),
                   CAVE_SMALLEST_TEMPLATE, CAVE_LARGEST_TEMPLATE);
      return NULL;
    }

  clip = cave_clip_new (floor, whole);
  self = cave_template_new ("", floor->view, g_steal_pointer (&clip->tiles));
  self->floor.theme = floor->theme;
  take_objects (&self->floor, clip, floor, whole);
  take_rooms (self, clip);
  cave_floor_relink (&self->floor, NULL, FALSE);
  build_wall (self);
  offer_tag (self);

  if (self->floor.objects->len <= CAVE_MOST_TEMPLATE_OBJECTS)
    return g_steal_pointer (&self);

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE, _ ("A template holds up to %d objects"),
               CAVE_MOST_TEMPLATE_OBJECTS);
  return NULL;
}

CaveTemplate *
cave_template_new_blank (CaveView view)
{
  CaveTemplate *self = cave_template_new ("", view, cave_grid_new_room (BLANK_WIDTH, BLANK_HEIGHT));

  self->floor.theme = view == CAVE_VIEW_SIDE ? CAVE_THEME_ABYSS : CAVE_THEME_CELLAR;
  if (view == CAVE_VIEW_SIDE)
    cave_grid_fill (self->floor.tiles,
                    (CaveArea){ 0, BLANK_HEIGHT - BLANK_GROUND, BLANK_WIDTH, BLANK_GROUND },
                    CAVE_TILE_WALL);

  build_wall (self);
  offer_tag (self);
  return self;
}
