#include "sound/mixer.h"

#include <stdatomic.h>

#include "sound/limiter.h"
#include "sound/sequencer.h"

#define QUEUE_LENGTH 256 /* A power of two, so that the counts may wrap. */
#define SLIDER_TIME 0.05 /* In which a volume can cross its whole range. */

struct _CaveMixer
{
  const CaveMix *mix;

  /* The orders. Only cues queue up; of the rest, the latest is all that matters. */
  _Atomic (const CaveScore *) wanted_score;
  _Atomic float wanted_music, wanted_effects, wanted_share;
  atomic_uint n_sent, n_taken;
  CaveCue queue[QUEUE_LENGTH];

  /* What only the rendering thread touches. */
  const CaveScore *score;
  float music, effects;
  float share, presence, unducked; /* What a pause, a change of track and effects leave of music. */
  CaveLimiter limiter;
  CaveSampler sampler;
  CaveSequencer sequencer;
};

CaveMixer *
cave_mixer_new (const CaveMix *mix, guint64 seed)
{
  CaveMixer *self = g_new0 (CaveMixer, 1);

  self->mix = mix;
  self->wanted_music = self->wanted_effects = self->wanted_share = 1;
  self->music = self->effects = self->share = self->unducked = 1;
  self->limiter = cave_limiter_new ((float) mix->ceiling, mix->recovery);
  cave_sampler_reset (&self->sampler, mix, seed);
  return self;
}

void
cave_mixer_free (CaveMixer *self)
{
  g_free (self);
}

/* Squared, so that a slider's travel sounds even. */
static float
gain_at (double position)
{
  return position > 0 ? (float) MIN (position * position, 1) : 0;
}

void
cave_mixer_set_volumes (CaveMixer *self, double music, double effects)
{
  self->wanted_music = gain_at (music);
  self->wanted_effects = gain_at (effects);
}

void
cave_mixer_set_paused (CaveMixer *self, gboolean is_paused)
{
  self->wanted_share = is_paused ? (float) self->mix->paused_share : 1;
}

void
cave_mixer_set_score (CaveMixer *self, const CaveScore *score)
{
  self->wanted_score = score;
}

void
cave_mixer_play (CaveMixer *self, CaveCue cue)
{
  guint sent = self->n_sent;

  if (sent - self->n_taken == QUEUE_LENGTH)
    return;

  self->queue[sent % QUEUE_LENGTH] = cue;
  self->n_sent = sent + 1;
}

/* Moves a block's worth, at a pace that would go from 0 to 1 in `seconds`. */
static void
approach (float *value, float goal, double seconds)
{
  float step = (float) (CAVE_BLOCK_SECONDS / seconds);

  *value = CLAMP (goal, *value - step, *value + step);
}

static void
follow_score (CaveMixer *self)
{
  const CaveScore *wanted = self->wanted_score;

  if (wanted != self->score && (self->score == NULL || self->presence == 0))
    {
      self->score = wanted;
      self->presence = 1;
      if (wanted != NULL)
        cave_sequencer_start (&self->sequencer, wanted);
    }
}

static float
music_gain (const CaveMixer *self)
{
  return self->music * self->share * self->presence * self->presence * self->unducked;
}

static void
render_block (CaveMixer *self, CaveStereo *out)
{
  CaveStereo music[CAVE_BLOCK] = { 0 }, effects[CAVE_BLOCK] = { 0 };
  float duck = cave_sampler_run (&self->sampler, effects);
  float music_before, music_after, effects_before = self->effects;

  follow_score (self);
  music_before = music_gain (self);
  approach (&self->music, self->wanted_music, SLIDER_TIME);
  approach (&self->effects, self->wanted_effects, SLIDER_TIME);
  approach (&self->share, self->wanted_share, self->mix->pause_time);
  approach (&self->presence, self->score == self->wanted_score ? 1 : 0, self->mix->change_time);
  /* Effects that cannot be heard do not push the music aside. */
  approach (&self->unducked, 1 - duck * sqrtf (self->effects), self->mix->duck_time);
  music_after = music_gain (self);

  /* With its slider at 0, music costs nothing. */
  if (self->score != NULL && (music_before > 0 || self->music > 0))
    cave_sequencer_run (&self->sequencer, music);

  for (int i = 0; i < CAVE_BLOCK; i++)
    {
      float of_music = cave_ramp (music_before, music_after, i);
      float of_effects = cave_ramp (effects_before, self->effects, i);

      out[i] = (CaveStereo){ music[i].left * of_music + effects[i].left * of_effects,
                             music[i].right * of_music + effects[i].right * of_effects };
    }

  cave_limiter_run (&self->limiter, out);
}

void
cave_mixer_render (CaveMixer *self, CaveStereo *out, int n_frames)
{
  guint sent = self->n_sent;

  g_return_if_fail (n_frames % CAVE_BLOCK == 0);

  /* Nothing has sounded yet, so a muted game can start without a blip. */
  if (self->sampler.now == 0)
    {
      self->music = self->wanted_music;
      self->effects = self->wanted_effects;
      self->share = self->wanted_share;
    }

  for (guint i = self->n_taken; i != sent; i++)
    cave_sampler_play (&self->sampler, self->queue[i % QUEUE_LENGTH]);

  self->n_taken = sent;

  for (int i = 0; i < n_frames; i += CAVE_BLOCK)
    render_block (self, out + i);
}
