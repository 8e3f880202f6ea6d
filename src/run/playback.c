#include "run/playback.h"

#include "run/moments.h"
#include "run/recording.h"
#include "run/rerun.h"
#include "run/run-private.h"

#define MOST_SNAPSHOT_BYTES ((gsize) 256 << 20)

struct _CavePlayback
{
  CaveReplay *replay;
  CaveRun *run;
  guint n_worlds;
  /* It has one or the other. */
  CaveMoments *moments;
  char *flaw;
};

typedef struct
{
  CaveMoments *moments;
  GCancellable *cancellable;
} Opening;

static gboolean
watch_opening (const CaveRun *run, gpointer data, GError **error)
{
  Opening *opening = data;

  cave_moments_watch (opening->moments, run);
  return !g_cancellable_set_error_if_cancelled (opening->cancellable, error);
}

static void
play_to (const CavePlayback *self, CaveRun *run, int tick)
{
  while (run->tick < tick)
    cave_recording_play_step (self->replay->recording, run);
}

/* Brings the floor that the ghost is on at that tick. */
static void
follow_ghost (CavePlayback *self, int tick)
{
  CaveRun *run = self->run;
  CavePose pose;

  run->tick = tick;
  if (cave_track_locate (run->ghost, tick, &pose) &&
      (pose.floor != run->floor || pose.rerolls != run->rerolls))
    cave_run_jump (run, pose.floor, pose.rerolls);
}

CavePlayback *
cave_playback_new (CaveReplay *replay, GCancellable *cancellable, GError **error)
{
  g_autoptr (CavePlayback) self = g_new0 (CavePlayback, 1);
  g_autoptr (CaveMoments) moments = cave_moments_new (MOST_SNAPSHOT_BYTES);
  g_autoptr (GError) failure = NULL;

  self->replay = replay;
  self->run = cave_rerun (replay, watch_opening, &(Opening){ moments, cancellable }, &failure);

  if (self->run != NULL)
    self->moments = g_steal_pointer (&moments);
  else if (g_error_matches (failure, CAVE_ERROR, CAVE_ERROR_MISMATCH))
    {
      self->flaw = g_strdup (failure->message);
      self->run = cave_replay_start_race (replay, error);
    }
  else
    g_propagate_error (error, g_steal_pointer (&failure));

  if (self->run == NULL)
    return NULL;

  cave_run_stop_recording (self->run);
  cave_playback_seek (self, cave_playback_get_span (self).low);
  return g_steal_pointer (&self);
}

void
cave_playback_free (CavePlayback *self)
{
  g_clear_pointer (&self->moments, cave_moments_free);
  g_clear_pointer (&self->run, cave_run_free);
  cave_replay_free (self->replay);
  g_free (self->flaw);
  g_free (self);
}

const CaveReplay *
cave_playback_get_replay (const CavePlayback *self)
{
  return self->replay;
}

const char *
cave_playback_get_flaw (const CavePlayback *self)
{
  return self->flaw;
}

CaveSpan
cave_playback_get_span (const CavePlayback *self)
{
  const CaveRecording *recording = self->replay->recording;

  return self->flaw != NULL ? cave_track_span (recording->track)
                            : (CaveSpan){ recording->first_tick, recording->last_tick };
}

const CaveRun *
cave_playback_get_run (const CavePlayback *self)
{
  return self->run;
}

guint
cave_playback_count_worlds (const CavePlayback *self)
{
  return self->n_worlds;
}

static void
move_on (CavePlayback *self, int tick)
{
  int floor = self->run->floor, rerolls = self->run->rerolls;

  if (self->flaw != NULL)
    follow_ghost (self, tick);
  else
    play_to (self, self->run, tick);

  self->n_worlds += self->run->floor != floor || self->run->rerolls != rerolls;
}

gboolean
cave_playback_step (CavePlayback *self)
{
  if (self->run->tick == cave_playback_get_span (self).high)
    return FALSE;

  move_on (self, self->run->tick + 1);
  return TRUE;
}

void
cave_playback_seek (CavePlayback *self, int tick)
{
  CaveSpan span = cave_playback_get_span (self);

  tick = CLAMP (tick, span.low, span.high);
  if (self->moments != NULL &&
      (tick < self->run->tick || cave_moments_find (self->moments, tick) > self->run->tick))
    {
      cave_moments_restore (self->moments, tick, self->run);
      self->n_worlds++;
    }

  move_on (self, tick);
}

CaveRun *
cave_playback_branch (const CavePlayback *self)
{
  CaveRun *branch;

  g_return_val_if_fail (self->flaw == NULL, NULL);

  branch = cave_run_new_empty (cave_record_copy (self->run->dungeon));
  cave_moments_restore (self->moments, self->run->tick, branch);
  play_to (self, branch, self->run->tick);
  branch->recording = cave_recording_cut (self->replay->recording, branch);
  return branch;
}
