#include "sound/score-text.h"

#define BYTE_ORDER_MARK 0xfeff
#define PARAGRAPH_SEPARATOR 0x2029

/* One character at a time, since g_utf8_normalize () takes seconds over a long run of accents. */
static void
append_plain (GString *line, gunichar character)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize count = g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts));

  for (gsize i = 0; i < count; i++)
    if (parts[i] != BYTE_ORDER_MARK)
      g_string_append_unichar (line, g_unichar_isspace (parts[i]) ? ' ' : parts[i]);
}

/* A sharp follows a letter, so a # anywhere else begins a comment. */
static char *
cut_comment (char *line)
{
  for (char *c = line; *c != '\0'; c++)
    if (*c == '#' && (c == line || !g_ascii_isalpha (c[-1])))
      {
        *c = '\0';
        break;
      }

  return line;
}

GPtrArray *
cave_score_split_lines (const char *text, gsize size)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) line = g_string_new (NULL);
  gunichar character = 0;

  for (gsize at = 0; at < size; at = (gsize) (g_utf8_next_char (text + at) - text))
    {
      gboolean follows_return = character == '\r';

      character = g_utf8_get_char (text + at);
      if (character != '\n' && character != '\r' && character != PARAGRAPH_SEPARATOR)
        append_plain (line, character);
      else if (character != '\n' || !follows_return)
        {
          g_ptr_array_add (lines, g_strdup (cut_comment (line->str)));
          g_string_truncate (line, 0);
        }
    }

  g_ptr_array_add (lines, g_strdup (cut_comment (line->str)));
  return lines;
}
