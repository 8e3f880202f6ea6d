/* What one version of a dungeon has that another does not, in a designer's words. It walks the
 * tables of fields and of sorts, so it covers a new key or a new sort by itself. */
#pragma once

#include "dungeon/dungeon.h"

/* A few lines of plain text that lead from `before` to `after`: its name and its words, its floors,
 * and its definitions. What they leave out they count. There are none only if the two are the same.
 */
GPtrArray *cave_list_differences (const CaveDungeon *before, const CaveDungeon *after);
