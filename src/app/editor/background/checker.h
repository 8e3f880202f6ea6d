/* The problems of the dungeon that is being edited. They are found in another thread, shortly after
 * each edit; "changed" is emitted when they are different. */
#pragma once

#include "dungeon/problems/problem.h"
#include "edit/workspace.h"

#define CAVE_TYPE_CHECKER (cave_checker_get_type ())
G_DECLARE_FINAL_TYPE (CaveChecker, cave_checker, CAVE, CHECKER, GObject)

/* `warnings` are from reading the file, and stay in the list. */
CaveChecker *cave_checker_new (CaveWorkspace *workspace, GPtrArray *warnings);

/* Transfer none: both last until the next "changed". An array is replaced, and never altered. */
GPtrArray *cave_checker_get_problems (CaveChecker *self);
/* The worst on a floor, or on one tile of it if `cell` is not NULL; NULL if there is none. */
const CaveProblem *cave_checker_find (CaveChecker *self, int floor, const CaveCell *cell);
