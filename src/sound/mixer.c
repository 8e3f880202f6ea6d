#include "sound/mixer.h"

#include <stdatomic.h>

#include "sound/leveller.h"
#include "sound/sequencer.h"

#define QUEUE_LENGTH 256 /* A power of two, so that the counts may wrap. */
#define SLIDER_TIME 0.05 /* In which a volume can cross its whole range. */
#define MOST_HELD 3      /* The scores that are used, wanted, and about to be. */

struct _CaveMixer
{
  const CaveMix *mix;

  /* The orders. Only cues queue up; of the rest, the latest is all that matters. */
  _Atomic (const CaveScore *) wanted_score;
  _Atomic float wanted_music, wanted_effects, wanted_share;
  atomic_uint n_sent, n_taken;
  CaveCue queue[QUEUE_LENGTH];

  /* The rendering thread frees nothing. It says which score it is using, and the other thread holds
   * that one and the wanted one. */
  _Atomic (const CaveScore *) used_score;
  GPtrArray *held;

  /* What only the rendering thread touches. */
  const CaveScore *score;
  float music, effects;
  float share, presence, unducked; /* What a pause, a change of track and effects leave of music. */
  CaveLeveller leveller;
  CaveLimiter limiter;
  CaveSampler sampler;
  CaveSequencer sequencer;
};

CaveMixer *
cave_mixer_new (const CaveMix *mix, guint64 seed)
{
  CaveMixer *self = g_new0 (CaveMixer, 1);

  self->mix = mix;
  self->held = g_ptr_array_new_full (MOST_HELD, (GDestroyNotify) cave_score_unref);
  self->wanted_music = self->wanted_effects = self->wanted_share = 1;
  self->music = self->effects = self->share = self->unducked = 1;
  self->limiter = cave_limiter_new ((float) mix->ceiling, mix->recovery);
  cave_sampler_reset (&self->sampler, mix, seed);
  return self;
}

void
cave_mixer_free (CaveMixer *self)
{
  g_ptr_array_unref (self->held);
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
  const CaveScore *used;

  if (score != NULL && !g_ptr_array_find (self->held, score, NULL))
    g_ptr_array_add (self->held, cave_score_ref (score));

  self->wanted_score = score;
  used = self->used_score;

  for (guint i = self->held->len; i > 0; i--)
    if (self->held->pdata[i - 1] != score && self->held->pdata[i - 1] != used)
      g_ptr_array_remove_index (self->held, i - 1);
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

  if (wanted == self->score || (self->score != NULL && self->presence > 0))
    return;

  /* Unless it is still wanted once it has been claimed, it may have been let go in between. */
  self->used_score = wanted;
  self->score = self->wanted_score == wanted ? wanted : NULL;
  self->presence = 1;
  self->leveller = cave_leveller_new ();
  if (self->score != NULL)
    cave_sequencer_start (&self->sequencer, self->score);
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
    {
      cave_sequencer_run (&self->sequencer, music);
      cave_leveller_run (&self->leveller, music);
    }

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
