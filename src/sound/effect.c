#include "sound/effect.h"

#include "sound/draft.h"
#include "sound/notation.h"
#include "sound/voice.h"

#define FIGURE(Struct, member, low, high)                                                          \
  CAVE_FIELD (Struct, member, #member, NUMBER), CAVE_RANGE (low, high)

#define LOUDNESS_WINDOW 4800 /* In frames. */
#define UNHEARD 0.013f       /* The ear makes little of what is below about 100 Hz. */
#define SUBSONIC 0.004f      /* And no speaker plays what is below 30. */
#define PITCH_OF_LAYERS 69   /* For those that give no frequency. */

static const CaveField tune_fields[] = {
  { CAVE_FIELD (CaveTune, instrument, "instrument", NAME), .flags = CAVE_FIELD_REQUIRED },
  { CAVE_FIELD (CaveTune, notes, "notes", TEXT), .max = 400, .flags = CAVE_FIELD_REQUIRED },
  { FIGURE (CaveTune, at, 0, 10) },
  { FIGURE (CaveTune, every, 0.01, 2), .fallback = 0.07 },
  { FIGURE (CaveTune, level, 0, 8), .fallback = 1 },
  { FIGURE (CaveTune, last, 0.01, 5), .fallback = 0.15 },
};

static const CaveSchema tune_schema = { CAVE_SCHEMA (CaveTune, tune_fields) };

static const CaveField source_fields[] = {
  { CAVE_NAME_FIELD (CaveEffectSource) },
  { FIGURE (CaveEffectSource, loudness, -60, 0), .flags = CAVE_FIELD_REQUIRED },
  { FIGURE (CaveEffectSource, vary, 0, 12), .fallback = 0.8 },
  { FIGURE (CaveEffectSource, climb, 0, 12) },
  { FIGURE (CaveEffectSource, gap, 0, 10), .fallback = 0.04 },
  { CAVE_FIELD (CaveEffectSource, voices, "voices", INTEGER), CAVE_RANGE (1, 8), .fallback = 3 },
  { CAVE_FIELD (CaveEffectSource, minor, "minor", FLAG) },
  { FIGURE (CaveEffectSource, reverb, 0, 1), .fallback = 0.15 },
  { FIGURE (CaveEffectSource, duck, 0, 1) },
  { CAVE_FIELD (CaveEffectSource, layers, "layers", LIST), .max = CAVE_MOST_LAYERS,
    .schema = &cave_layer_schema },
  { CAVE_FIELD (CaveEffectSource, tunes, "tunes", LIST), .max = CAVE_MOST_LAYERS,
    .schema = &tune_schema },
};

const CaveSchema cave_effect_source_schema = { CAVE_SCHEMA (CaveEffectSource, source_fields) };

static void
add_layers (GArray *tape, const GPtrArray *layers, CaveTouch touch, double at, float level)
{
  CaveVoice voice;
  float block[CAVE_BLOCK];

  for (guint i = 0; i < layers->len; i++)
    {
      guint place = (guint) cave_blocks (at) * CAVE_BLOCK;

      touch.seed = tape->len + i;
      for (cave_voice_start (&voice, layers->pdata[i], touch); voice.layer != NULL;)
        {
          cave_voice_run (&voice, block);
          if (tape->len < place + CAVE_BLOCK)
            g_array_set_size (tape, place + CAVE_BLOCK);

          for (int j = 0; j < CAVE_BLOCK; j++)
            g_array_index (tape, float, place++) += level * block[j];
        }
    }
}

static gboolean
add_tune (GArray *tape, const CaveTune *tune, const GPtrArray *instruments, GError **error)
{
  const CaveInstrument *instrument = cave_map_find (instruments, tune->instrument);
  g_auto (GStrv) words = cave_split_words (tune->notes);

  if (instrument == NULL)
    return cave_score_reject (error, tune->instrument, "there is no such instrument");

  for (int i = 0; words[i] != NULL; i++)
    {
      g_auto (GStrv) pitches = g_strsplit (words[i], "+", -1);
      CaveTouch touch = { .length = cave_blocks (words[i + 1] != NULL ? tune->every : tune->last),
                          .force = 1 };

      for (char **pitch = pitches; *pitch != NULL && !g_str_equal (*pitch, "r"); pitch++)
        {
          if (!cave_parse_pitch (*pitch, &touch.pitch))
            return cave_score_reject (error, *pitch, "this is not a note");

          add_layers (tape, instrument->layers, touch, tune->at + i * tune->every,
                      (float) tune->level);
        }
    }

  return TRUE;
}

/* A one-pole high-pass filter, whose coefficient is `pace`. */
static void
cut_lows (float *samples, int length, float pace)
{
  float low = 0;

  for (int i = 0; i < length; i++)
    {
      low += pace * (samples[i] - low) + CAVE_HUM;
      samples[i] -= low;
    }
}

/* The root mean square of its loudest stretch. */
static float
measure_loudness (const float *samples, int length)
{
  g_autofree float *heard = g_memdup2 (samples, (gsize) length * sizeof (float));
  double energy = 0, most = 0;

  cut_lows (heard, length, UNHEARD);

  for (int i = 0; i < length; i++)
    {
      double leaving = i >= LOUDNESS_WINDOW ? heard[i - LOUDNESS_WINDOW] : 0;

      energy += heard[i] * heard[i] - leaving * leaving;
      most = MAX (most, energy);
    }

  return (float) sqrt (most / LOUDNESS_WINDOW);
}

CaveClip *
cave_clip_render (const CaveEffectSource *source, const GPtrArray *instruments, GError **error)
{
  g_autoptr (GArray) tape = g_array_new (FALSE, TRUE, sizeof (float));
  g_autofree gint16 *rounded = NULL;
  CaveClip *clip;
  float *samples, peak = FLT_EPSILON;

  /* Even an effect without layers has a block, of silence. */
  g_array_set_size (tape, CAVE_BLOCK);
  add_layers (tape, source->layers, (CaveTouch){ PITCH_OF_LAYERS, .force = 1 }, 0, 1);

  for (guint i = 0; i < source->tunes->len; i++)
    if (!add_tune (tape, source->tunes->pdata[i], instruments, error))
      return NULL;

  clip = g_new0 (CaveClip, 1);
  clip->source = source;
  clip->length = (int) tape->len;
  samples = &g_array_index (tape, float, 0);
  cut_lows (samples, clip->length, SUBSONIC);

  for (int i = 0; i < clip->length; i++)
    peak = fmaxf (peak, fabsf (samples[i]));

  rounded = g_new (gint16, tape->len);
  for (int i = 0; i < clip->length; i++)
    rounded[i] = (gint16) lrintf (samples[i] / peak * G_MAXINT16);

  clip->wave = cave_packed_wave_new (rounded, clip->length);
  clip->step = peak / G_MAXINT16 * cave_decibels_to_gain (source->loudness) /
               fmaxf (measure_loudness (samples, clip->length), FLT_EPSILON);
  return clip;
}
