/* All of data/sound, ready to play. */
#pragma once

#include "sound/effect.h"
#include "sound/score.h"

#define CAVE_MOST_CLIPS 192

typedef struct
{
  CaveRecord record;
  const char *name;
  char *tracks;    /* Their names, with spaces between them. */
  gboolean steady; /* Asking for it while it plays changes nothing. */
} CaveMusicSet;

/* mix.json. Times are in seconds, and lengths in tiles. */
typedef struct
{
  CaveRecord record;
  int format, version;
  double paused_share, pause_time, change_time, duck_time;
  double ceiling, recovery; /* The limiter's. */
  double reverb;
  double streak_time; /* An effect climbs if it comes again within this, */
  int longest_streak; /* up to this many times. */
  int most_minor;     /* At once. */
  double pan_distance, widest_pan;
  double near, far; /* A sound is at its loudest within the first, and unheard past the second. */
  double hard_landing;
  GPtrArray *sets;
} CaveMix;

typedef struct
{
  const CaveMix *mix;
  const GPtrArray *instruments, *effects; /* Maps of their sources. */
  GHashTable *clips, *scores;             /* By name. */
} CaveBank;

/* Made once, and never changed or freed. The first call renders every effect, so it is not for the
 * window's thread. */
const CaveBank *cave_bank_get (void);

/* Each gives NULL for an unknown name. */
const CaveClip *cave_bank_clip (const CaveBank *self, const char *name);
const CaveScore *cave_bank_score (const CaveBank *self, const char *name);

/* These two need no effects, so any thread may call them. The first is cave_score_parse () with the
 * built-in instruments, and the second gives the text of a built-in track. */
CaveScore *cave_bank_parse_score (const char *text, int *line, GError **error);
char *cave_bank_copy_track (const char *name);
