#include "base/schema/migration.h"
#include "kit.h"

static CaveDungeon *
parse (int version, const char *members, GPtrArray *warnings, GError **error)
{
  g_autofree char *text =
    g_strdup_printf ("{'format': 'cave-aged/dungeon', 'version': %d, %s}", version, members);
  g_autoptr (GBytes) bytes = kit_json (text);

  return cave_record_parse (&cave_dungeon_schema, bytes, warnings, error);
}

#define FLOOR(members) "'floors': [{" members "}]"
#define OBJECT(members) FLOOR ("'objects': [{" members "}]")
#define KIND(members) FLOOR ("") ", 'enemy_kinds': {'a': {" members "}}"

static void
test_version_1_keeps_what_version_2_refuses (void)
{
  static const struct
  {
    const char *members, *kept, *refusal;
  } cases[] = {
    { FLOOR ("") ", 'intro': 1", "\"x-intro\": 1", "$.intro: expected text" },
    { FLOOR ("") ", 'ending': []", "\"x-ending\": []", "$.ending: expected text" },
    { FLOOR ("'gravity': 9.8"), "\"x-gravity\": 9.8",
      "$.floors[0].gravity: expected a number from 10 to 150" },
    { FLOOR ("'title': true"), "\"x-title\": true", "$.floors[0].title: expected text" },
    { FLOOR ("'theme': 'forest'"), "\"x-theme\": \"forest\"",
      "$.floors[0].theme: expected one of cave," },
    { FLOOR ("'painted_from': {'width': 0}"), "\"x-painted_from\": { \"width\": 0 }",
      "$.floors[0].painted_from.width: expected a whole number from 5" },
    { FLOOR ("'locked_areas': 2"), "\"x-locked_areas\": 2",
      "$.floors[0].locked_areas: expected a list" },
    { FLOOR ("'generator': {'mix': [7]}"), "\"x-mix\": [ 7 ]",
      "$.floors[0].generator.mix[0]: expected an object" },
    { OBJECT ("'type': 'enemy', 'wave': 21"), "\"x-wave\": 21",
      "$.floors[0].objects[0].wave: expected a whole number from 1 to 20" },
    { OBJECT ("'type': 'sign', 'names_keys': 2"), "\"x-names_keys\": 2",
      "objects[0].names_keys: expected true or false" },
    { KIND ("'chase_haste': 4.1"), "\"x-chase_haste\": 4.1",
      "$.enemy_kinds.a.chase_haste: expected a number from 0.25 to 4" },
    { KIND ("'sight_range': 65"), "\"x-sight_range\": 65",
      "a.sight_range: expected a number from 0 to 64" },
    { KIND ("'jump_height': 9"), "\"x-jump_height\": 9",
      "a.jump_height: expected a number from 0 to 8" },
  };

  g_assert_cmpuint (G_N_ELEMENTS (cases), ==, cave_dungeon_migration.n_keys);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (CaveDungeon) old = parse (1, cases[i].members, warnings, NULL);
      g_autofree char *text = kit_text_of (old);
      g_autoptr (GError) error = NULL;

      kit_assert_contains (text, cases[i].kept);
      g_assert_cmpuint (warnings->len, ==, 1);
      kit_assert_contains ((char *) warnings->pdata[0], cases[i].refusal);

      g_assert_null (parse (2, cases[i].members, NULL, &error));
      kit_assert_contains (error->message, cases[i].refusal);
    }
}

static void
test_what_the_release_refused_is_still_refused (void)
{
  static const char *const cases[] = {
    FLOOR ("'depth': 0"),
    FLOOR ("'view': 'side', 'gravity': 9.8"),
    FLOOR ("'gravity': 9.8, 'generator': {'type': 'ledges'}"),
    FLOOR ("'generator': {'type': 'rooms', 'mix': [7]}"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_null (parse (1, cases[i], NULL, NULL));
}

static void
test_a_gravity_that_fits_is_never_lost (void)
{
  static const char *const cases[][2] = {
    { FLOOR ("'gravity': 50"), "\"x-gravity\": 50" },
    /* It has no effect from above, but is part of the hashes in the release's replays. */
    { FLOOR ("'gravity': 30"), "\"gravity\": 30" },
    { FLOOR ("'gravity': 30, 'generator': {'type': 'ledges'}"), "\"gravity\": 30" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaveDungeon) dungeon = parse (1, cases[i][0], NULL, NULL);
      g_autofree char *text = kit_text_of (dungeon);

      kit_assert_contains (text, cases[i][1]);
    }
}

static void
test_version_1_knows_only_the_themes_of_the_release (void)
{
  for (CaveTheme theme = 0; theme < CAVE_N_THEMES; theme++)
    {
      g_autofree char *members = g_strdup_printf (FLOOR ("'theme': '%s'"), cave_theme_names[theme]);
      g_autofree char *kept = g_strdup_printf ("\"x-theme\": \"%s\"", cave_theme_names[theme]);
      g_autoptr (CaveDungeon) old = parse (1, members, NULL, NULL);
      g_autoptr (CaveDungeon) new = parse (2, members, NULL, NULL);
      g_autofree char *text = kit_text_of (old);
      gboolean is_later = theme > CAVE_THEME_ABYSS;

      g_assert_cmpint (cave_dungeon_floor (new, 1)->theme, ==, theme);
      g_assert_cmpint (cave_dungeon_floor (old, 1)->theme, ==, is_later ? CAVE_THEME_CAVE : theme);
      g_assert_cmpint (strstr (text, kept) != NULL, ==, is_later);
    }
}

static char *
repeat_in_list (const char *before, const char *item, int count, const char *after)
{
  GString *text = g_string_new (before);

  for (int i = 0; i < count; i++)
    g_string_append_c (g_string_append (text, item), ',');

  return g_string_free (g_string_append (text, after), FALSE);
}

static void
test_a_loose_list_may_be_over_its_limit (void)
{
  g_autofree char *members =
    repeat_in_list ("'floors': [{'locked_areas': [", "0", CAVE_MOST_ROOMS + 1, "]}]");
  g_autoptr (CaveDungeon) dungeon = parse (1, members, NULL, NULL);
  g_autofree char *text = kit_text_of (dungeon);

  kit_assert_contains (text, "\"x-locked_areas\": [ 0, 0,");
  g_assert_null (parse (2, members, NULL, NULL));
}

static void
test_the_warnings_end_by_saying_that_there_are_more (void)
{
  g_autofree char *members = repeat_in_list (
    "'floors': [{'objects': [", "{'type': 'enemy', 'wave': 0}", 2 * CAVE_MOST_WARNINGS, "]}]");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  cave_record_free (parse (1, members, warnings, NULL));
  g_assert_cmpuint (warnings->len, ==, CAVE_MOST_WARNINGS + 1);
  kit_assert_contains ((char *) warnings->pdata[CAVE_MOST_WARNINGS], "more warnings");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_version_1_keeps_what_version_2_refuses);
  KIT_ADD (test_what_the_release_refused_is_still_refused);
  KIT_ADD (test_a_gravity_that_fits_is_never_lost);
  KIT_ADD (test_version_1_knows_only_the_themes_of_the_release);
  KIT_ADD (test_a_loose_list_may_be_over_its_limit);
  KIT_ADD (test_the_warnings_end_by_saying_that_there_are_more);
  return g_test_run ();
}
