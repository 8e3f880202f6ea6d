#include "tiled/syntax/recognise.h"

#include <glib/gi18n.h>

#include "base/encoding.h"
#include "base/files/file.h"
#include "dungeon/dungeon.h"
#include "tiled/syntax/tree.h"

#define LONGEST_KEY 16

typedef enum
{
  UNKNOWN,
  TILED,
  LDTK,
  OURS, /* Each of these overrules those before it. */
} Maker;

static const struct
{
  const char *key;
  Maker maker;
} telling_keys[] = {
  { "layers", TILED }, { "tilesets", TILED },  { "tilewidth", TILED },  { "format", OURS },
  { "floors", OURS },  { "__header__", LDTK }, { "jsonversion", LDTK }, { "layerinstances", LDTK },
};

typedef struct
{
  const char *at, *end;
} Text;

static Text
text_of (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return (Text){ data, data + size };
}

/* NUL at the end. */
static inline char
take (Text *text)
{
  return (char) (text->at < text->end ? *text->at++ : '\0');
}

/* After any blanks. */
static char
take_first (Text *text)
{
  char c = take (text);

  while (g_ascii_isspace (c))
    c = take (text);

  return c;
}

/* Keeps the start of it, in lower case. */
static void
take_string (Text *text, char *start)
{
  gsize length = 0;

  for (char c = take (text); c != '"' && c != '\0'; c = take (text))
    if (c == '\\')
      take (text);
    else if (length < LONGEST_KEY && c != ' ')
      start[length++] = g_ascii_tolower (c);

  start[length] = '\0';
}

static void
pass_comment (Text *text)
{
  gboolean is_block = take (text) == '*';

  for (char before = ' ', c = take (text); c != '\0'; before = c, c = take (text))
    if (is_block ? before == '*' && c == '/' : c == '\n' || c == '\r')
      return;
}

static Maker
maker_of_key (const char *key)
{
  for (guint i = 0; i < G_N_ELEMENTS (telling_keys); i++)
    if (g_str_equal (key, telling_keys[i].key))
      return telling_keys[i].maker;

  return UNKNOWN;
}

/* By the keys of the outermost object. Our own files are known by their first. */
static Maker
maker_of_json (Text text)
{
  char key[LONGEST_KEY + 1] = "";
  Maker maker = UNKNOWN;
  gssize depth = 0;

  for (char c = take (&text); c != '\0' && maker != OURS; c = take (&text))
    if (c == '"')
      take_string (&text, key);
    else if (c == '/')
      pass_comment (&text);
    else if (c == ':' && depth == 1)
      maker = MAX (maker, maker_of_key (key));
    else
      depth += (c == '{' || c == '[') - (c == '}' || c == ']');

  return maker;
}

gboolean
cave_tiled_looks_like_xml (GBytes *bytes)
{
  Text text = text_of (bytes);

  return take_first (&text) == '<';
}

static gboolean
has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

static Maker
maker_of_text (Text text)
{
  Text tag = text;
  char first;

  if (take_first (&tag) != '<')
    return maker_of_json (text);

  /* A prologue or a map, and not the marks of a merge in a dungeon. */
  first = take (&tag);
  return first == '?' || first == '!' || first == 'm' ? TILED : UNKNOWN;
}

/* Mapping reads no more than is looked at. A pipe can be read only once, so its name decides. */
static Maker
maker_of_file (const char *path)
{
  g_autoptr (GMappedFile) file =
    g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) bytes = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  g_autoptr (GBytes) text = bytes != NULL && g_bytes_get_size (bytes) <= CAVE_TILED_MOST_BYTES
                              ? cave_text_decode (bytes, NULL)
                              : NULL;
  Maker maker = text != NULL ? maker_of_text (text_of (text)) : UNKNOWN;

  if (maker != UNKNOWN)
    return maker;

  return has_extension (path, ".ldtk") ? LDTK : cave_is_tiled_path (path) ? TILED : UNKNOWN;
}

gboolean
cave_is_tmx_path (const char *path)
{
  return has_extension (path, ".tmx");
}

gboolean
cave_is_tiled_path (const char *path)
{
  return cave_is_tmx_path (path) || has_extension (path, ".tmj");
}

gboolean
cave_is_map_file (const char *source)
{
  Maker maker = cave_dungeon_is_shipped (source) ? OURS : maker_of_file (source);

  return maker == TILED || maker == LDTK;
}

gboolean
cave_tiled_check_not_ldtk (const char *path, GError **error)
{
  if (maker_of_file (path) != LDTK)
    return TRUE;

  g_clear_error (error);
  g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                       _ ("this is an LDtk project. Turn on the Tiled export in its project "
                          "settings, save it, and import one of the .tmx files that LDtk writes"));
  cave_file_name_error (error, path);
  return FALSE;
}
