/* Where a dungeon names one of its definitions. */
#pragma once

#include "dungeon/dungeon.h"

typedef struct
{
  gpointer record; /* What has the name, in `field`. */
  const CaveField *field;
  int floor;                    /* The floor that this is on, or 0. */
  gpointer definition;          /* Or the definition that it is in. */
  const CaveTemplate *template; /* Or the template. */
} CaveUse;

/* A GArray of CaveUse, which lasts until the dungeon changes. */
GArray *cave_find_uses (const CaveDungeon *dungeon, gconstpointer definition);

/* In a few translated words. */
char *cave_use_describe (const CaveUse *self, const CaveCatalogue *catalogue);
