/* What outlasts a slot's runs: its book, its feats, how ripe each dungeon may be, and the daily
 * runs that it has tried. It only ever grows, and to add a run twice changes nothing. */
#pragma once

#include "run/slots/feats.h"

typedef struct
{
  CaveRecord record;
  int format, version;
  CaveBook *book;
  GPtrArray *feats, *ladders, *dailies;
} CaveProgress;

extern const CaveSchema cave_progress_schema;

CaveProgress *cave_progress_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveProgress, cave_record_free)

/* `tally` is NULL if only the result is known. */
void cave_progress_add (CaveProgress *self, const CaveResult *result, const CaveTally *tally);

/* The furthest that any run has come towards it. */
int cave_progress_best (const CaveProgress *self, const CaveFeat *feat);
gboolean cave_progress_has_feat (const CaveProgress *self, const CaveFeat *feat);

/* Of the feats that it lacks, the one that this run came nearest to; NULL if none is even begun. */
const CaveFeat *cave_progress_nearest_feat (const CaveProgress *self, const CaveResult *result,
                                            const CaveTally *tally);

/* The next three take NULL for a progress in which everything is open. */

/* Whether a run may start with this character or weapon, or be offered this item. */
gboolean cave_progress_is_open (const CaveProgress *self, const CaveSchema *sort, const char *name);
/* The ripest that may be chosen in the dungeon of this title, which may be NULL. */
int cave_progress_ripest (const CaveProgress *self, const char *dungeon);
/* For a new run. */
CaveTerms cave_progress_terms (const CaveProgress *self, int ripeness);

/* Whether the scored try of that date has been used. */
gboolean cave_progress_has_daily (const CaveProgress *self, const char *date);
void cave_progress_add_daily (CaveProgress *self, const char *date);
