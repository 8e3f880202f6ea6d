/* Where the nodes of a flow are drawn. */
#pragma once

#include "base/vec.h"
#include "dungeon/flow.h"

/* Between two linked nodes. */
#define CAVE_NODE_SPACING 100

typedef struct
{
  CaveVec at[CAVE_MOST_FLOW_NODES];
} CaveArrangement;

/* A node that has a place keeps it. The others go as far from each node as the links between them
 * suggest, with the first on the left. */
CaveArrangement cave_flow_arrange (const CaveFlow *self);

/* A place near that one which is clear of every node. */
CaveVec cave_flow_find_space (const CaveFlow *self, CaveVec near);
