#include "dungeon/flow.h"

#include "dungeon/definitions/definition.h"

#define WEIGHT(Struct)                                                                             \
  CAVE_FIELD (Struct, weight, "weight", NUMBER), .max = CAVE_HEAVIEST, .fallback = 1,              \
                                                 .label = N_ ("Weight")

static const char *const rooms[] = { "battle", "start", "treasure", "end", NULL };
static const char *const room_labels[] = { N_ ("Battle Room"), N_ ("Start Room"),
                                           N_ ("Treasure Room"), N_ ("End Room"), NULL };

static gboolean
takes_a_template (gconstpointer node)
{
  return ((const CaveFlowNode *) node)->room == CAVE_RANDOM_ROOM_NONE;
}

#define NODE(member, kind) CAVE_FIELD (CaveFlowNode, member, #member, kind)
#define DRAWN_AT(axis)                                                                             \
  NODE (axis, INTEGER), .max = CAVE_FURTHEST_NODE, .fallback = -1, .flags = CAVE_FIELD_UNHASHED,   \
                        .about = "Where the editor draws it"

static const CaveField node_fields[] = {
  { NODE (id, NAME), .flags = CAVE_FIELD_REQUIRED, .about = "What links call it" },
  { NODE (tag, NAME), .label = N_ ("Tag"), .unset_label = N_ ("Any"), .matters = takes_a_template,
    .about = "A tag of the templates that it takes, or the name of one" },
  { NODE (room, CHOICE), .choices = rooms, .choice_labels = room_labels,
    .fallback = CAVE_RANDOM_ROOM_NONE, .label = N_ ("Random room"), .unset_label = N_ ("No") },
  { NODE (prize, FLAG), .label = N_ ("Has a prize") },
  { NODE (key, FLAG), .label = N_ ("Keeps a key") },
  { DRAWN_AT (x) },
  { DRAWN_AT (y) },
};

const CaveSchema cave_flow_node_schema = { CAVE_SCHEMA (CaveFlowNode, node_fields),
                                           CAVE_LAYOUT_LINE };

static const char *const kinds[] = { "open", "locked", "one-way", "secret", NULL };
static const char *const kind_labels[] = { N_ ("Open Door"), N_ ("Locked Door"), N_ ("One Way"),
                                           N_ ("Secret"), NULL };

#define LINK(member, kind) CAVE_FIELD (CaveFlowLink, member, #member, kind)

static const CaveField link_fields[] = {
  { LINK (from, NAME), .flags = CAVE_FIELD_REQUIRED, .about = "The id of a node" },
  { LINK (to, NAME), .flags = CAVE_FIELD_REQUIRED, .about = "The id of a node" },
  { LINK (kind, CHOICE), .choices = kinds, .choice_labels = kind_labels, .label = N_ ("Kind") },
};

const CaveSchema cave_flow_link_schema = { CAVE_SCHEMA (CaveFlowLink, link_fields),
                                           CAVE_LAYOUT_LINE };

#define FLOW(member, kind) CAVE_FIELD (CaveFlow, member, #member, kind)

static const CaveField flow_fields[] = {
  { FLOW (title, TEXT), .max = 40, .label = N_ ("Title"), .about = "In place of the floor's" },
  { WEIGHT (CaveFlow) },
  { FLOW (nodes, LIST), .max = CAVE_MOST_FLOW_NODES, .schema = &cave_flow_node_schema,
    .about = "Its rooms" },
  { FLOW (links, LIST), .max = CAVE_MOST_FLOW_LINKS, .schema = &cave_flow_link_schema,
    .about = "The ways between them" },
};

const CaveSchema cave_flow_schema = { CAVE_SCHEMA (CaveFlow, flow_fields) };

static const CaveField prize_fields[] = {
  { CAVE_FIELD (CavePrize, loot, "loot", NAME), .schema = &cave_loot_table_schema,
    .fallback_name = "upgrades", .flags = CAVE_FIELD_ALWAYS, .label = N_ ("Drops") },
  { CAVE_SIGN_FIELD (CavePrize), .fallback = CAVE_DOOR_SIGN_TREASURE, .flags = CAVE_FIELD_ALWAYS,
    .label = N_ ("Door shows") },
  { WEIGHT (CavePrize) },
};

const CaveSchema cave_prize_schema = { CAVE_SCHEMA (CavePrize, prize_fields), CAVE_LAYOUT_LINE };

CaveFlowNode *
cave_flow_add_node (CaveFlow *self, const char *id)
{
  CaveFlowNode *node = cave_record_new (&cave_flow_node_schema, 0);

  node->id = g_intern_string (id);
  g_ptr_array_add (self->nodes, node);
  return node;
}

CaveFlowLink *
cave_flow_add_link (CaveFlow *self, const char *from, const char *to, CaveFlowLinkKind kind)
{
  CaveFlowLink *link = cave_record_new (&cave_flow_link_schema, 0);

  link->from = g_intern_string (from);
  link->to = g_intern_string (to);
  link->kind = kind;
  g_ptr_array_add (self->links, link);
  return link;
}

CaveFlow *
cave_flow_new_example (void)
{
  CaveFlow *self = cave_record_new (&cave_flow_schema, 0);

  cave_flow_add_node (self, "start")->room = CAVE_RANDOM_ROOM_START;
  cave_flow_add_node (self, "a")->room = CAVE_RANDOM_ROOM_BATTLE;
  cave_flow_add_node (self, "b")->room = CAVE_RANDOM_ROOM_BATTLE;
  cave_flow_add_node (self, "end")->room = CAVE_RANDOM_ROOM_END;
  cave_flow_add_link (self, "start", "a", CAVE_FLOW_LINK_OPEN);
  cave_flow_add_link (self, "a", "b", CAVE_FLOW_LINK_OPEN);
  cave_flow_add_link (self, "b", "start", CAVE_FLOW_LINK_ONE_WAY);
  cave_flow_add_link (self, "b", "end", CAVE_FLOW_LINK_LOCKED);
  return self;
}

int
cave_flow_find_node (const CaveFlow *self, const char *id)
{
  for (int i = 0; i < (int) self->nodes->len; i++)
    if (cave_flow_node (self, i)->id == id)
      return i;

  return -1;
}
