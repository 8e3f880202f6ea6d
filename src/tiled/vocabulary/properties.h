/* Tiled's custom properties as the keys of a record. The record's schema says how each is read. */
#pragma once

#include "base/schema/schema.h"
#include "tiled/syntax/tree.h"
#include "tiled/vocabulary/notes.h"

/* A JSON object, of the keys that no property of their own would carry unchanged. */
#define CAVE_TILED_OTHER_KEYS "other_keys"
/* On a map's property that is the dungeon's, and not the floor's. */
#define CAVE_TILED_DUNGEON_PREFIX "dungeon."
/* Between a key and a number from 2: "when.2" refers to the second object of the list "when". */
#define CAVE_TILED_NUMBERING "."

typedef struct
{
  const char *name;
  JsonNode *value;
  int type;
} CaveTiledProperty;

/* Sets `properties` to an array of them, or leaves it NULL if there are none. Their names are kept
 * in `names`. */
gboolean cave_tiled_read_properties (CaveReader *reader, const CaveNode *holder,
                                     GStringChunk *names, CaveNotes *notes, GArray **properties);
/* The same from an object with a key for each, as Tiled wrote them before 1.2. */
gboolean cave_tiled_read_old_properties (CaveReader *reader, const CaveNode *object,
                                         GStringChunk *names, CaveNotes *notes,
                                         GArray **properties);

/* Anything but false, 0, no, none or no text at all. */
gboolean cave_tiled_is_truthy (const char *text);
gboolean cave_tiled_property_is_set (const CaveTiledProperty *property);

/* NULL if the node is no string. One that a reader gave may be cut short. */
static inline const char *
cave_tiled_text_of (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
           ? json_node_get_string (node)
           : NULL;
}

/* Sets them in `members`, over what is there; an empty one removes its key. A reference to an
 * object is set as its id. Those with the dungeon's prefix are for its schema alone. */
gboolean cave_tiled_apply_properties (CaveReader *reader, const GArray *properties,
                                      const CaveSchema *schema, JsonObject *members,
                                      CaveTiledCost *spent, CaveNotes *notes);

/* Takes out, with a note, each member that such a record would be refused for: another game may
 * use the same name in its own way. */
void cave_tiled_sift_properties (CaveReader *reader, const CaveSchema *family, int variant,
                                 JsonObject *members, CaveNotes *notes);

/* Whether a property holds this field as JSON text. */
static inline gboolean
cave_tiled_is_nested (const CaveField *field)
{
  return field->type == CAVE_FIELD_SPAN || field->type == CAVE_FIELD_RECORD ||
         field->type == CAVE_FIELD_LIST || field->type == CAVE_FIELD_MAP ||
         field->type == CAVE_FIELD_REFERENCES || field->type == CAVE_FIELD_CUSTOM;
}
