/* Rolls loot tables. A fair table is random in order but not in total: a ledger remembers what each
 * entry is owed, and keeps its count within 2 of its share. */
#pragma once

#include "base/random.h"
#include "dungeon/catalogue.h"

/* One roll drops no more than this, whatever counts and nesting would multiply out to. */
#define CAVE_MOST_DROPS 256

/* A row of the ledger: an entry's expected count less its real one. */
typedef struct
{
  const char *table;
  int entry;
  double owed;
} CaveCredit;

extern const CaveSchema cave_credit_schema;

typedef struct
{
  const CaveCatalogue *catalogue;
  CaveRandom *random;
  GArray *ledger;
  int depth;
} CaveLootRoll;

typedef struct
{
  int count;
  const CaveItem *items[CAVE_MOST_DROPS];
} CaveDrops;

/* An empty GArray of CaveCredit, with room for every fair table so that rolling never allocates. */
GArray *cave_ledger_new (const CaveCatalogue *catalogue);

/* An unknown or NULL table drops nothing. */
void cave_loot_roll (const CaveLootRoll *roll, const char *table, CaveDrops *drops);
