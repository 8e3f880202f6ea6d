#include "run/rerun.h"

#include <glib/gi18n.h>

#include "base/schema/timeline.h"
#include "run/recording.h"
#include "run/run-private.h"
#include "run/save.h"

static void
reroll (CaveRun *run, guint count)
{
  int before = run->rerolls;

  /* A run that is recorded anew must note each of them. */
  for (guint i = 0; i < (run->recording != NULL ? count : MIN (count, 1)); i++)
    cave_run_reroll (run);

  /* Each takes the place of the one before, so only the last need be laid out. */
  if (count > 1 && run->recording == NULL && run->rerolls != before)
    cave_run_jump (run, run->floor, (before + (int) count - 1) % CAVE_MOST_OF_ANYTHING + 1);
}

void
cave_rerun_between_ticks (const CaveRecording *recording, CaveRun *run)
{
  guint rerolled = cave_timeline_count_to (recording->rerolls, run->tick - 1);
  guint last = cave_timeline_count_to (recording->rerolls, run->tick);

  for (guint i = cave_timeline_count_to (recording->comings, run->tick - 1);
       i < cave_timeline_count_to (recording->comings, run->tick); i++)
    {
      const CaveComing *coming = &g_array_index (recording->comings, CaveComing, i);
      guint before = CLAMP ((guint) coming->rerolls, rerolled, last);

      reroll (run, before - rerolled);
      rerolled = before;
      if (coming->joins)
        cave_run_admit (run, recording->newcomer);
      else
        cave_run_dismiss (run);
    }

  reroll (run, last - rerolled);
}

void
cave_rerun_step (const CaveRecording *recording, CaveRun *run)
{
  CaveCommand commands[CAVE_MOST_PLAYERS];

  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    commands[i] = cave_recording_command_at (recording, i, run->tick);

  cave_run_step (run, commands);
  cave_rerun_between_ticks (recording, run);
}

static gboolean
fail_at (const CaveReplay *replay, int tick, GError **error)
{
  int revision = cave_rules_get ()->revision;

  if (replay->rules_revision == revision)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_MISMATCH,
                 _ ("It does not play out as it was recorded: a hash first differs at tick %d"),
                 tick);
  else
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_MISMATCH,
                 _ ("It was recorded under revision %d of the rules, and plays out differently "
                    "under revision %d: a hash first differs at tick %d"),
                 replay->rules_revision, revision, tick);

  return FALSE;
}

static CaveRun *
start_run (const CaveReplay *replay, GError **error)
{
  const CaveRecording *recording = replay->recording;
  g_autoptr (CaveRun) run = cave_replay_start_race (replay, error);
  g_auto (CaveReader) reader = cave_reader_new (NULL, NULL);

  if (run == NULL)
    return NULL;

  cave_run_stop_recording (run);
  g_clear_pointer (&run->ghost, cave_track_free);
  if ((recording->start != NULL &&
       !cave_run_read_state (&reader, cave_kept_open (recording->start, &reader), run)) ||
      run->tick != recording->first_tick || run->seed != replay->seed)
    {
      fail_at (replay, recording->first_tick, error);
      return NULL;
    }

  cave_rerun_between_ticks (recording, run);
  return g_steal_pointer (&run);
}

/* The hashes vouch for the play, but not for what the file says came of it. */
static gboolean
check_result (const CaveReplay *replay, const CaveRun *run, GError **error)
{
  g_autoptr (CaveResult) result = cave_result_new (run);

  /* Neither comes of the play, and nor does what only a tally knows. */
  g_free (result->dungeon);
  g_free (result->date);
  result->dungeon = g_strdup (replay->result->dungeon);
  result->date = g_strdup (replay->result->date);
  result->killer = g_strdup (replay->result->killer);
  result->daily = g_strdup (replay->result->daily);

  /* A result from version 1 has no outfit. */
  result->character = replay->result->character != NULL ? result->character : NULL;
  result->weapon = replay->result->weapon != NULL ? result->weapon : NULL;

  if (cave_replay_is_cut_short (replay) ||
      (cave_run_status (run) == replay->status &&
       cave_record_hash (result) == cave_record_hash (replay->result)))
    return TRUE;

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_MISMATCH,
               _ ("Its result is not the one that its play has reached at tick %d"), run->tick);
  return FALSE;
}

static gboolean
play (const CaveReplay *replay, CaveRun *run, CaveRerunWatch watch, gpointer data, GError **error)
{
  const CaveRecording *recording = replay->recording;

  for (int tick = run->tick;; tick++)
    {
      /* It has ended too soon. */
      if (run->tick < tick)
        return fail_at (replay, cave_recording_next_hashed_tick (recording, run->tick), error);

      if (!cave_recording_matches (recording, run))
        return fail_at (replay, tick, error);

      if (watch != NULL && !watch (run, data, error))
        return FALSE;

      if (tick == recording->last_tick)
        return check_result (replay, run, error);

      cave_rerun_step (recording, run);
    }
}

CaveRun *
cave_rerun (const CaveReplay *replay, CaveRerunWatch watch, gpointer data, GError **error)
{
  g_autoptr (CaveRun) run = start_run (replay, error);

  return run != NULL && play (replay, run, watch, data, error) ? g_steal_pointer (&run) : NULL;
}

CaveRun *
cave_replay_verify (const CaveReplay *self, GError **error)
{
  return cave_rerun (self, NULL, NULL, error);
}
