/* Copies definitions from the library into a run's dungeon, as its `carried`. A save or a replay
 * then plays the same however the library is tuned. The library is read only if it is needed. */
#pragma once

#include "dungeon/dungeon.h"

/* All that the dungeon can reach, in place of what it carried before. */
void cave_dungeon_carry (CaveDungeon *self);

/* What a run is played under, beside its dungeon. All zero is the dungeon as it is. */
typedef struct
{
  int ripeness;
  /* Items that the library's tables and any tag pass over. The dungeon may still name them. */
  CaveNames withheld;
} CaveTerms;

void cave_dungeon_carry_on_terms (CaveDungeon *self, const CaveTerms *terms);

/* Adds what this name reaches and the dungeon lacks. Returns whether there was any. */
gboolean cave_dungeon_carry_also (CaveDungeon *self, const CaveSchema *schema, const char *name);
/* The same for a player's character and weapon. Either may be NULL. */
gboolean cave_dungeon_carry_outfit (CaveDungeon *self, const char *character, const char *weapon);
