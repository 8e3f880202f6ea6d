/* The order in which a flow's rooms are placed: loops first, while there is room to close them. */
#pragma once

#include "generate/flow/graph.h"

typedef struct
{
  int node;
  int link; /* To the placed room that it hangs from; −1 for the first. */
  /* On a loop: the placed node that the loop must get back to, and by how many links. Otherwise −1
   * and 0. */
  int goal, links_to_goal;
} CavePlacing;

/* Fills in one for each node. */
void cave_flow_graph_order (const CaveFlowGraph *self, CavePlacing *order);
