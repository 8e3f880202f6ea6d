#include "base/json/pieces.h"

#include <json-glib/json-glib.h>

/* Of a string or a key that is cut short: more than any name has, or any message shows. */
#define CHARACTERS_KEPT 100

typedef struct
{
  gsize place;
  JsonNode *stand_in; /* That it was opened from; or else it is a document's root. */
  GBytes *document;

  char *string; /* It is one or the other. */
  JsonNode *tree;
  GHashTable *members; /* Of a large tree: from a node to its CaveJsonMember. */
} Piece;

struct _CavePieces
{
  GArray *open; /* In order of their places. */
  JsonParser *parser;
  GString *strict;
  JsonObject *no_object; /* Stand-ins share them. */
  JsonArray *no_list;
};

static void
clear_piece (gpointer data)
{
  Piece *piece = data;

  g_free (piece->string);
  g_clear_pointer (&piece->tree, json_node_unref);
  g_clear_pointer (&piece->members, g_hash_table_unref);
  g_clear_pointer (&piece->document, g_bytes_unref);
}

CavePieces *
cave_pieces_new (void)
{
  CavePieces *self = g_new (CavePieces, 1);

  *self = (CavePieces){ g_array_new (FALSE, FALSE, sizeof (Piece)), json_parser_new (),
                        g_string_new (NULL), json_object_new (), json_array_new () };
  g_array_set_clear_func (self->open, clear_piece);
  return self;
}

void
cave_pieces_free (CavePieces *self)
{
  g_array_unref (self->open);
  g_object_unref (self->parser);
  g_string_free (self->strict, TRUE);
  json_object_unref (self->no_object);
  json_array_unref (self->no_list);
  g_free (self);
}

static gboolean
is_large (CaveJsonText text)
{
  return cave_json_size (text) > CAVE_LARGEST_PIECE;
}

static gboolean
is_container (CaveJsonText value)
{
  return *value.start == '{' || *value.start == '[';
}

static gboolean
is_string (CaveJsonText value)
{
  return *value.start == '"';
}

/* Uses `strict` up. */
static JsonNode *
parse (CavePieces *self)
{
  if (!json_parser_load_from_data (self->parser, self->strict->str, (gssize) self->strict->len,
                                   NULL))
    g_assert_not_reached ();

  g_string_truncate (self->strict, 0);
  return json_node_ref (json_parser_get_root (self->parser));
}

/* Blanks round a name mean nothing, so one that is long only through those still reads as it. */
static char *
cut_short (CaveJsonText string)
{
  g_autofree char *whole = g_strstrip (cave_json_unquote (string));

  if (g_utf8_strlen (whole, -1) <= CHARACTERS_KEPT)
    return g_strdup (whole);

  *g_utf8_offset_to_pointer (whole, CHARACTERS_KEPT) = '\0';
  return g_strconcat (whole, "…", NULL);
}

/* Its blanks tell it from every other key of the object, whether that is cut short or not. */
static void
outline_long_key (GString *strict, CaveJsonText key, guint index)
{
  g_autofree char *start = cut_short (key);
  g_autofree char *unique = g_strdup_printf ("%s%*s", start, CAVE_LARGEST_PIECE + (int) index, "");

  cave_json_append_quoted (strict, unique);
}

/* Strings are left out too: copying them is many times quicker than parsing them. */
static void
outline_member (GString *strict, const CaveJsonMember *member, guint index)
{
  if (is_large (member->key))
    outline_long_key (strict, member->key, index);
  else
    cave_json_append_strict (strict, member->key);

  if (member->key.start != NULL)
    g_string_append_c (strict, ':');

  if (is_container (member->value) || is_string (member->value))
    g_string_append (strict, "null");
  else if (is_large (member->value))
    cave_json_append_tidy (strict, member->value);
  else
    cave_json_append_strict (strict, member->value);
}

/* Takes the member. */
static void
fill_in (const CavePieces *self, Piece *piece, JsonNode *node, CaveJsonMember *member)
{
  CaveJsonText value = member->value;

  if (*value.start == '{')
    json_node_init_object (node, self->no_object);
  else if (*value.start == '[')
    json_node_init_array (node, self->no_list);
  else if (is_string (value))
    {
      g_autofree char *string = is_large (value) ? cut_short (value) : cave_json_unquote (value);

      json_node_init_string (node, string);
    }

  g_hash_table_insert (piece->members, json_node_ref (node), member);
}

/* Parses the members between two brackets, but nothing that is inside them. */
static void
outline (CavePieces *self, Piece *piece, const char *brackets, CaveJsonText rest)
{
  g_autoptr (GPtrArray) unfinished = g_ptr_array_new ();
  CaveJsonMember member;
  JsonObjectIter iter;

  g_string_append_c (self->strict, brackets[0]);
  while (cave_json_take_member (&rest, &member))
    {
      gboolean is_whole =
        !is_container (member.value) && !is_string (member.value) && !is_large (member.key);

      if (unfinished->len > 0)
        g_string_append_c (self->strict, ',');

      outline_member (self->strict, &member, unfinished->len);
      g_ptr_array_add (unfinished, is_whole ? NULL : g_memdup2 (&member, sizeof member));
    }
  g_string_append_c (self->strict, brackets[1]);

  piece->tree = parse (self);
  piece->members = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) json_node_unref, g_free);

  if (JSON_NODE_HOLDS_OBJECT (piece->tree))
    json_object_iter_init_ordered (&iter, json_node_get_object (piece->tree));

  for (guint i = 0; i < unfinished->len; i++)
    {
      JsonNode *node;

      if (JSON_NODE_HOLDS_OBJECT (piece->tree))
        json_object_iter_next_ordered (&iter, NULL, &node);
      else
        node = json_array_get_element (json_node_get_array (piece->tree), i);

      if (unfinished->pdata[i] != NULL)
        fill_in (self, piece, node, unfinished->pdata[i]);
    }
}

JsonNode *
cave_pieces_add (CavePieces *self, GBytes *scanned, gsize place)
{
  Piece piece = { place, .document = g_bytes_ref (scanned) };

  /* As a list's only member, the root is like any other value. */
  outline (self, &piece, "[]", cave_json_text_of (scanned));
  g_array_append_val (self->open, piece);
  return json_array_get_element (json_node_get_array (piece.tree), 0);
}

static const Piece *
piece_at (const CavePieces *self, guint index)
{
  return &g_array_index (self->open, Piece, index);
}

const CaveJsonMember *
cave_pieces_find (const CavePieces *self, JsonNode *node)
{
  const CaveJsonMember *member = NULL;

  for (guint i = self->open->len; i > 0 && member == NULL; i--)
    if (piece_at (self, i - 1)->members != NULL)
      member = g_hash_table_lookup (piece_at (self, i - 1)->members, node);

  return member;
}

static const Piece *
open_piece (CavePieces *self, JsonNode *stand_in, CaveJsonText value, gsize place)
{
  Piece piece = { place, stand_in };

  for (guint i = 0; i < self->open->len; i++)
    if (piece_at (self, i)->stand_in == stand_in)
      return piece_at (self, i);

  if (is_string (value))
    piece.string = cave_json_unquote (value);
  else if (is_large (value))
    outline (self, &piece, *value.start == '{' ? "{}" : "[]", cave_json_inside (value));
  else
    {
      cave_json_append_strict (self->strict, value);
      piece.tree = parse (self);
    }

  g_array_append_val (self->open, piece);
  return piece_at (self, self->open->len - 1);
}

JsonNode *
cave_pieces_open_container (CavePieces *self, JsonNode *node, gsize place)
{
  const CaveJsonMember *member = cave_pieces_find (self, node);

  return member != NULL ? open_piece (self, node, member->value, place)->tree : node;
}

const char *
cave_pieces_open_string (CavePieces *self, JsonNode *node, gsize place)
{
  const CaveJsonMember *member = cave_pieces_find (self, node);

  return member != NULL && is_large (member->value)
           ? open_piece (self, node, member->value, place)->string
           : json_node_get_string (node);
}

void
cave_pieces_close_after (CavePieces *self, gsize place)
{
  while (self->open->len > 0 && piece_at (self, self->open->len - 1)->place > place)
    g_array_remove_index (self->open, self->open->len - 1);
}
