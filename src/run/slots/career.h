/* All that a slot remembers of its finished runs. Reading it never fails, and writes nothing. */
#pragma once

#include "run/slots/progress.h"

typedef struct
{
  CaveRecords *records; /* Empty if they cannot be read. */
  /* With all the records counted in. If its file cannot be read, it is the previous good copy. */
  CaveProgress *progress;
  GError *records_error, *progress_error; /* Each may be NULL. */
} CaveCareer;

char *cave_slot_records_path (int slot);
char *cave_slot_progress_path (int slot);

CaveCareer *cave_career_load (int slot);
void cave_career_free (CaveCareer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveCareer, cave_career_free)

/* The best result of so many players in the dungeon of this title, which may be NULL; or NULL. */
const CaveResult *cave_career_best (const CaveCareer *self, const char *dungeon, int players);
/* The result of that date's scored try, or NULL. */
const CaveResult *cave_career_daily (const CaveCareer *self, const char *date);

/* These two need the slot's claim. Progress that cannot be kept is only a notice. */

/* Puts a run that has ended into the records and the progress. */
gboolean cave_career_record (int slot, const CaveRun *run, GError **error);
/* Makes a new daily run the scored try, unless the slot has had that already. */
void cave_career_enter_daily (int slot, CaveRun *run, const char *date);
