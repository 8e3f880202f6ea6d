/* The lines that an editor draws over a floor. */
#pragma once

#include "dungeon/flood.h"
#include "render/stage.h"

/* Shade outside the grid and, if it is ruled, lines between tiles where there is room for them. */
void cave_draw_grid_guides (CaveStage *stage, const CaveGrid *grid, gboolean is_ruled);

void cave_draw_frame (CaveStage *stage, CaveArea area, CaveColour colour);

/* Tiles that are about to be painted, in their plain colours. */
void cave_draw_tile_guide (CaveStage *stage, CaveArea area, CaveTile tile, double alpha);
void cave_draw_tiles_guide (CaveStage *stage, const CaveGrid *tiles, CaveCell corner, double alpha);

/* A room's outline and name, and the loop that an enemy patrols. */
void cave_draw_room_guide (CaveStage *stage, const CaveRoom *room, gboolean is_selected);
/* `thread` is the pixels of line that may still be drawn, which it uses up. */
#define CAVE_ROUTE_THREAD 40000
void cave_draw_route_guide (CaveStage *stage, const CaveObject *enemy, gboolean is_selected,
                            int *thread);

/* A tint's rectangle, and the corner by which it is picked. */
void cave_draw_tint_guide (CaveStage *stage, const CaveObject *tint, gboolean is_selected);

/* Shades and outlines the tiles that a search has reached. */
void cave_draw_reach_guide (CaveStage *stage, const CaveFlood *reached);
/* A flight, which ends in a ring or, if it is deadly, a cross. Styles 0, 1 and 2 are solid, dashed
 * and dotted. */
void cave_draw_arc_guide (CaveStage *stage, const CaveVec *points, int count, int style,
                          gboolean is_deadly);
