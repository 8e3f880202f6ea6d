#include "base/json/text.h"

#include <math.h>
#include <string.h>

#include "base/json/spans.h"
#include "base/text.h"

/* Any whole number of this many characters fits 63 bits. */
#define SHORT_NUMBER 18

CaveJsonText
cave_json_text_of (GBytes *scanned)
{
  gsize size;
  const char *data = g_bytes_get_data (scanned, &size);

  return (CaveJsonText){ data, data + size };
}

static gboolean
is_opener (char c)
{
  return c == '{' || c == '[';
}

static gboolean
is_closer (char c)
{
  return c == '}' || c == ']';
}

static gboolean
is_in_word (char c)
{
  return g_ascii_isalnum (c) || c == '-' || c == '+' || c == '.';
}

static const char *
skip_comment (const char *at, const char *end)
{
  if (at[1] == '/')
    {
      while (at < end && *at != '\n' && *at != '\r')
        at++;
      return at;
    }

  for (at += 2; at[0] != '*' || at[1] != '/';)
    at++;

  return at + 2;
}

static const char *
skip_string (const char *at, const char *end)
{
  for (at = cave_skip_unescaped (at + 1, end); *at != '"';)
    at = cave_skip_unescaped (at + 2, end);

  return at + 1;
}

gboolean
cave_json_take_token (CaveJsonText *rest, CaveJsonText *token)
{
  const char *at = rest->start, *end = rest->end;

  while (at < end && ((guchar) *at <= ' ' || *at == '/'))
    at = *at == '/' ? skip_comment (at, end) : at + 1;

  if (at == end)
    return FALSE;

  token->start = at;
  if (*at == '"')
    at = skip_string (at, end);
  else if (is_in_word (*at++))
    while (at < end && is_in_word (*at))
      at++;

  rest->start = token->end = at;
  return TRUE;
}

/* Takes what is left of a list or an object that has been opened, and counts its members. */
static guint
take_container (CaveJsonText *rest)
{
  CaveJsonText token;
  char before = ',';
  guint length = 0;

  for (int depth = 1; depth > 0 && cave_json_take_token (rest, &token); before = *token.start)
    {
      length += depth == 1 && before == ',' && !is_closer (*token.start);
      depth += is_opener (*token.start) - is_closer (*token.start);
    }

  return length;
}

gboolean
cave_json_take_member (CaveJsonText *rest, CaveJsonMember *member)
{
  CaveJsonText token;

  *member = (CaveJsonMember){ 0 };

  while (cave_json_take_token (rest, &token) && *token.start != ',')
    if (*token.start == ':')
      member->key = member->value;
    else
      {
        member->length = is_opener (*token.start) ? take_container (rest) : 0;
        member->value = (CaveJsonText){ token.start, rest->start };
      }

  return member->value.start != NULL;
}

/* The code unit of a "\uXXXX", or −1. */
static int
read_code_unit (const char *at, const char *end)
{
  int unit = 0;

  if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
    return -1;

  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }

  return unit;
}

int
cave_json_read_escape (CaveJsonText text, int *character)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = cave_json_size (text) > 1 ? strchr (letters, text.start[1]) : NULL;
  int low;

  if (letter != NULL)
    {
      *character = (guchar) meanings[letter - letters];
      return 2;
    }

  *character = read_code_unit (text.start, text.end);
  if (*character < 0xD800 || *character >= 0xDC00)
    return 6;

  low = read_code_unit (text.start + 6, text.end);
  *character =
    (low & ~0x3FF) == 0xDC00 ? 0x10000 + ((*character & 0x3FF) << 10) + (low & 0x3FF) : -1;
  return 12;
}

char *
cave_json_unquote (CaveJsonText string)
{
  CaveJsonText rest = cave_json_inside (string);
  /* No character is longer than its escape sequence. */
  char *value = g_malloc (cave_json_size (rest) + 1), *out = value;

  while (rest.start < rest.end)
    if (*rest.start == '\\')
      {
        int character;

        rest.start += cave_json_read_escape (rest, &character);
        out += g_unichar_to_utf8 ((gunichar) character, out);
      }
    else
      {
        gsize plain = (gsize) (cave_skip_unescaped (rest.start, rest.end) - rest.start);

        memcpy (out, rest.start, plain);
        out += plain;
        rest.start += plain;
      }

  *out = '\0';
  return value;
}

void
cave_json_append_quoted (GString *out, const char *value)
{
  const char *end = value + strlen (value);

  g_string_append_c (out, '"');
  for (const char *c = value;; c++)
    {
      const char *plain = c;

      c = cave_skip_unescaped (plain, end);
      g_string_append_len (out, plain, c - plain);

      if (*c == '\0')
        break;
      if (*c == '\n')
        g_string_append (out, "\\n");
      else if ((guchar) *c < ' ')
        g_string_append_printf (out, "\\u%04x", (guint) *c);
      else
        g_string_append_printf (out, "\\%c", *c);
    }
  g_string_append_c (out, '"');
}

static void
append_as_it_is (GString *out, CaveJsonText token)
{
  g_string_append_len (out, token.start, token.end - token.start);
}

/* Versions of json-glib differ over escape sequences, so it sees only the simplest. */
static void
append_string (GString *out, CaveJsonText token)
{
  g_autofree char *value =
    memchr (token.start, '\\', cave_json_size (token)) != NULL ? cave_json_unquote (token) : NULL;

  if (value != NULL)
    cave_json_append_quoted (out, value);
  else
    append_as_it_is (out, token);
}

static gboolean
is_whole (CaveJsonText number)
{
  for (const char *c = number.start + 1; c < number.end; c++)
    if (!g_ascii_isdigit (*c))
      return FALSE;

  return cave_json_size (number) != 2 || memcmp (number.start, "-0", 2) != 0;
}

static double
value_of (CaveJsonText number)
{
  g_autofree char *digits = g_strndup (number.start, cave_json_size (number));

  return g_ascii_strtod (digits, NULL);
}

static void
append_number (GString *out, CaveJsonText token, gboolean is_tidy)
{
  gboolean whole = is_whole (token);

  /* json-glib would wrap a long whole number round; as text, a seed keeps every digit. */
  if (whole && cave_json_size (token) > SHORT_NUMBER && fabs (value_of (token)) >= 0x1p63)
    g_string_append_printf (out, "\"%.*s\"", (int) cave_json_size (token), token.start);
  else if (!whole && is_tidy)
    g_string_append (out, cave_format_number (value_of (token)).text);
  else
    append_as_it_is (out, token);
}

static void
append_value (GString *out, CaveJsonText rest, gboolean is_tidy)
{
  CaveJsonText token;

  for (char before = '\0'; cave_json_take_token (&rest, &token); before = *token.start)
    {
      char first = *token.start;

      /* A comma waits to see whether it is a trailing one. */
      if (first == ',')
        continue;
      if (before == ',' && !is_closer (first))
        g_string_append_c (out, ',');
      if (is_tidy && before != '\0' && first != ':' && !(is_opener (before) && is_closer (first)))
        g_string_append_c (out, ' ');

      if (first == '"')
        append_string (out, token);
      else if (first == '-' || g_ascii_isdigit (first))
        append_number (out, token, is_tidy);
      else
        for (const char *c = token.start; c < token.end; c++)
          g_string_append_c (out, g_ascii_tolower (*c));
    }
}

void
cave_json_append_strict (GString *out, CaveJsonText value)
{
  append_value (out, value, FALSE);
}

void
cave_json_append_tidy (GString *out, CaveJsonText value)
{
  append_value (out, value, TRUE);
}
