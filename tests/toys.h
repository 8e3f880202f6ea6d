/* Side-view floors with things that move, for the tests. */
#pragma once

#include "kit.h"

/* A hall with walls of ice. The top of its ground, if it has any, is at `height`. */
CaveDungeon *toys_new_hall (int width, int height, CaveCell spawn);
void toys_paint (CaveDungeon *dungeon, CaveArea area, CaveTile tile);
CaveObject *toys_add (CaveDungeon *dungeon, CaveObjectType type, int x, int y, int width);
CaveObject *toys_add_mover (CaveDungeon *dungeon, CaveCell from, CaveCell to, int width,
                            double speed);
CaveDungeon *toys_new_random_box (CaveRandom *random);
