/* A world's whole state as JSON and as a hash. One set of field tables serves both, so nothing that
 * is saved escapes the hash. */
#pragma once

#include "sim/world.h"

void cave_world_write (CaveWriter *writer, const char *key, const CaveWorld *self);

/* Refuses a state that play could not go on from. The catalogue must outlive the world. */
CaveWorld *cave_world_read (CaveReader *reader, JsonNode *node, const CaveCatalogue *catalogue);

/* Works the terrain and the searches out again, for a state that has been put in place. FALSE if a
 * search starts outside the floor. */
gboolean cave_world_restore_floor (CaveWorld *world);
/* And then all that follows from the heroes. */
void cave_world_restore_players (CaveWorld *world);

guint64 cave_world_hash (guint64 hash, const CaveWorld *self);
/* Of all that play can change; its cost does not grow with the floor. */
guint64 cave_world_hash_without_floor (guint64 hash, const CaveWorld *self);
