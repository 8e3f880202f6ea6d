#include "tiled/syntax/tmj-reader.h"

CaveNode *
cave_tmj_begin_node (CaveNode *parent, char *key, CaveJsonText token)
{
  if (*token.start == '{')
    return cave_node_new (parent, CAVE_NODE_OBJECT, key, NULL);
  if (*token.start == '[')
    return cave_node_new (parent, CAVE_NODE_LIST, key, NULL);
  if (*token.start == '"')
    return cave_node_new (parent, CAVE_NODE_TEXT, key, cave_json_unquote (token));

  return cave_node_new (parent, CAVE_NODE_WORD, key,
                        g_strndup (token.start, cave_json_size (token)));
}

/* The next token but for commas and colons. FALSE at the bracket that ends the members. */
static gboolean
take_next (CaveJsonText *rest, CaveJsonText *token)
{
  while (cave_json_take_token (rest, token))
    if (*token->start != ',' && *token->start != ':')
      return *token->start != '}' && *token->start != ']';

  return FALSE;
}

/* Passes the members from `token` on, and only counts them. */
static void
pass_members (CaveNode *list, CaveJsonText *rest, CaveJsonText token)
{
  const char *start = token.start;
  gboolean is_whole_list = list->first == NULL;

  cave_tmj_begin_node (list, NULL, token);
  for (int depth = *start == '['; depth >= 0;)
    if (take_next (rest, &token))
      {
        list->length += depth == 0;
        depth += *token.start == '{' || *token.start == '[';
      }
    else
      depth--;

  if (is_whole_list)
    list->text = g_strndup (start, (gsize) (token.start - start));
}

static void
take_members (CaveNode *node, CaveJsonText *rest)
{
  CaveJsonText token;

  while (node->text == NULL && take_next (rest, &token))
    {
      char *key = NULL;

      if (node->kind == CAVE_NODE_OBJECT)
        {
          key = g_strstrip (cave_json_unquote (token));
          take_next (rest, &token);
        }
      else if (*token.start != '{')
        {
          pass_members (node, rest, token);
          return;
        }

      take_members (cave_tmj_begin_node (node, key, token), rest);
    }
}

CaveNode *
cave_tmj_parse (GBytes *bytes, CaveTiledCost *spent, GError **error)
{
  CaveLimits limits = CAVE_TILED_LIMITS;
  g_autoptr (GBytes) scanned = NULL;
  CaveJsonText rest, token;
  CaveNode *root;

  /* Before 1.2, a tileset has a key for each tile. */
  limits.has_wide_objects = TRUE;
  scanned = cave_tiled_scan_json (bytes, limits, spent, error);
  if (scanned == NULL)
    return NULL;

  rest = cave_json_text_of (scanned);
  take_next (&rest, &token);
  root = cave_tmj_begin_node (NULL, NULL, token);
  take_members (root, &rest);
  return root;
}
