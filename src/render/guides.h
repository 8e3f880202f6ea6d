/* The lines that an editor draws over a floor. */
#pragma once

#include "render/stage.h"

/* Lines between tiles where there is room for them, and shade outside the grid. */
void cave_draw_grid_guides (CaveStage *stage, const CaveGrid *grid);

void cave_draw_cell_frame (CaveStage *stage, CaveCell cell, CaveColour colour);

/* A room's outline and name, and the loop that an enemy patrols. */
void cave_draw_room_guide (CaveStage *stage, const CaveRoom *room, gboolean is_selected);
void cave_draw_route_guide (CaveStage *stage, const CaveObject *enemy, gboolean is_selected);
