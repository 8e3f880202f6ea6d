#include "edit/media/scores.h"

#include <glib/gi18n.h>

#include "base/encoding.h"
#include "base/files/file.h"
#include "edit/definitions.h"

/* Room for the longest score in any encoding, with two characters to each line end. */
#define LARGEST_FILE (8 * CAVE_LONGEST_OWN_SCORE + 4)

char *
cave_score_text_new_example (void)
{
  static const char *const steps[][2] = {
    { N_ ("Beats a minute"), "tempo 112\n" },
    { N_ ("Parts: role, name, instrument"),
      "melody tune flute level -16\nbass low upright level -14 from e2\n"
      "percussion drum kick level -12\n" },
    { N_ ("A bar has 16 steps; | ends it"), "section a\nchords Am | F | C | G\n" },
    { N_ ("a4:8 lasts 8 steps; r is a rest"),
      "tune a4:8 c5:4 e5 | f5:4 e5 c5:8\ntune e5:4 g5 e5 c5 | d5:12 r:4\n" },
    { N_ ("1, 3, 5: notes of the chord"), "low 1:8 5:4 3\n" },
    { N_ ("A drum has a sign for each step"), "drum X... x... X... x.o.\n" },
    { N_ ("The sections to play, for ever"), "loop a\n" },
  };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    g_string_append_printf (text, "%s# %s\n%s", i > 0 ? "\n" : "", _ (steps[i][0]), steps[i][1]);

  return g_string_free (text, FALSE);
}

static char *
read_text (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) decoded = cave_text_decode (bytes, error);
  g_autoptr (GString) text = NULL;
  const char *data, *bad;
  gsize size;

  if (decoded == NULL)
    return NULL;

  data = g_bytes_get_data (decoded, &size);
  if (!g_utf8_validate_len (data, size, &bad))
    {
      g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                           cave_text_explain_bad_byte (*bad));
      return NULL;
    }

  text = g_string_sized_new (size);
  for (gsize i = 0; i < size; i++)
    if (data[i] != '\n' || i == 0 || data[i - 1] != '\r')
      g_string_append_c (text, data[i] == '\r' ? '\n' : data[i]);

  if (g_utf8_strlen (text->str, -1) <= CAVE_LONGEST_OWN_SCORE)
    return g_string_free (g_steal_pointer (&text), FALSE);

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE, _ ("a score has at most %d characters"),
               CAVE_LONGEST_OWN_SCORE);
  return NULL;
}

char *
cave_score_text_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, LARGEST_FILE, error);
  char *text = bytes != NULL ? read_text (bytes, error) : NULL;

  if (bytes != NULL && text == NULL)
    cave_file_name_error (error, path);

  return text;
}

CaveOwnScore *
cave_edit_add_score (CaveDocument *document, const char *name, const char *text, GError **error)
{
  CaveOwnScore *score;

  cave_document_begin (document);
  score = cave_edit_define (document, &cave_own_score_schema, name, NULL, error);
  if (score != NULL)
    cave_document_set (document, score, "text", (CaveValue){ .text = g_strdup (text) });
  cave_document_end (document);
  return score;
}
