#include "sound/sampler.h"

#define FADE_STEP 0.0625f /* In each block: about 10 ms in all, which does not click. */
#define BODY_SHARE 0.6    /* Of a clip. The rest is its tail. */

void
cave_sampler_reset (CaveSampler *self, const CaveMix *mix, guint64 seed)
{
  memset (self, 0, sizeof *self);
  self->mix = mix;
  self->random = cave_random_new (seed, 0);
  cave_reverb_reset (&self->reverb, mix->reverb);

  for (int i = 0; i < CAVE_MOST_CLIPS; i++)
    self->started[i] = -INFINITY;
}

static gboolean
is_in_tail (const CaveSound *sound)
{
  return sound->place >= BODY_SHARE * sound->clip->length;
}

/* Returns a free sound or NULL, and starts to fade the clip's oldest if it has all that it may. */
static CaveSound *
make_room (CaveSampler *self, const CaveClip *clip)
{
  CaveSound *vacant = NULL, *oldest = NULL;
  int count = 0;

  for (CaveSound *sound = self->sounds; sound < self->sounds + CAVE_MOST_SOUNDS; sound++)
    if (sound->clip == NULL)
      vacant = sound;
    else if (sound->clip == clip && sound->fade == 1)
      {
        count++;
        oldest = oldest == NULL || sound->place > oldest->place ? sound : oldest;
      }

  if (vacant != NULL && oldest != NULL && count >= clip->source->voices)
    oldest->fade -= FADE_STEP;

  return vacant;
}

static int
count_minor (const CaveSampler *self)
{
  int count = 0;

  for (const CaveSound *sound = self->sounds; sound < self->sounds + CAVE_MOST_SOUNDS; sound++)
    count += sound->clip != NULL && sound->clip->source->minor && !is_in_tail (sound);

  return count;
}

void
cave_sampler_play (CaveSampler *self, CaveCue cue)
{
  const CaveEffectSource *source = cue.clip->source;
  double since = self->now - self->started[cue.clip->index], semitones;
  int *streak = &self->streaks[cue.clip->index];
  int rivals = source->minor ? count_minor (self) : 0;
  CaveSound *sound =
    since >= source->gap && rivals < self->mix->most_minor ? make_room (self, cue.clip) : NULL;

  if (sound == NULL)
    return;

  cue.gain /= sqrtf ((float) (1 + rivals));
  self->started[cue.clip->index] = self->now;
  *streak = since < self->mix->streak_time ? MIN (*streak + 1, self->mix->longest_streak) : 0;
  semitones = source->climb * *streak + source->vary * cave_random_range (&self->random, -1, 1);
  *sound = (CaveSound){
    .clip = cue.clip,
    .pace = cave_semitones_to_ratio (semitones),
    .gain = cave_pan (cue.pan, cue.gain),
    /* What is far off is quieter, but stirs the cave nearly as much. */
    .reverb = (float) source->reverb * sqrtf (cue.gain),
    .fade = 1,
  };
}

static void
run_sound (CaveSound *sound, CaveStereo *restrict out, float *restrict to_reverb)
{
  const CaveClip *clip = sound->clip;
  float fade = sound->fade < 1 ? sound->fade - FADE_STEP : 1;

  for (int i = 0; i < CAVE_BLOCK && sound->place < clip->length - 1; i++)
    {
      int whole = (int) sound->place;
      const gint16 *pair = cave_packed_wave_read (clip->wave, &sound->reader, whole);
      float before = clip->step * (float) pair[0], after = clip->step * (float) pair[1];
      float sample = (before + (after - before) * (float) (sound->place - whole)) *
                     cave_ramp (sound->fade, fade, i);

      out[i].left += sample * sound->gain.left;
      out[i].right += sample * sound->gain.right;
      to_reverb[i] += sample * sound->reverb;
      sound->place += sound->pace;
    }

  sound->fade = fade;
  if (fade <= 0 || sound->place >= clip->length - 1)
    sound->clip = NULL;
}

float
cave_sampler_run (CaveSampler *self, CaveStereo *restrict out)
{
  float to_reverb[CAVE_BLOCK] = { 0 };
  double duck = 0;

  for (CaveSound *sound = self->sounds; sound < self->sounds + CAVE_MOST_SOUNDS; sound++)
    if (sound->clip != NULL)
      {
        if (!is_in_tail (sound))
          duck = MAX (duck, sound->clip->source->duck);

        run_sound (sound, out, to_reverb);
      }

  cave_reverb_run (&self->reverb, to_reverb, out);
  self->now += CAVE_BLOCK_SECONDS;
  return (float) duck;
}
