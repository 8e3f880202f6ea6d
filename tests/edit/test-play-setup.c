#include "designer.h"
#include "edit/definitions.h"
#include "edit/ids.h"
#include "edit/play/played.h"
#include "edit/play/setup.h"
#include "run/rerun.h"
#include "sim/signals.h"

#define GEAR                                                                                       \
  "'intro': 'Hello', 'weapons': {'fork': {}}, 'characters': {'vole': {}},"                         \
  "'items': {'purse': {'effect': 'coin', 'amount': 7}}, 'start': {'items': ['key']}"

static CaveRun *
play (CavePlaySetup *setup, CaveWorkspace *workspace)
{
  g_autoptr (CaveDungeon) played = cave_played_dungeon_new (workspace);
  g_autoptr (GError) error = NULL;
  CaveRun *run;

  cave_play_setup_follow (setup, cave_workspace_get_dungeon (workspace));
  cave_play_setup_apply (setup, workspace, played);
  run = cave_run_new_trial (played, 1, 1, &error);
  g_assert_no_error (error);
  return run;
}

static CavePlaySetup
choose_gear (void)
{
  return (CavePlaySetup){ { g_intern_string ("vole") },
                          { g_intern_string ("fork") },
                          { { g_intern_string ("purse") } },
                          .n_items = 1,
                          .keys = CAVE_MOST_SETUP_KEYS - 1,
                          .coins = 500,
                          .depth = 9 };
}

static void
test_only_the_copy_gets_the_gear (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("S....E", GEAR));
  g_autofree char *before = kit_text_of (cave_workspace_get_dungeon (workspace));
  CavePlaySetup setup = choose_gear ();
  g_autoptr (CaveRun) run = play (&setup, workspace);
  g_autoptr (CaveRun) told = play (&(CavePlaySetup){ .tells_story = TRUE }, workspace);

  g_assert_cmpstr (run->outfits[0].character, ==, "vole");
  g_assert_cmpstr (run->outfits[0].weapon, ==, "fork");
  g_assert_cmpint (run->world->purse.coins, ==, 507);
  g_assert_cmpint (run->world->purse.keys, ==, CAVE_MOST_SETUP_KEYS);
  g_assert_cmpint (cave_dungeon_depth (run->dungeon, 1), ==, 9);
  g_assert_null (run->dungeon->intro);
  g_assert_cmpstr (told->dungeon->intro, ==, "Hello");
  g_assert_cmpint (cave_play_setup_count (&setup, workspace), ==, 6);
  designer_assert_text (cave_workspace_get_document (workspace), before);
}

static void
test_picks_follow_a_renaming_and_outlast_a_deletion (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("S....E", GEAR));
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveDungeon *dungeon = cave_workspace_get_dungeon (workspace);
  CavePlaySetup setup = choose_gear ();
  g_autoptr (CaveRun) without = NULL;
  g_autoptr (CaveRun) restored = NULL;

  cave_play_setup_follow (&setup, dungeon);
  cave_edit_rename (document, dungeon->weapons->pdata[0], "spoon", NULL);
  cave_edit_undefine (document, dungeon->items->pdata[0]);
  without = play (&setup, workspace);
  g_assert_cmpstr (without->outfits[0].weapon, ==, "spoon");
  g_assert_cmpint (without->world->purse.coins, ==, 500);

  cave_workspace_undo (workspace);
  restored = play (&setup, workspace);
  g_assert_cmpint (restored->world->purse.coins, ==, 507);
}

static gboolean
is_open (const CaveRun *run, guint gate)
{
  return cave_object_works (run->world, run->world->floor->objects->pdata[gate]);
}

static void
test_signals_start_on_and_replay_exactly (void)
{
  CaveDungeon *dungeon = kit_sketch (".......|S.....E", NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  g_autoptr (CaveWorkspace) workspace = NULL;
  g_autoptr (GPtrArray) sources = NULL;
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveRun) again = NULL;
  g_autoptr (CaveReplay) replay = NULL;
  CavePlaySetup setup = { .signals = NULL };

  designer_add_objects (
    floor, "'type': 'lever', 'x': 1, 'id': 'a'|'type': 'plate', 'x': 2, 'id': 'b'|"
           "'type': 'plate', 'x': 3, 'id': 'c'|'type': 'gate', 'x': 4, 'when': ['a']|"
           "'type': 'gate', 'x': 5, 'when': ['b']|'type': 'gate', 'x': 6, 'when': ['c']");
  workspace = designer_open (dungeon);
  sources = cave_list_signal_sources (floor);
  g_assert_cmpuint (sources->len, ==, 3);
  cave_play_setup_set_signal (&setup, floor, sources->pdata[0], TRUE);
  cave_play_setup_set_signal (&setup, floor, sources->pdata[1], TRUE);
  g_assert_true (cave_edit_set_id (cave_workspace_get_document (workspace), floor,
                                   sources->pdata[1], "z", NULL));

  run = play (&setup, workspace);
  g_assert_true (is_open (run, 5) && is_open (run, 6) && !is_open (run, 7));

  kit_hold (run, kit_move (0, -1), 15);
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_USE), 1);
  kit_wait (run, 10);
  g_assert_true (!is_open (run, 5) && is_open (run, 6));

  replay = cave_replay_new (run);
  again = cave_replay_verify (replay, NULL);
  g_assert_nonnull (again);
  cave_play_setup_reset (&setup);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_only_the_copy_gets_the_gear);
  KIT_ADD (test_picks_follow_a_renaming_and_outlast_a_deletion);
  KIT_ADD (test_signals_start_on_and_replay_exactly);
  return g_test_run ();
}
