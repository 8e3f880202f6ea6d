#include "base/encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

typedef struct
{
  const char *bytes;
  gsize size;
  const char *encoding; /* NULL for UTF-8. */
} Mark;

/* UTF-32LE's starts with UTF-16LE's, so it comes first. */
static const Mark marks[] = {
  { "\xEF\xBB\xBF", 3, NULL },       { "\xFF\xFE\0\0", 4, "UTF-32LE" },
  { "\0\0\xFE\xFF", 4, "UTF-32BE" }, { "\xFF\xFE", 2, "UTF-16LE" },
  { "\xFE\xFF", 2, "UTF-16BE" },
};

static Mark
find_mark (const char *data, gsize size)
{
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].size && memcmp (data, marks[i].bytes, marks[i].size) == 0)
      return marks[i];

  return (Mark){ 0 };
}

GBytes *
cave_text_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  Mark mark = find_mark (data, size);
  char *text;

  /* Empty bytes may have NULL for their data, which no caller expects. */
  if (size == mark.size)
    return g_bytes_new_static ("", 0);
  if (mark.encoding == NULL)
    return g_bytes_new_from_bytes (bytes, mark.size, size - mark.size);

  text = g_convert (data + mark.size, (gssize) (size - mark.size), "UTF-8", mark.encoding, NULL,
                    &size, NULL);
  if (text != NULL)
    return g_bytes_new_take (text, size);

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID,
               _ ("this is marked as %s, but is not valid in that encoding"), mark.encoding);
  return NULL;
}

const char *
cave_text_explain_bad_byte (char byte)
{
  return byte == '\0' ? _ ("text cannot hold a NUL; if this is UTF-16 without a byte-order mark, "
                           "save the file as UTF-8")
                      : _ ("this is not UTF-8; save the file as UTF-8");
}
