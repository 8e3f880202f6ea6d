#include "device/speaker.h"

#include <dlfcn.h>

#include "device/sdl.h"
#include "sound/listener.h"
#include "sound/mixer.h"

#define BUFFER_FRAMES 512
/* How long freeing waits for the device to close. One that hangs is left to the keeper. */
#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)
/* How often an open device is looked at, and the rest after a failure, which doubles with each. */
#define WATCH (G_TIME_SPAN_SECOND / 2)
#define FIRST_REST (G_TIME_SPAN_SECOND / 2)
#define LONGEST_REST (16 * G_TIME_SPAN_SECOND)

G_STATIC_ASSERT (BUFFER_FRAMES % CAVE_BLOCK == 0);

/* Shared by its owner and the keeper, a thread that keeps a device open if it can. */
struct _CaveSpeaker
{
  GMutex lock; /* Never held while anything slow is done, and never taken by the callback. */
  GCond changed;
  gboolean is_wanted, is_kept;

  /* What was asked for, kept until there is a mixer to tell. */
  double music, effects;
  gboolean is_paused;
  CaveMusic choice;
  CaveScore *score; /* Its reference to that of the choice. */
  guint n_requests;

  CaveMixer *mixer; /* NULL while no device is open. */
  CaveJukebox jukebox;
  CaveListener listener;
};

static void
clear_speaker (gpointer data)
{
  CaveSpeaker *self = data;

  g_clear_pointer (&self->score, cave_score_unref);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->lock);
}

static void
fill_buffer (void *data, Uint8 *buffer, int size)
{
  CaveSpeaker *self = data;

  cave_mixer_render (self->mixer, (CaveStereo *) buffer, size / (int) sizeof (CaveStereo));
}

static void
log_alsa (const char *file, int line, const char *function, int code, const char *format, ...)
{
  g_debug ("ALSA: a complaint from %s", function);
}

/* ALSA prints a page of errors where there is no card. SDL may load it at any time, or never, so
 * it is looked up here and stays loaded. */
static void
hush_alsa (void)
{
  typedef void (*Handler) (const char *, int, const char *, int, const char *, ...);
  void *alsa = dlopen ("libasound.so.2", RTLD_LAZY);
  int (*set_handler) (Handler) = alsa != NULL ? dlsym (alsa, "snd_lib_error_set_handler") : NULL;

  if (set_handler != NULL)
    set_handler (log_alsa);
}

static void
connect_mixer (CaveSpeaker *self)
{
  const CaveBank *bank = cave_bank_get ();
  CaveMixer *mixer = cave_mixer_new (bank->mix, g_random_int ());
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->mixer = mixer;
  self->jukebox = cave_jukebox_new (bank, g_random_int ());
  self->listener.bank = bank;
  cave_mixer_set_volumes (mixer, self->music, self->effects);
  cave_mixer_set_paused (mixer, self->is_paused);
  cave_mixer_set_score (mixer, cave_jukebox_choose (&self->jukebox, self->choice));
}

/* Effects would pile up in a mixer that nothing plays, so each device has its own. */
static void
disconnect_mixer (CaveSpeaker *self)
{
  CaveMixer *mixer;

  g_mutex_lock (&self->lock);
  mixer = g_steal_pointer (&self->mixer);
  g_mutex_unlock (&self->lock);

  cave_mixer_free (mixer);
}

/* Waits that long, unless the owner is done with the speaker. */
static gboolean
is_wanted_after (CaveSpeaker *self, GTimeSpan span)
{
  gint64 deadline = g_get_monotonic_time () + span;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (self->is_wanted && g_cond_wait_until (&self->changed, &self->lock, deadline))
    continue;

  return self->is_wanted;
}

/* SDL 2 stops a device that has gone. An SDL 3 behind it plays on to nowhere, and only empties its
 * list; which for some drivers is always empty. */
static void
watch_device (CaveSpeaker *self, SDL_AudioDeviceID device, gboolean is_listed)
{
  while (is_wanted_after (self, WATCH))
    if (cave_sdl.GetAudioDeviceStatus (device) == SDL_AUDIO_STOPPED ||
        (is_listed && cave_sdl.GetNumAudioDevices (FALSE) == 0))
      return;
}

/* Until the device goes or is no longer wanted. FALSE if it would not open. */
static gboolean
play_on_device (CaveSpeaker *self)
{
  SDL_AudioSpec spec = { .freq = CAVE_SAMPLE_RATE,
                         .format = AUDIO_F32SYS,
                         .channels = 2,
                         .samples = BUFFER_FRAMES,
                         .callback = fill_buffer,
                         .userdata = self };
  gboolean is_listed = cave_sdl.GetNumAudioDevices (FALSE) > 0;
  /* With no changes allowed, SDL converts for a device that wants something else. */
  SDL_AudioDeviceID device = cave_sdl.OpenAudioDevice (NULL, FALSE, &spec, NULL, 0);

  if (device == 0)
    {
      g_debug ("SDL: %s", cave_sdl.GetError ());
      return FALSE;
    }

  connect_mixer (self);
  cave_sdl.PauseAudioDevice (device, FALSE);
  watch_device (self, device, is_listed);
  cave_sdl.CloseAudioDevice (device);
  disconnect_mixer (self);
  return TRUE;
}

/* SDL connects to a sound server only as it starts, so each try starts it anew. */
static gboolean
try_to_play (CaveSpeaker *self)
{
  gboolean has_played;

  if (!cave_sdl_start (SDL_INIT_AUDIO))
    return FALSE;

  has_played = play_on_device (self);
  cave_sdl_stop (SDL_INIT_AUDIO);
  return has_played;
}

static gpointer
keep_device (gpointer data)
{
  CaveSpeaker *self = data;
  GTimeSpan rest = 0;

  hush_alsa ();

  do
    rest = try_to_play (self) ? FIRST_REST : MIN (MAX (2 * rest, FIRST_REST), LONGEST_REST);
  while (is_wanted_after (self, rest));

  cave_sdl_leave_thread ();

  g_mutex_lock (&self->lock);
  self->is_kept = FALSE;
  g_cond_signal (&self->changed);
  g_mutex_unlock (&self->lock);

  g_atomic_rc_box_release_full (self, clear_speaker);
  return NULL;
}

CaveSpeaker *
cave_speaker_new (void)
{
  CaveSpeaker *self = g_atomic_rc_box_new0 (CaveSpeaker);

  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  self->music = self->effects = 1;
  return self;
}

void
cave_speaker_switch_on (CaveSpeaker *self)
{
  if (self->is_wanted)
    return;

  self->is_wanted = self->is_kept = TRUE;
  g_thread_unref (g_thread_new ("speaker", keep_device, g_atomic_rc_box_acquire (self)));
}

void
cave_speaker_free (CaveSpeaker *self)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  g_mutex_lock (&self->lock);
  self->is_wanted = FALSE;
  g_cond_signal (&self->changed);
  while (self->is_kept && g_cond_wait_until (&self->changed, &self->lock, deadline))
    continue;
  g_mutex_unlock (&self->lock);

  g_atomic_rc_box_release_full (self, clear_speaker);
}

void
cave_speaker_set_volumes (CaveSpeaker *self, double music, double effects)
{
  g_mutex_lock (&self->lock);
  self->music = music;
  self->effects = effects;
  if (self->mixer != NULL)
    cave_mixer_set_volumes (self->mixer, music, effects);
  g_mutex_unlock (&self->lock);
}

guint
cave_speaker_choose_music (CaveSpeaker *self, CaveMusic music)
{
  G_GNUC_UNUSED g_autoptr (CaveScore) old = self->score;

  g_mutex_lock (&self->lock);
  self->choice = music;
  self->score = music.score != NULL ? cave_score_ref (music.score) : NULL;
  if (self->mixer != NULL)
    cave_mixer_set_score (self->mixer, cave_jukebox_choose (&self->jukebox, music));
  g_mutex_unlock (&self->lock);

  return ++self->n_requests;
}

void
cave_speaker_play_music (CaveSpeaker *self, const char *set)
{
  cave_speaker_choose_music (self, (CaveMusic){ .set = g_intern_string (set) });
}

void
cave_speaker_stop_music (CaveSpeaker *self, guint request)
{
  if (request == self->n_requests)
    cave_speaker_play_music (self, NULL);
}

void
cave_speaker_set_paused (CaveSpeaker *self, gboolean is_paused)
{
  g_mutex_lock (&self->lock);
  self->is_paused = is_paused;
  if (self->mixer != NULL)
    cave_mixer_set_paused (self->mixer, is_paused);
  g_mutex_unlock (&self->lock);
}

void
cave_speaker_play (CaveSpeaker *self, const char *effect)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  const CaveClip *clip;

  if (self->mixer == NULL)
    return;

  clip = cave_bank_clip (self->listener.bank, effect);
  g_return_if_fail (clip != NULL);
  cave_mixer_play (self->mixer, (CaveCue){ clip, .gain = 1 });
}

void
cave_speaker_observe (CaveSpeaker *self, const CaveWorld *world)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->mixer == NULL)
    return;

  cave_listener_hear (&self->listener, world);
  for (int i = 0; i < self->listener.n_cues; i++)
    cave_mixer_play (self->mixer, self->listener.cues[i]);
}
