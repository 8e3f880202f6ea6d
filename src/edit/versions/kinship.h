/* Whether a dungeon is another version of one that is already there. No file says where it came
 * from, so this goes by what two have in common, which suits the files of every release. */
#pragma once

#include "dungeon/dungeon.h"

typedef enum
{
  CAVE_KIN_NONE,
  CAVE_KIN_VERSION,
  CAVE_KIN_SAME,
} CaveKin;

typedef struct
{
  CaveKin kin;
  char *source;         /* NULL without a relative, */
  CaveDungeon *dungeon; /* and so is this. */
} CaveRelative;

/* The closest among these paths and shipped names. A shipped dungeon has no other versions, and a
 * file that cannot be read is passed over. It reads them all, and can be abandoned. */
CaveRelative cave_find_relative (const CaveDungeon *dungeon, const GPtrArray *sources);
void cave_relative_clear (CaveRelative *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveRelative, cave_relative_clear)

/* A sorted set of hashes: one for each row of its tiles, part and generator. */
GArray *cave_floor_marks_new (const CaveFloor *floor);
/* The share that two such sets have in common, from 0 to 1. */
double cave_marks_likeness (const GArray *a, const GArray *b);
