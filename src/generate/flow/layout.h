/* Where a flow's rooms and corridors lie. */
#pragma once

#include "generate/flow/corridor.h"
#include "generate/flow/graph.h"
#include "generate/rooms/plan.h"
#include "generate/templates/cast.h"

typedef struct
{
  const CaveTemplate *template; /* NULL for a random room, which has a plot. */
  CavePlot plot;
  CaveArea size;       /* With its wall, as it is painted. */
  CaveSockets sockets; /* Likewise. */
} CaveRoomDesign;

typedef struct
{
  CaveTransform transform;
  CaveArea area;
  CaveSocketSet open;
} CaveRoomPlace;

typedef struct
{
  CaveCorridor corridor;
  int from_socket, to_socket;
} CaveLaidLink;

/* It starts at 0, 0, and has a wall all round. */
typedef struct
{
  CaveRoomDesign designs[CAVE_MOST_FLOW_NODES];
  CaveRoomPlace places[CAVE_MOST_FLOW_NODES];
  CaveLaidLink links[CAVE_MOST_FLOW_LINKS];
  CaveArea bounds;
} CaveFlowLayout;

/* It gives up after a fixed amount of work, with an error that names a node or a link. Free it with
 * g_free (). */
CaveFlowLayout *cave_flow_layout_new (const CaveFlowGraph *graph, const CaveGenerator *generator,
                                      CaveRandom random, GError **error);
