/* The lines that an editor draws over a floor. */
#pragma once

#include "dungeon/tiles/flood.h"
#include "render/painter/painter.h"

/* Shade outside the grid and, if it is ruled, lines between tiles where there is room for them. */
void cave_draw_grid_guides (CavePainter *painter, const CaveGrid *grid, gboolean is_ruled);

void cave_draw_frame (CavePainter *painter, CaveArea area, CaveColour colour);

/* Tiles that are about to be painted, in their plain colours. */
void cave_draw_tile_guide (CavePainter *painter, CaveArea area, CaveTile tile, double alpha);
void cave_draw_tiles_guide (CavePainter *painter, const CaveGrid *tiles, CaveCell corner,
                            double alpha);

/* A room's outline and name, and the loop that an enemy or a platform follows. */
void cave_draw_room_guide (CavePainter *painter, const CaveRoom *room, gboolean is_selected);
/* `budget` is the pixels of line that may still be drawn, which it uses up. */
#define CAVE_ROUTE_BUDGET 40000
void cave_draw_route_guide (CavePainter *painter, const CaveObject *object, gboolean is_selected,
                            int *budget);

/* An object's rectangle, and the corner by which it is picked. */
void cave_draw_area_guide (CavePainter *painter, const CaveObject *object, gboolean is_selected);

/* Shades and outlines the tiles that a search has reached. */
void cave_draw_reach_guide (CavePainter *painter, const CaveFlood *reached);
/* A flight, which ends in a ring or, if it is deadly, a cross. Styles 0, 1 and 2 are solid, dashed
 * and dotted. */
void cave_draw_arc_guide (CavePainter *painter, const CaveVec *points, int count, int style,
                          gboolean is_deadly);
