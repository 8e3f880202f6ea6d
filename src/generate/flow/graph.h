/* What a flow means at one depth: which templates fit each node, where play starts and ends, and
 * whether a player can always get from the one to the other. */
#pragma once

#include "generate/parts/commission.h"

/* A bit for each node. */
typedef guint64 CaveNodeSet;

#define CAVE_NODE(index) ((CaveNodeSet) 1 << (index))

typedef struct
{
  CaveFlowLinkKind kind;
  int from, to;       /* Unless it is one-way, `from` is the end that is nearer the start. */
  CaveNodeSet beyond; /* The nodes to which there is no way without it. */
} CaveGraphLink;

typedef struct
{
  GPtrArray *templates; /* That fit it; NULL for a random room. */
  int degree;
  int distance; /* From the start, in links. */
} CaveGraphNode;

typedef struct
{
  const CaveFlow *flow;
  CaveGraphNode nodes[CAVE_MOST_FLOW_NODES];
  CaveGraphLink links[CAVE_MOST_FLOW_LINKS];
  int n_nodes, n_links;
  int start;
  CaveNodeSet exits;
} CaveFlowGraph;

/* NULL, with an error that names the node or the link, unless it can be finished. */
CaveFlowGraph *cave_flow_graph_new (const CaveFlow *flow, const CaveCommission *commission,
                                    GError **error);
void cave_flow_graph_free (CaveFlowGraph *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveFlowGraph, cave_flow_graph_free)

/* Where a player in that node can go, and come back from, with no further key or secret. */
CaveNodeSet cave_flow_graph_find_round_trips (const CaveFlowGraph *self, int node);

static inline const char *
cave_flow_graph_name (const CaveFlowGraph *self, int node)
{
  return cave_flow_node (self->flow, node)->id;
}

/* −1 if the link has no end there. */
static inline int
cave_graph_link_other_end (const CaveGraphLink *self, int node)
{
  return self->from == node ? self->to : self->to == node ? self->from : -1;
}
