/* The most that things can give at one depth. Luck with loot is taken for granted. */
#pragma once

#include "dungeon/dungeon.h"

/* As good as without end: more keys than a floor has locks, and more coins than any price. */
#define CAVE_PLENTY 100000000

/* What changes and triggers may bring, in amounts that cannot be worked out. */
typedef enum
{
  CAVE_BOON_SPEED = 1 << 0,
  CAVE_BOON_COINS = 1 << 1,
  CAVE_BOON_KEYS = 1 << 2,
} CaveBoons;

CaveBoons cave_boons_of (const GPtrArray *changes, const GPtrArray *triggers);

/* Only what can decide whether a floor is finished. */
typedef struct
{
  int keys, coins, speed_ups, boots;
  int kills; /* For which a character may be paid. */
  CaveBoons boons;
} CaveHaul;

/* Adds `more` so many times, up to CAVE_PLENTY. */
void cave_haul_add (CaveHaul *self, CaveHaul more, gint64 times);

typedef struct _CaveYields CaveYields;

/* It borrows the catalogue, and remembers what it has worked out. */
CaveYields *cave_yields_new (const CaveCatalogue *catalogue, int depth);
void cave_yields_free (CaveYields *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveYields, cave_yields_free)

const CaveCatalogue *cave_yields_get_catalogue (const CaveYields *self);

/* `start` may be NULL. */
CaveHaul cave_yield_of_start (const CaveCatalogue *catalogue, const CaveStart *start);
/* Once it is taken, opened, broken, bought or killed. */
CaveHaul cave_yield_of_object (CaveYields *self, const CaveObject *object);
/* With what it splits into and summons. A `loot` that is not NULL takes the place of the kind's. */
CaveHaul cave_yield_of_enemy (CaveYields *self, const char *kind_name, const char *loot);
/* `spawning` may be NULL. */
CaveHaul cave_yield_of_spawning (CaveYields *self, const CaveSpawning *spawning);
/* What cave_yield_of_floor () leaves out of a generator: the rooms of its flows, or its stamps. */
CaveHaul cave_yield_of_templates (CaveYields *self, const CaveGenerator *generator,
                                  const GPtrArray *templates);
/* Of all that is on it, within reach or not. */
CaveHaul cave_yield_of_floor (CaveYields *self, const CaveFloor *floor);
