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
/* The worst on a floor, in a template, or on one tile of what shows; NULL if there is none. */
const CaveProblem *cave_checker_find (CaveChecker *self, int floor);
const CaveProblem *cave_checker_find_in (CaveChecker *self, const CaveTemplate *template);
const CaveProblem *cave_checker_find_at (CaveChecker *self, CaveCell cell);

/* Whether it is on the floor, or in the template, that shows. */
static inline gboolean
cave_problem_shows (const CaveProblem *problem, CaveWorkspace *workspace)
{
  const CaveTemplate *template = cave_workspace_get_template (workspace);

  return template != NULL ? problem->template == template->name
                          : problem->floor == cave_workspace_get_floor_number (workspace);
}
