/* Shows a firing range over the canvas, for the definition that is being edited. It hides while it
 * has none, and then costs nothing. */
#pragma once

#include <adwaita.h>

#include "dungeon/dungeon.h"

#define CAVE_TYPE_RANGE_VIEW (cave_range_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveRangeView, cave_range_view, CAVE, RANGE_VIEW, AdwBin)

/* Starts afresh with one of the dungeon's own. */
void cave_range_view_show (CaveRangeView *self, const CaveDungeon *dungeon,
                           gconstpointer definition);

/* Only if it shows one of that sort. */
void cave_range_view_hide (CaveRangeView *self, const CaveSchema *schema);
