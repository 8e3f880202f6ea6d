/* Asks for a win rate, has the bot find a difficulty that gives it, and offers to apply that. */
#pragma once

#include "app/editor/report/plan-row.h"

#define CAVE_TYPE_TUNING_PAGE (cave_tuning_page_get_type ())
G_DECLARE_FINAL_TYPE (CaveTuningPage, cave_tuning_page, CAVE, TUNING_PAGE, AdwBin)

void cave_tuning_page_bind (CaveTuningPage *self, CaveWorkspace *workspace, CavePlanRow *plan);
