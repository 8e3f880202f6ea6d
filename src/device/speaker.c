#include "device/speaker.h"

#include <dlfcn.h>

#include "device/sdl.h"
#include "sound/jukebox.h"
#include "sound/listener.h"
#include "sound/mixer.h"

#define BUFFER_FRAMES 512
/* How long freeing waits for the device to close. One that hangs is left to the keeper. */
#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)

G_STATIC_ASSERT (BUFFER_FRAMES % CAVE_BLOCK == 0);

/* Shared by its owner and the keeper, a thread that opens the device and later closes it. */
struct _CaveSpeaker
{
  GMutex lock; /* Never held while anything slow is done, and never taken by the callback. */
  GCond changed;
  gboolean is_wanted, is_kept;

  /* What was asked for, kept until there is a mixer to tell. */
  double music, effects;
  gboolean is_paused;
  const char *set;

  CaveMixer *mixer; /* NULL until the device is open. */
  CaveJukebox jukebox;
  CaveListener listener;
};

static void
clear_speaker (gpointer data)
{
  CaveSpeaker *self = data;

  g_clear_pointer (&self->mixer, cave_mixer_free);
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
  cave_mixer_set_score (mixer, cave_jukebox_pick (&self->jukebox, self->set));
}

static void
play_while_wanted (CaveSpeaker *self)
{
  SDL_AudioSpec spec = { .freq = CAVE_SAMPLE_RATE,
                         .format = AUDIO_F32SYS,
                         .channels = 2,
                         .samples = BUFFER_FRAMES,
                         .callback = fill_buffer,
                         .userdata = self };
  /* With no changes allowed, SDL converts for a device that wants something else. */
  SDL_AudioDeviceID device = cave_sdl.OpenAudioDevice (NULL, FALSE, &spec, NULL, 0);

  if (device == 0)
    {
      g_debug ("SDL: %s", cave_sdl.GetError ());
      return;
    }

  connect_mixer (self);
  cave_sdl.PauseAudioDevice (device, FALSE);

  g_mutex_lock (&self->lock);
  while (self->is_wanted)
    g_cond_wait (&self->changed, &self->lock);
  g_mutex_unlock (&self->lock);

  cave_sdl.CloseAudioDevice (device);
}

static gpointer
keep_device (gpointer data)
{
  CaveSpeaker *self = data;

  hush_alsa ();

  if (cave_sdl_start (SDL_INIT_AUDIO))
    {
      play_while_wanted (self);
      cave_sdl_stop (SDL_INIT_AUDIO);
    }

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

void
cave_speaker_play_music (CaveSpeaker *self, const char *set)
{
  g_mutex_lock (&self->lock);
  self->set = g_intern_string (set);
  if (self->mixer != NULL)
    cave_mixer_set_score (self->mixer, cave_jukebox_pick (&self->jukebox, set));
  g_mutex_unlock (&self->lock);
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

/* Once it is, the keeper changes nothing more. */
static gboolean
is_ready (CaveSpeaker *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->mixer != NULL;
}

void
cave_speaker_play (CaveSpeaker *self, const char *effect)
{
  const CaveClip *clip;

  if (!is_ready (self))
    return;

  clip = cave_bank_clip (self->listener.bank, effect);
  g_return_if_fail (clip != NULL);
  cave_mixer_play (self->mixer, (CaveCue){ clip, .gain = 1 });
}

void
cave_speaker_observe (CaveSpeaker *self, const CaveWorld *world)
{
  if (!is_ready (self))
    return;

  cave_listener_hear (&self->listener, world);
  for (int i = 0; i < self->listener.n_cues; i++)
    cave_mixer_play (self->mixer, self->listener.cues[i]);
}
