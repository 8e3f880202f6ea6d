#include "sound/instrument.h"

#define FIGURE(member, low, high)                                                                  \
  CAVE_FIELD (CaveLayer, member, #member, NUMBER), CAVE_RANGE (low, high)

static const char *const waves[] = { "sine", "triangle", "saw", "pulse", "noise", "string", NULL };
static const char *const filters[] = { "none", "low", "band", "high", NULL };

static const CaveField layer_fields[] = {
  { CAVE_FIELD (CaveLayer, wave, "wave", CHOICE), .choices = waves },
  { FIGURE (level, 0, 8), .fallback = 1 },
  { FIGURE (pan, -1, 1) },
  { FIGURE (width, 0.05, 0.95), .fallback = 0.5 },
  { FIGURE (at, 0, 10) },
  { FIGURE (length, 0, 10) },
  { FIGURE (attack, 0, 10), .fallback = 0.002 },
  { FIGURE (decay, 0.005, 20), .fallback = 0.3 },
  { FIGURE (sustain, 0, 1) },
  { FIGURE (release, 0, 10) },
  { FIGURE (hertz, 0, 16000) },
  { FIGURE (transpose, -48, 48) },
  { FIGURE (bend, -60, 60) },
  { FIGURE (bend_time, 0.005, 20), .fallback = 0.2 },
  { FIGURE (slide, -500, 500) },
  { FIGURE (vibrato, 0, 24) },
  { FIGURE (vibrato_rate, 0, 100), .fallback = 5.5 },
  { FIGURE (vibrato_onset, 0, 10) },
  { FIGURE (tremolo, 0, 1) },
  { FIGURE (tremolo_rate, 0, 100), .fallback = 5 },
  { FIGURE (fm, 0, 20) },
  { FIGURE (fm_ratio, 0, 20), .fallback = 1 },
  { FIGURE (fm_time, 0, 20) },
  { CAVE_FIELD (CaveLayer, filter, "filter", CHOICE), .choices = filters },
  { FIGURE (cutoff, 20, 20000), .fallback = 1000 },
  { FIGURE (resonance, 0.5, 30), .fallback = 0.7 },
  { FIGURE (sweep, -8, 8) },
  { FIGURE (sweep_time, 0.005, 20), .fallback = 0.5 },
  { FIGURE (drive, 0, 20) },
};

const CaveSchema cave_layer_schema = { CAVE_SCHEMA (CaveLayer, layer_fields) };

static const CaveField instrument_fields[] = {
  { CAVE_NAME_FIELD (CaveInstrument) },
  { CAVE_FIELD (CaveInstrument, layers, "layers", LIST), CAVE_RANGE (1, CAVE_MOST_LAYERS),
    .schema = &cave_layer_schema, .flags = CAVE_FIELD_REQUIRED },
};

const CaveSchema cave_instrument_schema = { CAVE_SCHEMA (CaveInstrument, instrument_fields) };
