/* The tree that either of Tiled's forms is read into, shaped as its JSON form is. json-glib's takes
 * several times the memory, and seconds to build for a large map. */
#pragma once

#include <json-glib/json-glib.h>

typedef enum
{
  CAVE_NODE_TEXT,
  CAVE_NODE_WORD, /* A number, true, false or null, as it is spelt. */
  CAVE_NODE_OBJECT,
  CAVE_NODE_LIST,
} CaveNodeKind;

typedef struct _CaveNode CaveNode;

/* A list has nodes only as far as its first member that is no object. If that is the very first,
 * as in a layer's tiles, all the members are in `text`, as JSON. */
struct _CaveNode
{
  CaveNodeKind kind;
  guint length;       /* How many members it has. */
  guint line, column; /* Of an XML element; otherwise 0. */
  char *key, *text;   /* Each may be NULL. */
  CaveNode *first, *last, *next;
};

/* Takes the key and the text. The parent, which may be NULL, owns it. */
CaveNode *cave_node_new (CaveNode *parent, CaveNodeKind kind, char *key, char *text);
void cave_node_free (CaveNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveNode, cave_node_free)

/* The member with just this key; or NULL. */
CaveNode *cave_node_find (const CaveNode *object, const char *key);
/* The same in any letter case, and for any node or NULL. One that is null counts as absent. */
const CaveNode *cave_node_member (const CaveNode *object, const char *key);

/* For a reader to check. An object or a list comes without its members, and NULL as NULL. */
JsonNode *cave_node_to_json (const CaveNode *self);

/* Where a message starts with a path in a tree that was XML, puts the element's line and column
 * instead. `root` may be NULL. */
void cave_node_locate (const CaveNode *root, char **message);

/* NULL if it is none. */
static inline const char *
cave_node_text (const CaveNode *self)
{
  return self != NULL && self->kind == CAVE_NODE_TEXT ? self->text : NULL;
}
