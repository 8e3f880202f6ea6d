/* Loot tables, as a dungeon or the built-in rules describe them. loot.h rolls them. */
#pragma once

#include "dungeon/definitions/definition.h"

#define CAVE_DEEPEST 10000
#define CAVE_MOST_LOOT_ENTRIES 256

/* The item that drops nothing. */
#define CAVE_NOTHING "nothing"

typedef struct
{
  CaveRecord record;
  const char *item, *table, *weapon; /* Exactly one of these and the next is set. */
  const char *tag;                   /* Any item that has it, each as likely as another. */
  double weight;
  int count, max_count;
  int min_depth, max_depth;
} CaveLootEntry;

typedef struct
{
  CaveRecord record;
  const char *name, *based_on;
  char *title, *description;
  gboolean fair;
  GPtrArray *entries;
} CaveLootTable;

extern const CaveSchema cave_loot_entry_schema;

/* The entry's weight, or 0 outside its range of depths. */
double cave_loot_entry_weight (const CaveLootEntry *self, int depth);
double cave_loot_table_weight (const CaveLootTable *self, int depth);
