#include <glib/gstdio.h>

#include "kit.h"
#include "pilot.h"
#include "run/save.h"

static void
assert_resumes_exactly (const CaveDungeon *dungeon, int legs, int ticks)
{
  g_autoptr (CaveRun) unbroken = cave_run_new (dungeon, G_MAXUINT64, 1, NULL);
  g_autoptr (CaveRun) resumed = cave_run_new (dungeon, G_MAXUINT64, 1, NULL);

  for (int leg = 0; leg < legs; leg++)
    {
      g_autoptr (CaveRun) before = g_steal_pointer (&resumed);

      resumed = kit_save_and_load (before);
      pilot_fly (resumed, ticks);
      pilot_fly (unbroken, ticks);
      g_assert_cmphex (cave_run_hash (resumed), ==, cave_run_hash (unbroken));
      g_assert_cmphex (cave_run_hash (resumed), !=, cave_run_hash (before));
    }
}

static void
test_resuming_equals_not_stopping (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("endless-cave", NULL, NULL);

  assert_resumes_exactly (dungeon, 80, 53);
}

static void
test_resuming_in_the_middle_of_a_far_search (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_dungeon (
    "'floors': [{'generator': {'width': 200, 'height': 200, 'enemies': 100, 'pickups': 1}}]");

  assert_resumes_exactly (dungeon, 12, 11);
}

static void
test_a_save_of_the_first_format_opens (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveRun) run = cave_run_load (kit_released ("slot/run.json"), &error);

  g_assert_no_error (error);
  g_assert_cmpint (run->tick, ==, 78);
  g_assert_cmpint (run->floor, ==, 1);
  g_assert_cmpint (run->world->enemies.count, ==, 6);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
}

static void
test_impossible_states_are_refused (void)
{
  static const char *const edits[][3] = {
    { "\"version\": 2", "\"version\": 3", "from a newer Cave Aged" },
    { "\"rules_revision\": ", "\"rules_revision\": 99", "from a newer Cave Aged" },
    { "\"floor\": 1", "\"floor\": 2", "There is no floor 2" },
    { "\"health\": 100", "\"health\": 101", "health is impossible" },
    { "\"health\": 100", "\"health\": 0", "health is impossible" },
    { "\"health\": 100", "\"speed_factor\": 3, \"health\": 100", "more than any upgrade" },
    { "\"health\": 100", "\"cooldown_factor\": 0.3, \"health\": 100", "more than any upgrade" },
    { "\"x\": 1.5", "\"x\": 0.5", "inside a wall" },
    { "\"x\": \"3.5\"", "\"x\": \"900\"", "outside the floor" },
    { "\"x\": \"3.5\"", "\"x\": \"nan\"", "$.world.enemies.x[0]: expected a number" },
    { "\"x\": \"3.5\"", "\"x\": \"3.5 3.5\"", "more or fewer numbers" },
    { "\"count\": 1", "\"count\": 99999", "$.world.enemies.count" },
    { "[ \"chaser\" ]", "[ \"dragon\" ]", "nothing is called “dragon”" },
    { "\"launcher\"", "\"spoon\"", "nothing is called “spoon”" },
    { "\"paths\": {", "\"paths\": { \"far_x\": 500", "outside the floor" },
    { "\"depth\": 1", "\"depth\": 1, \"reroll_on_load\": true",
      "$.world.arrival: this is missing" },
    { "\"pickup\", \"item\": \"heal\"", "\"chest\"", "“props” does not fit the floor" },
    { "\"spawn\"", "\"torch\"", "There is no spawn" },
  };
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.c.hE", NULL));
  g_autofree char *path = kit_path ("run.json");
  g_autofree char *good = cave_run_save (run, path, NULL) ? kit_read (path) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) bad = g_string_new (good);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (bad, edits[i][0], edits[i][1], 1), ==, 1);
      g_assert_true (g_file_set_contents (path, bad->str, -1, NULL));
      g_assert_null (cave_run_load (path, &error));
      kit_assert_contains (error->message, path);
      kit_assert_contains (error->message, edits[i][2]);
    }
}

static void
assert_mangled_is_refused_or_plays (const char *name)
{
  static const char scraps[] = "0123456789-e. \"#!";
  g_autofree char *good = kit_read (kit_released (name));
  g_autofree char *path = kit_path ("run.json");
  CaveRandom random = cave_random_new (1, 0);
  int played = 0;

  /* Writing in place would leave the end of a longer one. */
  g_remove (path);

  for (int i = 0; i < 600; i++)
    {
      g_autofree char *bad = g_strdup (good);
      g_autoptr (GError) error = NULL;
      g_autoptr (CaveRun) run = NULL;
      /* Every other one is in the state, which the copy of the dungeon dwarfs. */
      int place = cave_random_below (
        &random, i % 2 == 0 ? (int) strlen (good) : (int) (strstr (good, "\"floor\": {") - good));

      bad[place] = scraps[cave_random_below (&random, sizeof scraps - 1)];
      g_assert_true (
        g_file_set_contents_full (path, bad, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
      run = cave_run_load (path, &error);
      g_assert_true ((run == NULL) != (error == NULL));
      if (run != NULL)
        kit_hold (run, kit_fire (1, 1), 30);
      played += run != NULL;
    }

  g_assert_cmpint (played, >, 0);
}

static void
test_a_mangled_save_is_refused_or_plays (void)
{
  assert_mangled_is_refused_or_plays ("slot/run.json");
  assert_mangled_is_refused_or_plays ("save-top-down.json");
  assert_mangled_is_refused_or_plays ("save-jump.json");
}

static void
test_a_save_from_a_battle_room_opens (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveRun) run = cave_run_load (kit_released ("save-battle.json"), &error);

  g_assert_no_error (error);
  g_assert_cmpstr (run->world->players.at[0].hero.character, ==, "wader");
  g_assert_cmpint (run->world->players.at[0].hero.weapon_level, ==, 2);
  g_assert_cmpint (cave_player_battle (run->world, run->world->players.at)->last_wave, ==, 2);
  g_assert_cmpint (kit_count_hostile (run), ==, 3);
}

static void
test_the_deepest_dungeon_fits_a_save (void)
{
  g_autofree char *opening = g_strnfill (31, '[');
  g_autofree char *closing = g_strnfill (31, ']');
  g_autofree char *mine = g_strconcat ("'mine': ", opening, closing, NULL);
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SE", mine));
  g_autoptr (CaveRun) loaded = kit_save_and_load (run);
  g_autofree char *text = kit_text_of (loaded->dungeon);

  kit_assert_contains (text, "\"mine\": [ [ [");
}

static void
test_a_save_from_the_middle_of_a_jump_opens (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveRun) run = cave_run_load (kit_released ("save-jump.json"), &error);

  g_assert_no_error (error);
  g_assert_true (run->world->players.at[0].body.stance.is_jumping);
  g_assert_cmpfloat (run->world->players.at[0].body.velocity.y, <, 0);
  g_assert_cmpint (cave_world_checkpoint (run->world)->cell.x, ==, 2);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_resuming_equals_not_stopping);
  KIT_ADD (test_resuming_in_the_middle_of_a_far_search);
  KIT_ADD (test_a_save_of_the_first_format_opens);
  KIT_ADD (test_a_save_from_a_battle_room_opens);
  KIT_ADD (test_impossible_states_are_refused);
  KIT_ADD (test_a_mangled_save_is_refused_or_plays);
  KIT_ADD (test_the_deepest_dungeon_fits_a_save);
  KIT_ADD (test_a_save_from_the_middle_of_a_jump_opens);
  return g_test_run ();
}
