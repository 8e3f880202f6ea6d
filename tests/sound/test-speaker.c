/* What reaches a real SDL device. Its disk driver writes into a pipe, so the device runs only as
 * fast as the test reads, and nothing depends on a clock. */

#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "device/speaker.h"
#include "kit.h"
#include "tape.h"

/* More than the seconds of sound that a pipe, SDL and stdio hold between them. */
#define BACKLOG 0.4

typedef struct
{
  CaveSpeaker *speaker;
  FILE *pipe;
  GArray *tape; /* From the first sound on. */
} Studio;

static void
capture (Studio *studio, double seconds)
{
  guint start = studio->tape->len, count = (guint) lround (seconds * CAVE_SAMPLE_RATE);
  CaveStereo *frames;

  g_array_set_size (studio->tape, start + count);
  frames = &g_array_index (studio->tape, CaveStereo, start);
  g_assert_cmpuint (fread (frames, sizeof *frames, count, studio->pipe), ==, count);
}

/* Puts a new pipe in the device's place, which at no moment is empty. */
static void
plug_in (void)
{
  g_autofree char *fresh = kit_path ("fresh"), *path = kit_path ("device");

  g_assert_no_errno (mkfifo (fresh, 0600));
  g_assert_no_errno (rename (fresh, path));
}

/* The menu's music is asked for before the device can open, which waits for the pipe's reader. */
static Studio
switch_on (void)
{
  g_autofree char *path = kit_path ("device");
  Studio studio = { .tape = tape_new () };

  g_setenv ("SDL_AUDIODRIVER", "disk", TRUE);
  g_setenv ("SDL_DISKAUDIOFILE", path, TRUE);
  g_setenv ("SDL_DISKAUDIODELAY", "0", TRUE);
  /* The same, where SDL 3 stands behind SDL 2. */
  g_setenv ("SDL_AUDIO_DISK_TIMESCALE", "0", TRUE);

  studio.speaker = cave_speaker_new ();
  cave_speaker_switch_on (studio.speaker);
  cave_speaker_play_music (studio.speaker, "menu");
  return studio;
}

static void
wait_for_sound (Studio *studio)
{
  g_autofree char *path = kit_path ("device");
  CaveStereo frame;

  studio->pipe = fopen (path, "rb");
  g_assert_nonnull (studio->pipe);

  do
    g_assert_cmpuint (fread (&frame, sizeof frame, 1, studio->pipe), ==, 1);
  while (frame.left == 0);

  g_array_append_val (studio->tape, frame);
}

static Studio
open_studio (void)
{
  Studio studio;

  plug_in ();
  studio = switch_on ();
  wait_for_sound (&studio);
  return studio;
}

static gpointer
drain (gpointer pipe)
{
  while (fgetc (pipe) != EOF)
    continue;

  return NULL;
}

/* The pipe ends when the device is closed. */
static void
close_studio (Studio *studio)
{
  GThread *drainer = g_thread_new ("drain", drain, studio->pipe);

  cave_speaker_free (studio->speaker);
  g_thread_join (drainer);
  fclose (studio->pipe);
  g_array_unref (studio->tape);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Studio, close_studio)

static const CaveScore *
menu_score (void)
{
  return cave_bank_score (cave_bank_get (), "ripening");
}

static void
the_intro_plays_once_and_the_loop_has_no_gap (void)
{
  g_auto (Studio) studio = open_studio ();
  double loop = menu_score ()->loop_start * CAVE_BLOCK_SECONDS;
  double end = menu_score ()->end * CAVE_BLOCK_SECONDS;
  const GArray *tape = studio.tape;

  capture (&studio, 1);
  cave_speaker_play_music (studio.speaker, "menu");
  capture (&studio, end + 4);

  for (int i = 1; i < (end + 4) * 200; i++)
    g_assert_cmpfloat (tape_peak (tape_at (tape, i / 200.0), 0.005), >, 0.001);

  /* Once what rang across the seam has died, the second pass is the first, to the frame. */
  g_assert_cmpfloat (tape_mismatch (tape_at (tape, end + 4), tape_at (tape, loop + 4), 1), <, 0.02);
  g_assert_cmpfloat (tape_mismatch (tape_at (tape, end + 4), tape_at (tape, 4), 1), >, 0.5);
}

/* Of the studio's tape to the model's, over a fiftieth of a second. */
static double
share_at (const Studio *studio, const GArray *model, double seconds)
{
  return tape_level (tape_at (studio->tape, seconds), 0.02).left /
         tape_level (tape_at (model, seconds), 0.02).left;
}

static void
a_pause_fades_the_music_and_back (void)
{
  g_auto (Studio) studio = open_studio ();
  g_autoptr (CaveMixer) mixer = cave_mixer_new (cave_bank_get ()->mix, 0);
  g_autoptr (GArray) model = tape_new ();

  cave_mixer_set_score (mixer, menu_score ());
  tape_record (model, mixer, 3.1);
  while (tape_at (model, 0)->left == 0)
    g_array_remove_index (model, 0);

  capture (&studio, 1);
  cave_speaker_set_paused (studio.speaker, TRUE);
  capture (&studio, 1);
  cave_speaker_set_paused (studio.speaker, FALSE);
  capture (&studio, 1.1);

  g_assert_cmpfloat_with_epsilon (share_at (&studio, model, 0.9), 1, 0.001);
  g_assert_cmpfloat_with_epsilon (share_at (&studio, model, 1.95), 0.4, 0.001);
  g_assert_cmpfloat_with_epsilon (share_at (&studio, model, 2.95), 1, 0.001);

  for (int i = 1; i < 150; i++)
    g_assert_cmpfloat_with_epsilon (share_at (&studio, model, i * 0.02),
                                    share_at (&studio, model, (i - 1) * 0.02), 0.06);
}

static int
compare_loudness (gconstpointer a, gconstpointer b)
{
  double difference =
    ((const CaveClip *) b)->source->loudness - ((const CaveClip *) a)->source->loudness;

  return (difference > 0) - (difference < 0);
}

static void
the_fifty_loudest_at_once_do_not_clip (void)
{
  g_auto (Studio) studio = open_studio ();
  g_autoptr (GList) clips =
    g_list_sort (g_hash_table_get_values (cave_bank_get ()->clips), compare_loudness);
  double peak;
  int n_at_peak = 0;

  for (guint i = 0; i < 50; i++)
    cave_speaker_play (studio.speaker, ((CaveClip *) g_list_nth_data (clips, i))->source->name);

  capture (&studio, BACKLOG + 1);
  peak = tape_peak (tape_at (studio.tape, 0), BACKLOG + 1);
  g_assert_cmpfloat (peak, >, 0.8);
  g_assert_cmpfloat (peak, <, 0.9);

  /* A wave that was cut off would stay there. */
  for (guint i = 0; i < studio.tape->len; i++)
    n_at_peak += fabsf (g_array_index (studio.tape, CaveStereo, i).left) > 0.999 * peak;

  g_assert_cmpint (n_at_peak, <, 30);
}

static void
a_tick_is_heard (void)
{
  g_auto (Studio) studio = open_studio ();
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S...", NULL));

  cave_speaker_set_volumes (studio.speaker, 0, 1);
  capture (&studio, 2 * BACKLOG);
  kit_hold (run, kit_fire (1, 0), 1);
  cave_speaker_observe (studio.speaker, run->world);
  capture (&studio, BACKLOG);

  g_assert_cmpfloat (tape_peak (tape_at (studio.tape, BACKLOG), BACKLOG), <, 1e-9);
  g_assert_cmpfloat (tape_peak (tape_at (studio.tape, 2 * BACKLOG), BACKLOG), >, 0.1);
}

static void
pass_on_message (const char *domain, GLogLevelFlags level, const char *message, gpointer queue)
{
  g_async_queue_push (queue, g_strdup (message));
}

static void
a_device_that_would_not_open_is_tried_again (void)
{
  g_autofree char *path = kit_path ("device");
  g_autoptr (GAsyncQueue) failures = g_async_queue_new_full (g_free);
  guint handler = g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, pass_on_message, failures);
  g_auto (Studio) studio = { 0 };

  g_assert_no_errno (symlink (".", path));
  studio = switch_on ();
  g_free (g_async_queue_pop (failures));
  g_free (g_async_queue_pop (failures));

  plug_in ();
  wait_for_sound (&studio);
  g_log_remove_handler (G_LOG_DOMAIN, handler);
  capture (&studio, 1);
  g_assert_cmpfloat (tape_peak (tape_at (studio.tape, 0), 1), >, 0.05);
}

static void
the_music_comes_back_with_a_device_that_went (void)
{
  g_auto (Studio) studio = open_studio ();

  capture (&studio, 1);
  g_array_set_size (studio.tape, CAVE_SAMPLE_RATE);
  plug_in ();
  fclose (studio.pipe);

  wait_for_sound (&studio);
  capture (&studio, 1);
  g_assert_cmpfloat (tape_mismatch (tape_at (studio.tape, 1), tape_at (studio.tape, 0), 0.5), <,
                     0.02);
}

static void
without_a_device_nothing_is_said (void)
{
  g_autoptr (CaveRun) run = NULL;
  CaveSpeaker *speaker;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      g_test_trap_assert_stderr ("");
      return;
    }

  g_setenv ("SDL_AUDIODRIVER", "alsa", TRUE);
  g_setenv ("AUDIODEV", "no-such-card", TRUE);
  speaker = cave_speaker_new ();
  cave_speaker_switch_on (speaker);
  run = kit_start (kit_sketch ("S...", NULL));
  kit_hold (run, kit_fire (1, 0), 1);

  cave_speaker_set_volumes (speaker, 1, 1);
  cave_speaker_play_music (speaker, "cave");
  cave_speaker_set_paused (speaker, TRUE);
  cave_speaker_play (speaker, "pause");
  cave_speaker_observe (speaker, run->world);
  cave_speaker_free (speaker);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  signal (SIGPIPE, SIG_IGN);
  KIT_ADD (without_a_device_nothing_is_said);
  KIT_ADD (the_intro_plays_once_and_the_loop_has_no_gap);
  KIT_ADD (a_pause_fades_the_music_and_back);
  KIT_ADD (the_fifty_loudest_at_once_do_not_clip);
  KIT_ADD (a_tick_is_heard);
  KIT_ADD (a_device_that_would_not_open_is_tried_again);
  KIT_ADD (the_music_comes_back_with_a_device_that_went);
  return g_test_run ();
}
