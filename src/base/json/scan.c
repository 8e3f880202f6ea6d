#include "base/json/scan.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files/file.h"
#include "base/hash.h"
#include "base/json/spans.h"
#include "base/json/text.h"
#include "base/text.h"

/* Without an exponent, a number of this many characters is never too large. */
#define SAFE_NUMBER 300

typedef struct
{
  const char *start, *end; /* The text is valid UTF-8, and has no NUL. */
  const char *at;
  CaveLimits limits;
  guint values;
  guint in_all; /* The records in lists that have a `most_in_all`. */
  GError **error;
} Scanner;

static gboolean scan_value (Scanner *self, int depth, const CaveExpectation *value);

/* NUL past the end. */
static char
peek (const Scanner *self, int ahead)
{
  return (char) (self->end - self->at > ahead ? self->at[ahead] : '\0');
}

static gboolean fail (Scanner *self, CaveError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

static gboolean
fail (Scanner *self, CaveError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  guint line = 1, column = 1;
  va_list arguments;

  for (const char *c = self->start; c < self->at; c++)
    if (*c == '\n' || (*c == '\r' && (c + 1 == self->end || c[1] != '\n')))
      {
        line++;
        column = 1;
      }
    else
      column += (*c & 0xC0) != 0x80;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_set_error (self->error, CAVE_ERROR, (int) code, _ ("line %u, column %u: %s"), line, column,
               cause);
  return FALSE;
}

static gboolean
expected (Scanner *self, const char *what)
{
  g_autofree char *character = NULL;
  g_autofree char *found = NULL;

  if (self->at == self->end)
    return fail (self, CAVE_ERROR_INVALID, _ ("expected %s, but the file ends"), what);

  character = g_strndup (self->at, (gsize) (g_utf8_next_char (self->at) - self->at));
  found = cave_excerpt (character);
  return fail (self, CAVE_ERROR_INVALID, _ ("expected %s, but found “%s”"), what, found);
}

static gboolean
skip_comment (Scanner *self)
{
  if (peek (self, 1) == '/')
    {
      while (self->at < self->end && *self->at != '\n' && *self->at != '\r')
        self->at++;
      return TRUE;
    }

  for (const char *c = self->at + 2; self->end - c >= 2; c++)
    if (c[0] == '*' && c[1] == '/')
      {
        self->at = c + 2;
        return TRUE;
      }

  return fail (self, CAVE_ERROR_INVALID, _ ("this comment is never closed"));
}

static gboolean
skip_blanks (Scanner *self)
{
  for (;;)
    {
      char next = peek (self, 0);

      if (next == ' ' || next == '\n' || next == '\r' || next == '\t')
        self->at++;
      else if (next != '/' || (peek (self, 1) != '/' && peek (self, 1) != '*'))
        return TRUE;
      else if (!skip_comment (self))
        return FALSE;
    }
}

static gboolean
scan_escape (Scanner *self)
{
  int character;
  int length = cave_json_read_escape ((CaveJsonText){ self->at, self->end }, &character);

  if (character == 0)
    return fail (self, CAVE_ERROR_INVALID, _ ("text cannot hold a NUL"));
  if (character < 0 || !g_unichar_validate ((gunichar) character))
    return fail (self, CAVE_ERROR_INVALID, _ ("this is not a valid escape sequence"));

  self->at += length;
  return TRUE;
}

static gboolean
scan_string (Scanner *self)
{
  for (self->at++;;)
    {
      self->at = cave_skip_unescaped (self->at, self->end);

      if (self->at == self->end || *self->at == '\n' || *self->at == '\r')
        return fail (self, CAVE_ERROR_INVALID, _ ("the text on this line has no closing quote"));
      if (*self->at == '"')
        break;
      if (*self->at != '\\')
        return fail (self, CAVE_ERROR_INVALID, _ ("text cannot hold a tab or a control character"));
      if (!scan_escape (self))
        return FALSE;
    }

  self->at++;
  return TRUE;
}

static gboolean
skip_digits (Scanner *self)
{
  if (!g_ascii_isdigit (peek (self, 0)))
    return expected (self, _ ("a digit"));

  while (g_ascii_isdigit (peek (self, 0)))
    self->at++;

  return TRUE;
}

static gboolean
scan_number (Scanner *self)
{
  const char *start = self->at;
  g_autofree char *number = NULL;

  self->at += *self->at == '-';
  if (peek (self, 0) == '0' && g_ascii_isdigit (peek (self, 1)))
    return fail (self, CAVE_ERROR_INVALID, _ ("a number cannot start with a zero"));
  if (!skip_digits (self))
    return FALSE;

  if (peek (self, 0) == '.')
    {
      self->at++;
      if (!skip_digits (self))
        return FALSE;
    }

  if (peek (self, 0) == 'e' || peek (self, 0) == 'E')
    {
      self->at += peek (self, 1) == '+' || peek (self, 1) == '-' ? 2 : 1;
      if (!skip_digits (self))
        return FALSE;
    }
  else if (self->at - start <= SAFE_NUMBER)
    return TRUE;

  number = g_strndup (start, (gsize) (self->at - start));
  if (isfinite (g_ascii_strtod (number, NULL)))
    return TRUE;

  self->at = start;
  return fail (self, CAVE_ERROR_INVALID, _ ("this number is too large"));
}

/* Of one object. They are compared by what they say, however that is spelt. */
typedef struct
{
  guint count;
  guint64 hashes[CAVE_MOST_KEYS];
  CaveJsonText texts[CAVE_MOST_KEYS];
} Keys;

static gboolean
says (CaveJsonText string, const char *value)
{
  g_autofree char *said = cave_json_unquote (string);

  return g_str_equal (said, value);
}

static gboolean
refuse_duplicate (Scanner *self, CaveJsonText key)
{
  g_autoptr (GString) spelt = g_string_new (NULL);
  g_autofree char *excerpt = NULL;

  cave_json_append_strict (spelt, key);
  excerpt = cave_excerpt (spelt->str);
  self->at = key.start;
  return fail (self, CAVE_ERROR_INVALID, _ ("duplicate key %s"), excerpt);
}

/* Replaces what is expected of the object with what is expected of this member. */
static gboolean
scan_key (Scanner *self, Keys *keys, CaveExpectation *value)
{
  const char *start = self->at;
  g_autofree char *key = NULL;
  guint count = keys->count;
  guint64 hash;

  if (peek (self, 0) != '"')
    return expected (self, _ ("a key in double quotes"));
  if (count == CAVE_MOST_KEYS && !self->limits.has_wide_objects)
    return fail (self, CAVE_ERROR_TOO_LARGE, _ ("this object is over the limit of %d keys"),
                 CAVE_MOST_KEYS);
  if (!scan_string (self))
    return FALSE;

  if (count == CAVE_MOST_KEYS)
    count = keys->count = 0;

  keys->texts[count] = (CaveJsonText){ start, self->at };
  key = cave_json_unquote (keys->texts[count]);
  keys->hashes[count] = hash = cave_hash_add_text (0, key);
  keys->count++;
  for (guint i = 0; i < count; i++)
    if (keys->hashes[i] == hash && says (keys->texts[i], key))
      return refuse_duplicate (self, keys->texts[count]);

  if (!skip_blanks (self))
    return FALSE;
  if (peek (self, 0) != ':')
    return expected (self, _ ("a colon"));

  self->at++;
  if (value->of_member != NULL)
    *value = value->of_member (value->data, key);
  return TRUE;
}

/* Counts one more for a list that has `count` already. */
static gboolean
count_record (Scanner *self, const CaveExpectation *list, guint count)
{
  if (count >= list->most)
    return fail (self, CAVE_ERROR_TOO_LARGE, _ ("“%s” is over the limit of %u"), list->list_key,
                 count);
  if (list->most_in_all > 0 && ++self->in_all > list->most_in_all)
    return fail (self, CAVE_ERROR_TOO_LARGE, _ ("“%s” is over the limit of %u in all"),
                 list->list_key, list->most_in_all);

  return TRUE;
}

static gboolean
scan_container (Scanner *self, int depth, const CaveExpectation *value)
{
  gboolean is_object = *self->at == '{';
  char closer = is_object ? '}' : ']';
  Keys keys;

  if (depth > self->limits.nesting)
    return fail (self, CAVE_ERROR_TOO_LARGE, _ ("this is over the limit of %d levels of nesting"),
                 self->limits.nesting);

  self->at++;
  keys.count = 0;
  for (guint count = 0;; count++)
    {
      CaveExpectation inner = *value;

      if (!skip_blanks (self))
        return FALSE;
      if (peek (self, 0) == closer)
        break;

      if (!is_object && value->list_key != NULL && !count_record (self, value, count))
        return FALSE;

      if ((is_object && !scan_key (self, &keys, &inner)) || !scan_value (self, depth, &inner))
        return FALSE;

      if (peek (self, 0) == ',')
        self->at++;
      else if (peek (self, 0) != closer)
        return expected (self, is_object ? _ ("a comma or “}”") : _ ("a comma or “]”"));
    }

  self->at++;
  return TRUE;
}

static gboolean
scan_word (Scanner *self)
{
  static const char *const words[] = { "true", "false", "null" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      gsize length = strlen (words[i]);

      if ((gsize) (self->end - self->at) >= length &&
          g_ascii_strncasecmp (self->at, words[i], length) == 0)
        {
          self->at += length;
          return TRUE;
        }
    }

  return expected (self, _ ("a value"));
}

/* Takes the blanks on either side too. */
static gboolean
scan_value (Scanner *self, int depth, const CaveExpectation *value)
{
  gboolean scanned;
  char first;

  if (!skip_blanks (self))
    return FALSE;
  if (++self->values > self->limits.values)
    return fail (self, CAVE_ERROR_TOO_LARGE, _ ("the file is over the limit of %u values"),
                 self->limits.values);

  first = peek (self, 0);
  if (first == '{' || first == '[')
    scanned = scan_container (self, depth + 1, value);
  else if (first == '"')
    scanned = scan_string (self);
  else if (first == '-' || g_ascii_isdigit (first))
    scanned = scan_number (self);
  else
    scanned = scan_word (self);

  return scanned && skip_blanks (self);
}

GBytes *
cave_json_scan (GBytes *bytes, CaveLimits limits, GError **error)
{
  Scanner self = { .limits = limits, .error = error };
  g_autoptr (GBytes) utf8 = NULL;
  gsize size;

  if (!cave_file_check_size (g_bytes_get_size (bytes), limits.bytes, error))
    return NULL;

  utf8 = cave_text_decode (bytes, error);
  if (utf8 == NULL)
    return NULL;

  self.start = g_bytes_get_data (utf8, &size);
  self.end = self.start + size;
  self.at = cave_skip_utf8 (self.start, self.end);
  if (self.at != self.end)
    {
      fail (&self, CAVE_ERROR_INVALID, "%s", cave_text_explain_bad_byte (*self.at));
      return NULL;
    }

  self.at = self.start;
  if (!scan_value (&self, 0, &limits.root) ||
      (self.at != self.end && !expected (&self, _ ("nothing more"))))
    return NULL;

  return g_steal_pointer (&utf8);
}
