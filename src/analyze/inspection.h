/* A painted floor that is being checked: what every part of the check is given. */
#pragma once

#include "analyze/arsenal.h"
#include "analyze/reach/reach.h"
#include "dungeon/problems/problem.h"
#include "solve/solver.h"

typedef struct
{
  const CaveFloor *floor;
  int number, depth;
  const CaveCatalogue *catalogue;
  CaveYields *yields;
  const CaveReach *reach;
  GPtrArray *problems;
  CaveArsenal arsenal;
} CaveInspection;

/* The sure outlook has the default character, and the hopeful one the best of all in each respect.
 * It borrows from the catalogue. */
CaveCharacter cave_assume_character (const CaveCatalogue *catalogue, CaveOutlook outlook);
/* Whether there may be places that only the first can get to. */
gboolean cave_character_may_outrun (const CaveCharacter *self, const CaveCharacter *other);

/* The most by which an outfit, and the upgrades among all that has been offered, could multiply a
 * hopeful character's speed. */
double cave_assume_haste (const CaveInspection *site, CaveHaul offered);

static inline void
cave_inspection_report (const CaveInspection *self, CaveSeverity severity, const char *code,
                        CaveCell cell, const char *message)
{
  cave_problems_add (self->problems, severity, code, self->number, cell, "%s", message);
}
