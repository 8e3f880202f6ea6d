/* The lists in a player's build, as JSON and as a hash. An empty one is left out of both. */
#pragma once

#include "dungeon/definitions/catalogue.h"
#include "sim/party.h"

/* Into the object that holds the hero's other fields. */
void cave_build_write (CaveWriter *writer, const CaveBuild *build);
gboolean cave_build_read (CaveReader *reader, JsonObject *object, CaveBuild *build);
guint64 cave_build_hash (guint64 hash, const CaveBuild *build);

/* Whether the catalogue has each item, and it is one that can be held. */
gboolean cave_build_check (CaveReader *reader, const CaveCatalogue *catalogue,
                           const CaveBuild *build);

void cave_pets_write (CaveWriter *writer, const CavePlayer *player);
/* The player must be equipped afterwards. */
gboolean cave_pets_read (CaveReader *reader, JsonObject *object, CavePlayer *player);
guint64 cave_pets_hash (guint64 hash, const CavePlayer *player);
