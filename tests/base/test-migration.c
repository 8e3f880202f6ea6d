/* The mechanism, on a format of its own. The dungeon's table is in dungeon/test-versions.c. */
#include "base/schema/migration.h"
#include "base/schema/schema-json.h"
#include "kit.h"

typedef struct _Box Box;

struct _Box
{
  CaveRecord record;
  int format, version;
  Box *inner;
  int size, shine;
  GPtrArray *spares;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Box, cave_record_free)

static const CaveSchema schema;
static const char *const formats[] = { "box", NULL };

static const CaveField fields[] = {
  { CAVE_FORMAT_FIELD (Box, formats) },
  { CAVE_VERSION_FIELD (Box, 2) },
  { CAVE_FIELD (Box, inner, "inner", RECORD), .schema = &schema },
  { CAVE_FIELD (Box, size, "size", INTEGER), .max = 9 },
  { CAVE_FIELD (Box, shine, "shine", INTEGER), .max = 9, .since = 2 },
  { CAVE_FIELD (Box, spares, "spares", LIST), .max = 1, .schema = &schema, .since = 2 },
};

static const CaveMigration migration = { &(const CaveLooseKey){ &schema, "size" }, 1 };
static const CaveSchema schema = { CAVE_SCHEMA (Box, fields), CAVE_LAYOUT_LINE,
                                   .migration = &migration };

#define OLD "'format': 'box', 'version': 1"
#define NEW "'format': 'box', 'version': 2"

/* The file as it is written back, or the error. */
static char *
rewrite (const char *text, GPtrArray *warnings)
{
  g_autoptr (GBytes) bytes = kit_json (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (Box) box = cave_record_parse (&schema, bytes, warnings, &error);

  return box != NULL ? g_strdelimit (g_strchomp (kit_text_of (box)), "\"", '\'')
                     : g_strdup (error->message);
}

static void
assert_migrates (const char *old, const char *expected, guint n_warnings)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *migrated = rewrite (old, warnings);
  g_autofree char *again = rewrite (migrated, warnings);

  g_assert_cmpstr (migrated, ==, expected);
  g_assert_cmpstr (again, ==, expected);
  /* The second reading adds none. */
  g_assert_cmpuint (warnings->len, ==, n_warnings);
}

static void
test_only_what_was_not_used_is_set_aside (void)
{
  assert_migrates ("{" OLD ", 'size': 9}", "{ " NEW ", 'size': 9 }", 0);
  assert_migrates ("{" OLD ", 'size': 10}", "{ " NEW ", 'x-size': 10 }", 1);
  assert_migrates ("{" OLD ", 'shine': 3}", "{ " NEW ", 'x-shine': 3 }", 1);
  assert_migrates ("{" OLD ", 'spares': [1, 2]}", "{ " NEW ", 'x-spares': [ 1, 2 ] }", 1);
  assert_migrates ("{" NEW ", 'shine': 3}", "{ " NEW ", 'shine': 3 }", 0);
}

static void
test_no_key_is_overwritten (void)
{
  assert_migrates ("{" OLD ", 'shine': 1, 'x-shine': 2, 'x-x-shine': 3}",
                   "{ " NEW ", 'x-x-x-shine': 1, 'x-shine': 2, 'x-x-shine': 3 }", 1);
  assert_migrates ("{" OLD ", 'x-size': 1, ' Size': 20}",
                   "{ " NEW ", 'x-size': 1, 'x-x-size': 20 }", 1);
  assert_migrates ("{" OLD ", 'shine': 1, 'SHINE': 2}", "{ " NEW ", 'x-shine': 1, 'x-SHINE': 2 }",
                   2);
}

static void
test_a_huge_key_and_a_huge_value_are_set_aside_whole (void)
{
  g_autofree char *blanks = g_strnfill (CAVE_LARGEST_PIECE, ' ');
  g_autofree char *old =
    g_strdup_printf ("{" OLD ", 'shine%s': 1, 'size': ['%s']}", blanks, blanks);
  g_autofree char *expected =
    g_strdup_printf ("{ " NEW ", 'x-shine%s': 1, 'x-size': [ '%s' ] }", blanks, blanks);

  assert_migrates (old, expected, 2);
}

static void
test_a_file_inside_another_has_its_own_version (void)
{
  assert_migrates ("{" NEW ", 'inner': {" OLD ", 'shine': 1}, 'shine': 2}",
                   "{ " NEW ", 'inner': { " NEW ", 'x-shine': 1 }, 'shine': 2 }", 1);
  assert_migrates ("{" OLD ", 'inner': {" NEW ", 'shine': 1}, 'size': 20}",
                   "{ " NEW ", 'inner': { " NEW ", 'shine': 1 }, 'x-size': 20 }", 1);
}

static void
test_a_warning_gives_the_path_the_cause_and_the_new_key (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  g_free (rewrite ("{" OLD ", 'shine': 1, 'size': 10, 'shin': 0}", warnings));
  g_assert_cmpstr (
    warnings->pdata[0], ==,
    "$: “shine” needs version 2 of the format. It is not used, and is kept as “x-shine”");
  g_assert_cmpstr (warnings->pdata[1], ==,
                   "$: unknown key “shin”; the nearest known key is “size”");
  g_assert_cmpstr (warnings->pdata[2], ==,
                   "$.size: expected a whole number from 0 to 9, but found 10. It is not used, and "
                   "is kept as “x-size”");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_only_what_was_not_used_is_set_aside);
  KIT_ADD (test_no_key_is_overwritten);
  KIT_ADD (test_a_huge_key_and_a_huge_value_are_set_aside_whole);
  KIT_ADD (test_a_file_inside_another_has_its_own_version);
  KIT_ADD (test_a_warning_gives_the_path_the_cause_and_the_new_key);
  return g_test_run ();
}
