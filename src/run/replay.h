/* A run as it was played, to watch or to race: its dungeon, its seed and its commands, with hashes
 * to check them by, its result and its track. Every error names the file. */
#pragma once

#include "run/records.h"
#include "run/track.h"

typedef struct
{
  CaveRecord record;
  int format, version;
  int rules_revision;
  CaveDungeon *dungeon;
  guint64 seed;
  int first_floor;
  CaveOutfit outfits[CAVE_MOST_PLAYERS]; /* Of those who played from the start. */
  CaveRunStatus status;                  /* At its end. */
  CaveResult *result;
  CaveRecording *recording;
  int sharers;       /* Besides its first owner. */
  gboolean is_proof; /* It has just been checked as a card's: see cards/win.h. No file says so. */
} CaveReplay;

/* Of the run so far, whose recording has not been stopped. It copies all that it needs. */
CaveReplay *cave_replay_new (const CaveRun *run);
/* Shares it, with any thread: a long one is too large to copy. Each owner frees it. */
CaveReplay *cave_replay_ref (const CaveReplay *self);
void cave_replay_free (CaveReplay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveReplay, cave_replay_free)

/* One of any rules revision opens. `warnings`, which may be NULL, gets strings to free. */
CaveReplay *cave_replay_load (const char *path, GPtrArray *warnings, GError **error);
CaveReplay *cave_replay_parse (GBytes *bytes, GPtrArray *warnings, GError **error);
gboolean cave_replay_save (const CaveReplay *self, const char *path, GError **error);

/* Reads whichever `source` is, a path or a shipped name, and leaves the other NULL. Returns whether
 * it says that it is a replay, whatever else is wrong with it. `warnings` gets a dungeon's. */
gboolean cave_load_dungeon_or_replay (const char *source, CaveDungeon **dungeon,
                                      CaveReplay **replay, GPtrArray *warnings, GError **error);

/* How often a floor of its run was laid out anew. */
int cave_replay_count_retries (const CaveReplay *self);

/* Transfer none. */
const CaveTrack *cave_replay_track (const CaveReplay *self);

/* Whether the run went on after its recording was full. Opening such a file warns of it. */
gboolean cave_replay_is_cut_short (const CaveReplay *self);

/* A new run of the same dungeon, seed, floor and outfits, whose `ghost` is this one's track. */
CaveRun *cave_replay_start_race (const CaveReplay *self, GError **error);

/* Plays it again, and returns the run at its end. Fails with CAVE_ERROR_MISMATCH, naming the first
 * tick at which a hash differs, and the rules' revisions if those differ too. */
CaveRun *cave_replay_verify (const CaveReplay *self, GError **error);
