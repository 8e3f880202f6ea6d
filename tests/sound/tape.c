#include "tape.h"

static int
count_frames (double seconds)
{
  return (int) lround (seconds * CAVE_SAMPLE_RATE);
}

GArray *
tape_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (CaveStereo));
}

void
tape_record (GArray *tape, CaveMixer *mixer, double seconds)
{
  guint start = tape->len;
  int n_frames = cave_blocks (seconds) * CAVE_BLOCK;

  g_array_set_size (tape, start + (guint) n_frames);
  cave_mixer_render (mixer, &g_array_index (tape, CaveStereo, start), n_frames);
}

CaveStereo
tape_level (const CaveStereo *frames, double seconds)
{
  int count = count_frames (seconds);
  double left = 0, right = 0;

  for (int i = 0; i < count; i++)
    {
      left += frames[i].left * frames[i].left;
      right += frames[i].right * frames[i].right;
    }

  return (CaveStereo){ (float) sqrt (left / count), (float) sqrt (right / count) };
}

double
tape_peak (const CaveStereo *frames, double seconds)
{
  float peak = 0;

  for (int i = count_frames (seconds) - 1; i >= 0; i--)
    {
      g_assert_true (isfinite (frames[i].left + frames[i].right));
      peak = MAX (peak, MAX (fabsf (frames[i].left), fabsf (frames[i].right)));
    }

  return peak;
}

double
tape_mismatch (const CaveStereo *frames, const CaveStereo *model, double seconds)
{
  int count = count_frames (seconds);
  double energy = 0;

  for (int i = 0; i < count; i++)
    energy += (frames[i].left - model[i].left) * (frames[i].left - model[i].left);

  return sqrt (energy / count) / tape_level (model, seconds).left;
}

/* Goertzel's filter, under a parabolic window. */
static double
power_at (const CaveStereo *frames, int count, double hertz)
{
  double turn = 2 * cos (2 * G_PI * hertz / CAVE_SAMPLE_RATE), last = 0, before = 0;

  for (int i = 0; i < count; i++)
    {
      double next = (double) frames[i].left * i * (count - i) + turn * last - before;

      before = last;
      last = next;
    }

  return last * last + before * before - turn * last * before;
}

double
tape_pitch (const CaveStereo *frames, double seconds, double guess)
{
  double best = guess, most = 0;

  for (int cents = -100; cents <= 100; cents += 4)
    {
      double hertz = guess * exp2 (cents / 1200.0);
      double power = power_at (frames, count_frames (seconds), hertz);

      if (power > most)
        {
          most = power;
          best = hertz;
        }
    }

  return best;
}

CaveScore *
tape_score (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return cave_score_parse (bytes, cave_bank_get ()->instruments, NULL, error);
}
