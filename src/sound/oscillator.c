#include "sound/oscillator.h"

#define HIGHEST_STEP 0.45f
#define PLUCK_SCRAPE 0.25f /* The share of noise in a pluck. */

static float
wrap (float turns)
{
  float part = turns - (float) (int) turns;

  return part + (float) (part < 0);
}

/* From −1 to 1, in step with the sine. */
static float
triangle (float turns)
{
  return 1 - 4 * fabsf (wrap (turns + 0.25f) - 0.5f);
}

/* Taylor's series over a quarter turn is within −75 dB, at a fraction of the cost of sinf (). */
static float
sine (float turns)
{
  float x = triangle (turns) * (float) G_PI_2, square = x * x;

  return x * (1 + square * (-1.0f / 6 + square * (1.0f / 120 - square * (1.0f / 5040))));
}

/* The samples on both sides of the edge are rounded off (PolyBLEP), against aliasing. */
static float
saw (float phase, float step)
{
  float plain = 2 * phase - 1, rest;

  if (phase < step)
    {
      rest = 1 - phase / step;
      return plain + rest * rest;
    }

  if (phase > 1 - step)
    {
      rest = 1 - (1 - phase) / step;
      return plain - rest * rest;
    }

  return plain;
}

static float
noise (CaveOscillator *self)
{
  self->noise ^= self->noise << 13;
  self->noise ^= self->noise >> 17;
  self->noise ^= self->noise << 5;
  return (float) self->noise * 0x1p-31f - 1;
}

static float
step_of (float hertz)
{
  return MIN (hertz / CAVE_SAMPLE_RATE, HIGHEST_STEP);
}

static float
period_of (float hertz)
{
  return MIN (1 / step_of (hertz), CAVE_STRING_LENGTH - 4);
}

static void
pluck (CaveOscillator *self, float hertz)
{
  float period = period_of (hertz), mean = 0;
  int length = (int) period + 3;

  for (int i = 0; i < length; i++)
    {
      float pull = wrap ((float) i / period) < self->width ? 1 : -1;

      self->string[i] = pull + PLUCK_SCRAPE * noise (self);
      /* Only the last period goes round, and an offset in it would never die away. */
      mean += self->string[i] * CLAMP (period - (float) (length - 1 - i), 0, 1) / period;
    }

  for (int i = 0; i < length; i++)
    self->string[i] -= mean;

  self->place = (guint) length;
}

/* Karplus and Strong's string. Averaging two samples delays by half of one, which is allowed for.
 */
static void
ring (CaveOscillator *self, float hertz, float *restrict out)
{
  float delay = period_of (hertz) - 0.5f, part = wrap (delay);

  for (int i = 0; i < CAVE_BLOCK; i++, self->place++)
    {
      guint back = self->place - (guint) delay;

      out[i] = 0.5f * ((1 - part) * self->string[back % CAVE_STRING_LENGTH] +
                       self->string[(back - 1) % CAVE_STRING_LENGTH] +
                       part * self->string[(back - 2) % CAVE_STRING_LENGTH]);
      self->string[self->place % CAVE_STRING_LENGTH] = out[i];
    }
}

void
cave_oscillator_start (CaveOscillator *self, const CaveLayer *layer, float hertz, guint32 seed)
{
  self->wave = layer->wave;
  self->width = (float) layer->width;
  self->fm_ratio = (float) layer->fm_ratio;
  self->noise = (seed * 2654435761u) | 1;
  self->fm_phase = 0;
  /* Detuned saws that all began in step would flange alike on every note. */
  self->phase = layer->wave == CAVE_WAVE_SAW ? wrap (noise (self)) : 0;

  if (layer->wave == CAVE_WAVE_STRING)
    {
      memset (self->string, 0, sizeof self->string);
      pluck (self, hertz);
    }
}

void
cave_oscillator_run (CaveOscillator *self, float hertz, float fm, float *restrict out)
{
  float step = step_of (hertz), fm_step = step * self->fm_ratio;
  float phase = self->phase, fm_phase = self->fm_phase, depth = fm / (float) (2 * G_PI);

  switch (self->wave)
    {
    case CAVE_WAVE_SINE:
      for (int i = 0; i < CAVE_BLOCK; i++)
        out[i] = sine (phase + step * (float) i + depth * sine (fm_phase + fm_step * (float) i));
      break;

    case CAVE_WAVE_TRIANGLE:
      for (int i = 0; i < CAVE_BLOCK; i++)
        out[i] = triangle (phase + step * (float) i);
      break;

    case CAVE_WAVE_SAW:
      for (int i = 0; i < CAVE_BLOCK; i++)
        out[i] = saw (wrap (phase + step * (float) i), step);
      break;

    case CAVE_WAVE_PULSE:
      for (int i = 0; i < CAVE_BLOCK; i++)
        out[i] = saw (wrap (phase + step * (float) i), step) -
                 saw (wrap (phase + step * (float) i + self->width), step);
      break;

    case CAVE_WAVE_NOISE:
      for (int i = 0; i < CAVE_BLOCK; i++)
        out[i] = noise (self);
      break;

    case CAVE_WAVE_STRING:
      ring (self, hertz, out);
      break;
    }

  self->phase = wrap (phase + step * CAVE_BLOCK);
  self->fm_phase = wrap (fm_phase + fm_step * CAVE_BLOCK);
}
