#include <glib/gstdio.h>

#include "base/files/file.h"
#include "dungeon/definitions/shipped.h"
#include "kit.h"
#include "run/daily.h"
#include "run/slots/slot.h"

#define NAME(text) g_intern_static_string (text)

/* It earns The Other Cheek. */
static void
be_eaten (int slot)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("ScE", NULL));

  kit_wait (run, 3600);
  g_assert_true (cave_slot_store_run (slot, run, NULL));
}

static void
win (const char *title, int ripeness)
{
  CaveDungeon *dungeon = kit_sketch ("SE", NULL);
  g_autoptr (CaveRun) run = NULL;

  cave_dungeon_set_name (dungeon, title);
  run = kit_start (dungeon);
  cave_run_set_terms (run, &(CaveTerms){ ripeness });
  kit_hold (run, kit_move (1, 0), 60);
  g_assert_true (cave_slot_store_run (1, run, NULL));
}

static gboolean
is_open (int slot, const CaveSchema *sort, const char *name)
{
  g_autoptr (CaveCareer) career = cave_career_load (slot);

  return cave_progress_is_open (career->progress, sort, name);
}

static void
test_a_feat_outlasts_its_run_in_its_own_slot (void)
{
  g_autoptr (CaveCareer) career = NULL;
  const CaveResult *result;

  g_assert_false (is_open (1, &cave_character_schema, "monk"));
  be_eaten (1);
  g_assert_true (is_open (1, &cave_character_schema, "monk"));
  g_assert_false (is_open (2, &cave_character_schema, "monk"));

  career = cave_career_load (1);
  result = career->records->runs->pdata[0];
  g_assert_true (cave_book_has (career->progress->book, CAVE_CHAPTER_ENEMIES, NAME ("chaser")));
  g_assert_cmpstr (result->killer, ==, "Chaser");
  g_assert_cmpstr (result->character, ==, "caver");
  g_assert_cmpstr (result->weapon, ==, "launcher");
}

static void
test_a_win_opens_the_next_ripeness_of_its_dungeon (void)
{
  g_autoptr (CaveCareer) career = NULL;

  win ("Mine", 0);
  win ("Mine", 1);
  win ("Mine", 0);
  win ("Top", CAVE_RIPEST);
  be_eaten (1);

  career = cave_career_load (1);
  g_assert_cmpint (cave_progress_ripest (career->progress, "Mine"), ==, 2);
  g_assert_cmpint (cave_progress_ripest (career->progress, "Top"), ==, CAVE_RIPEST);
  g_assert_cmpint (cave_progress_ripest (career->progress, "Yours"), ==, 0);
  g_assert_cmpint (cave_progress_ripest (career->progress, NULL), ==, 0);
  g_assert_cmpint (cave_career_best (career, "Mine", 1)->ripeness, ==, 1);
}

static gboolean
is_shipped_title (const char *title)
{
  for (const char *const *name = cave_shipped_dungeons; *name != NULL; name++)
    {
      g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (*name, NULL, NULL);

      if (g_str_equal (dungeon->name, title))
        return TRUE;
    }

  return FALSE;
}

static void
test_each_feat_can_be_earned_and_opens_a_thing_of_its_own (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SE", NULL));

  for (int i = 0; i < CAVE_N_FIGURES; i++)
    run->tally->best[i] = 1000;

  CAVE_FOREACH_FEAT (feat)
    {
      g_autoptr (CaveProgress) progress = cave_progress_new ();
      CaveResult result = { .dungeon = (char *) feat->dungeon,
                            .won = TRUE,
                            .floor = 20,
                            .ripeness = CAVE_RIPEST,
                            .daily = (char *) "2027-03-01" };

      g_assert_true (feat->dungeon == NULL || is_shipped_title (feat->dungeon));
      g_assert_false (cave_progress_has_feat (progress, feat));
      cave_progress_add (progress, &result, run->tally);
      g_assert_true (cave_progress_has_feat (progress, feat));

      if (feat->opens == NULL)
        continue;

      g_assert_nonnull (cave_feat_reward (feat));
      g_assert_true (cave_feat_opening (feat->opens_sort, feat->opens) == feat);
      /* What release 0.1 offered stays open. */
      g_assert_null (
        cave_catalogue_find (cave_catalogue_of_rules (), feat->opens_sort, NAME (feat->opens)));
    }
}

static void
test_the_nearest_feat_is_one_that_is_lacking (void)
{
  g_autoptr (CaveProgress) progress = cave_progress_new ();
  CaveResult result = { .dungeon = (char *) "The Endless Cave", .floor = 4 };

  g_assert_cmpstr (cave_progress_nearest_feat (progress, &result, NULL)->name, ==, "half-ripe");

  cave_progress_add (progress, &(CaveResult){ .dungeon = result.dungeon, .floor = 5 }, NULL);
  g_assert_cmpstr (cave_progress_nearest_feat (progress, &result, NULL)->name, ==, "vintage");
  g_assert_null (cave_progress_nearest_feat (progress, &(CaveResult){ .floor = 4 }, NULL));
}

static void
test_released_records_count (void)
{
  static const char records[] =
    "{\"format\": \"cave-aged/records\", \"version\": 1, \"runs\": ["
    "{\"dungeon\": \"The Vault\", \"seed\": 1, \"won\": true, \"floor\": 1, \"ticks\": 9000},"
    "{\"dungeon\": \"The Endless Cave\", \"seed\": 1, \"floor\": 6, \"coins\": 300}]}";
  g_autofree char *folder = cave_slot_path (1, NULL);
  g_autofree char *path = cave_slot_records_path (1);
  g_autoptr (CaveCareer) career = NULL;

  g_assert_true (cave_file_make_folder (folder, NULL) &&
                 g_file_set_contents (path, records, -1, NULL));
  career = cave_career_load (1);

  g_assert_no_error (career->progress_error);
  g_assert_cmpint (cave_progress_ripest (career->progress, "The Vault"), ==, 1);
  g_assert_true (is_open (1, &cave_weapon_schema, "cheese-wire"));
  g_assert_true (is_open (1, &cave_weapon_schema, "mortar"));
  g_assert_true (is_open (1, &cave_item_schema, "big-cheese"));
  g_assert_false (is_open (1, &cave_weapon_schema, "fondue-fork"));
}

static void
test_damaged_progress_costs_neither_a_run_nor_a_feat (void)
{
  g_autofree char *path = cave_slot_progress_path (1);
  g_autoptr (CaveCareer) damaged = NULL, mended = NULL;

  be_eaten (1);
  win ("The Vault", 0);
  g_assert_true (
    g_file_set_contents (path, "{\"format\": \"cave-aged/progress\", \"ver", -1, NULL));

  damaged = cave_career_load (1);
  kit_assert_contains (damaged->progress_error->message, "progress.json");
  g_assert_true (is_open (1, &cave_character_schema, "monk"));
  g_assert_true (is_open (1, &cave_weapon_schema, "cheese-wire"));

  win ("Mine", 0);
  kit_assert_notice ("progress");
  mended = cave_career_load (1);
  g_assert_no_error (mended->progress_error);
  g_assert_cmpuint (mended->records->runs->len, ==, 3);
  g_assert_true (is_open (1, &cave_character_schema, "monk"));
}

static void
test_progress_that_cannot_be_saved_costs_no_run (void)
{
  g_autofree char *path = cave_slot_progress_path (1);
  g_autoptr (CaveCareer) career = NULL;

  g_assert_cmpint (g_mkdir_with_parents (path, 0700), ==, 0);
  win ("The Vault", 0);
  kit_assert_notice ("could not be saved");

  career = cave_career_load (1);
  g_assert_cmpuint (career->records->runs->len, ==, 1);
  g_assert_true (is_open (1, &cave_weapon_schema, "cheese-wire"));
}

static gboolean
is_scored (const char *date)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SE", NULL));
  g_autoptr (CaveRun) resumed = NULL;

  cave_career_enter_daily (1, run, date);
  resumed = kit_save_and_load (run);
  return g_strcmp0 (resumed->tally->daily, date) == 0;
}

static void
test_a_day_has_one_scored_try_however_the_clock_jumps (void)
{
  g_assert_true (is_scored ("2027-03-02"));
  g_assert_false (is_scored ("2027-03-02"));
  g_assert_true (is_scored ("2099-01-01"));
  g_assert_true (is_scored ("2027-03-01"));
  g_assert_false (is_scored ("2027-03-02"));
  g_assert_true (is_scored ("2027-03-03"));
}

static void
test_a_day_keeps_its_run (void)
{
  static const char *const not_days[] = { "", "2027-02-30", "2027-3-1", "20270301", "2027-03-01T" };
  g_autoptr (CaveRun) run = NULL;
  CaveDaily daily;

  for (guint i = 0; i < G_N_ELEMENTS (not_days); i++)
    g_assert_false (cave_daily_parse (not_days[i], &daily));

  g_assert_true (cave_daily_parse ("2027-03-01", &daily));
  run = cave_daily_start (&daily, NULL);
  g_assert_cmpstr (daily.dungeon, ==, "endless-cave");
  g_assert_cmpuint (run->seed, ==, G_GUINT64_CONSTANT (1512772335047835070));
  g_assert_cmpstr (run->outfits[0].character, ==, "wader");
  g_assert_cmpstr (run->outfits[0].weapon, ==, "mortar");
  g_assert_cmpint (cave_run_ripeness (run), ==, 0);
  g_assert_nonnull (cave_map_find (run->catalogue->items, NAME ("pule")));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);

  KIT_ADD (test_a_feat_outlasts_its_run_in_its_own_slot);
  KIT_ADD (test_a_win_opens_the_next_ripeness_of_its_dungeon);
  KIT_ADD (test_each_feat_can_be_earned_and_opens_a_thing_of_its_own);
  KIT_ADD (test_the_nearest_feat_is_one_that_is_lacking);
  KIT_ADD (test_released_records_count);
  KIT_ADD (test_damaged_progress_costs_neither_a_run_nor_a_feat);
  KIT_ADD (test_progress_that_cannot_be_saved_costs_no_run);
  KIT_ADD (test_a_day_has_one_scored_try_however_the_clock_jumps);
  KIT_ADD (test_a_day_keeps_its_run);

  return g_test_run ();
}
