/* The library, what a run carries of it, and a dungeon's start. */
#include "analyze/check.h"
#include "dungeon/carry.h"
#include "dungeon/problems/validate.h"
#include "kit.h"
#include "run/replay.h"
#include "run/run-private.h"
#include "run/save.h"
#include "run/slots/shelf.h"
#include "sim/builds.h"

#define RANGE "S...c...c......E"

static CaveRun *
start (const char *definitions)
{
  return kit_start (kit_sketch (RANGE, definitions));
}

static gpointer
find_carried (const CaveDungeon *dungeon, const CaveSchema *schema, const char *name)
{
  return dungeon->carried != NULL
           ? cave_map_find (cave_definitions_in (dungeon->carried, schema), g_intern_string (name))
           : NULL;
}

static void
test_the_library_is_sound (void)
{
  g_autoptr (GPtrArray) problems = cave_problems_new ();
  g_autoptr (CaveDungeon) copy = cave_dungeon_new ("");

  /* As a dungeon's own, its looks, sounds and combos are checked too. */
  CAVE_FOREACH_SORT (sort)
    {
      const GPtrArray *all = cave_definitions_in (cave_library_get (), sort->schema);

      for (guint i = 0; i < all->len; i++)
        {
          g_assert_null (cave_catalogue_find (cave_catalogue_of_rules (), sort->schema,
                                              cave_map_key (all->pdata[i])));
          g_ptr_array_add (cave_definitions_in (copy, sort->schema),
                           cave_record_copy (all->pdata[i]));
        }
    }

  cave_validate_definitions (copy, cave_catalogue_built_in (), problems);
  g_assert_cmpstr (problems->len > 0 ? ((CaveProblem *) problems->pdata[0])->message : NULL, ==,
                   NULL);
}

static void
test_a_run_carries_only_what_it_can_reach (void)
{
  g_autoptr (CaveRun) run = start ("'start': {'items': ['key-ring']}");

  g_assert_nonnull (find_carried (run->dungeon, &cave_item_schema, "key-ring"));
  g_assert_nonnull (find_carried (run->dungeon, &cave_loot_table_schema, "spare-key"));
  g_assert_null (find_carried (run->dungeon, &cave_item_schema, "feta"));
  g_assert_null (cave_map_find (run->catalogue->weapons, g_intern_string ("mortar")));

  cave_run_equip (run, 0, g_intern_string ("monk"), g_intern_string ("mortar"));
  g_assert_cmpstr (run->world->players.at[0].weapon->name, ==, "mortar");
  g_assert_nonnull (find_carried (run->dungeon, &cave_weapon_schema, "mortar"));
  g_assert_nonnull (find_carried (run->dungeon, &cave_item_schema, "vespers"));
}

static void
test_bases_and_tags_are_carried (void)
{
  g_autoptr (CaveRun) run = start ("'weapons': {'mortar': {'based_on': 'mortar', 'damage': 7}},"
                                   "'loot_tables': {'pets': {'entries': [{'tag': 'pet'}]}},"
                                   "'start': {'weapon': 'mortar'}");
  g_autoptr (CaveRun) loaded = kit_save_and_load (run);

  g_assert_cmpint (loaded->world->players.at[0].weapon->fires, ==, CAVE_FIRES_LOB);
  g_assert_cmpfloat (loaded->world->players.at[0].weapon->damage, ==, 7);
  g_assert_nonnull (find_carried (loaded->dungeon, &cave_item_schema, "goat"));
}

/* A run that began under a library in which the mortar was ten times as quick. */
static CaveRun *
start_before_tuning (void)
{
  CaveDungeon *dungeon = kit_sketch (RANGE, "'start': {'weapon': 'mortar'}");

  cave_dungeon_carry (dungeon);
  ((CaveWeapon *) find_carried (dungeon, &cave_weapon_schema, "mortar"))->cooldown /= 10;
  return cave_run_new_as_carried (dungeon, 1, 1, NULL);
}

static void
test_tuning_harms_no_save_replay_or_record (void)
{
  g_autoptr (CaveRun) old = start_before_tuning ();
  g_autoptr (CaveRun) today = cave_run_new (old->dungeon, 1, 1, NULL);
  g_autoptr (CaveDungeon) file = kit_sketch (RANGE, "'start': {'weapon': 'mortar'}");
  g_autoptr (CaveRun) resumed = NULL;
  g_autoptr (CaveRun) replayed = NULL;
  g_autoptr (CaveReplay) replay = NULL;
  g_autoptr (CaveReplay) loaded = NULL;
  g_autofree char *path = kit_path ("replay.json");

  kit_hold (old, kit_fire (1, 0), 40);
  resumed = kit_save_and_load (old);
  kit_hold (old, kit_fire (1, 0), 80);
  kit_hold (resumed, kit_fire (1, 0), 80);
  kit_hold (today, kit_fire (1, 0), 120);
  g_assert_cmphex (cave_run_hash (resumed), ==, cave_run_hash (old));
  g_assert_cmphex (cave_run_hash (today), !=, cave_run_hash (old));

  replay = cave_replay_new (resumed);
  g_assert_true (cave_replay_save (replay, path, NULL));
  loaded = cave_replay_load (path, NULL, NULL);
  replayed = cave_replay_verify (loaded, NULL);
  g_assert_cmphex (cave_run_hash (replayed), ==, cave_run_hash (old));

  g_assert_cmphex (cave_dungeon_id (old->dungeon), ==, cave_dungeon_id (file));
  g_assert_cmphex (cave_dungeon_id (today->dungeon), ==, cave_dungeon_id (file));
}

static void
test_what_is_carried_is_checked (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (cave_run_new_as_carried (
    kit_sketch (RANGE, "'carried': {'loot_tables': {'a': {'entries': [{'table': 'a'}]}}}"), 1, 1,
    &error));
  kit_assert_contains (error->message, "leads back to itself");
}

static void
test_own_names_shadow_the_library (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("SC.......E", "'loot_tables': {'cheeseboard': {'entries': [{'item': 'key'}]}}");
  g_autoptr (CaveRun) run = NULL;

  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_CHEST)->loot =
    g_intern_string ("cheeseboard");
  run = kit_start (g_steal_pointer (&dungeon));
  kit_hold (run, kit_press (1, 0, CAVE_BUTTON_USE), 30);

  g_assert_cmpint (run->world->purse.keys, ==, 1);
  g_assert_null (find_carried (run->dungeon, &cave_loot_table_schema, "cheeseboard"));
  g_assert_null (find_carried (run->dungeon, &cave_item_schema, "feta"));
}

static void
test_a_start_overrules_the_choice (void)
{
  g_autoptr (CaveRun) run = kit_start_as (
    kit_sketch (RANGE,
                "'items': {'rind': {'changes': [{'stat': 'max_health', 'add': 10}]}},"
                "'start': {'character': 'wader', 'items': ['rind', 'rind', 'key', 'max-health']}"),
    "prospector", "wheel");
  const CaveHero *hero = &run->world->players.at[0].hero;

  g_assert_cmpstr (hero->character, ==, "wader");
  g_assert_cmpstr (hero->weapon, ==, "wheel");
  g_assert_cmpint (cave_hero_count_item (hero, g_intern_string ("rind")), ==, 2);
  g_assert_cmpfloat (hero->health, ==, 145);
  g_assert_cmpint (run->world->purse.keys, ==, 1);
}

static const char *
first_problem (const char *rows, const char *definitions)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch (rows, definitions);
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);

  return problems->len > 0 ? ((const CaveProblem *) problems->pdata[0])->code : NULL;
}

static void
test_the_check_knows_the_start (void)
{
  g_assert_cmpstr (first_problem ("S..L..E", NULL), ==, "exit-unreachable");
  g_assert_cmpstr (first_problem ("S..L..E", "'start': {'items': ['key']}"), ==, NULL);
  g_assert_cmpstr (first_problem ("Sc.L..E", "'start': {'items': ['key-ring']}"), ==,
                   "exit-undecided");
  g_assert_cmpstr (first_problem ("S..E", "'start': {'items': ['key', 'kye']}"), ==,
                   "unknown-name");
  g_assert_cmpstr (first_problem ("S..E", "'start': {'weapon': 'key'}"), ==, "unknown-name");
  g_assert_cmpstr (first_problem ("S..E", "'loot_tables': {'a': {'entries': [{'tag': 'no'}]}}"), ==,
                   "unknown-name");
}

static void
test_a_changed_dungeon_keeps_its_old_best (void)
{
  g_autoptr (CaveRun) before = kit_start (kit_sketch ("S..E", NULL));
  g_autoptr (CaveRun) after = kit_start (kit_sketch ("S...E", NULL));
  g_autoptr (CaveRecords) records = cave_record_new (&cave_records_schema, 0);
  g_autoptr (GPtrArray) best = NULL;
  g_autoptr (GPtrArray) ranked = NULL;

  kit_hold (before, kit_move (1, 0), 90);
  kit_hold (after, kit_move (1, 0), 90);
  cave_records_add (records, before);
  cave_records_add (records, after);
  g_assert_true (cave_shelf_keep (1, before, NULL) && cave_shelf_keep (1, after, NULL));

  best = cave_shelf_list_best (1);
  ranked = cave_records_rank (records);
  g_assert_cmpuint (best->len, ==, 2);
  g_assert_cmpuint (ranked->len, ==, 2);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_library_is_sound);
  KIT_ADD (test_a_run_carries_only_what_it_can_reach);
  KIT_ADD (test_bases_and_tags_are_carried);
  KIT_ADD (test_tuning_harms_no_save_replay_or_record);
  KIT_ADD (test_what_is_carried_is_checked);
  KIT_ADD (test_own_names_shadow_the_library);
  KIT_ADD (test_a_start_overrules_the_choice);
  KIT_ADD (test_the_check_knows_the_start);
  KIT_ADD (test_a_changed_dungeon_keeps_its_old_best);
  return g_test_run ();
}
