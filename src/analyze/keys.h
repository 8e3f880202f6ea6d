/* The most keys that things can give. Luck with loot is taken for granted. */

#pragma once

#include "dungeon/catalogue.h"

/* As good as without end: more than a floor can have doors. */
#define CAVE_PLENTY_OF_KEYS (2 * CAVE_MOST_OBJECTS)

typedef struct _CaveKeyCounter CaveKeyCounter;

/* It borrows the catalogue, and remembers what it has worked out. */
CaveKeyCounter *cave_key_counter_new (const CaveCatalogue *catalogue);
void cave_key_counter_free (CaveKeyCounter *self);

const CaveCatalogue *cave_key_counter_catalogue (const CaveKeyCounter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveKeyCounter, cave_key_counter_free)

/* Of an object, a floor's timed spawning or a generator, by all the names in it but that of
 * a generator's carrier; 0 for NULL. */
int cave_count_keys (CaveKeyCounter *self, gconstpointer record);
