/* What has been done in a run, tick by tick, with hashes to check it by and the players' track. */
#pragma once

#include "run/run-state.h"
#include "run/track-private.h"

#define CAVE_MOST_REROLLS 10000
#define CAVE_MOST_COMINGS 100000

/* It is given from its tick until that of the next. */
typedef struct
{
  int tick;
  int move_x, move_y, aim_x, aim_y, buttons;
  CaveAssists assists;
} CaveHeldCommand;

/* Of the state at that tick, after any rerolls and comings. */
typedef struct
{
  int tick, hash;
} CaveTickHash;

typedef struct
{
  int tick;
} CaveReroll;

/* The second player joined or left, after the recording's first so many rerolls. */
typedef struct
{
  int tick, rerolls;
  gboolean joins;
} CaveComing;

struct _CaveRecording
{
  int first_floor; /* Of the run, even if the recording starts later. */
  int first_tick, last_tick;
  CaveKept *start; /* The state at the first tick, as a save has it; NULL for a new run's. */
  /* Timelines of the rows above. */
  GArray *commands[CAVE_MOST_PLAYERS], *rerolls, *comings, *hashes;
  CaveOutfit newcomer; /* Of a second player who first joined in its course; or zero. */
  guint64 last_hash;   /* Only in one that is full, cut or read. */
  CaveTrack *track;    /* It may begin before the first tick. */
};

extern const CaveCodec cave_recording_codec;

/* Of a run that has just begun. */
CaveRecording *cave_recording_new (const CaveRun *run);
/* Of one that is in the state `start`, which it takes. `earlier`, or NULL, gives the track so far.
 */
CaveRecording *cave_recording_new_midway (const CaveRun *run, CaveKept *start,
                                          const CaveRecording *earlier);
CaveRecording *cave_recording_copy (const CaveRecording *self);
void cave_recording_free (CaveRecording *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveRecording, cave_recording_free)

/* Brings a copy up to date with its original, at the cost of what is new alone. */
void cave_recording_catch_up (CaveRecording *self, const CaveRecording *original);

/* Whether it has stopped growing. */
gboolean cave_recording_is_full (const CaveRecording *self);

/* Each comes just before the run does it. */
void cave_recording_add_step (CaveRecording *self, const CaveRun *run, const CaveCommand *commands);
void cave_recording_add_reroll (CaveRecording *self, const CaveRun *run);
/* `newcomer` is NULL for leaving. */
void cave_recording_add_coming (CaveRecording *self, const CaveRun *run,
                                const CaveOutfit *newcomer);

/* A copy that ends where the run stands, fit to be written. */
CaveRecording *cave_recording_cut (const CaveRecording *self, const CaveRun *run);

/* Whether the dungeon has every floor that it names. */
gboolean cave_recording_fits (const CaveRecording *self, const CaveDungeon *dungeon);

/* Whether one that was read leads to this state, and can be added to. */
gboolean cave_recording_can_resume (const CaveRecording *self, const CaveRun *run);

CaveCommand cave_recording_command_at (const CaveRecording *self, int player, int tick);

/* FALSE if it has a hash for the run's tick, and the run's is another. */
gboolean cave_recording_matches (const CaveRecording *self, const CaveRun *run);

/* The first tick after this one that has a hash. */
int cave_recording_next_hashed_tick (const CaveRecording *self, int tick);
