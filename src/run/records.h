/* A slot's finished runs, oldest first. */
#pragma once

#include "run/run.h"

/* Past this many, the weakest result of the dungeon that has the most makes room for a new one. */
#define CAVE_MOST_RESULTS 10000

typedef struct
{
  CaveRecord record;
  char *dungeon;
  guint64 seed;
  gboolean won; /* An endless run that earned its ending stays won, however it ends. */
  int floor;    /* The deepest. */
  int kills, coins, ticks;
  char *date; /* ISO 8601. */
  CaveAssists assists;
  const char *character, *weapon; /* That it began with; NULL in a result from version 1. */
  CaveOutfit second;              /* Of one who played any part of it with them; or zero. */
  int ripeness;
  char *killer, *daily; /* As its tally's. A run that did not end in a death has no killer. */

  /* Only the records have these, since a replay has its dungeon and its track to tell them. */
  guint64 dungeon_id; /* 0 in a result from version 1. */
  int retries;
} CaveResult;

typedef struct
{
  CaveRecord record;
  int format, version;
  GPtrArray *runs;
} CaveRecords;

extern const CaveSchema cave_result_schema;
extern const CaveSchema cave_records_schema;

/* What results and replays are compared by. A dungeon that is changed in any way is another. */
static inline guint64
cave_dungeon_id (const CaveDungeon *dungeon)
{
  return cave_record_hash (dungeon);
}

/* Of the run as it stands now. */
CaveResult *cave_result_new (const CaveRun *run);

/* A pair's results and those of one alone each have bests of their own. */
static inline int
cave_result_count_players (const CaveResult *self)
{
  return self->second.character != NULL ? 2 : 1;
}

/* Negative if `a` ranks above `b`. */
int cave_result_compare (const CaveResult *a, const CaveResult *b);
/* The same, but a pair's comes after any that was had alone. */
int cave_result_compare_apart (const CaveResult *a, const CaveResult *b);

/* A file that does not exist reads as no records. */
CaveRecords *cave_records_load (const char *path, GError **error);

/* Never fails. Of a file that cannot be read it takes the lines that can, with those of its
 * previous copy, and gives notice. */
CaveRecords *cave_records_salvage (const char *path);

/* Drops the result that an endless run's ending gave it, if it has had one. */
void cave_records_withdraw (CaveRecords *self, const CaveRun *run);
/* In place of that. */
void cave_records_add (CaveRecords *self, const CaveRun *run);

/* An array of results for each dungeon, the last played first. In each the best come first: wins,
 * and of those the ripest; then the deepest, then the quickest. The results stay the records'. */
GPtrArray *cave_records_rank (const CaveRecords *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveResult, cave_record_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveRecords, cave_record_free)
