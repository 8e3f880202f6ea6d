/* Rows of a list that lead to a place in the dungeon, through the editor's actions. */
#pragma once

#include <adwaita.h>

#include "dungeon/problems/problem.h"

/* To a table or a kind, if `schema` is not NULL; otherwise to a tile, or CAVE_NOWHERE, of a floor.
 * With floor 0 it leads nowhere. */
GtkWidget *cave_link_row_new (const char *text, int floor, CaveCell cell, const CaveSchema *schema,
                              const char *name);

/* For the end of a list that is cut short. */
GtkWidget *cave_more_row_new (guint count);
