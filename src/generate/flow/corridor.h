/* The shapes that a corridor between two sockets can take. */
#pragma once

#include "dungeon/template.h"

#define CAVE_CORRIDOR_SHAPES 18

typedef struct
{
  /* The first so many lead straight out of the sockets, and so touch their rooms. */
  CaveArea parts[6];
  int n_stubs, count;
  int length;
} CaveCorridor;

/* As wide as the narrower of the two. Not every shape suits them: then it has no parts. */
CaveCorridor cave_corridor_between (CaveSocket a, CaveSocket b, int shape);

/* Where the corner of a socket like `other` must be, to face this one squarely across a gap. */
CaveCell cave_socket_find_opposite (CaveSocket self, CaveSocket other, int gap);
