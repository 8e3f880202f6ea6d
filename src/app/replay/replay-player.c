#include "app/replay/replay-player.h"

#include "app/common/widgets.h"
#include "base/worker.h"

/* Any faster, and the effects would be a din. */
#define FASTEST_HEARD 200
/* Most seeks are over by then, and so are shown in the same frame. */
#define LONGEST_WAIT (30 * G_TIME_SPAN_MILLISECOND)

struct _CaveReplayPlayer
{
  GObject parent_instance;

  CaveScreen *screen;
  CaveReplay *replay; /* Until the worker takes it. */
  int first_tick;
  CaveWorker *opener, *seeker;

  CavePlayback *playback;
  GError *error;
  int sought;        /* The tick, while the seeker is busy. */
  gboolean plays_on; /* The seek only goes on to the next tick, which is on another floor. */
  int speed;
  double over_for; /* In seconds, since the end was reached. */
};

G_DEFINE_FINAL_TYPE (CaveReplayPlayer, cave_replay_player, G_TYPE_OBJECT)

static guint changed_signal;

static const CaveRun *
run_of (CaveReplayPlayer *self)
{
  return cave_playback_get_run (self->playback);
}

static gboolean
is_exact (CaveReplayPlayer *self)
{
  return cave_playback_get_flaw (self->playback) == NULL;
}

static gboolean
is_at_the_end (CaveReplayPlayer *self)
{
  return cave_replay_player_get_tick (self) >= cave_playback_get_span (self->playback).high;
}

static void
show_run (CaveReplayPlayer *self)
{
  cave_screen_show (self->screen, run_of (self), !is_exact (self));
}

static void
seek_in_thread (CaveReplayPlayer *self, int tick, gboolean plays_on)
{
  CaveSpan span = cave_playback_get_span (self->playback);
  gboolean was_busy = cave_worker_is_busy (self->seeker);

  self->sought = CLAMP (tick, span.low, span.high);
  self->plays_on = plays_on;
  cave_worker_start (self->seeker);
  if (!was_busy)
    cave_worker_wait (self->seeker, g_get_monotonic_time () + LONGEST_WAIT);
}

static void
step (CaveReplayPlayer *self)
{
  int next = run_of (self)->tick + 1;

  if (!cave_playback_is_near (self->playback, next))
    {
      seek_in_thread (self, next, TRUE);
      return;
    }

  cave_playback_step (self->playback);
  if (is_exact (self))
    cave_screen_observe (self->screen, self->speed <= FASTEST_HEARD);
}

static void
on_frame (gpointer data, double seconds)
{
  CaveReplayPlayer *self = data;

  while (cave_screen_take_tick (self->screen))
    if (!is_at_the_end (self) && !cave_worker_is_busy (self->seeker))
      step (self);

  self->over_for = is_at_the_end (self) ? self->over_for + seconds : 0;
  if (self->over_for > (cave_run_status (run_of (self)) == CAVE_RUN_DEAD ? CAVE_DEATH_SECONDS : 0))
    cave_screen_stop (self->screen);

  g_signal_emit (self, changed_signal, 0);
}

const CavePlayback *
cave_replay_player_get_playback (CaveReplayPlayer *self)
{
  return self->playback;
}

const GError *
cave_replay_player_get_error (CaveReplayPlayer *self)
{
  return self->error;
}

int
cave_replay_player_get_tick (CaveReplayPlayer *self)
{
  return cave_worker_is_busy (self->seeker) ? self->sought : run_of (self)->tick;
}

void
cave_replay_player_seek (CaveReplayPlayer *self, int tick)
{
  if (cave_worker_is_busy (self->seeker) || !cave_playback_is_near (self->playback, tick))
    seek_in_thread (self, tick, FALSE);
  else
    {
      cave_playback_seek (self->playback, tick);
      show_run (self);
    }

  g_signal_emit (self, changed_signal, 0);
}

gboolean
cave_replay_player_is_playing (CaveReplayPlayer *self)
{
  return cave_screen_is_running (self->screen);
}

void
cave_replay_player_set_playing (CaveReplayPlayer *self, gboolean plays)
{
  if (plays && is_at_the_end (self))
    cave_replay_player_seek (self, 0);

  if (plays)
    cave_screen_start (self->screen, on_frame, self);
  else
    cave_screen_stop (self->screen);

  g_signal_emit (self, changed_signal, 0);
}

int
cave_replay_player_get_speed (CaveReplayPlayer *self)
{
  return self->speed;
}

void
cave_replay_player_set_speed (CaveReplayPlayer *self, int speed)
{
  self->speed = CLAMP (speed, CAVE_SLOWEST_REPLAY, CAVE_FASTEST_REPLAY);
  cave_screen_set_speed (self->screen, self->speed);
  g_signal_emit (self, changed_signal, 0);
}

typedef struct
{
  CaveReplay *replay;
  int tick;
  CavePlayback *playback;
  GError *error;
} Opening;

static gpointer
prepare_opening (gpointer owner)
{
  CaveReplayPlayer *self = owner;

  return g_memdup2 (&(Opening){ g_steal_pointer (&self->replay), self->first_tick },
                    sizeof (Opening));
}

static void
open_replay (gpointer job)
{
  Opening *opening = job;

  opening->playback =
    cave_playback_new (opening->replay, g_cancellable_get_current (), &opening->error);
  if (opening->playback != NULL)
    cave_playback_seek (opening->playback, opening->tick);
}

static void
finish_opening (gpointer owner, gpointer job)
{
  CaveReplayPlayer *self = owner;
  Opening *opening = job;

  self->playback = g_steal_pointer (&opening->playback);
  self->error = g_steal_pointer (&opening->error);
  if (self->playback != NULL)
    show_run (self);

  g_signal_emit (self, changed_signal, 0);
}

static void
free_opening (gpointer job)
{
  Opening *opening = job;

  g_clear_pointer (&opening->playback, cave_playback_free);
  g_clear_error (&opening->error);
  g_free (opening);
}

typedef struct
{
  CavePlayback *playback;
  int tick;
} Seek;

static gpointer
prepare_seek (gpointer owner)
{
  CaveReplayPlayer *self = owner;
  Seek seek = { cave_playback_ref (self->playback), self->sought };

  return g_memdup2 (&seek, sizeof seek);
}

static void
do_seek (gpointer job)
{
  Seek *seek = job;

  cave_playback_prepare_seek (seek->playback, seek->tick);
}

static void
finish_seek (gpointer owner, gpointer job)
{
  CaveReplayPlayer *self = owner;
  int floor = run_of (self)->floor;

  cave_playback_finish_seek (self->playback);
  show_run (self);
  if (self->plays_on)
    cave_screen_greet (self->screen, run_of (self)->floor != floor);

  g_signal_emit (self, changed_signal, 0);
}

static void
free_seek (gpointer job)
{
  Seek *seek = job;

  cave_playback_free (seek->playback);
  g_free (seek);
}

static void
cave_replay_player_finalize (GObject *object)
{
  CaveReplayPlayer *self = CAVE_REPLAY_PLAYER (object);

  cave_worker_free (self->opener);
  cave_worker_free (self->seeker);
  g_clear_pointer (&self->replay, cave_replay_free);
  g_clear_pointer (&self->playback, cave_playback_free);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (cave_replay_player_parent_class)->finalize (object);
}

static void
cave_replay_player_class_init (CaveReplayPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_replay_player_finalize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_REPLAY_PLAYER);
}

static void
cave_replay_player_init (CaveReplayPlayer *self)
{
  static const CaveWork opening = { prepare_opening, open_replay, finish_opening, free_opening };
  static const CaveWork seeking = { prepare_seek, do_seek, finish_seek, free_seek };

  self->opener = cave_worker_new (&opening, self, 0);
  self->seeker = cave_worker_new (&seeking, self, 0);
}

CaveReplayPlayer *
cave_replay_player_new (CaveScreen *screen, CaveReplay *replay, int tick)
{
  CaveReplayPlayer *self = g_object_new (CAVE_TYPE_REPLAY_PLAYER, NULL);

  self->screen = screen;
  self->replay = replay;
  self->first_tick = tick;
  cave_replay_player_set_speed (self, 100);
  cave_worker_request (self->opener);
  return self;
}
