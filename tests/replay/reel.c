#include "reel.h"

#include "base/random.h"

CaveRun *
reel_start (const char *floors)
{
  g_autofree char *members = g_strdup_printf (
    "'floors': [%s], " KIT_X ("chaser", ", 'damage': 0.1, 'damage_per_depth': 0"), floors);

  return kit_start (kit_dungeon (members));
}

void
reel_play (CaveRun *run, int ticks)
{
  for (int i = 0; i < ticks; i++)
    {
      CaveRandom random = cave_random_new ((guint64) run->tick / 13, 0);
      CaveCommand command = {
        .move = cave_stick (cave_vec_turn (cave_vec (1, 0), cave_random_below (&random, 360))),
        .aim = cave_stick (cave_vec_turn (cave_vec (1, 0), run->tick * 7)),
      };

      command.buttons = (guint8) cave_random_below (&random, CAVE_BUTTON_GO_ON);
      command.assists.mercy = cave_random_below (&random, CAVE_MOST_MERCY + 1);
      command.assists.slowdown = cave_random_below (&random, CAVE_MOST_SLOWDOWN + 1);
      command.assists.auto_fire = cave_random_below (&random, 2);
      cave_run_step (run, &command);
    }
}

void
reel_resume (CaveRun **run)
{
  g_autoptr (CaveRun) before = *run;

  *run = kit_save_and_load (before);
}

CaveReplay *
reel_replay (const CaveRun *run)
{
  g_autoptr (CaveReplay) replay = cave_replay_new (run);
  g_autofree char *path = kit_path ("replay.json");
  g_autoptr (GError) error = NULL;
  CaveReplay *loaded =
    cave_replay_save (replay, path, &error) ? cave_replay_load (path, NULL, &error) : NULL;

  g_assert_no_error (error);
  return loaded;
}

GBytes *
reel_edit (const char *text, const char *from, const char *to)
{
  g_autofree char *old = g_strdelimit (g_strdup (from), "'", '"');
  g_autofree char *new = g_strdelimit (g_strdup (to), "'", '"');
  GString *edited = g_string_new (text);

  g_assert_cmpuint (g_string_replace (edited, old, new, 1), ==, 1);
  return g_string_free_to_bytes (edited);
}

CaveRun *
reel_load_edited (const CaveRun *run, const char *from, const char *to)
{
  g_autofree char *path = kit_path ("run.json");
  g_autofree char *text = cave_run_save (run, path, NULL) ? kit_read (path) : NULL;
  g_autoptr (GBytes) bytes = reel_edit (text, from, to);
  g_autoptr (GError) error = NULL;
  CaveRun *loaded = cave_run_parse (bytes, &error);

  g_assert_no_error (error);
  return loaded;
}

void
reel_assert_replays (const CaveRun *run)
{
  g_autoptr (CaveReplay) replay = reel_replay (run);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveRun) again = cave_replay_verify (replay, &error);

  g_assert_no_error (error);
  g_assert_cmphex (cave_run_hash (again), ==, cave_run_hash (run));
}
