/* An undo step in words, and where to look to see it. */
#pragma once

#include "edit/undo/tally.h"

/* Where the step shows, beside its marks. */
typedef enum
{
  CAVE_SHOWN_ON_CANVAS,
  CAVE_SHOWN_IN_PART,
  CAVE_SHOWN_IN_FLOOR,
  CAVE_SHOWN_IN_DEFINITION,
  CAVE_SHOWN_IN_DUNGEON,
} CaveStepShown;

typedef struct
{
  char *words; /* Translated, on one line: "Health of Toad", "24 tiles painted". */
  CaveStepShown shown;
  gconstpointer record; /* That part or definition. It may be out of the dungeon. */
  CaveStepTally tally;
} CaveStepSummary;

/* Of the step that undo, or else redo, would take; NULL if there is none. It lasts until the next
 * edit. */
CaveStepSummary *cave_step_summary_new (CaveDocument *document, gboolean is_done);
void cave_step_summary_free (CaveStepSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveStepSummary, cave_step_summary_free)
