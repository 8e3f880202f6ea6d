#include "generate/ledges/jumps.h"

const CaveJump cave_jumps[] = {
  { 0, 1, CAVE_JUMP_SINGLE, 0 },     { 0, 2, CAVE_JUMP_SINGLE, 0 },
  { 0, -2, CAVE_JUMP_SINGLE, 0 },    { 2, 0, CAVE_JUMP_SINGLE, 0 },
  { 2, 1, CAVE_JUMP_SINGLE, 0 },     { 2, -2, CAVE_JUMP_SINGLE, 0 },
  { 3, -1, CAVE_JUMP_SINGLE, 0 },    { 3, 0, CAVE_JUMP_SINGLE, 0.15 },
  { 2, 2, CAVE_JUMP_SINGLE, 0.15 },  { 3, -4, CAVE_JUMP_SINGLE, 0.15 },
  { 0, 4, CAVE_JUMP_DOUBLE, 0.3 },   { 4, 0, CAVE_JUMP_DOUBLE, 0.3 },
  { 4, 2, CAVE_JUMP_DOUBLE, 0.3 },   { 5, -2, CAVE_JUMP_DOUBLE, 0.3 },
  { 2, 4, CAVE_JUMP_DOUBLE, 0.45 },  { 5, 1, CAVE_JUMP_DOUBLE, 0.45 },
  { 6, -4, CAVE_JUMP_DOUBLE, 0.45 }, { 0, 8, CAVE_JUMP_WALL, 0.45 },
  { 6, 0, CAVE_JUMP_DOUBLE, 0.6 },   { 4, 4, CAVE_JUMP_DOUBLE, 0.6 },
  { 7, -6, CAVE_JUMP_DOUBLE, 0.6 },  { 2, 8, CAVE_JUMP_WALL, 0.6 },
  { 8, 0, CAVE_JUMP_DASH, 0.75 },    { 9, -3, CAVE_JUMP_DASH, 0.75 },
  { 7, 3, CAVE_JUMP_DASH, 0.9 },     { 9, 0, CAVE_JUMP_DASH, 0.9 },
};

const int cave_n_jumps = G_N_ELEMENTS (cave_jumps);
