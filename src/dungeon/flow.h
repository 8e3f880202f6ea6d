/* A flow: the graph along which the `flow` generator lays rooms. */
#pragma once

#include "dungeon/objects/door-sign.h"

#define CAVE_MOST_FLOWS 16
#define CAVE_MOST_FLOW_NODES 64
#define CAVE_MOST_FLOW_LINKS 96
/* Of a node's place in the editor's drawing. */
#define CAVE_FURTHEST_NODE 10000

/* A room as the `rooms` generator makes them. */
typedef enum
{
  CAVE_RANDOM_ROOM_NONE = -1,
  CAVE_RANDOM_ROOM_BATTLE,
  CAVE_RANDOM_ROOM_START,
  CAVE_RANDOM_ROOM_TREASURE,
  CAVE_RANDOM_ROOM_END,
} CaveRandomRoom;

typedef struct
{
  CaveRecord record;
  const char *id;
  const char *tag;     /* Or the name of one template. With NULL, any will do. */
  CaveRandomRoom room; /* In place of a template. */
  gboolean prize;      /* It gets one of the generator's. */
  gboolean key;        /* It is where a key is best left. */
  int x, y;            /* Where the editor draws it; −1 until it has been dragged. */
} CaveFlowNode;

typedef enum
{
  CAVE_FLOW_LINK_OPEN,
  CAVE_FLOW_LINK_LOCKED,
  CAVE_FLOW_LINK_ONE_WAY,
  CAVE_FLOW_LINK_SECRET,
} CaveFlowLinkKind;

typedef struct
{
  CaveRecord record;
  const char *from, *to;
  CaveFlowLinkKind kind;
} CaveFlowLink;

typedef struct
{
  CaveRecord record;
  char *title; /* In place of the floor's; may be NULL. */
  double weight;
  GPtrArray *nodes, *links;
} CaveFlow;

/* A chest that a node may be given, and what the door to it shows. */
typedef struct
{
  CaveRecord record;
  const char *loot;
  CaveDoorSign sign;
  double weight;
} CavePrize;

extern const CaveSchema cave_flow_schema, cave_flow_node_schema, cave_flow_link_schema,
  cave_prize_schema;

/* A small loop of random rooms, which needs no template. */
CaveFlow *cave_flow_new_example (void);

/* Each returns what the flow now owns. */
CaveFlowNode *cave_flow_add_node (CaveFlow *self, const char *id);
CaveFlowLink *cave_flow_add_link (CaveFlow *self, const char *from, const char *to,
                                  CaveFlowLinkKind kind);

/* The index of the first node with that interned id, or −1. */
int cave_flow_find_node (const CaveFlow *self, const char *id);

static inline CaveFlowNode *
cave_flow_node (const CaveFlow *self, int index)
{
  return self->nodes->pdata[index];
}

static inline CaveFlowLink *
cave_flow_link (const CaveFlow *self, int index)
{
  return self->links->pdata[index];
}
