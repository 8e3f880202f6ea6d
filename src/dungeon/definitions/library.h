/* The library, data/library.json: definitions that any dungeon may name, shadow or build on. Unlike
 * those of the rules they may be tuned, because each run carries a copy of the ones it can reach.
 */
#pragma once

#include "dungeon/definitions/definition.h"
#include "dungeon/definitions/ripeness.h"

/* As a file has them, with fields left to their bases. Read them through a catalogue. */
typedef struct
{
  CaveRecord record;
  GPtrArray *loot_tables, *enemy_kinds, *weapons, *items, *characters;
  CaveRipeness *ripeness; /* Only in what a run carries; NULL at level 0. */
} CaveLibrary;

extern const CaveSchema cave_library_schema;

/* Read when it is first asked for, and never changed or freed. */
const CaveLibrary *cave_library_get (void);
