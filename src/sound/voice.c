#include "sound/voice.h"

#define FALL_OF_60_DB 6.9078f
#define INAUDIBLE 0.001f
#define PITCH_OF_A 69
#define HERTZ_OF_A 440

/* What is left, after some seconds, of something that dies away in `time`. */
static float
remains (float seconds, double time)
{
  return seconds < 2 * time ? expf (-FALL_OF_60_DB * seconds / (float) time) : 0;
}

static float
wobble (float seconds, double rate)
{
  return sinf (seconds * (float) (2 * G_PI * rate));
}

static float
hertz_at (const CaveVoice *self, float seconds)
{
  const CaveLayer *layer = self->layer;
  double semitones = layer->slide * seconds;

  if (layer->bend != 0)
    semitones += layer->bend * remains (seconds, layer->bend_time);

  if (layer->vibrato > 0)
    semitones += layer->vibrato * wobble (seconds, layer->vibrato_rate) *
                 (seconds < layer->vibrato_onset ? seconds / layer->vibrato_onset : 1);

  return semitones != 0 ? self->hertz * cave_semitones_to_ratio (semitones) : self->hertz;
}

/* A state-variable filter with trapezoidal integrators, which stays stable as its cutoff moves. */
static void
filter (CaveVoice *self, float seconds, float *restrict samples)
{
  const CaveLayer *layer = self->layer;
  float octaves = (float) layer->sweep * remains (seconds, layer->sweep_time);
  float cutoff = MIN ((float) layer->cutoff * exp2f (octaves) / CAVE_SAMPLE_RATE, 0.45f);
  float slope = tanf ((float) G_PI * cutoff), damping = 1 / (float) layer->resonance;
  float keep = 1 / (1 + slope * (slope + damping)), take = slope * keep, sum = slope * take;
  float band_state = self->band, low_state = self->low;

  for (int i = 0; i < CAVE_BLOCK; i++)
    {
      float gap = samples[i] - low_state;
      float band = keep * band_state + take * gap;
      float low = low_state + take * band_state + sum * gap;

      band_state = 2 * band - band_state;
      low_state = 2 * low - low_state;
      samples[i] = layer->filter == CAVE_FILTER_LOW    ? low
                   : layer->filter == CAVE_FILTER_BAND ? band * damping
                                                       : samples[i] - damping * band - low;
    }

  self->band = band_state + CAVE_HUM;
  self->low = low_state;
}

static void
overdrive (float drive, float *restrict samples)
{
  for (int i = 0; i < CAVE_BLOCK; i++)
    samples[i] = samples[i] * (1 + drive) / (1 + drive * fabsf (samples[i]));
}

/* FALSE at its end. */
static gboolean
step_envelope (CaveVoice *self)
{
  float sustain = (float) self->layer->sustain;

  if (self->age >= self->length)
    self->envelope *= self->release;
  else if (self->age < self->attack)
    {
      self->envelope = (float) (self->age + 1) / (float) self->attack;
      return TRUE;
    }
  else
    self->envelope = sustain + (self->envelope - sustain) * self->decay;

  return self->envelope > INAUDIBLE;
}

void
cave_voice_start (CaveVoice *self, const CaveLayer *layer, CaveTouch touch)
{
  float note = HERTZ_OF_A * cave_semitones_to_ratio (touch.pitch - PITCH_OF_A);

  self->layer = layer;
  self->age = -cave_blocks (layer->at);
  self->attack = MAX (cave_blocks (layer->attack), 1);
  self->length = layer->length > 0 ? cave_blocks (layer->length) : touch.length;
  if (self->length == 0)
    self->length = self->attack;

  self->hertz =
    (layer->hertz > 0 ? (float) layer->hertz : note) * cave_semitones_to_ratio (layer->transpose);
  self->force = touch.force;
  self->decay = remains (CAVE_BLOCK_SECONDS, layer->decay);
  self->release = layer->release > 0 ? remains (CAVE_BLOCK_SECONDS, layer->release) : self->decay;
  self->envelope = self->gain = self->band = self->low = 0;
  cave_oscillator_start (&self->oscillator, layer, hertz_at (self, 0), touch.seed);
}

void
cave_voice_run (CaveVoice *self, float *restrict out)
{
  const CaveLayer *layer = self->layer;
  float seconds = (float) (self->age * CAVE_BLOCK_SECONDS);
  float fm = (float) layer->fm * self->force, before = self->gain, gain;
  gboolean goes_on;

  if (self->age < 0)
    {
      memset (out, 0, CAVE_BLOCK * sizeof *out);
      self->age++;
      return;
    }

  if (layer->fm_time > 0)
    fm *= remains (seconds, layer->fm_time);

  cave_oscillator_run (&self->oscillator, hertz_at (self, seconds), fm, out);

  if (layer->filter != CAVE_FILTER_NONE)
    filter (self, seconds, out);

  if (layer->drive > 0)
    overdrive ((float) layer->drive, out);

  goes_on = step_envelope (self);
  gain = goes_on ? self->envelope * self->force * (float) layer->level : 0;
  if (layer->tremolo > 0)
    gain *= 1 - (float) layer->tremolo * (1 - wobble (seconds, layer->tremolo_rate)) / 2;

  for (int i = 0; i < CAVE_BLOCK; i++)
    out[i] *= cave_ramp (before, gain, i);

  self->gain = gain;
  self->age++;
  self->layer = goes_on ? layer : NULL;
}
