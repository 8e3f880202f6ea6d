#include "tiled/syntax/node.h"

#include <glib/gi18n.h>

CaveNode *
cave_node_new (CaveNode *parent, CaveNodeKind kind, char *key, char *text)
{
  CaveNode *self = g_new (CaveNode, 1);

  *self = (CaveNode){ .kind = kind };
  self->key = key;
  self->text = text;

  if (parent != NULL)
    {
      *(parent->last != NULL ? &parent->last->next : &parent->first) = self;
      parent->last = self;
      parent->length++;
    }

  return self;
}

void
cave_node_free (CaveNode *self)
{
  for (CaveNode *member = self->first, *next; member != NULL; member = next)
    {
      next = member->next;
      cave_node_free (member);
    }

  g_free (self->key);
  g_free (self->text);
  g_free (self);
}

CaveNode *
cave_node_find (const CaveNode *object, const char *key)
{
  CaveNode *member = object->first;

  while (member != NULL && (*member->key != *key || !g_str_equal (member->key, key)))
    member = member->next;

  return member;
}

static gboolean
is_null (const CaveNode *self)
{
  return self->kind == CAVE_NODE_WORD && g_ascii_tolower (*self->text) == 'n';
}

const CaveNode *
cave_node_member (const CaveNode *object, const char *key)
{
  const CaveNode *found = NULL;

  if (object == NULL || object->kind != CAVE_NODE_OBJECT)
    return NULL;

  for (const CaveNode *member = object->first; member != NULL; member = member->next)
    if ((*member->key | ' ') == *key && g_ascii_strcasecmp (member->key, key) == 0 &&
        (found == NULL || g_str_equal (member->key, key)))
      found = member;

  return found != NULL && !is_null (found) ? found : NULL;
}

static JsonNode *
word_to_json (const CaveNode *self)
{
  JsonNode *node = json_node_alloc ();
  gint64 whole;

  if (is_null (self))
    return json_node_init_null (node);
  if (g_ascii_isalpha (*self->text))
    return json_node_init_boolean (node, g_ascii_tolower (*self->text) == 't');
  if (g_ascii_string_to_signed (self->text, 10, G_MININT64, G_MAXINT64, &whole, NULL))
    return json_node_init_int (node, whole);

  return json_node_init_double (node, g_ascii_strtod (self->text, NULL));
}

JsonNode *
cave_node_to_json (const CaveNode *self)
{
  if (self == NULL)
    return NULL;
  if (self->kind == CAVE_NODE_TEXT)
    return json_node_init_string (json_node_alloc (), self->text);
  if (self->kind == CAVE_NODE_WORD)
    return word_to_json (self);

  return json_node_new (self->kind == CAVE_NODE_OBJECT ? JSON_NODE_OBJECT : JSON_NODE_ARRAY);
}

/* Follows one ".key" or "[index]" of a path, and passes it. NULL if it leads nowhere. */
static const CaveNode *
follow (const CaveNode *node, const char **path)
{
  char opener = **path;
  g_autofree char *step = g_strndup (*path + 1, strcspn (*path + 1, ".[:"));
  guint64 index = g_ascii_strtoull (step, NULL, 10);

  *path += 1 + strlen (step);

  if (opener == '.')
    return cave_node_member (node, step);

  for (node = node->first; node != NULL && index > 0; index--)
    node = node->next;

  return node;
}

void
cave_node_locate (const CaveNode *root, char **message)
{
  const char *path = *message + 1, *rest = NULL;
  const CaveNode *place = NULL;
  char *located;

  for (const CaveNode *node = **message == '$' ? root : NULL; node != NULL;
       node = *path == '.' || *path == '[' ? follow (node, &path) : NULL)
    if (node->line > 0)
      {
        place = node;
        rest = path + strspn (path, ".: ");
      }

  if (place == NULL)
    return;

  located = g_strdup_printf (_ ("line %u, column %u: %s"), place->line, place->column, rest);
  g_free (*message);
  *message = located;
}
