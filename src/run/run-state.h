/* What a run consists of, and its hash. run.h starts and steps one. */
#pragma once

#include "run/tally.h"
#include "run/track.h"

typedef struct _CaveRecording CaveRecording;

typedef struct _CaveRun
{
  CaveDungeon *dungeon; /* The run's own copy. */
  CaveCatalogue *catalogue;
  guint64 seed;
  CaveOutfit
    outfits[CAVE_MOST_PLAYERS]; /* What each began with; zero past the last who ever played. */
  int floor;
  int rerolls; /* How many times loading has laid this floor out anew. */
  int jumps;   /* How many exits have led elsewhere than to the next floor. */
  int deepest; /* The deepest floor before the last of those. */
  int tick;
  gboolean aged;          /* It has earned an endless dungeon's ending. */
  gboolean is_descending; /* Only between the two halves of a step. */
  CaveAssists assists;    /* The most of each that any player has had. */
  CaveWorld *world;
  CaveHero absent;          /* Of a second player who has left; or zero. */
  struct _CaveRun *retired; /* Holds a dungeon and a catalogue that it has outgrown; or NULL. */
  CaveTrack *ghost;         /* Of the replay that it races; or NULL. */
  CaveRecording *recording; /* NULL once that has been stopped. */
  CaveTally *tally;         /* Likewise. No hash covers it. */
} CaveRun;

static inline int
cave_run_deepest_floor (const CaveRun *self)
{
  return MAX (self->floor, self->deepest);
}

/* Whether two moments of a run are of one stay on a floor, and one layout of that. */
static inline gboolean
cave_run_is_same_stay (const CaveRun *a, const CaveRun *b)
{
  return a->floor == b->floor && a->jumps == b->jumps && a->rerolls == b->rerolls;
}

/* The members that a save holds, besides the world and the dungeon. */
extern const CaveSchema cave_run_schema;

/* The fields of a struct's `assists`. */
#define CAVE_ASSIST_FIELDS(Struct)                                                                 \
  { CAVE_FIELD (Struct, assists.slowdown, "assist_slowdown", INTEGER),                             \
    .max = CAVE_MOST_SLOWDOWN },                                                                   \
    { CAVE_FIELD (Struct, assists.mercy, "assist_mercy", INTEGER), .max = CAVE_MOST_MERCY },       \
  {                                                                                                \
    CAVE_FIELD (Struct, assists.auto_fire, "assist_auto_fire", FLAG), .max = TRUE                  \
  }

/* Those of the second of its `outfits`. */
#define CAVE_SECOND_OUTFIT_FIELDS(Struct)                                                          \
  { CAVE_FIELD (Struct, outfits[1].character, "second_character", NAME), .since = 2 },             \
  {                                                                                                \
    CAVE_FIELD (Struct, outfits[1].weapon, "second_weapon", NAME), .since = 2                      \
  }

/* Covers all that a save holds of the run's state. */
guint64 cave_run_hash (const CaveRun *self);
guint64 cave_run_hash_without_floor (const CaveRun *self);
