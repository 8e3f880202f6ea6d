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

char *
cave_excerpt (const char *text)
{
  GString *excerpt = g_string_new (NULL);
  const char *at = text;

  for (int i = 0; i < EXCERPT_LENGTH && *at != '\0'; i++, at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? 0xFFFD : character);
    }

  if (*at != '\0')
    g_string_append (excerpt, "…");

  return g_string_free (excerpt, FALSE);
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
