/* Lines of a list that lead to a place in the dungeon, through the editor's actions. */
#pragma once

#include "app/common/line-model.h"
#include "dungeon/problems/problem.h"

/* To a tile of a floor or, with CAVE_NOWHERE, only to the floor. With floor 0 it leads nowhere. */
void cave_line_link_to_tile (CaveLine *line, int floor, CaveCell cell);
void cave_line_link_to_template (CaveLine *line, const char *name, CaveCell cell);

/* To the page of its sort. With a NULL schema it leads nowhere. */
void cave_line_link_to_definition (CaveLine *line, const CaveSchema *schema, const char *name);
