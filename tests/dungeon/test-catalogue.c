/* The same cases for every sort of definition. */

#include "dungeon/definitions/titles.h"
#include "dungeon/extract.h"
#include "dungeon/problems/validate.h"
#include "dungeon/reconcile.h"
#include "edit/definitions.h"
#include "edit/uses.h"
#include "kit.h"

/* A built-in definition, and two of its fields with JSON for values that it does not have. */
typedef struct
{
  const CaveSchema *schema;
  const char *built_in;
  const char *first, *first_value, *second, *second_value;
  const char *user; /* An object that names "a", if any can. */
} Sample;

static const Sample samples[] = {
  { &cave_loot_table_schema, "shop", "fair", "true", "entries", "[{'item': 'key'}]",
    "'type': 'chest', 'loot': 'a'" },
  { &cave_enemy_kind_schema, "gunner", "mass", "9", "health", "7", "'type': 'enemy', 'kind': 'a'" },
  { &cave_weapon_schema, "wheel", "pierces", "false", "damage", "7",
    "'type': 'rack', 'weapon': 'a'" },
  { &cave_item_schema, "speed", "price", "0", "amount", "2", "'type': 'pickup', 'item': 'a'" },
  { &cave_character_schema, "wader", "wades", "false", "health", "7" },
};

/* In `map`, BUILT_IN stands for the sample's name, and FIRST and SECOND for its two members. */
static CaveDungeon *
define (const Sample *sample, const char *map)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *first = g_strdup_printf ("'%s': %s", sample->first, sample->first_value);
  g_autofree char *second = g_strdup_printf ("'%s': %s", sample->second, sample->second_value);

  g_string_printf (text, "'%s': {%s}, 'floors': [{'objects': [{'x': 1, 'y': 1, %s}]}]",
                   cave_sort_of (sample->schema)->key, map,
                   sample->user != NULL ? sample->user : "'type': 'torch'");
  g_string_replace (text, "BUILT_IN", sample->built_in, 0);
  g_string_replace (text, "FIRST", first, 0);
  g_string_replace (text, "SECOND", second, 0);
  return kit_dungeon (text->str);
}

/* As a file would have it, with every field filled in, and without its base. */
static char *
describe (const CaveDungeon *dungeon, const Sample *sample, const char *name)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  gconstpointer found = cave_catalogue_find (catalogue, sample->schema, g_intern_string (name));
  gpointer copy;
  char *text;

  g_assert_nonnull (found);
  copy = cave_definition_copy_without_base (found);
  text = kit_text_of (copy);
  cave_record_free (copy);
  return text;
}

static gboolean
mean_the_same (const Sample *sample, const char *map, const char *name, const char *other_map,
               const char *other_name)
{
  g_autoptr (CaveDungeon) one = define (sample, map), other = define (sample, other_map);
  g_autofree char *text = describe (one, sample, name);
  g_autofree char *other_text = describe (other, sample, other_name);

  return g_str_equal (text, other_text);
}

/* The codes, each with a space after it. */
static void
assert_problems (const CaveDungeon *dungeon, const char *expected)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (GPtrArray) problems = cave_problems_new ();
  g_autoptr (GString) codes = g_string_new (NULL);

  cave_validate_definitions (dungeon, catalogue, problems);
  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (codes, "%s ", ((CaveProblem *) problems->pdata[i])->code);

  g_assert_cmpstr (codes->str, ==, expected);
}

static void
test_what_is_left_out_is_inherited (gconstpointer data)
{
  const Sample *sample = data;
  const char *line = "'a': {'based_on': 'b', SECOND}, 'b': {'based_on': 'BUILT_IN', FIRST}";
  const char *name = sample->built_in;

  g_assert_true (mean_the_same (sample, "'a': {'based_on': 'BUILT_IN'}", "a", "", name));
  g_assert_false (mean_the_same (sample, line, "b", "", name));
  g_assert_false (mean_the_same (sample, line, "a", line, "b"));
  g_assert_true (
    mean_the_same (sample, line, "a", "'a': {'based_on': 'BUILT_IN', FIRST, SECOND}", "a"));
}

static void
test_a_shadow_replaces_what_is_built_in (gconstpointer data)
{
  const Sample *sample = data;
  const char *name = sample->built_in;
  const char *shadow = "'BUILT_IN': {'based_on': 'BUILT_IN', FIRST}, 'a': {'based_on': 'BUILT_IN'}";
  const char *derived = "'a': {'based_on': 'BUILT_IN', FIRST}";
  g_autoptr (CaveDungeon) dungeon = define (sample, shadow);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  const GPtrArray *map = cave_catalogue_map (catalogue, sample->schema);

  assert_problems (dungeon, "");
  g_assert_cmpuint (map->len, ==,
                    cave_catalogue_map (cave_catalogue_built_in (), sample->schema)->len + 1);
  g_assert_cmpstr (cave_map_key (map->pdata[0]), ==, name);
  g_assert_true (mean_the_same (sample, shadow, name, derived, "a"));
  g_assert_true (mean_the_same (sample, shadow, "a", derived, "a"));

  /* Without a base, it owes nothing to what it shadows. */
  g_assert_true (mean_the_same (sample, "'BUILT_IN': {FIRST}", name, "'a': {FIRST}", "a"));
  g_assert_false (mean_the_same (sample, "'BUILT_IN': {FIRST}", name, derived, "a"));
}

static void
test_cycles_and_unknown_bases_are_found (gconstpointer data)
{
  const Sample *sample = data;
  const char *code = cave_sort_of (sample->schema)->cycle_code;
  g_autofree char *once = g_strdup_printf ("%s ", code);
  g_autofree char *twice = g_strdup_printf ("%s %s unknown-name ", code, code);
  g_autoptr (CaveDungeon) itself = define (sample, "'a': {'based_on': 'a'}");
  g_autoptr (CaveDungeon) lost = define (sample, "'BUILT_IN': {'based_on': 'nobody'}");
  g_autoptr (CaveDungeon) ring =
    define (sample, "'a': {'based_on': 'b'}, 'b': {'based_on': 'a'}, 'c': {'based_on': 'a'}");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (lost);

  assert_problems (itself, once);
  assert_problems (ring, twice);
  assert_problems (lost, "unknown-name ");
  g_assert_null (
    cave_catalogue_find (catalogue, sample->schema, g_intern_string (sample->built_in)));
}

static void
test_words_belong_to_a_name (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (CaveDungeon) dungeon =
    define (sample, "'BUILT_IN': {}, 'a': {'based_on': 'b'},"
                    "'b': {'based_on': 'BUILT_IN', 'title': '<%s\\n>', 'description': 'Good'}");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  const GPtrArray *map = cave_catalogue_map (catalogue, sample->schema);

  g_assert_cmpstr (cave_definition_title (map->pdata[0]), ==,
                   cave_catalogue_title (cave_catalogue_built_in (), sample->schema,
                                         g_intern_string (sample->built_in)));
  g_assert_cmpstr (cave_definition_title (map->pdata[1]), ==, "a");
  g_assert_null (cave_definition_description (map->pdata[1]));
  g_assert_cmpstr (cave_definition_title (map->pdata[2]), ==, "<%s >");
  g_assert_cmpstr (cave_definition_description (map->pdata[2]), ==, "Good");
}

static void
test_edits_keep_names_linked (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (CaveDocument) document = cave_document_new (
    define (sample, "'a': {'based_on': 'BUILT_IN', FIRST}, 'b': {'based_on': 'a'}"), NULL);
  g_autoptr (CaveDocument) other = cave_document_new (kit_new_room (), NULL);
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);
  const GPtrArray *own = cave_definitions_in (dungeon, sample->schema);
  g_autoptr (GArray) uses = NULL;
  g_autofree char *here = NULL, *there = NULL;

  g_assert_false (cave_edit_rename (document, own->pdata[0], sample->built_in, NULL));
  g_assert_true (cave_edit_rename (document, own->pdata[0], "Z", NULL));
  g_assert_cmpstr (cave_definition_get_base (own->pdata[1]), ==, "z");
  uses = cave_find_uses (dungeon, own->pdata[0]);
  g_assert_cmpuint (uses->len, ==, sample->user != NULL ? 2 : 1);

  cave_edit_adopt (other, dungeon);
  here = describe (dungeon, sample, "b");
  there = describe (cave_document_get_dungeon (other), sample, "b");
  g_assert_cmpstr (here, ==, there);

  g_assert_nonnull (cave_edit_define (document, sample->schema, sample->built_in, NULL, NULL));
  g_assert_true (cave_edit_undefine (document, own->pdata[1]));
  g_assert_cmpuint (own->len, ==, 2);
  assert_problems (dungeon, "");
}

static void
test_a_floor_takes_what_it_needs (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (CaveDungeon) home = define (
    sample, "'a': {'based_on': 'b'}, 'b': {'based_on': 'BUILT_IN', SECOND}, 'unused': {FIRST}");
  g_autoptr (CaveDungeon) host = define (sample, "'a': {FIRST}, 'BUILT_IN': {FIRST}");
  g_autoptr (CaveDungeon) guest =
    cave_dungeon_extract (home, cave_record_copy (cave_dungeon_floor (home, 1)));
  g_autoptr (CaveDocument) document = cave_document_new (cave_record_copy (host), NULL);
  g_autofree char *before = describe (home, sample, "a"), *after = NULL, *floor = NULL;

  g_assert_cmpuint (cave_definitions_in (guest, sample->schema)->len, ==, 2);
  g_assert_cmpuint (cave_dungeon_reconcile (guest, host), ==, 2);
  cave_edit_adopt (document, guest);

  after = describe (cave_document_get_dungeon (document), sample, "a 2");
  floor = kit_text_of (cave_dungeon_floor (guest, 1));
  g_assert_cmpstr (after, ==, before);
  kit_assert_contains (floor, "\"a 2\"");
}

/* So that no unset field reaches the game, whatever a file leaves out. */
static void
test_the_defaults_fill_every_figure (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (CaveDungeon) dungeon = define (sample, "'a': {}");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  gconstpointer blank = cave_catalogue_map (catalogue, sample->schema)->pdata[0];

  assert_problems (dungeon, "");
  for (guint i = 0; i < sample->schema->n_fields; i++)
    {
      const CaveField *field = &sample->schema->fields[i];

      if (field->fallback == CAVE_UNSET && field->unset_label == NULL)
        g_assert_false (cave_value_is_default (field, cave_field_get (field, blank)));
    }
}

/* A paste may write any of them into a dungeon. */
static void
test_what_is_built_in_is_valid (gconstpointer data)
{
  const Sample *sample = data;
  const GPtrArray *map = cave_catalogue_map (cave_catalogue_built_in (), sample->schema);
  g_autoptr (CaveDungeon) dungeon = kit_new_room (), reread = NULL;
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < map->len; i++)
    g_ptr_array_add (cave_definitions_in (dungeon, sample->schema),
                     cave_definition_copy_without_base (map->pdata[i]));

  bytes = cave_record_serialize (dungeon);
  reread = cave_record_parse (&cave_dungeon_schema, bytes, NULL, NULL);
  g_assert_nonnull (reread);
  assert_problems (reread, "");
}

static void
test_every_sort_that_inherits_has_a_sample (void)
{
  const Sample *sample = samples;

  CAVE_FOREACH_SORT (sort)
    if (!sort->is_trimming)
      g_assert_true (sample < samples + G_N_ELEMENTS (samples) && sample++->schema == sort->schema);
}

/* Files leave them out, so they are part of the format. The pin on the rules does not cover them.
 */
static void
test_the_defaults_never_change (void)
{
  const CaveRules *rules = cave_rules_get ();

  g_assert_cmphex (cave_record_hash (rules->written.weapon_defaults), ==, 0x2b10434a463da225);
  g_assert_cmphex (cave_record_hash (rules->written.item_defaults), ==, 0x28f5e05d25186b44);
  g_assert_cmphex (cave_record_hash (rules->written.character_defaults), ==, 0x569229abb2a7ed97);
}

static void
test_figures_must_go_together (void)
{
  static const char *const cases[][2] = {
    { "'items': {'a': {'based_on': 'coin', 'amount': 50}}", "" },
    { "'items': {'a': {'based_on': 'coin', 'amount': 1.5}}", "bad-definition " },
    { "'items': {'a': {'based_on': 'coin', 'effect': 'speed', 'amount': 5}}", "bad-definition " },
    { "'items': {'a': {'based_on': 'fire-rate', 'limit': 0.01}}", "bad-definition " },
    { "'items': {'a': {'based_on': 'weapon-level', 'limit': 4}}", "bad-definition " },
    { "'items': {'nothing': {}}", "bad-definition " },
    { "'weapons': {'a': {'volley': {'summon': 'chaser'}}}", "bad-definition " },
    { "'weapons': {'a': {'look': 'wheel', 'sound': 'grater'}}", "" },
    { "'weapons': {'a': {'look': '../logo', 'sound': 'heal'}}", "unknown-look unknown-look " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaveDungeon) dungeon = kit_sketch ("S", cases[i][0]);

      assert_problems (dungeon, cases[i][1]);
    }
}

static void
test_the_default_outfit_is_known_by_name (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("S", "'characters': {'giant': {}, 'caver': {'health': 7}},"
                     "'weapons': {'sniper': {}, 'launcher': {'based_on': 'nobody'}}");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  g_assert_cmpfloat (catalogue->default_character->health, ==, 7);
  g_assert_true (catalogue->default_weapon == cave_catalogue_of_rules ()->default_weapon);
}

static void
add_case (const Sample *sample, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s", cave_sort_of (sample->schema)->key, name);

  g_test_add_data_func (path, sample, test);
}

#define ADD_CASE(test) add_case (sample, #test, test)

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);

  for (const Sample *sample = samples; sample < samples + G_N_ELEMENTS (samples); sample++)
    {
      ADD_CASE (test_what_is_left_out_is_inherited);
      ADD_CASE (test_a_shadow_replaces_what_is_built_in);
      ADD_CASE (test_cycles_and_unknown_bases_are_found);
      ADD_CASE (test_words_belong_to_a_name);
      ADD_CASE (test_edits_keep_names_linked);
      ADD_CASE (test_the_defaults_fill_every_figure);
      ADD_CASE (test_what_is_built_in_is_valid);
      if (sample->user != NULL)
        ADD_CASE (test_a_floor_takes_what_it_needs);
    }

  KIT_ADD (test_every_sort_that_inherits_has_a_sample);
  KIT_ADD (test_figures_must_go_together);
  KIT_ADD (test_the_default_outfit_is_known_by_name);
  KIT_ADD (test_the_defaults_never_change);
  return g_test_run ();
}
