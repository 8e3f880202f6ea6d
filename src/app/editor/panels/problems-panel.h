/* Lists the dungeon's problems. Choosing one goes to its tile, its table or its kind. */
#pragma once

#include <adwaita.h>

#include "app/editor/background/checker.h"
#include "app/editor/canvas/steps-overlay.h"

#define CAVE_TYPE_PROBLEMS_PANEL (cave_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveProblemsPanel, cave_problems_panel, CAVE, PROBLEMS_PANEL, AdwBin)

/* `summary` is kept counting them. */
void cave_problems_panel_bind (CaveProblemsPanel *self, CaveChecker *checker,
                               CaveStepsOverlay *steps, AdwButtonContent *summary);

const char *cave_problem_icon (const CaveProblem *problem);
