/* Counts the dungeon's problems, and lists them. They are found in another thread, shortly after
 * each edit. Choosing one goes to its floor and emits "tile-chosen" with its x and y. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_PROBLEMS_BUTTON (cave_problems_button_get_type ())
G_DECLARE_FINAL_TYPE (CaveProblemsButton, cave_problems_button, CAVE, PROBLEMS_BUTTON, AdwBin)

/* `warnings` are from reading the file, and stay in the list. */
void cave_problems_button_bind (CaveProblemsButton *self, CaveWorkspace *workspace,
                                GPtrArray *warnings);
