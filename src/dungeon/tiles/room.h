/* A rectangle of a painted floor that plays and shows as one room. */

#pragma once

#include "dungeon/tiles/difficulty.h"
#include "dungeon/tiles/grid.h"

#define CAVE_MOST_ROOMS 256

/* Only a battle room has rules of its own. The other kinds say what a room is for, on the map. */
typedef enum
{
  CAVE_ROOM_BATTLE,
  CAVE_ROOM_PREPARATION,
  CAVE_ROOM_SHOP,
  CAVE_ROOM_TREASURE,
  CAVE_ROOM_END,
} CaveRoomKind;

typedef struct
{
  CaveRecord record;
  CaveRoomKind kind;
  CaveArea area; /* Its inside. */
  double difficulty;
  char *id;                    /* May be NULL. */
  const char *node, *template; /* Where a generator took it from; each may be NULL. */
} CaveRoom;

/* A bare rectangle: one of a floor's locked areas. It is not the object CAVE_OBJECT_PATCH. */
typedef struct
{
  CaveRecord record;
  CaveArea area;
} CavePatch;

/* As files spell them, and untranslated. Both end with NULL. */
extern const char *const cave_room_kind_names[], *const cave_room_kind_labels[];

extern const CaveSchema cave_room_schema;
extern const CaveSchema cave_patch_schema;

CavePatch *cave_patch_new (CaveArea area);

CaveRoom *cave_room_new (CaveRoomKind kind, CaveArea area);
/* What to call it on screen, translated. */
const char *cave_room_title (const CaveRoom *self);

/* Whether a door on this tile is one of the room's: on its rectangle, or next to it. */
static inline gboolean
cave_room_has_door (const CaveRoom *self, CaveCell door)
{
  return cave_area_contains (cave_area_grown (self->area, 1), door);
}

/* Whether a whole tile lies between the point and a door, so that it can shut behind the player. */
static inline gboolean
cave_is_clear_of_door (CaveVec point, CaveCell door)
{
  CaveVec gap = cave_vec_sub (point, cave_cell_centre (door));

  return MAX (fabs (gap.x), fabs (gap.y)) >= 1.5;
}
