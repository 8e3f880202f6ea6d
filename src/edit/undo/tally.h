/* What an undo step does, counted from its own changes. No edit has to name itself. */
#pragma once

#include "edit/document.h"

/* Past this many, one mark goes round them all. */
#define CAVE_MOST_STEP_MARKS 4096

/* Some of a step's changes that are alike. */
typedef struct
{
  guint count; /* Of the records that they concern. */
  CaveHistoryEntry first;
} CaveStepGroup;

/* Where a record or a list is in a dungeon. Each is NULL if it is in no such thing. */
typedef struct
{
  const CaveFloor *floor; /* Or a template. */
  gconstpointer part, definition;
  const CaveField *field; /* The innermost that leads to it. */
} CaveStepOwner;

typedef struct
{
  CaveStepGroup floors, templates, definitions; /* That come, go or move. */
  CaveStepGroup placed, removed;                /* Objects and rooms. */
  CaveStepGroup rooms;                          /* Those among the placed. */
  CaveStepGroup members;                        /* Of any other list. */
  CaveStepGroup fields;                         /* The field that says most about the step. */
  guint tiles, doors;
  gboolean is_carried; /* What it places is what it removes, somewhere else. */

  /* The CaveAreas of the tiles and the parts that it changes, as they lie now. */
  GArray *marks;
  CaveArea bounds;
} CaveStepTally;

/* Of the step that undo, or else redo, would take; there is one. It lasts until the next edit. */
CaveStepTally cave_step_tally (CaveDocument *document, gboolean is_done);
void cave_step_tally_clear (CaveStepTally *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveStepTally, cave_step_tally_clear)

CaveStepOwner cave_step_find_owner (CaveDocument *document, gconstpointer target);

/* Whether it is an object or a room. */
gboolean cave_step_is_part (gconstpointer record);
