#include "base/json-scan.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/schema.h"
#include "base/spans.h"
#include "base/text.h"

typedef struct
{
  const char *start, *end; /* The text is valid UTF-8 and ends at its only NUL. */
  const char *at;
  GString *out;
  CaveLimits limits;
  guint values;
  GError **error;
} Scanner;

static gboolean scan_value (Scanner *self, int depth, const CaveField *field);

static gboolean fail (Scanner *self, CaveError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

static gboolean
fail (Scanner *self, CaveError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  guint line = 1, column = 1;
  va_list arguments;

  for (const char *c = self->start; c < self->at; c = g_utf8_next_char (c))
    {
      gboolean ends_line = *c == '\n' || (*c == '\r' && c[1] != '\n');

      line += ends_line ? 1 : 0;
      column = ends_line ? 1 : column + 1;
    }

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

  if (*self->at == '\0')
    return fail (self, CAVE_ERROR_INVALID, _ ("expected %s, but the file ends"), what);

  character = g_utf8_substring (self->at, 0, 1);
  found = cave_excerpt (character);
  return fail (self, CAVE_ERROR_INVALID, _ ("expected %s, but found “%s”"), what, found);
}

static gboolean
skip_blanks (Scanner *self)
{
  for (;;)
    {
      const char *end;

      self->at += strspn (self->at, " \t\r\n");
      if (self->at[0] != '/' || (self->at[1] != '/' && self->at[1] != '*'))
        return TRUE;

      if (self->at[1] == '/')
        {
          self->at += strcspn (self->at, "\r\n");
          continue;
        }

      end = strstr (self->at + 2, "*/");
      if (end == NULL)
        return fail (self, CAVE_ERROR_INVALID, _ ("this comment is never closed"));
      self->at = end + 2;
    }
}

/* The code unit of a "\uXXXX", or −1. */
static int
read_code_unit (const char *at)
{
  int unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return -1;

  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }

  return unit;
}

static gboolean
scan_escape (Scanner *self)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = self->at[1] != '\0' ? strchr (letters, self->at[1]) : NULL;
  int character = letter != NULL ? meanings[letter - letters] : read_code_unit (self->at);
  int length = letter != NULL ? 2 : 6;

  if (character >= 0xD800 && character < 0xDC00)
    {
      int low = read_code_unit (self->at + 6);

      length = 12;
      character =
        (low & ~0x3FF) == 0xDC00 ? 0x10000 + ((character & 0x3FF) << 10) + (low & 0x3FF) : -1;
    }

  if (character == 0)
    return fail (self, CAVE_ERROR_INVALID, _ ("text cannot hold a NUL"));
  if (character < 0 || !g_unichar_validate ((gunichar) character))
    return fail (self, CAVE_ERROR_INVALID, _ ("this is not a valid escape sequence"));

  /* One spelling for each character, so that equal keys are equal bytes. */
  if (character < ' ')
    g_string_append_printf (self->out, "\\u%04x", (guint) character);
  else if (character == '"' || character == '\\')
    g_string_append_printf (self->out, "\\%c", character);
  else
    g_string_append_unichar (self->out, (gunichar) character);

  self->at += length;
  return TRUE;
}

static gboolean
scan_string (Scanner *self)
{
  g_string_append_c (self->out, *self->at++);

  for (;;)
    {
      const char *plain = self->at;

      self->at = cave_skip_unescaped (plain, self->end);
      g_string_append_len (self->out, plain, self->at - plain);

      if (*self->at == '"')
        break;
      if (*self->at == '\0' || *self->at == '\n' || *self->at == '\r')
        return fail (self, CAVE_ERROR_INVALID, _ ("the text on this line has no closing quote"));
      if (*self->at != '\\')
        return fail (self, CAVE_ERROR_INVALID, _ ("text cannot hold a tab or a control character"));
      if (!scan_escape (self))
        return FALSE;
    }

  g_string_append_c (self->out, *self->at++);
  return TRUE;
}

static gboolean
skip_digits (Scanner *self)
{
  if (!g_ascii_isdigit (*self->at))
    return expected (self, _ ("a digit"));

  self->at += strspn (self->at, "0123456789");
  return TRUE;
}

static gboolean
scan_number (Scanner *self)
{
  const char *start = self->at;
  const char *end_of_whole;
  g_autofree char *number = NULL;
  double value;

  self->at += *self->at == '-';
  if (self->at[0] == '0' && g_ascii_isdigit (self->at[1]))
    return fail (self, CAVE_ERROR_INVALID, _ ("a number cannot start with a zero"));
  if (!skip_digits (self))
    return FALSE;

  end_of_whole = self->at;
  if (*self->at == '.')
    {
      self->at++;
      if (!skip_digits (self))
        return FALSE;
    }
  if (*self->at == 'e' || *self->at == 'E')
    {
      self->at += self->at[1] == '+' || self->at[1] == '-' ? 2 : 1;
      if (!skip_digits (self))
        return FALSE;
    }

  number = g_strndup (start, (gsize) (self->at - start));
  value = g_ascii_strtod (number, NULL);
  if (!isfinite (value))
    {
      self->at = start;
      return fail (self, CAVE_ERROR_INVALID, _ ("this number is too large"));
    }

  /* json-glib would wrap a long whole number round; as text, a seed keeps every digit. */
  if (self->at == end_of_whole && fabs (value) >= 0x1p63)
    g_string_append_printf (self->out, "\"%s\"", number);
  else
    g_string_append (self->out, number);

  return TRUE;
}

typedef struct
{
  gsize offset;
  gsize length;
} Key;

static gboolean
scan_key (Scanner *self, Key *keys, guint count)
{
  const char *start = self->at;
  Key key = { .offset = self->out->len };

  if (*self->at != '"')
    return expected (self, _ ("a key in double quotes"));
  if (count == CAVE_MOST_KEYS)
    return fail (self, CAVE_ERROR_TOO_LARGE, _ ("this object is over the limit of %d keys"),
                 CAVE_MOST_KEYS);
  if (!scan_string (self))
    return FALSE;

  key.length = self->out->len - key.offset;
  for (guint i = 0; i < count; i++)
    if (keys[i].length == key.length &&
        memcmp (self->out->str + keys[i].offset, self->out->str + key.offset, key.length) == 0)
      {
        g_autofree char *name = cave_excerpt (self->out->str + key.offset);

        self->at = start;
        return fail (self, CAVE_ERROR_INVALID, _ ("duplicate key %s"), name);
      }
  keys[count] = key;

  if (!skip_blanks (self))
    return FALSE;
  if (*self->at != ':')
    return expected (self, _ ("a colon"));

  g_string_append_c (self->out, *self->at++);
  return TRUE;
}

/* The member of a record that a key names, if it holds records whatever else the file says. */
static const CaveField *
find_field (const Scanner *self, const CaveField *holder, Key key)
{
  for (guint i = 0; holder != NULL && i < holder->schema->n_fields; i++)
    {
      const CaveField *field = &holder->schema->fields[i];

      if ((field->type == CAVE_FIELD_LIST || field->type == CAVE_FIELD_RECORD) &&
          field->variants == 0 && !(field->flags & CAVE_FIELD_FORGIVING) &&
          strlen (field->key) + 2 == key.length &&
          memcmp (field->key, self->out->str + key.offset + 1, key.length - 2) == 0)
        return field;
    }

  return NULL;
}

static gboolean
scan_container (Scanner *self, int depth, const CaveField *field)
{
  gboolean is_object = *self->at == '{';
  char closer = is_object ? '}' : ']';
  Key keys[CAVE_MOST_KEYS];

  if (depth > self->limits.nesting)
    return fail (self, CAVE_ERROR_TOO_LARGE, _ ("this is over the limit of %d levels of nesting"),
                 self->limits.nesting);

  g_string_append_c (self->out, *self->at++);
  for (guint count = 0;; count++)
    {
      if (!skip_blanks (self))
        return FALSE;
      if (*self->at == closer)
        break;

      if (count > 0)
        g_string_append_c (self->out, ',');
      if (!is_object && field != NULL && field->type == CAVE_FIELD_LIST && count >= field->max)
        return fail (self, CAVE_ERROR_TOO_LARGE, _ ("“%s” is over the limit of %u"), field->key,
                     count);

      if ((is_object && !scan_key (self, keys, count)) ||
          !scan_value (self, depth, is_object ? find_field (self, field, keys[count]) : field))
        return FALSE;

      if (*self->at == ',')
        self->at++;
      else if (*self->at != closer)
        return expected (self, is_object ? _ ("a comma or “}”") : _ ("a comma or “]”"));
    }

  g_string_append_c (self->out, *self->at++);
  return TRUE;
}

static gboolean
scan_word (Scanner *self)
{
  static const char *const words[] = { "true", "false", "null" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strncasecmp (self->at, words[i], strlen (words[i])) == 0)
      {
        g_string_append (self->out, words[i]);
        self->at += strlen (words[i]);
        return TRUE;
      }

  return expected (self, _ ("a value"));
}

/* Takes the blanks on either side too. */
static gboolean
scan_value (Scanner *self, int depth, const CaveField *field)
{
  gboolean scanned;

  if (!skip_blanks (self))
    return FALSE;
  if (++self->values > self->limits.values)
    return fail (self, CAVE_ERROR_TOO_LARGE, _ ("the file is over the limit of %u values"),
                 self->limits.values);

  if (*self->at == '{' || *self->at == '[')
    scanned = scan_container (self, depth + 1, field);
  else if (*self->at == '"')
    scanned = scan_string (self);
  else if (*self->at == '-' || g_ascii_isdigit (*self->at))
    scanned = scan_number (self);
  else
    scanned = scan_word (self);

  return scanned && skip_blanks (self);
}

/* JSON starts with ASCII, so UTF-16 shows itself even without a byte-order mark. */
static const char *
find_wide_encoding (const guint8 *data, gsize size)
{
  if (size < 2)
    return NULL;
  if ((data[0] == 0xFF && data[1] == 0xFE) || (data[0] != 0 && data[1] == 0))
    return "UTF-16LE";
  if ((data[0] == 0xFE && data[1] == 0xFF) || (data[0] == 0 && data[1] != 0))
    return "UTF-16BE";

  return NULL;
}

static char *
decode (GBytes *bytes, gsize *length, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *encoding = find_wide_encoding ((const guint8 *) data, size);
  char *text;

  *length = size;
  if (encoding == NULL)
    return g_string_free (g_string_new_len (data, (gssize) size), FALSE);

  text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, length, NULL);
  if (text == NULL)
    g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                         _ ("this is neither UTF-8 nor UTF-16 text"));
  return text;
}

GString *
cave_json_scan (GBytes *bytes, CaveLimits limits, GError **error)
{
  g_autoptr (GString) out = NULL;
  Scanner self = { .limits = limits, .error = error };
  CaveField root = { .type = CAVE_FIELD_RECORD, .schema = limits.schema };
  g_autofree char *text = NULL;
  gsize length;

  if (g_bytes_get_size (bytes) > limits.bytes)
    {
      g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                   _ ("the file is over the limit of %u MiB"), (guint) (limits.bytes >> 20));
      return NULL;
    }

  text = decode (bytes, &length, error);
  if (text == NULL)
    return NULL;

  self.start = text + (g_str_has_prefix (text, "\xEF\xBB\xBF") ? 3 : 0);
  self.end = text + length;
  self.at = cave_skip_utf8 (text, self.end);
  if (self.at != self.end)
    {
      fail (&self, CAVE_ERROR_INVALID, "%s",
            *self.at == '\0' ? _ ("text cannot hold a NUL")
                             : _ ("this is not UTF-8; save the file as UTF-8"));
      return NULL;
    }

  self.at = self.start;
  self.out = out = g_string_sized_new (length);
  if (!scan_value (&self, 0, limits.schema != NULL ? &root : NULL) ||
      (*self.at != '\0' && !expected (&self, _ ("nothing more"))))
    return NULL;

  return g_steal_pointer (&out);
}
