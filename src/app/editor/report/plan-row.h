/* The row that says how the bot is to play. It remembers all but the outfit, which is the
 * dungeon's, from one launch to the next. */
#pragma once

#include <adwaita.h>

#include "analyze/report/playtest.h"
#include "edit/workspace.h"

#define CAVE_TYPE_PLAN_ROW (cave_plan_row_get_type ())
G_DECLARE_FINAL_TYPE (CavePlanRow, cave_plan_row, CAVE, PLAN_ROW, AdwBin)

void cave_plan_row_bind (CavePlanRow *self, CaveWorkspace *workspace);

/* As its controls show, with any number that is still being typed. */
CavePlan cave_plan_row_read (CavePlanRow *self);

/* In a line: "Average · 100 plays · Floor 2". `scope` is translated. */
char *cave_plan_describe (const CavePlan *plan, const char *scope);
