/* A slot's dungeons: their listings, the index of those, and the versions that were replaced. */
#include "base/files/file.h"
#include "kit.h"
#include "run/slots/listing-index.h"
#include "run/slots/replaced.h"
#include "run/slots/slot.h"

static CaveListing *
add_listing (GPtrArray *listings, const char *members, gint64 modified, const CaveBests *bests)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", members);
  g_autofree char *path = cave_slot_add_dungeon (1, dungeon, NULL);
  CaveListing *listing = cave_listing_new (path);

  cave_listing_describe (listing, dungeon, "1 floor");
  listing->is_read = TRUE;
  listing->modified = modified;
  cave_listing_finish (listing, bests);
  g_ptr_array_add (listings, listing);
  return listing;
}

static void
assert_selected (const GPtrArray *listings, const char *query, CaveListOrder order,
                 const char *expected)
{
  g_autoptr (GPtrArray) chosen = cave_listings_select (listings, query, order);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < chosen->len; i++)
    g_string_append_printf (titles, "%s;", ((CaveListing *) chosen->pdata[i])->title);

  g_assert_cmpstr (titles->str, ==, expected);
}

static void
add_result (CaveRecords *records, const char *members, int floor)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", members);
  CaveResult *result = cave_record_new (&cave_result_schema, 0);

  result->dungeon = g_strdup (dungeon->name);
  result->dungeon_id = cave_dungeon_id (dungeon);
  result->floor = floor;
  g_ptr_array_add (records->runs, result);
}

static void
test_listings_are_searched_and_sorted (void)
{
  const char *ten = "'name': 'Level 10', 'author': 'Zoë'";
  g_autoptr (GPtrArray) listings = g_ptr_array_new_with_free_func (cave_listing_unref);
  CaveRecords *records = cave_record_new (&cave_records_schema, 0);
  const CaveListing *played, *edited;
  CaveBests *bests;

  add_result (records, ten, 2);
  add_result (records, ten, 5);
  add_result (records, "'name': 'Level 10'", 9);
  add_result (records, "'name': 'abbey'", 3);
  bests = cave_bests_new (records);
  played = add_listing (listings, ten, 1, bests);
  add_listing (listings, "'name': 'Level 9', 'author': 'ann', 'description': 'Wet'", 3, bests);
  edited = add_listing (listings, "'name': 'abbey', 'intro': 'Hi'", 2, bests);
  cave_bests_unref (bests);

  assert_selected (listings, NULL, CAVE_LISTED_BY_NAME, "abbey;Level 9;Level 10;");
  assert_selected (listings, "", CAVE_LISTED_BY_DATE, "Level 9;abbey;Level 10;");
  assert_selected (listings, " ", CAVE_LISTED_BY_AUTHOR, "Level 9;Level 10;abbey;");
  assert_selected (listings, NULL, CAVE_LISTED_BY_BEST, "Level 10;abbey;Level 9;");
  assert_selected (listings, "ZOE lev", CAVE_LISTED_BY_NAME, "Level 10;");
  assert_selected (listings, "wét", CAVE_LISTED_BY_NAME, "Level 9;");
  assert_selected (listings, "wet zoe", CAVE_LISTED_BY_NAME, "");

  g_assert_true (played->best->floor == 5 && !played->is_best_of_other);
  g_assert_true (edited->best->floor == 3 && edited->is_best_of_other);
}

static gboolean
is_recalled (const CaveListing *original)
{
  g_autoptr (CaveListingIndex) index = cave_listing_index_load (1, "test");
  g_autoptr (CaveListing) listing = cave_listing_new (original->path);

  if (!cave_listing_index_recall (index, listing))
    return FALSE;

  g_assert_cmpstr (listing->title, ==, original->title);
  g_assert_cmpstr (listing->words, ==, original->words);
  g_assert_cmpuint (listing->id, ==, original->id);
  return TRUE;
}

static void
test_the_index_knows_only_files_that_have_not_changed (void)
{
  g_autoptr (GPtrArray) listings = g_ptr_array_new_with_free_func (cave_listing_unref);
  const CaveListing *first = add_listing (listings, "'name': 'A', 'author': 'Zoë'", 1, NULL);
  const CaveListing *second = add_listing (listings, "'name': 'B'", 1, NULL);
  g_autofree char *path =
    g_build_filename (g_get_user_cache_dir (), "cave-aged", "slot-1-test.index", NULL);
  g_autofree char *whole = NULL;
  gsize size;

  g_assert_false (is_recalled (first));
  cave_listing_index_save (1, "test", listings);
  g_assert_true (is_recalled (first) && is_recalled (second));

  g_assert_true (g_file_set_contents (second->path, "{}", -1, NULL));
  g_assert_true (is_recalled (first) && !is_recalled (second));

  g_assert_true (g_file_get_contents (path, &whole, &size, NULL));
  for (gsize length = 0; length < size; length++)
    {
      g_assert_true (cave_file_remove (path, NULL));
      g_assert_true (g_file_set_contents_full (path, whole, (gssize) length,
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
      g_assert_false (is_recalled (first));
    }
}

static void
assert_holds (const char *path, const char *part)
{
  g_autofree char *text = kit_read (path);

  kit_assert_contains (text, part);
}

static void
test_a_replaced_version_is_kept_as_it_was (void)
{
  g_autoptr (CaveDungeon) theirs = kit_sketch ("SE", "'name': 'Theirs'");
  g_autofree char *path = cave_slot_new_dungeon_path (1, NULL);
  g_autofree char *mine = NULL, *swapped = NULL;
  g_autoptr (GPtrArray) replaced = NULL, own = NULL;

  g_assert_null (cave_slot_replace_dungeon (1, path, theirs, NULL));
  g_assert_true (g_file_set_contents (path, "{ by  hand }", -1, NULL));
  mine = cave_slot_replace_dungeon (1, path, theirs, NULL);
  assert_holds (mine, "{ by  hand }");
  assert_holds (path, "Theirs");

  swapped = cave_slot_swap_back (1, path, mine, NULL);
  assert_holds (path, "{ by  hand }");
  assert_holds (swapped, "Theirs");

  g_assert_true (cave_slot_bring_back (1, swapped, NULL));
  replaced = cave_slot_list_replaced (1);
  own = cave_slot_list_dungeons (1);
  g_assert_true (replaced->len == 0 && own->len == 2);
}

static void
test_a_slot_takes_either_extension (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", NULL);
  g_autofree char *first = cave_slot_add_dungeon (1, dungeon, NULL);
  g_autofree char *second = cave_slot_path (1, "dungeons/gift.cavedungeon");
  g_autoptr (GPtrArray) paths = NULL;
  gboolean is_alone;

  g_assert_true (cave_record_save (dungeon, second, NULL));
  g_free (cave_slot_hide_file (second, NULL));
  cave_lock_free (cave_slots_open (&is_alone));
  kit_assert_notice ("gift.cavedungeon");

  paths = cave_slot_list_dungeons (1);
  g_assert_cmpuint (paths->len, ==, 2);
  g_assert_cmpstr (paths->pdata[0], ==, first);
  g_assert_cmpstr (paths->pdata[1], ==, second);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_listings_are_searched_and_sorted);
  KIT_ADD (test_the_index_knows_only_files_that_have_not_changed);
  KIT_ADD (test_a_replaced_version_is_kept_as_it_was);
  KIT_ADD (test_a_slot_takes_either_extension);
  return g_test_run ();
}
