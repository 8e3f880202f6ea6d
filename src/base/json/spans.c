#include "base/json/spans.h"

#include <string.h>

#define WORD ((gssize) sizeof (guint64))
#define EACH_BYTE(value) (G_GUINT64_CONSTANT (0x0101010101010101) * (value))

static guint64
read_word (const char *at)
{
  guint64 word;

  memcpy (&word, at, sizeof word);
  return word;
}

/* For a limit up to 128: only a byte under it gains its top bit by the subtraction. */
static gboolean
has_byte_under (guint64 word, guint8 limit)
{
  return ((word - EACH_BYTE (limit)) & ~word & EACH_BYTE (0x80)) != 0;
}

static gboolean
needs_escape (guint64 word)
{
  return has_byte_under (word, ' ') || has_byte_under (word ^ EACH_BYTE ('"'), 1) ||
         has_byte_under (word ^ EACH_BYTE ('\\'), 1);
}

const char *
cave_skip_unescaped (const char *at, const char *end)
{
  while (end - at >= WORD && !needs_escape (read_word (at)))
    at += WORD;
  while (at < end && (guchar) *at >= ' ' && *at != '"' && *at != '\\')
    at++;

  return at;
}

static gboolean
is_ascii (guint64 word)
{
  return (word & EACH_BYTE (0x80)) == 0 && !has_byte_under (word, 1);
}

const char *
cave_skip_utf8 (const char *at, const char *end)
{
  while (at < end)
    if (end - at >= WORD && is_ascii (read_word (at)))
      at += WORD;
    else if (*at != '\0' && g_unichar_validate (g_utf8_get_char_validated (at, end - at)))
      at = g_utf8_next_char (at);
    else
      break;

  return at;
}
