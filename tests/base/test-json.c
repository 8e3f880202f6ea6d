#include <json-glib/json-glib.h>

#include "base/json/spans.h"
#include "base/text.h"
#include "kit.h"

static char *
rewrite (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_auto (CaveReader) reader = cave_reader_new (NULL, &error);
  JsonNode *root = cave_reader_open (&reader, bytes, CAVE_DOCUMENT_LIMITS);
  g_autoptr (CaveKept) kept = NULL;
  g_autoptr (GBytes) written = NULL;
  CaveWriter writer;

  if (root == NULL)
    return g_strdup (error->message);

  writer = cave_writer_new ();
  kept = cave_kept_new (&reader, root);
  cave_writer_json (&writer, NULL, cave_kept_text (kept));
  written = cave_writer_finish (&writer);
  return g_strdelimit (g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written) - 1),
                       "\"", '\'');
}

static void
assert_reads_as (const char *text, const char *expected)
{
  g_autoptr (GBytes) bytes = kit_json (text);
  g_autofree char *result = rewrite (bytes);

  g_assert_cmpstr (result, ==, expected);
}

static void
test_forgives_what_people_type (void)
{
  assert_reads_as ("\xEF\xBB\xBF[1]", "[ 1 ]");
  assert_reads_as ("// a\r[1, /* b */ 2, // c\r\n]", "[ 1, 2 ]");
  assert_reads_as ("{'a': True, 'b': '// kept',}", "{ 'a': true, 'b': '// kept' }");
  assert_reads_as ("['\\ud83e\\uddc0 \\u00e9 \\/ \\t \\\\']", "[ '🧀 é / \\u0009 \\\\' ]");
  assert_reads_as ("[1E2, -2.5e-1, 1e-8, -9007199254740993]",
                   "[ 100, -0.25, 1e-08, -9007199254740993 ]");
  assert_reads_as ("[18446744073709551615]", "[ '18446744073709551615' ]");
}

static char *
rewrite_encoded (const char *text, const char *encoding, gsize bytes_cut)
{
  gsize size;
  char *encoded = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size - bytes_cut);

  return rewrite (bytes);
}

static void
test_a_byte_order_mark_names_the_encoding (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autofree char *marked = rewrite_encoded ("\uFEFF[\"洞窟🧀\"]", encodings[i], 0);
      g_autofree char *torn = rewrite_encoded ("\uFEFF[1]", encodings[i], 1);
      g_autofree char *unmarked = rewrite_encoded ("[1]", encodings[i], 0);

      g_assert_cmpstr (marked, ==, "[ '洞窟🧀' ]");
      kit_assert_contains (torn, encodings[i]);
      kit_assert_contains (unmarked, "without a byte-order mark, save the file as UTF-8");
    }
}

static void
test_names_line_column_and_cause (void)
{
  assert_reads_as ("", "line 1, column 1: expected a value, but the file ends");
  assert_reads_as ("[1,\r\n'é' 2]", "line 2, column 5: expected a comma or “]”, but found “2”");
  assert_reads_as ("{'a': 1,\r'\\u0061': 2}", "line 2, column 1: duplicate key \"a\"");
  assert_reads_as ("[010]", "line 1, column 2: a number cannot start with a zero");
  assert_reads_as ("[1e400]", "line 1, column 2: this number is too large");
  assert_reads_as ("['a\\u0000']", "line 1, column 4: text cannot hold a NUL");
  assert_reads_as ("['\\ud83e']", "line 1, column 3: this is not a valid escape sequence");
  assert_reads_as ("['caf\xE9']", "line 1, column 6: this is not UTF-8; save the file as UTF-8");
  assert_reads_as ("['a\n']", "line 1, column 4: the text on this line has no closing quote");
  assert_reads_as ("[,]", "line 1, column 2: expected a value, but found “,”");
  assert_reads_as ("[] /* ", "line 1, column 4: this comment is never closed");
  assert_reads_as ("[] []", "line 1, column 4: expected nothing more, but found “[”");
}

static void
test_limits (void)
{
  g_autofree char *deep = g_strnfill (200000, '[');
  g_autoptr (GString) keys = g_string_new ("{");
  g_autoptr (GString) values = g_string_new ("[");

  for (int i = 0; i <= CAVE_MOST_KEYS; i++)
    g_string_append_printf (keys, "'%d':0,\n", i);
  for (guint i = 0; i < CAVE_DOCUMENT_LIMITS.values; i++)
    g_string_append (values, "0,\n");

  assert_reads_as (deep, "line 1, column 33: this is over the limit of 32 levels of nesting");
  assert_reads_as (keys->str, "line 257, column 1: this object is over the limit of 256 keys");
  assert_reads_as (values->str,
                   "line 1000000, column 1: the file is over the limit of 1000000 values");
}

static void
test_every_number_reads_back (void)
{
  CaveRandom random = cave_random_new (1, 0);

  for (int i = 0; i < 2000; i++)
    {
      double value = cave_random_range (&random, -1, 1) * pow (10, i % 31 - 15);
      g_autofree char *text = g_strdup_printf ("[%s]", cave_format_number (value).text);
      g_autoptr (GBytes) bytes = kit_json (text);
      g_auto (CaveReader) reader = cave_reader_new (NULL, NULL);
      JsonArray *list =
        cave_reader_array (&reader, cave_reader_open (&reader, bytes, CAVE_DOCUMENT_LIMITS), 1, 1);

      g_assert_cmpfloat (json_array_get_double_element (list, 0), ==, value);
    }
}

#define SPAN 20

static void
test_any_byte_ends_a_string_at_any_place (void)
{
  for (int place = 0; place < SPAN; place++)
    for (int byte = 0; byte <= G_MAXUINT8; byte++)
      {
        gboolean stops = byte < ' ' || byte == '"' || byte == '\\';
        char text[SPAN];

        memset (text, '#', SPAN);
        text[place] = (char) byte;
        g_assert_cmpint (cave_skip_unescaped (text, text + SPAN) - text, ==, stops ? place : SPAN);
      }
}

static void
test_utf8_ends_where_glib_says (void)
{
  static const guint8 tails[] = { 0, '#', 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc2 };

  for (int place = 0; place < SPAN; place++)
    for (int byte = 0; byte <= G_MAXUINT8; byte++)
      for (guint tail = 0; tail < G_N_ELEMENTS (tails); tail++)
        for (int count = 0; count < 6 && place + count < SPAN; count++)
          {
            char text[SPAN];
            const char *end;

            memset (text, '#', SPAN);
            memset (text + place + 1, tails[tail], (gsize) count);
            text[place] = (char) byte;
            g_utf8_validate_len (text, SPAN, &end);
            g_assert_true (cave_skip_utf8 (text, text + SPAN) == end);
          }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_forgives_what_people_type);
  KIT_ADD (test_a_byte_order_mark_names_the_encoding);
  KIT_ADD (test_names_line_column_and_cause);
  KIT_ADD (test_limits);
  KIT_ADD (test_every_number_reads_back);
  KIT_ADD (test_any_byte_ends_a_string_at_any_place);
  KIT_ADD (test_utf8_ends_where_glib_says);
  return g_test_run ();
}
