#include "generate/flow/graph.h"

#include "generate/rooms/rooms.h"
#include "generate/templates/cast.h"

/* For each node, where one link leads. */
typedef struct
{
  CaveNodeSet next[CAVE_MOST_FLOW_NODES];
} Ways;

static void
add_way (Ways *ways, const CaveGraphLink *link, gboolean is_two_way)
{
  ways->next[link->from] |= CAVE_NODE (link->to);
  ways->next[link->to] |= is_two_way ? CAVE_NODE (link->from) : 0;
}

static CaveNodeSet
step (const Ways *ways, CaveNodeSet from)
{
  CaveNodeSet reached = from;

  for (; from != 0; from &= from - 1)
    reached |= ways->next[__builtin_ctzll (from)];

  return reached;
}

static CaveNodeSet
spread (const Ways *ways, int node)
{
  CaveNodeSet reached = CAVE_NODE (node);

  while (step (ways, reached) != reached)
    reached = step (ways, reached);

  return reached;
}

/* With every lock and secret open, and without one link, which may be −1. */
static Ways
list_all_ways (const CaveFlowGraph *self, int without)
{
  Ways ways = { { 0 } };

  for (int i = 0; i < self->n_links; i++)
    if (i != without)
      add_way (&ways, &self->links[i], self->links[i].kind != CAVE_FLOW_LINK_ONE_WAY);

  return ways;
}

/* A player in that node has opened the locks and secrets that it is beyond. Others are shut, or
 * with `opens_more` can be opened from the near side. */
static Ways
list_sure_ways (const CaveFlowGraph *self, int node, gboolean opens_more)
{
  Ways ways = { { 0 } };

  for (const CaveGraphLink *link = self->links; link < self->links + self->n_links; link++)
    {
      gboolean is_one_way = link->kind == CAVE_FLOW_LINK_ONE_WAY;
      gboolean is_open = link->kind == CAVE_FLOW_LINK_OPEN || (link->beyond & CAVE_NODE (node));

      if (is_one_way || is_open || opens_more)
        add_way (&ways, link, is_open && !is_one_way);
    }

  return ways;
}

CaveNodeSet
cave_flow_graph_find_round_trips (const CaveFlowGraph *self, int node)
{
  Ways ways = list_sure_ways (self, node, FALSE);
  CaveNodeSet there = spread (&ways, node), and_back = 0;

  for (int i = 0; i < self->n_nodes; i++)
    if ((there & CAVE_NODE (i)) && (spread (&ways, i) & CAVE_NODE (node)))
      and_back |= CAVE_NODE (i);

  return and_back;
}

static gboolean
read_links (CaveFlowGraph *self, GError **error)
{
  for (int i = 0; i < self->n_nodes; i++)
    if (cave_flow_find_node (self->flow, cave_flow_graph_name (self, i)) != i)
      return cave_generator_refuse (error, _ ("Two nodes are called “%s”"),
                                    cave_flow_graph_name (self, i));

  for (int i = 0; i < self->n_links; i++)
    {
      const CaveFlowLink *link = cave_flow_link (self->flow, i);
      int from = cave_flow_find_node (self->flow, link->from),
          to = cave_flow_find_node (self->flow, link->to);

      if (from < 0 || to < 0)
        return cave_generator_refuse (error, _ ("The link from “%s” to “%s” names no node “%s”"),
                                      link->from, link->to, from < 0 ? link->from : link->to);
      if (from == to)
        return cave_generator_refuse (error, _ ("A link leads from “%s” to itself"), link->from);

      self->links[i] = (CaveGraphLink){ link->kind, from, to };
      self->nodes[from].degree++;
      self->nodes[to].degree++;
    }

  return TRUE;
}

static gboolean
find_templates (CaveFlowGraph *self, int index, const CaveCommission *commission, GError **error)
{
  const CaveFlowNode *written = cave_flow_node (self->flow, index);
  CaveGraphNode *node = &self->nodes[index];

  if (written->room != CAVE_RANDOM_ROOM_NONE)
    return node->degree <= CAVE_N_SIDES ||
           cave_generator_refuse (
             error, _ ("The node “%s” has more links than a random room has walls"), written->id);

  node->templates = cave_generator_list_templates (commission->generator, written->tag,
                                                   commission->templates, commission->depth);
  if (node->templates->len == 0)
    return cave_generator_refuse (
      error, _ ("No template for depth %d has the tag that the node “%s” asks for"),
      commission->depth, written->id);

  for (guint i = node->templates->len; i > 0; i--)
    if (cave_template_find_sockets (node->templates->pdata[i - 1]).count < node->degree)
      g_ptr_array_remove_index (node->templates, i - 1);

  return node->templates->len > 0 ||
         cave_generator_refuse (
           error, _ ("The node “%s” has more links than any of its templates has sockets"),
           written->id);
}

/* Whichever of its templates it gets. */
static gboolean
is_sure_to_have (const CaveFlowGraph *self, int index, CaveTraits trait, CaveRandomRoom room)
{
  const GPtrArray *templates = self->nodes[index].templates;

  for (guint i = 0; templates != NULL && i < templates->len; i++)
    if (!cave_template_brings (templates->pdata[i], trait))
      return FALSE;

  return templates != NULL || cave_flow_node (self->flow, index)->room == room;
}

static gboolean
find_ends (CaveFlowGraph *self, GError **error)
{
  self->start = -1;
  for (int i = 0; i < self->n_nodes; i++)
    {
      if (self->start < 0 && is_sure_to_have (self, i, CAVE_TRAIT_UNIQUE, CAVE_RANDOM_ROOM_START))
        self->start = i;
      if (is_sure_to_have (self, i, CAVE_TRAIT_WAY_OUT, CAVE_RANDOM_ROOM_END))
        self->exits |= CAVE_NODE (i);
    }

  if (self->start < 0)
    return cave_generator_refuse (
      error,
      _ ("No node is sure of a spawn: one needs a start room, or templates that all have one"));

  return self->exits != 0 ||
         cave_generator_refuse (
           error,
           _ ("No node is sure of an exit: one needs an end room, or templates that all have one"));
}

static gboolean
measure_distances (CaveFlowGraph *self, GError **error)
{
  Ways ways = list_all_ways (self, -1);
  CaveNodeSet reached = CAVE_NODE (self->start);

  for (; step (&ways, reached) != reached; reached = step (&ways, reached))
    for (int i = 0; i < self->n_nodes; i++)
      self->nodes[i].distance += !(reached & CAVE_NODE (i));

  for (int i = 0; i < self->n_nodes; i++)
    if (!(reached & CAVE_NODE (i)))
      return cave_generator_refuse (error, _ ("No links lead from “%s” to the node “%s”"),
                                    cave_flow_graph_name (self, self->start),
                                    cave_flow_graph_name (self, i));

  return TRUE;
}

static void
orient_links (CaveFlowGraph *self)
{
  for (int i = 0; i < self->n_links; i++)
    {
      CaveGraphLink *link = &self->links[i];
      Ways others = list_all_ways (self, i);

      if (link->kind != CAVE_FLOW_LINK_ONE_WAY &&
          self->nodes[link->to].distance < self->nodes[link->from].distance)
        *link = (CaveGraphLink){ link->kind, link->to, link->from };

      link->beyond = ~spread (&others, self->start);
    }
}

/* A sealed exit may need the enemies of any room, so then none may be left behind. */
static gboolean
check_ways_on (const CaveFlowGraph *self, gboolean is_sealed, GError **error)
{
  for (int i = 0; i < self->n_nodes; i++)
    {
      Ways ways = list_sure_ways (self, i, TRUE);
      CaveNodeSet reached = spread (&ways, i);

      if (!(reached & self->exits))
        return cave_generator_refuse (error, _ ("No links lead from the node “%s” to an exit"),
                                      cave_flow_graph_name (self, i));
      if (is_sealed && !(reached & CAVE_NODE (self->start)))
        return cave_generator_refuse (
          error, _ ("No links lead back from the node “%s” for the kills that the exit needs"),
          cave_flow_graph_name (self, i));
    }

  return TRUE;
}

/* Beside its own, a room may get a prize, a key for each lock, a secret in each door, and an offer.
 */
static gboolean
check_bulk (const CaveFlowGraph *self, const CaveGenerator *generator, GError **error)
{
  CaveBulk all = { 1 + 2 * (gint64) self->n_links,
                   .retiled = (gint64) CAVE_LARGEST_TEMPLATE * self->n_links };
  int longest_side, most_objects = 0;

  for (int i = 0; i < self->n_nodes; i++)
    {
      const GPtrArray *templates = self->nodes[i].templates;
      CaveBulk most = { 0, 1 };

      if (templates == NULL && most_objects == 0 &&
          !cave_rooms_check_shapes (generator, &longest_side, &most_objects, error))
        return FALSE;

      for (guint j = 0; templates != NULL && j < templates->len; j++)
        most = cave_bulk_max (most, cave_floor_measure_bulk (templates->pdata[j]));

      most.objects =
        1 + (templates != NULL ? 2 * most.objects
                               : most_objects + CAVE_N_SIDES * generator->corridor_width + 1);
      all = cave_bulk_add (all, most);
      if (!cave_bulk_fits_a_floor (all))
        return cave_generator_refuse (
          error, _ ("With the node “%s”, the rooms may hold more than a floor can"),
          cave_flow_graph_name (self, i));
    }

  return TRUE;
}

CaveFlowGraph *
cave_flow_graph_new (const CaveFlow *flow, const CaveCommission *commission, GError **error)
{
  g_autoptr (CaveFlowGraph) self = g_new0 (CaveFlowGraph, 1);

  self->flow = flow;
  self->n_nodes = (int) flow->nodes->len;
  self->n_links = (int) flow->links->len;
  if (!read_links (self, error))
    return NULL;

  for (int i = 0; i < self->n_nodes; i++)
    if (!find_templates (self, i, commission, error))
      return NULL;

  if (!find_ends (self, error) || !measure_distances (self, error))
    return NULL;

  orient_links (self);
  return check_ways_on (self, commission->source->exit_kills > 0, error) &&
             check_bulk (self, commission->generator, error)
           ? g_steal_pointer (&self)
           : NULL;
}

void
cave_flow_graph_free (CaveFlowGraph *self)
{
  for (int i = 0; i < self->n_nodes; i++)
    g_clear_pointer (&self->nodes[i].templates, g_ptr_array_unref);

  g_free (self);
}
