#include "tiled/syntax/tmx-reader.h"

#include <glib/gi18n.h>

#include "base/encoding.h"
#include "base/text.h"

typedef struct
{
  const char *parent, *name; /* A NULL parent is any. */
  const char *list;          /* Of the parent, which it joins; or NULL. */
  const char *type;          /* Of a layer or a root. */
  gboolean is_merged;        /* It has no object of its own, but adds to its parent's. */
  const char *text_key;
} Rule;

/* The first that fits applies. What none fits is skipped, with all that is in it. */
static const Rule rules[] = {
  { "template", "tileset" },
  { "template", "object" },
  { "map", "tileset", "tilesets" },
  { "tileset", "tile", "tiles" },
  { "tileset", "image", .is_merged = TRUE },
  { "tileset", "tileoffset" },
  { "tile", "image", .is_merged = TRUE },
  { "tile", "objectgroup" },
  { NULL, "layer", "layers", "tilelayer" },
  { NULL, "objectgroup", "layers", "objectgroup" },
  { NULL, "group", "layers", "group" },
  { "layer", "data", .is_merged = TRUE, .text_key = "data" },
  { "data", "chunk", "chunks", .text_key = "data" },
  { "objectgroup", "object", "objects" },
  { "object", "polygon", .is_merged = TRUE },
  { "object", "polyline", .is_merged = TRUE },
  { "object", "ellipse" },
  { NULL, "properties", .is_merged = TRUE },
  { "properties", "property", "properties", .text_key = "value" },
};

typedef struct
{
  const Rule *rule; /* NULL if it is skipped. */
  CaveNode *object;
} Element;

typedef struct
{
  CaveNode *root;
  gsize n_objects;
  GArray *open;         /* Of Element. */
  GString *text;        /* Of the innermost element that keeps any. */
  guint line, column;   /* Of the tag that is being read. */
  gboolean is_past_tag; /* Whether the last text that was fed finished one. */
} Parser;

static const Rule *
find_rule (const Rule *parent, const char *name)
{
  for (guint i = 0; parent != NULL && i < G_N_ELEMENTS (rules); i++)
    if (g_str_equal (rules[i].name, name) &&
        (rules[i].parent == NULL || g_strcmp0 (rules[i].parent, parent->name) == 0))
      return &rules[i];

  return NULL;
}

static CaveNode *
add_child (CaveNode *parent, const Rule *rule)
{
  CaveNode *list;

  if (rule->list == NULL)
    return cave_node_new (parent, CAVE_NODE_OBJECT, g_strdup (rule->name), NULL);

  list = cave_node_find (parent, rule->list);
  if (list == NULL)
    list = cave_node_new (parent, CAVE_NODE_LIST, g_strdup (rule->list), NULL);

  return cave_node_new (list, CAVE_NODE_OBJECT, NULL, NULL);
}

static void
set_text (CaveNode *object, const char *key, const char *text)
{
  cave_node_new (object, CAVE_NODE_TEXT, g_strdup (key), g_strdup (text));
}

/* An attribute's key in the JSON form; NULL if it is of no use. */
static const char *
key_for (const Rule *rule, const char *attribute)
{
  if (rule->type != NULL && g_str_equal (attribute, "type"))
    return NULL;
  if (!rule->is_merged || g_str_equal (attribute, "encoding") ||
      g_str_equal (attribute, "compression"))
    return attribute;
  if (g_str_equal (attribute, "points"))
    return rule->name;
  if (g_str_equal (attribute, "source"))
    return "image";
  if (g_str_equal (attribute, "trans"))
    return "transparentcolor";
  if (g_str_equal (attribute, "height"))
    return "imageheight";

  return g_str_equal (attribute, "width") ? "imagewidth" : NULL;
}

static void
add_attributes (const Element *element, const char **names, const char **values, GError **error)
{
  for (guint i = 0; names[i] != NULL; i++)
    {
      const char *key = key_for (element->rule, names[i]);

      if (key != NULL && cave_node_find (element->object, key) != NULL)
        {
          g_autofree char *name = cave_excerpt (names[i]);

          g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID, _ ("the key “%s” is given twice"),
                       name);
          return;
        }

      if (key != NULL)
        set_text (element->object, key, values[i]);
    }
}

static Element *
innermost (const Parser *self)
{
  return self->open->len > 0 ? &g_array_index (self->open, Element, self->open->len - 1) : NULL;
}

static gboolean
is_within_limits (const Parser *self, const char **names, GError **error)
{
  if (self->open->len == (guint) CAVE_TILED_LIMITS.nesting)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                 _ ("this is over the limit of %d levels of nesting"), CAVE_TILED_LIMITS.nesting);
  else if (g_strv_length ((char **) names) > CAVE_MOST_KEYS)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                 _ ("this object is over the limit of %d keys"), CAVE_MOST_KEYS);
  else if (self->open->len == 0 && self->root != NULL)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID, _ ("expected %s, but found “%s”"),
                 _ ("nothing more"), "<");
  else /* Comments can fool the estimate. */
    return cave_tiled_spend (&(CaveTiledCost){ 0 }, (CaveTiledCost){ .parts = 2 * self->n_objects },
                             error);

  return FALSE;
}

/* The oldest form has an element for each tile; they become CSV. */
static void
add_tile (Parser *self, const char **names, const char **values)
{
  const char *gid = "0";

  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], "gid"))
      gid = values[i];

  g_string_append (self->text, gid);
  g_string_append_c (self->text, ',');
}

static void
start_element (GMarkupParseContext *context, const char *name, const char **names,
               const char **values, gpointer data, GError **error)
{
  static const Rule roots[] = { { NULL, "map", .type = "map" },
                                { NULL, "tileset", .type = "tileset" },
                                { NULL, "template", .type = "template" } };
  Parser *self = data;
  const Element *parent = innermost (self);
  Element element = { parent != NULL ? find_rule (parent->rule, name) : NULL };

  if (!is_within_limits (self, names, error))
    return;

  if (parent == NULL)
    {
      element.object = self->root = cave_node_new (NULL, CAVE_NODE_OBJECT, NULL, NULL);

      for (guint i = 0; i < G_N_ELEMENTS (roots); i++)
        if (g_str_equal (name, roots[i].name))
          element.rule = &roots[i];
    }
  else if (element.rule != NULL)
    element.object =
      element.rule->is_merged ? parent->object : add_child (parent->object, element.rule);
  else if (parent->rule != NULL && parent->rule->text_key != NULL && g_str_equal (name, "tile"))
    add_tile (self, names, values);

  if (element.object != NULL && element.object->line == 0)
    {
      element.object->line = self->line;
      element.object->column = self->column;
    }

  if (element.rule != NULL)
    {
      self->n_objects++;
      add_attributes (&element, names, values, error);
      g_string_truncate (self->text, 0);
    }

  if (parent == NULL || (element.rule != NULL && element.rule->type != NULL))
    set_text (element.object, "type", parent == NULL ? name : element.rule->type);

  g_array_append_val (self->open, element);
  self->is_past_tag = TRUE;
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parser *self = data;
  const Element *element = innermost (self);
  const char *key = element->rule != NULL ? element->rule->text_key : NULL;

  if (key != NULL && cave_node_find (element->object, key) == NULL)
    set_text (element->object, key, self->text->str);
  if (element->rule != NULL)
    g_string_truncate (self->text, 0);

  g_array_set_size (self->open, self->open->len - 1);
  self->is_past_tag = TRUE;
}

static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
          GError **error)
{
  Parser *self = data;
  const Element *element = innermost (self);

  if (element != NULL && element->rule != NULL && element->rule->text_key != NULL)
    g_string_append_len (self->text, text, (gssize) length);
}

static void
advance (Parser *self, const char *from, const char *to)
{
  for (const char *c = from; c < to; c++)
    if (*c == '\n' || (*c == '\r' && (c + 1 == to || c[1] != '\n')))
      {
        self->line++;
        self->column = 1;
      }
    else
      self->column += (*c & 0xC0) != 0x80;
}

/* An estimate, made before anything is built. */
static CaveTiledCost
measure (const char *text, const char *end)
{
  CaveTiledCost cost = { 0 };
  gboolean in_data = FALSE, is_tile = FALSE;

  for (const char *c = text; c + 6 < end; c++)
    if (*c == '<')
      {
        /* Tiles that follow the start of a layer's data, and nothing else, become mere text. */
        is_tile = in_data && memcmp (c, "<tile", 5) == 0 && (c[5] == ' ' || c[5] == '/');
        in_data = is_tile || memcmp (c, "<data>", 6) == 0 || memcmp (c, "<chunk", 6) == 0;
        cost.values += c[1] != '/';
        cost.parts += c[1] != '/' && !is_tile ? 2 : 0;
      }
    else if (*c == '=' && (c[1] == '"' || c[1] == '\'' || g_ascii_isspace (c[1])))
      {
        cost.parts += !is_tile;
        is_tile = FALSE;
      }

  return cost;
}

/* Takes <tile/> or <tile gid="N"/> and the blanks after it, if that is all that the text holds.
 * There can be millions, which GMarkup would take seconds over. */
static gboolean
take_plain_tile (Parser *self, const char *text, const char *end)
{
  static const char opening[] = "<tile gid=\"";
  const Element *parent = innermost (self);
  const char *digits = text + strlen (opening);
  gsize length;

  if (!self->is_past_tag || parent == NULL || parent->rule == NULL ||
      g_strcmp0 (parent->rule->text_key, "data") != 0)
    return FALSE;

  while (end > text && g_ascii_isspace (end[-1]))
    end--;

  length = (gsize) (end - text);
  if (length == strlen ("<tile/>") && memcmp (text, "<tile/>", length) == 0)
    {
      g_string_append_len (self->text, "0,", 2);
      return TRUE;
    }

  if (length <= strlen (opening) + 3 || memcmp (text, opening, strlen (opening)) != 0 ||
      memcmp (end - 3, "\"/>", 3) != 0 || digits + strspn (digits, "0123456789") != end - 3)
    return FALSE;

  g_string_append_len (self->text, digits, end - 3 - digits);
  g_string_append_c (self->text, ',');
  return TRUE;
}

/* GMarkup miscounts lines and columns, so it is given one tag at a time and we count them. */
static gboolean
feed (Parser *self, const char *text, const char *end, GError **error)
{
  static const GMarkupParser callbacks = { start_element, end_element, add_text };
  g_autoptr (GMarkupParseContext) context =
    g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, self, NULL);
  const char *next;

  if (!g_utf8_validate_len (text, (gsize) (end - text), &next))
    {
      advance (self, text, next);
      g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                           cave_text_explain_bad_byte (*next));
      return FALSE;
    }

  for (const char *at = text; at < end; at = next)
    {
      next = memchr (at + 1, '<', (gsize) (end - at - 1));
      next = next != NULL ? next : end;

      if (!take_plain_tile (self, at, next))
        {
          self->is_past_tag = FALSE;
          if (!g_markup_parse_context_parse (context, at, next - at, error))
            return FALSE;
        }

      advance (self, at, next);
    }

  if (self->root != NULL)
    return g_markup_parse_context_end_parse (context, error);

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID, _ ("expected %s, but the file ends"), "XML");
  return FALSE;
}

CaveNode *
cave_tmx_parse (GBytes *bytes, CaveTiledCost *spent, GError **error)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Element));
  g_autoptr (GString) kept = g_string_new (NULL);
  Parser self = { .open = open, .text = kept, .line = 1, .column = 1 };
  g_autoptr (GError) cause = NULL;
  g_autofree char *reason = NULL;
  const char *text, *after_place;
  gsize size;

  if (!cave_tiled_spend (spent, (CaveTiledCost){ .bytes = g_bytes_get_size (bytes) }, error))
    return NULL;

  text = g_bytes_get_data (bytes, &size);
  if (!cave_tiled_spend (spent, measure (text, text + size), error))
    return NULL;
  if (feed (&self, text, text + size, &cause))
    return self.root;

  after_place = cause->domain == G_MARKUP_ERROR ? strstr (cause->message, ": ") : NULL;
  /* GMarkup quotes only the first byte of a character that it refuses. */
  reason = g_utf8_make_valid (after_place != NULL ? after_place + 2 : cause->message, -1);
  g_set_error (error, CAVE_ERROR, cause->domain == CAVE_ERROR ? cause->code : CAVE_ERROR_INVALID,
               _ ("line %u, column %u: %s"), self.line, self.column, reason);
  g_clear_pointer (&self.root, cave_node_free);
  return NULL;
}
