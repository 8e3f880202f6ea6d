/* A value must read the same whether it is parsed whole or is large enough to come in pieces. */
#include <json-glib/json-glib.h>

#include "kit.h"

/* Blanks that make a piece of their own out of whatever holds them. */
static char *
new_padding (void)
{
  return g_strnfill (CAVE_LARGEST_PIECE, ' ');
}

static char *
rewrite (const char *members)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon = kit_try_dungeon (members, NULL, &error);

  return dungeon != NULL ? kit_text_of (dungeon) : g_strdup (error->message);
}

/* Each @ is a place for the padding. */
static void
assert_reads_as (const char *members, const char *expected)
{
  g_autofree char *padding = new_padding ();
  g_autoptr (GString) small = g_string_new (members);
  g_autoptr (GString) large = g_string_new (members);
  g_autofree char *whole = NULL;
  g_autofree char *in_pieces = NULL;

  g_string_replace (small, "@", "", 0);
  g_string_replace (large, "@", padding, 0);
  whole = rewrite (small->str);
  in_pieces = rewrite (large->str);
  g_assert_cmpstr (in_pieces, ==, whole);
  kit_assert_contains (g_strdelimit (whole, "\"", '\''), expected);
}

static void
test_unknown_values_are_written_back_alike (void)
{
  assert_reads_as ("'floors': [{}], 'mine': [@ 1E2, -0, 18446744073709551615, TRUE, null, "
                   "'\\t\\u00e9\\n\\/', [], {@}, // ]\n {'\\u0061': [[1,],@], 'b': {/* } */}, }]",
                   "'mine': [ 100, 0, '18446744073709551615', true, null, '\\u0009é\\n/', [], {}, "
                   "{ 'a': [ [ 1 ] ], 'b': {} } ]");
}

static void
test_known_values_are_read_alike (void)
{
  assert_reads_as ("'Floors@': [{'tiles': [@ '.\\u0023',], 'x-n': 7, 'objects': [{@ 'type': "
                   "'@enemy', 'x': '1', 'route': [[@ 1, 0.0], [2, 3]]}]}]",
                   "'x': 1, 'y': 0, 'route': [ [ 1, 0 ], [ 2, 3 ] ]");
}

static void
test_faults_are_told_alike (void)
{
  assert_reads_as ("'floors': [{'objects': {@}}]", "objects: expected a list, but found an object");
  assert_reads_as ("'floors': [{'generator': {'type': 'rooms', 'rooms': [@ 1, [2, 3], 4,]}}]",
                   "this list is 3 long, over the limit of 2");
  assert_reads_as ("'floors': [{'view': 'side', 'gravity': [@]}]", "gravity: expected a number");
}

static void
test_long_keys_and_texts_are_whole (void)
{
  g_autofree char *word = g_strnfill (CAVE_LARGEST_PIECE, 'x');
  g_autofree char *kept = g_strdup_printf ("'%sa': '%s',\n  '%sb': 1", word, word, word);
  g_autofree char *members = g_strconcat ("'floors': [{}], ", kept, NULL);
  g_autofree char *named = g_strdup_printf ("'floors': [{}], 'description': '%s'", word);

  assert_reads_as (members, kept);
  assert_reads_as (named, "this text is over the limit of 10000 characters");
}

static void
test_a_piece_lasts_until_its_place_is_left (void)
{
  g_autofree char *padding = new_padding ();
  g_autofree char *text = g_strdup_printf ("{'a': [%s [1]]}", padding);
  g_autoptr (GBytes) bytes = kit_json (text);
  g_auto (CaveReader) reader = cave_reader_new (NULL, NULL);
  JsonObject *root =
    cave_reader_object (&reader, cave_reader_open (&reader, bytes, CAVE_DOCUMENT_LIMITS));
  JsonNode *stand_in = cave_json_member (root, "a");
  gsize mark = cave_reader_enter_key (&reader, "a");
  g_autoptr (JsonNode) inner =
    json_node_ref (json_array_get_element (cave_reader_array (&reader, stand_in, 1, 1), 0));

  g_assert_cmpuint (json_array_get_length (json_node_get_array (stand_in)), ==, 0);
  g_assert_nonnull (cave_pieces_find (reader.pieces, inner));
  cave_reader_leave (&reader, mark);
  g_assert_null (cave_pieces_find (reader.pieces, inner));
  g_assert_nonnull (cave_pieces_find (reader.pieces, stand_in));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_unknown_values_are_written_back_alike);
  KIT_ADD (test_known_values_are_read_alike);
  KIT_ADD (test_faults_are_told_alike);
  KIT_ADD (test_long_keys_and_texts_are_whole);
  KIT_ADD (test_a_piece_lasts_until_its_place_is_left);
  return g_test_run ();
}
