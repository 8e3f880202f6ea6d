/* Where the rooms and corridors of a `rooms` floor lie. No seed can box it in: a room is placed
 * only where one of its doors looks out past everything else, and a long enough corridor that way
 * always leads to free ground. */

#pragma once

#include "base/random.h"
#include "dungeon/floor.h"

typedef struct
{
  CaveRoomKind kind;
  CaveShape shape;
  CaveArea area;
  int door_offsets[CAVE_N_SIDES]; /* Along each wall; in its middle third, which no shape cuts. */
  guint joined;                   /* A bit for each side that has a corridor. */
  CaveSide entry;                 /* The side that faces the room before it. */
  CaveArea corridor; /* From that room, with a door's tiles at each end. The first room has none. */
  int branch;        /* From 1; 0 on the main chain. */
} CavePlot;

/* A GArray of CavePlot: the chain from start to end, then each branch up to its treasure room. It
 * leaves one tile for a wall along its top and its left. */
GArray *cave_plan_rooms (const CaveGenerator *generator, CaveRandom *random);

/* A room of some shape and size, at 0, 0 and joined to nothing. */
CavePlot cave_plot_draft (const CaveGenerator *generator, CaveRoomKind kind, CaveRandom *random);

/* The least or the greatest width and height of a shape. */
CaveCell cave_shape_size (const CaveGenerator *generator, CaveShape shape, gboolean greatest);
/* The tiles that a corridor of this length takes up, going out of one side of a plot. */
CaveArea cave_plot_lane (const CavePlot *self, CaveSide side, int length, int width);
