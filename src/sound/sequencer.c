#include "sound/sequencer.h"

void
cave_sequencer_start (CaveSequencer *self, const CaveScore *score)
{
  self->score = score;
  self->now = 0;
  self->next_note = 0;

  for (int i = 0; i < CAVE_MOST_VOICES; i++)
    self->voices[i].layer = NULL;

  cave_echo_reset (&self->echo, score->echo);
  cave_reverb_reset (&self->reverb, score->reverb);
}

static int
find_voice (const CaveSequencer *self)
{
  int quietest = 0;
  float least = G_MAXFLOAT;

  for (int i = 0; i < CAVE_MOST_VOICES; i++)
    {
      const CaveVoice *voice = &self->voices[i];

      if (voice->layer == NULL)
        return i;

      if (voice->age > voice->attack && voice->gain < least)
        {
          least = voice->gain;
          quietest = i;
        }
    }

  return quietest;
}

static void
strike (CaveSequencer *self, const CaveNote *note)
{
  const CavePart *part = &self->score->parts[note->part];
  const GPtrArray *layers = part->instrument->layers;
  float gain = cave_decibels_to_gain (part->level);
  CaveTouch touch = note->touch;

  for (guint i = 0; i < layers->len; i++, touch.seed++)
    {
      const CaveLayer *layer = layers->pdata[i];
      int voice = find_voice (self);

      cave_voice_start (&self->voices[voice], layer, touch);
      self->routings[voice] =
        (CaveRouting){ cave_pan (part->pan + layer->pan, gain), gain * (float) part->echo,
                       gain * (float) part->reverb };
    }
}

static void
follow_score (CaveSequencer *self)
{
  const CaveScore *score = self->score;

  if (self->now == score->end)
    {
      self->now = score->loop_start;
      self->next_note = self->first_in_loop;
    }
  else if (self->now == score->loop_start)
    self->first_in_loop = self->next_note;

  while (self->next_note < score->notes->len &&
         g_array_index (score->notes, CaveNote, self->next_note).start == self->now)
    strike (self, &g_array_index (score->notes, CaveNote, self->next_note++));

  self->now++;
}

void
cave_sequencer_run (CaveSequencer *self, CaveStereo *restrict out)
{
  float samples[CAVE_BLOCK], to_echo[CAVE_BLOCK] = { 0 }, to_reverb[CAVE_BLOCK] = { 0 };

  follow_score (self);

  for (int voice = 0; voice < CAVE_MOST_VOICES; voice++)
    {
      CaveRouting routing = self->routings[voice];

      if (self->voices[voice].layer == NULL)
        continue;

      cave_voice_run (&self->voices[voice], samples);

      for (int i = 0; i < CAVE_BLOCK; i++)
        {
          out[i].left += samples[i] * routing.gain.left;
          out[i].right += samples[i] * routing.gain.right;
          to_echo[i] += samples[i] * routing.echo;
          to_reverb[i] += samples[i] * routing.reverb;
        }
    }

  cave_echo_run (&self->echo, to_echo, out);
  cave_reverb_run (&self->reverb, to_reverb, out);
}
