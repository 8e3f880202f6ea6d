/* How a floor or a template differs from an earlier state of it. */
#pragma once

#include "dungeon/dungeon.h"
#include "edit/versions/clauses.h"

typedef struct
{
  const CaveFloor *floor;
  const CaveCatalogue *catalogue; /* Of its dungeon, for the titles of its objects. */
} CaveFloorVersion;

/* Its tiles, then its objects and rooms, then its settings; but not a template's name. */
void cave_clauses_add_floor (CaveClauses *self, CaveFloorVersion before, CaveFloorVersion after);
