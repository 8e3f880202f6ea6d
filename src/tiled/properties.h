/* Tiled's custom properties as the keys of a record. The record's schema says how each is read. */
#pragma once

#include "base/schema.h"
#include "tiled/tree.h"

/* A JSON object, of the keys that no property of their own would carry unchanged. */
#define CAVE_TILED_OTHER_KEYS "other_keys"
/* On a map's property that is the dungeon's, and not the floor's. */
#define CAVE_TILED_DUNGEON_PREFIX "dungeon."

/* It borrows from the tree. */
typedef struct
{
  const char *name;
  JsonNode *value;
  int type;
} CaveTiledProperty;

/* Sets `properties` to an array of them, or leaves it NULL if there are none. */
gboolean cave_tiled_read_properties (CaveReader *reader, JsonObject *holder, GArray **properties);

/* Sets them in `members`, over what is there; an empty one removes its key. A reference to an
 * object is set as its id. Those with the dungeon's prefix are for its schema alone. */
gboolean cave_tiled_apply_properties (CaveReader *reader, const GArray *properties,
                                      const CaveSchema *schema, JsonObject *members,
                                      CaveTiledCost *spent);

/* Whether a property holds this field as JSON text. */
static inline gboolean
cave_tiled_is_nested (const CaveField *field)
{
  return field->type == CAVE_FIELD_SPAN || field->type == CAVE_FIELD_RECORD ||
         field->type == CAVE_FIELD_LIST || field->type == CAVE_FIELD_MAP ||
         field->type == CAVE_FIELD_CUSTOM;
}
