/* The tiles that a brush, a line, a rectangle or an ellipse covers. Each is given to a function as
 * rectangles, which may overlap. No shape hangs together by corners alone, since nothing walks
 * along a corridor that does. */
#pragma once

#include "dungeon/tiles/grid.h"

typedef void (*CaveAreaFunc) (gpointer data, CaveArea area);

/* A square, `size` tiles wide. */
CaveArea cave_shape_brush (CaveCell cell, int size);

/* The brush on each tile after `from`, up to `to`. */
void cave_shape_line (CaveCell from, CaveCell to, int size, CaveAreaFunc func, gpointer data);

/* With a thickness of 0, these are filled. */
void cave_shape_rectangle (CaveArea box, int thickness, CaveAreaFunc func, gpointer data);
void cave_shape_ellipse (CaveArea box, int thickness, CaveAreaFunc func, gpointer data);

/* `to`, moved so that it makes a square with `from`; or a level, upright or diagonal line. */
CaveCell cave_shape_square (CaveCell from, CaveCell to);
CaveCell cave_shape_straighten (CaveCell from, CaveCell to);
