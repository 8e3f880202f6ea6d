/* Numbered steps on the floor that is being edited: its solution, which is sought in another thread
 * after each edit, or the way into a dead end. It emits "changed". */
#pragma once

#include "dungeon/problems/problem.h"
#include "edit/workspace.h"
#include "render/painter/painter.h"

#define CAVE_TYPE_STEPS_OVERLAY (cave_steps_overlay_get_type ())
G_DECLARE_FINAL_TYPE (CaveStepsOverlay, cave_steps_overlay, CAVE, STEPS_OVERLAY, GObject)

typedef enum
{
  CAVE_STEPS_HIDDEN,
  CAVE_STEPS_SOUGHT, /* Until that ends, they are those of the floor as it was, if any. */
  CAVE_STEPS_SOLUTION,
  CAVE_STEPS_NO_SOLUTION,
  CAVE_STEPS_DEAD_END,
} CaveStepsState;

CaveStepsOverlay *cave_steps_overlay_new (CaveWorkspace *workspace);

void cave_steps_overlay_show_solution (CaveStepsOverlay *self, gboolean shows);
/* A problem's steps, which show in place of the solution until the next edit; or NULL. */
void cave_steps_overlay_show_dead_end (CaveStepsOverlay *self, GArray *clues);

CaveStepsState cave_steps_overlay_get_state (CaveStepsOverlay *self);
/* Transfer none: the CaveClues that show, or NULL. An array is replaced, and never altered. */
GArray *cave_steps_overlay_get_clues (CaveStepsOverlay *self);

/* On the floor just drawn. */
void cave_steps_overlay_draw (CaveStepsOverlay *self, CavePainter *painter);
