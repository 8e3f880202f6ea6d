#include "base/text.h"

#include <math.h>
#include <string.h>

#define EXCERPT_LENGTH 40

CaveDigits
cave_format_number (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  CaveDigits digits;

  /* Most are small and whole, and need no second try. */
  if (fabs (value) <= G_MAXINT && value == (int) value)
    {
      g_snprintf (digits.text, sizeof digits.text, "%d", (int) value);
      return digits;
    }

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_ascii_formatd (digits.text, sizeof digits.text, formats[i], value + 0.0);
      if (g_ascii_strtod (digits.text, NULL) == value)
        break;
    }

  return digits;
}

gboolean
cave_parse_number (const char *text, double *value)
{
  char *end;

  /* strtod () would also take "nan", "inf" and hexadecimal. */
  if (text[strspn (text, " +-.0123456789eE")] != '\0')
    return FALSE;

  *value = g_ascii_strtod (text, &end);
  return end != text && end[strspn (end, " ")] == '\0' && isfinite (*value);
}

gboolean
cave_parse_seed (const char *text, guint64 *seed)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  return g_ascii_string_to_unsigned (trimmed, 10, 0, G_MAXUINT64, seed, NULL);
}

gboolean
cave_is_plain_name (const char *text)
{
  while (g_ascii_isgraph (*text) && !g_ascii_isupper (*text))
    text++;

  return *text == '\0';
}

char *
cave_fold_name (const char *text)
{
  GString *folded;

  if (cave_is_plain_name (text))
    return g_strdup (text);

  folded = g_string_new (NULL);

  /* g_utf8_strdown () follows the locale, and would give Turkish users another "I". */
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    g_string_append_unichar (folded, g_unichar_tolower (g_utf8_get_char (at)));

  return g_strstrip (g_string_free (folded, FALSE));
}

static gunichar
flatten_character (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);
  gboolean turns_the_rest_round =
    (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);

  if ((character >= '\t' && character <= '\r') || type == G_UNICODE_LINE_SEPARATOR ||
      type == G_UNICODE_PARAGRAPH_SEPARATOR)
    return ' ';

  return type == G_UNICODE_CONTROL || turns_the_rest_round ? 0xFFFD : character;
}

char *
cave_flatten (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *line = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    g_string_append_unichar (line, flatten_character (g_utf8_get_char (at)));

  return g_string_free (line, FALSE);
}

const char *
cave_one_line (const char *name)
{
  g_autofree char *line = cave_is_plain_name (name) ? NULL : cave_flatten (name);

  return line == NULL || g_str_equal (line, name) ? name : g_intern_string (line);
}

gboolean
cave_is_blank (const char *text)
{
  return text == NULL || text[strspn (text, " \t\r\n")] == '\0';
}

char *
cave_truncate (const char *text, glong most)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), most));
}

char *
cave_excerpt (const char *text)
{
  const char *end = text;
  g_autofree char *start = NULL;

  for (int i = 0; i < EXCERPT_LENGTH && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  start = g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
  return cave_flatten (start);
}

guint
cave_edit_distance (const char *a, const char *b)
{
  guint length = (guint) strlen (b);
  g_autofree guint *row = g_new (guint, length + 1);

  for (guint j = 0; j <= length; j++)
    row[j] = j;

  for (; *a != '\0'; a++)
    {
      guint diagonal = row[0]++;

      for (guint j = 1; j <= length; j++)
        {
          guint changed = diagonal + (*a != b[j - 1]);
          guint added = MIN (row[j], row[j - 1]) + 1;

          diagonal = row[j];
          row[j] = MIN (changed, added);
        }
    }

  return row[length];
}
