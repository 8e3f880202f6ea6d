/* What a dungeon has its players begin with, whatever they chose. */
#pragma once

#include "dungeon/definitions/definition.h"
#include "dungeon/definitions/name-list.h"

typedef struct
{
  CaveRecord record;
  const char *character, *weapon; /* NULL leaves the choice to the player. */
  CaveNames *items;               /* May be NULL. One that is named twice is given twice. */
} CaveStart;

extern const CaveSchema cave_start_schema;
