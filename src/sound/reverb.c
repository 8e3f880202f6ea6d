#include "sound/reverb.h"

#define DIFFUSION 0.65f
#define BRIGHTNESS 0.55f /* Of each reflection. */
#define RUMBLE 0.025f    /* What is below about 200 Hz stays dry. */
#define WET 0.3f

/* Primes, so that the reflections never line up. */
static const guint diffuser_lengths[CAVE_REVERB_DIFFUSERS] = { 229, 173, 613, 443 };
static const guint line_lengths[CAVE_REVERB_LINES] = { 1433, 1759, 2053, 2399,
                                                       2741, 3121, 3527, 3947 };

void
cave_reverb_reset (CaveReverb *self, double seconds)
{
  memset (self, 0, sizeof *self);

  /* The root undoes the gain of the mixing. */
  for (int i = 0; i < CAVE_REVERB_LINES; i++)
    self->feedback[i] =
      cave_decibels_to_gain (-60.0 * line_lengths[i] / (seconds * CAVE_SAMPLE_RATE)) /
      sqrtf (CAVE_REVERB_LINES);
}

static float
diffuse (CaveReverb *self, float sample)
{
  const guint size = G_N_ELEMENTS (self->diffusers);

  for (int i = 0; i < CAVE_REVERB_DIFFUSERS; i++)
    {
      float delayed = self->diffusers[(self->place - diffuser_lengths[i]) % size][i];
      float stored = sample + DIFFUSION * delayed + CAVE_HUM;

      self->diffusers[self->place % size][i] = stored;
      sample = delayed - DIFFUSION * stored;
    }

  return sample;
}

/* Three of these make Hadamard's matrix, which gives every line an equal share of every other. */
static inline void
butterflies (const float *restrict in, float *restrict out)
{
  for (int i = 0; i < CAVE_REVERB_LINES / 2; i++)
    {
      out[2 * i] = in[i] + in[i + CAVE_REVERB_LINES / 2];
      out[2 * i + 1] = in[i] - in[i + CAVE_REVERB_LINES / 2];
    }
}

void
cave_reverb_run (CaveReverb *self, const float *restrict in, CaveStereo *restrict out)
{
  const guint size = G_N_ELEMENTS (self->lines);

  for (int i = 0; i < CAVE_BLOCK; i++, self->place++)
    {
      float taps[CAVE_REVERB_LINES], mixed[CAVE_REVERB_LINES], fed;

      self->rumble += RUMBLE * (in[i] - self->rumble) + CAVE_HUM;
      fed = diffuse (self, in[i] - self->rumble);

      for (int j = 0; j < CAVE_REVERB_LINES; j++)
        {
          float delayed = self->lines[(self->place - line_lengths[j]) % size][j];

          self->dulled[j] += BRIGHTNESS * (delayed - self->dulled[j]);
          taps[j] = self->dulled[j] * self->feedback[j];
        }

      out[i].left += WET * (self->dulled[0] - self->dulled[3] + self->dulled[4] - self->dulled[7]);
      out[i].right += WET * (self->dulled[1] - self->dulled[2] + self->dulled[5] - self->dulled[6]);

      butterflies (taps, mixed);
      butterflies (mixed, taps);
      butterflies (taps, mixed);

      for (int j = 0; j < CAVE_REVERB_LINES; j++)
        self->lines[self->place % size][j] = mixed[j] + fed + CAVE_HUM;
    }
}
