/* Something that stands on one tile of a floor. */
#pragma once

#include "dungeon/grid.h"

typedef enum
{
  CAVE_OBJECT_SPAWN,
  CAVE_OBJECT_EXIT,
  CAVE_OBJECT_ENEMY,
  CAVE_OBJECT_PICKUP,
  CAVE_OBJECT_TORCH,
} CaveObjectType;

typedef struct
{
  CaveRecord record;
  CaveObjectType type;
  CaveCell cell;
  const char *kind, *loot; /* Of an enemy. */
  const char *item;        /* Of a pickup. */
} CaveObject;

extern const CaveSchema cave_object_schema;

CaveObject *cave_object_new (CaveObjectType type, CaveCell cell);

/* What to call it on screen, translated. */
const char *cave_object_title (const CaveObject *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveObject, cave_record_free)
