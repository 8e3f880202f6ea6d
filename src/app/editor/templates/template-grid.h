/* Thumbnails of a dungeon's templates, each drawn in another thread as it comes near the view. A
 * click opens one or, in a grid without a checker, ticks it and emits "changed". */
#pragma once

#include <adwaita.h>

#include "app/editor/background/checker.h"

#define CAVE_TYPE_TEMPLATE_GRID (cave_template_grid_get_type ())
G_DECLARE_FINAL_TYPE (CaveTemplateGrid, cave_template_grid, CAVE, TEMPLATE_GRID, AdwBin)

/* Once, for the templates of the dungeon that is being edited: they are marked if they have a
 * problem, or no use. */
void cave_template_grid_set_checker (CaveTemplateGrid *self, CaveChecker *checker);

/* Borrows the dungeon, which may be NULL. While it is mapped, call it after every change to that.
 */
void cave_template_grid_show (CaveTemplateGrid *self, const CaveDungeon *dungeon);
void cave_template_grid_search (CaveTemplateGrid *self, const char *text);

/* Ticks all that the search finds or, if they are ticked, none of them. */
void cave_template_grid_tick_all (CaveTemplateGrid *self);
/* In an array that borrows them. */
GPtrArray *cave_template_grid_list_ticked (CaveTemplateGrid *self);
