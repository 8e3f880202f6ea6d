/* The steps of a first dungeon, and which of them a designer has done. They may come in any order.
 * A step follows the dungeon, so undoing it takes its tick back. */
#pragma once

#include "edit/document.h"

typedef enum
{
  CAVE_FIRST_ROOM,
  CAVE_FIRST_ENEMY,
  CAVE_FIRST_LOCK,
  CAVE_FIRST_KEY,
  CAVE_FIRST_PLAYTEST,
  CAVE_FIRST_SAVE,
  CAVE_N_FIRST_STEPS
} CaveFirstStep;

typedef struct
{
  gboolean is_done[CAVE_N_FIRST_STEPS];
  int fewest[CAVE_FIRST_PLAYTEST]; /* Of what each step adds, since the beginning. */
  gboolean was_unsaved;
} CaveFirstSteps;

/* What the dungeon has by now counts for nothing. */
void cave_first_steps_begin (CaveFirstSteps *self, CaveDocument *document);
/* After an edit or a save. Once all are done, they stay so. */
void cave_first_steps_update (CaveFirstSteps *self, CaveDocument *document);

/* The first that is not done, or CAVE_N_FIRST_STEPS. */
CaveFirstStep cave_first_steps_next (const CaveFirstSteps *self);
