/* A win that anyone can check, which a card carries as its proof. It holds only what a player
 * chooses: a seed, an outfit, the terms and the commands. The dungeon, its first floor and the
 * definitions come from whoever checks it, so it cannot bring easier ones of its own. */
#pragma once

#include "run/replay.h"

/* These bound the work of checking one. */
#define CAVE_MOST_HOURS_PROVEN 3
#define CAVE_MOST_RETRIES_PROVEN 100

typedef struct
{
  CaveRecord record;
  int format, version;
  int rules_revision;
  guint64 dungeon_id;
  guint64 seed;
  CaveOutfit outfits[CAVE_MOST_PLAYERS]; /* A second counts only in a dungeon that needs two. */
  int ripeness;
  CaveNames *withheld; /* As in its terms; may be NULL. */
  CaveRecording *recording;
} CaveWin;

extern const CaveSchema cave_win_schema;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveWin, cave_record_free)

/* What a replay would claim. Nothing is checked yet. */
CaveWin *cave_win_new (const CaveReplay *replay);

/* Plays it in that dungeon up to the win, which in an endless one is the ending. Returns a replay
 * that was recorded meanwhile, so its time, assists and ghost owe nothing to the claim; a race
 * against that is for medals. Fails with CAVE_ERROR_MISMATCH and the reason, or if it is abandoned.
 */
CaveReplay *cave_win_check (const CaveWin *self, const CaveDungeon *dungeon, GError **error);

/* The same for the text of one. */
CaveReplay *cave_win_check_text (GBytes *text, const CaveDungeon *dungeon, GError **error);

/* An array of CaveWin for a designer's playtests: the quickest for each of the last few states of
 * the dungeon. Its name, author and story count for nothing there, since a playtest skips the
 * opening words, and a dungeon is often named last. */
GPtrArray *cave_wins_new (void);
/* Does nothing unless the run has just been won, from the first floor, by as many as may prove it.
 */
void cave_wins_add (GPtrArray *wins, const CaveRun *run);
/* A copy of the one for this dungeon, or NULL. */
CaveWin *cave_wins_find (const GPtrArray *wins, const CaveDungeon *dungeon);
