/* The players' part of a world's state. The first player's keys are members of the world's own
 * object, as they were before there could be two. The second has the same keys inside "second". */
#pragma once

#include "sim/world.h"

void cave_party_write (CaveWriter *writer, const CaveWorld *world);
guint64 cave_party_hash (guint64 hash, const CaveWorld *world);

/* Into a world whose own fields have been read. Refuses players that could not play on. */
/* The players must be restored afterwards: see cave_world_restore_players (). */
gboolean cave_party_read (CaveReader *reader, JsonObject *object, CaveWorld *world);

/* The hero of a second player who has left, as a member of a run's object. One without a character
 * is nobody, and is left out. */
#define CAVE_ABSENT_KEY "absent"
void cave_absent_hero_write (CaveWriter *writer, const CaveHero *hero);
guint64 cave_absent_hero_hash (guint64 hash, const CaveHero *hero);
gboolean cave_absent_hero_read (CaveReader *reader, JsonObject *object,
                                const CaveCatalogue *catalogue, CaveHero *hero);
