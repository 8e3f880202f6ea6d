#include "run/playback.h"

#include "base/abandon.h"
#include "base/schema/timeline.h"
#include "run/recording.h"
#include "run/rerun.h"
#include "run/run-private.h"
#include "run/seek-points.h"

#define MOST_SNAPSHOT_BYTES ((gsize) 96 << 20)

struct _CavePlayback
{
  CaveReplay *replay;
  CaveRun *run;
  CaveRun spare;    /* For a seek in another thread. It owns only its world, which may be NULL. */
  GArray *arrivals; /* A timeline of the ticks that bring another world. */
  /* It has one or the other. */
  CaveSeekPoints *seek_points;
  char *flaw;
};

typedef struct
{
  CaveSeekPoints *seek_points;
  GArray *arrivals;
  GCancellable *cancellable;
} Opening;

static gboolean
watch_opening (const CaveRun *run, gpointer data, GError **error)
{
  Opening *opening = data;

  if (run->world->tick == 0)
    g_array_append_val (opening->arrivals, run->tick);

  cave_seek_points_watch (opening->seek_points, run);
  return !g_cancellable_set_error_if_cancelled (opening->cancellable, error);
}

static void
play_to (const CavePlayback *self, CaveRun *run, int tick)
{
  while (run->tick < tick && !cave_is_abandoned ())
    cave_rerun_step (self->replay->recording, run);
}

static gboolean
is_ghost_elsewhere (const CaveRun *run, int tick, CavePose *pose)
{
  return cave_track_find_floor (run->ghost, tick, &pose->floor, &pose->rerolls) &&
         (pose->floor != run->floor || pose->rerolls != run->rerolls);
}

/* Brings the floor that the ghost is on at that tick. */
static void
follow_ghost (CaveRun *run, int tick)
{
  CavePose pose;

  run->tick = tick;
  if (is_ghost_elsewhere (run, tick, &pose))
    cave_run_jump (run, pose.floor, pose.rerolls);
}

CavePlayback *
cave_playback_new (CaveReplay *replay, GCancellable *cancellable, GError **error)
{
  g_autoptr (CavePlayback) self = g_rc_box_new0 (CavePlayback);
  g_autoptr (CaveSeekPoints) seek_points = cave_seek_points_new (MOST_SNAPSHOT_BYTES);
  g_autoptr (GError) failure = NULL;

  self->replay = replay;
  self->arrivals = cave_timeline_new (sizeof (int));
  self->run = cave_rerun (replay, watch_opening,
                          &(Opening){ seek_points, self->arrivals, cancellable }, &failure);

  if (self->run != NULL)
    self->seek_points = g_steal_pointer (&seek_points);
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

static void
clear_playback (gpointer data)
{
  CavePlayback *self = data;

  g_array_unref (self->arrivals);
  g_clear_pointer (&self->spare.world, cave_world_free);
  g_clear_pointer (&self->seek_points, cave_seek_points_free);
  g_clear_pointer (&self->run, cave_run_free);
  cave_replay_free (self->replay);
  g_free (self->flaw);
}

CavePlayback *
cave_playback_ref (CavePlayback *self)
{
  return g_rc_box_acquire (self);
}

void
cave_playback_free (CavePlayback *self)
{
  g_rc_box_release_full (self, clear_playback);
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

static void
move_on (CavePlayback *self, int tick)
{
  if (self->flaw != NULL)
    follow_ghost (self->run, tick);
  else
    play_to (self, self->run, tick);
}

gboolean
cave_playback_step (CavePlayback *self)
{
  if (self->run->tick == cave_playback_get_span (self).high)
    return FALSE;

  move_on (self, self->run->tick + 1);
  return TRUE;
}

static int
clamp_tick (const CavePlayback *self, int tick)
{
  CaveSpan span = cave_playback_get_span (self);

  return CLAMP (tick, span.low, span.high);
}

/* Whether a moment is a better place to play on from than where the run is. */
static gboolean
has_better_moment (const CavePlayback *self, const CaveRun *run, int tick)
{
  return tick < run->tick || cave_seek_points_find (self->seek_points, tick) > run->tick;
}

void
cave_playback_seek (CavePlayback *self, int tick)
{
  tick = clamp_tick (self, tick);
  if (self->seek_points != NULL && !cave_playback_is_near (self, tick) &&
      has_better_moment (self, self->run, tick))
    cave_seek_points_restore (self->seek_points, tick, self->run);

  move_on (self, tick);
}

gboolean
cave_playback_is_near (const CavePlayback *self, int tick)
{
  int now = self->run->tick;
  CavePose pose;

  tick = clamp_tick (self, tick);
  if (self->flaw != NULL)
    return !is_ghost_elsewhere (self->run, tick, &pose);

  return (tick == now || tick == now + 1) && cave_timeline_count_to (self->arrivals, tick) ==
                                               cave_timeline_count_to (self->arrivals, now);
}

static void
prepare_to_follow (CavePlayback *self, int tick)
{
  const CaveWorld *shown = self->run->world;

  /* Of this world, the jump that follows uses only the arrival. */
  g_clear_pointer (&self->spare.world, cave_world_free);
  self->spare = *self->run;
  self->spare.world = cave_world_new (shown->catalogue, cave_floor_new_room (), 0, &shown->arrival);
  self->spare.floor = 0;
  follow_ghost (&self->spare, tick);
}

static void
prepare_to_play (CavePlayback *self, int tick)
{
  CaveRun *spare = &self->spare;

  if (spare->world == NULL)
    *spare = (CaveRun){ .dungeon = self->run->dungeon, .catalogue = self->run->catalogue };
  if (spare->world == NULL || has_better_moment (self, spare, tick))
    cave_seek_points_restore (self->seek_points, tick, spare);

  play_to (self, spare, tick);
}

void
cave_playback_prepare_seek (CavePlayback *self, int tick)
{
  (self->flaw != NULL ? prepare_to_follow : prepare_to_play) (self, clamp_tick (self, tick));
}

void
cave_playback_finish_seek (CavePlayback *self)
{
  CaveRun shown = *self->run;

  *self->run = self->spare;
  self->spare = shown;
}

CaveRun *
cave_playback_branch (const CavePlayback *self, int tick)
{
  CaveRun *branch;

  g_return_val_if_fail (self->flaw == NULL, NULL);

  branch = cave_run_new_empty (cave_record_copy (self->replay->dungeon));
  cave_seek_points_restore (self->seek_points, tick, branch);
  play_to (self, branch, tick);
  branch->recording = cave_recording_cut (self->replay->recording, branch);
  branch->tally = cave_tally_new ();
  return branch;
}
