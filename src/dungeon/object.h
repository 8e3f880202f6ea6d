/* Something that stands on one tile of a floor. */

#pragma once

#include "dungeon/route.h"

#define CAVE_MOST_WAVES 20
#define CAVE_HIGHEST_PRICE 1000000

typedef enum
{
  CAVE_OBJECT_SPAWN,
  CAVE_OBJECT_EXIT,
  CAVE_OBJECT_ENEMY,
  CAVE_OBJECT_PICKUP,
  CAVE_OBJECT_TORCH,
  CAVE_OBJECT_DOOR,
  CAVE_OBJECT_CHEST,
  CAVE_OBJECT_COVER,
  CAVE_OBJECT_DARTS,
  CAVE_OBJECT_VENT,
  CAVE_OBJECT_STAND,
  CAVE_OBJECT_RACK,
  CAVE_OBJECT_SHOPKEEPER,
  CAVE_OBJECT_SIGN,
  CAVE_OBJECT_TREASURE,
  CAVE_OBJECT_CHECKPOINT,
  CAVE_OBJECT_TINT,
  CAVE_N_OBJECT_TYPES
} CaveObjectType;

/* A member that its type does not have is zero. */
typedef struct
{
  CaveRecord record;
  CaveObjectType type;
  CaveCell cell;
  const char *kind; /* Of an enemy. */
  CaveRoute *route;
  int wave;
  const char *loot; /* Of an enemy, a chest or cover. */
  const char *item; /* Of a pickup; of a stand, which without one takes it from `stock`. */
  const char *stock;
  int price;       /* −1 for the item's own. */
  gboolean locked; /* Of a door or a chest. */
  int coins;
  CaveSide facing; /* Of a trap. */
  double every, delay;
  const char *weapon;        /* Of a rack. */
  char *text;                /* Of a sign. */
  gboolean names_keys;       /* Its {jump} and the like stand for the keys that are bound. */
  int width, height, colour; /* Of a tint, whose own tile is its top left one. */
} CaveObject;

extern const CaveSchema cave_object_schema;

CaveObject *cave_object_new (CaveObjectType type, CaveCell cell);
/* What to call it on screen, translated. `kinds` are the dungeon's own, or NULL. */
const char *cave_object_title (const CaveObject *self, const GPtrArray *kinds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveObject, cave_record_free)

static inline gboolean
cave_object_is_way_out (const CaveObject *self)
{
  return self->type == CAVE_OBJECT_EXIT || self->type == CAVE_OBJECT_TREASURE;
}

/* Whether the player appears there. */
static inline gboolean
cave_object_is_start (const CaveObject *self)
{
  return self->type == CAVE_OBJECT_SPAWN || self->type == CAVE_OBJECT_CHECKPOINT;
}

/* The weapon on a rack or the item on a stand, as the floor gives it. May be NULL. */
static inline const char *
cave_object_wares (const CaveObject *self)
{
  return self->type == CAVE_OBJECT_RACK ? self->weapon : self->item;
}

static inline CaveArea
cave_tint_area (const CaveObject *self)
{
  return (CaveArea){ self->cell.x, self->cell.y, self->width, self->height };
}

/* Its tile, or all of a tint's. */
static inline CaveArea
cave_object_area (const CaveObject *self)
{
  return self->type == CAVE_OBJECT_TINT ? cave_tint_area (self) : cave_cell_area (self->cell);
}

static inline void
cave_object_set_area (CaveObject *self, CaveArea area)
{
  self->cell = cave_area_corner (area);
  self->width = self->type == CAVE_OBJECT_TINT ? area.width : 0;
  self->height = self->type == CAVE_OBJECT_TINT ? area.height : 0;
}
