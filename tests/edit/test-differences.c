/* Knowing another version of a dungeon, and saying what differs. */
#include "edit/versions/differences.h"
#include "edit/versions/kinship.h"
#include "kit.h"

static char *
say (const CaveDungeon *before, const CaveDungeon *after)
{
  g_autoptr (GPtrArray) lines = cave_list_differences (before, after);

  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (char **) lines->pdata);
}

/* Takes both. */
static void
assert_said (CaveDungeon *before, CaveDungeon *after, const char *expected)
{
  g_autofree char *said = say (before, after);

  g_assert_cmpstr (said, ==, expected);
  cave_record_free (before);
  cave_record_free (after);
}

/* A floor for each letter. No two letters' floors are alike. */
static CaveDungeon *
new_tower (const char *letters)
{
  CaveDungeon *dungeon = cave_dungeon_new ("Tower");

  for (; *letters != '\0'; letters++)
    {
      g_autofree char *hall = g_strnfill ((gsize) (*letters - 'a') + 1, '.');
      g_autofree char *rows = g_strconcat ("S", hall, "E", NULL);

      kit_add_floor (dungeon, rows);
    }

  return dungeon;
}

static void
test_a_floor_says_what_happened_on_it (void)
{
  CaveDungeon *dark = kit_sketch ("S..c.E", NULL);

  assert_said (kit_sketch ("S..c.E", NULL), kit_sketch ("S..c.E", NULL), "");
  assert_said (kit_sketch ("S..c.E|.C....", NULL), kit_sketch ("Sc...E|..##TT", NULL),
               "Floor 1: 2 tiles painted · 2 × Treasure added · Chest deleted · Chaser moved");
  assert_said (kit_sketch ("SE.", NULL), kit_sketch ("SE..", NULL),
               "Floor 1: resized from 5 × 3 to 6 × 3");
  assert_said (kit_sketch ("S.x.E", NULL), kit_sketch ("S.2.E", NULL), "Floor 1: x changed");

  cave_dungeon_floor (dark, 1)->difficulty = 1.5;
  assert_said (kit_sketch ("S..c.E", NULL), dark, "Floor 1: Enemy difficulty 1 → 1.5");

  assert_said (kit_dungeon ("'floors': [{'generator': {'type': 'cave', 'enemies': 8}}]"),
               kit_dungeon ("'floors': [{'generator': {'type': 'cave', 'enemies': 9}}]"),
               "Floor 1: Enemies 8 → 9");
  assert_said (kit_dungeon ("'floors': [{'generator': {'type': 'cave'}}]"),
               kit_dungeon ("'floors': [{'generator': {'type': 'rooms'}}]"),
               "Floor 1: Cave Generator → Rooms Generator");
  assert_said (kit_dungeon ("'floors': [{'generator': {'type': 'cave'}}]"),
               kit_dungeon ("'floors': [{}]"), "Floor 1: now painted");
}

static void
test_floors_are_known_wherever_they_go (void)
{
  assert_said (new_tower ("abc"), new_tower ("dabc"), "Floor 1 is new");
  assert_said (new_tower ("abc"), new_tower ("ac"), "Your floor 2 is gone");
  assert_said (new_tower ("abcd"), new_tower ("dabc"), "Floor 1 (your 4): moved");
  assert_said (new_tower ("aaa"), new_tower ("aaaa"), "Floor 4 is new");
  assert_said (new_tower ("a"), new_tower ("abcdefg"),
               "Floor 2 is new\nFloor 3 is new\nFloor 4 is new\n3 more floors differ");
}

static void
test_words_and_definitions_are_told (void)
{
  assert_said (kit_sketch ("SE", "'name': 'A', 'author': 'Ann', 'intro': 'Hi'"),
               kit_sketch ("SE", "'name': '<b>%s', 'author': 'Bo', 'intro': 'Ho', 'ending': 'Bye'"),
               "Renamed from “A” to “<b>%s”\n"
               "Dungeon: Author “Ann” → “Bo” · Opening words changed · Closing words added");
  assert_said (kit_sketch ("SE", KIT_X ("chaser", ", 'health': 20")),
               kit_sketch ("SE", KIT_X ("chaser", ", 'health': 35")),
               "The kind “x”: Health 20 → 35");
  assert_said (kit_sketch ("SE", KIT_X ("chaser", "")),
               kit_sketch ("SE", "'enemy_kinds': {'Toad': {'based_on': 'chaser'}},"
                                 "'items': {'gem': {'based_on': 'coin'}}"),
               "The kind “x”: now called “Toad”\nThe item “gem” is new");
  assert_said (kit_sketch ("SE", KIT_X ("chaser", ", 'carries': 'key'")),
               kit_sketch ("SE", KIT_X ("chaser", ", 'health': 35")),
               "The kind “x”: Health set to 35 · Carries “key” → not set");
  assert_said (kit_sketch ("SE", "'x-mine': [1, 2]"), kit_sketch ("SE", "'x-mine': [1,2 ]"), "");
  assert_said (kit_sketch ("SE", "'x-mine': 1"), kit_sketch ("SE", "'x-mine': 2"),
               "Dungeon changed");
}

static void
test_every_sort_is_covered (void)
{
  CAVE_FOREACH_SORT (sort)
    {
      g_autoptr (CaveDungeon) plain = kit_sketch ("SE", NULL), rich = kit_sketch ("SE", NULL);
      gpointer definition = cave_record_new (sort->schema, 0);
      g_autofree char *subject = cave_sort_phrase (sort->mention, "thing");
      g_autofree char *expected = g_strconcat (subject, " is gone", NULL);
      g_autofree char *said = NULL;

      cave_map_name (definition, "thing");
      g_ptr_array_add (cave_definitions_in (rich, sort->schema), definition);
      said = say (rich, plain);
      g_assert_cmpstr (said, ==, expected);
    }
}

static gboolean
nudge (const CaveField *field, gpointer record)
{
  CaveValue value = cave_field_get (field, record);

  if (field->type == CAVE_FIELD_NUMBER)
    value.number = value.number != field->max ? field->max : field->min;
  else if (field->type == CAVE_FIELD_FLAG)
    value.integer = !value.integer;
  else
    return FALSE;

  cave_field_put (field, record, value);
  return TRUE;
}

/* Changes each figure in the record and those inside it, and puts it back. Returns how many. */
static guint
assert_each_is_noticed (const CaveDungeon *before, CaveDungeon *after, CaveRecord *record)
{
  guint count = 0;

  for (guint i = 0; i < record->schema->n_fields; i++)
    {
      const CaveField *field = &record->schema->fields[i];
      CaveValue value = cave_field_get (field, record);

      if (!cave_field_applies (record->schema, field, record))
        continue;

      if (nudge (field, record))
        {
          g_autoptr (GPtrArray) lines = cave_list_differences (before, after);

          g_assert_cmpuint (lines->len, ==, 1);
          g_assert_false (g_str_has_prefix (lines->pdata[0], "Only the order"));
          cave_field_put (field, record, value);
          count++;
        }
      else if (field->type == CAVE_FIELD_RECORD && value.pointer != NULL)
        count += assert_each_is_noticed (before, after, value.pointer);
      else if ((field->type == CAVE_FIELD_LIST || field->type == CAVE_FIELD_MAP) &&
               value.list->len > 0)
        count += assert_each_is_noticed (before, after, value.list->pdata[value.list->len - 1]);
    }

  return count;
}

static void
test_any_one_change_makes_one_line (void)
{
  g_autoptr (CaveDungeon) before = cave_dungeon_load ("endless-cave", NULL, NULL);
  g_autoptr (CaveDungeon) after = cave_record_copy (before);

  g_assert_cmpuint (assert_each_is_noticed (before, after, &after->record), >, 20);
}

/* Takes both. */
static CaveKin
kin_of (CaveDungeon *mine, CaveDungeon *theirs)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_free);
  g_auto (CaveRelative) relative = { CAVE_KIN_NONE };

  g_ptr_array_add (sources, kit_path ("missing.json"));
  g_ptr_array_add (sources, kit_path ("mine.json"));
  g_assert_true (cave_record_overwrite (mine, sources->pdata[1], NULL));
  relative = cave_find_relative (theirs, sources);
  cave_record_free (mine);
  cave_record_free (theirs);
  return relative.kin;
}

static CaveDungeon *
new_hall (const char *name, CaveObjectType type)
{
  CaveDungeon *dungeon = cave_dungeon_new_with (cave_floor_new_room ());

  cave_dungeon_set_name (dungeon, name);
  cave_floor_add (cave_dungeon_floor (dungeon, 1), type, (CaveCell){ 5, 5 });
  return dungeon;
}

static void
test_a_version_is_known_by_its_name_or_by_what_is_in_it (void)
{
  const char *ann = "'name': 'Keep', 'author': 'Ann'", *bo = "'name': 'keep', 'author': 'Bo'";

  g_assert_cmpint (kin_of (kit_sketch ("S.cE", ann), kit_sketch ("S.cE", ann)), ==, CAVE_KIN_SAME);
  g_assert_cmpint (kin_of (kit_sketch ("S.cE", ann), kit_sketch ("E.T..S", ann)), ==,
                   CAVE_KIN_VERSION);
  g_assert_cmpint (kin_of (kit_sketch ("S.cE", ann), kit_sketch ("STcE", bo)), ==,
                   CAVE_KIN_VERSION);
  g_assert_cmpint (kin_of (kit_sketch ("S.cE", ann), kit_sketch ("E.T..S", bo)), ==, CAVE_KIN_NONE);
  g_assert_cmpint (kin_of (kit_sketch ("S.cE", ann), kit_sketch ("STcE", "'name': 'Fort'")), ==,
                   CAVE_KIN_VERSION);

  /* Everyone starts with the same hall, and the same name. */
  g_assert_cmpint (kin_of (new_hall ("A", CAVE_OBJECT_CHEST), new_hall ("B", CAVE_OBJECT_TORCH)),
                   ==, CAVE_KIN_NONE);
  g_assert_cmpint (kin_of (new_hall ("New Dungeon", CAVE_OBJECT_CHEST),
                           new_hall ("New Dungeon", CAVE_OBJECT_TORCH)),
                   ==, CAVE_KIN_NONE);
}

static void
test_a_file_of_the_release_is_the_same_once_rewritten (void)
{
  const char *names[] = { "dungeon.json", "dungeon-odd.json" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpint (kin_of (cave_dungeon_load (kit_released (names[i]), NULL, NULL),
                             cave_dungeon_load (kit_released (names[i]), NULL, NULL)),
                     ==, CAVE_KIN_SAME);
}

static void
test_a_shipped_dungeon_is_never_offered_for_replacing (void)
{
  g_autoptr (CaveDungeon) vault = cave_dungeon_load ("vault", NULL, NULL);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_auto (CaveRelative) same = { CAVE_KIN_NONE };

  g_ptr_array_add (sources, (gpointer) "vault");
  same = cave_find_relative (vault, sources);
  g_assert_cmpint (same.kin, ==, CAVE_KIN_SAME);

  vault->difficulty = 2;
  g_assert_cmpint (cave_find_relative (vault, sources).kin, ==, CAVE_KIN_NONE);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_floor_says_what_happened_on_it);
  KIT_ADD (test_floors_are_known_wherever_they_go);
  KIT_ADD (test_words_and_definitions_are_told);
  KIT_ADD (test_every_sort_is_covered);
  KIT_ADD (test_any_one_change_makes_one_line);
  KIT_ADD (test_a_version_is_known_by_its_name_or_by_what_is_in_it);
  KIT_ADD (test_a_file_of_the_release_is_the_same_once_rewritten);
  KIT_ADD (test_a_shipped_dungeon_is_never_offered_for_replacing);
  return g_test_run ();
}
