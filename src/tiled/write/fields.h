/* A record's fields as custom properties that a designer can edit, and that import unchanged. */
#pragma once

#include "tiled/write/writer.h"

typedef struct
{
  const char *prefix;          /* Of each name; may be NULL. */
  const char *const *left_out; /* The keys that the map holds in some other way. */
  gconstpointer inherited;     /* Its tile's record, whose values are not repeated; may be NULL. */
  int route;                   /* The id of its route's polygon, or 0. */
  GHashTable *numbers; /* From the floor's ids to those that Tiled knows its objects by; or NULL. */
} CaveTiledFields;

/* Writes into an open list of properties. Defaults are written too, so that Tiled shows them. */
void cave_tiled_put_fields (CaveTiledWriter *writer, gconstpointer record, CaveTiledFields how);
