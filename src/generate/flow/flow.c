/* All of this file is revision 1. Whatever would change a floor needs a new revision. */

#include "generate/flow/flow.h"

#include "base/abandon.h"
#include "generate/flow/layout.h"
#include "generate/flow/rewards.h"
#include "generate/rooms/rooms.h"

#define PROVING_SEED 0

enum
{
  STREAM_FLOW,
  STREAM_LAYOUT,
  STREAM_BOUNTIES,
  STREAM_FIRST_ROOM,
};

typedef struct
{
  const CaveCommission *commission;
  const CaveFlowGraph *graph;
  const CaveFlowLayout *layout;
  CaveFloor *casts[CAVE_MOST_FLOW_NODES];
  CaveBounty bounties[CAVE_MOST_FLOW_NODES];
} Painter;

static CaveFlowLayout *
lay_out (const CaveFlowGraph *graph, const CaveGenerator *generator, guint64 seed, GError **error)
{
  return cave_flow_layout_new (graph, generator, cave_random_new (seed, STREAM_LAYOUT), error);
}

/* −1, with an error, if none has any weight. */
static int
pick_flow (const CaveCommission *commission, GError **error)
{
  const GPtrArray *flows = commission->generator->flows;
  CaveRandom random = cave_random_new (commission->seed, STREAM_FLOW);
  double weights[CAVE_MOST_FLOWS];
  int picked;

  for (guint i = 0; i < flows->len; i++)
    weights[i] = ((const CaveFlow *) flows->pdata[i])->weight;

  picked = cave_random_pick (&random, weights, (int) flows->len);
  if (picked < 0)
    g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
                         _ ("“flows” has no flow with a weight above 0"));

  return picked;
}

gboolean
cave_flow_check (const CaveCommission *commission, GError **error)
{
  const GPtrArray *flows = commission->generator->flows;

  for (guint i = 0; i < flows->len && !cave_is_abandoned (); i++)
    {
      g_autoptr (CaveFlowGraph) graph = NULL;
      g_autofree CaveFlowLayout *layout = NULL;

      if (((const CaveFlow *) flows->pdata[i])->weight == 0)
        continue;

      graph = cave_flow_graph_new (flows->pdata[i], commission, error);
      layout = graph != NULL ? lay_out (graph, commission->generator, PROVING_SEED, error) : NULL;
      if (layout != NULL)
        continue;

      if (flows->len > 1)
        g_prefix_error (error, _ ("Flow %u: "), i + 1);

      return FALSE;
    }

  return pick_flow (commission, error) >= 0;
}

/* The socket of a node's room that a link leads through. */
static int
find_socket (const Painter *self, int link, int node)
{
  return self->graph->links[link].from == node ? self->layout->links[link].from_socket
                                               : self->layout->links[link].to_socket;
}

/* The one that is towards the start; or −1 for a room that has none open. */
static int
find_entry (const Painter *self, int node)
{
  int entry = -1, least = G_MAXINT;

  for (int i = 0; i < self->graph->n_links; i++)
    {
      int other = cave_graph_link_other_end (&self->graph->links[i], node);

      if (other >= 0 && self->graph->nodes[other].distance < least)
        {
          least = self->graph->nodes[other].distance;
          entry = find_socket (self, i, node);
        }
    }

  return entry;
}

static CaveFloor *
cast_room (const Painter *self, int node)
{
  const CaveRoomDesign *design = &self->layout->designs[node];
  CaveRandom random = cave_random_new (self->commission->seed, STREAM_FIRST_ROOM + (guint64) node);
  CavePlot plot = design->plot;
  CaveFloor *cast;

  plot.joined = self->layout->places[node].open;
  plot.entry = (CaveSide) MAX (find_entry (self, node), 0);
  cast = design->template != NULL
           ? cave_template_cast_at_random (design->template, self->layout->places[node].open,
                                           self->commission, &random)
           : cave_plot_cast (&plot, self->commission->generator, random);

  if (node != self->graph->start)
    cave_floor_remove_all (cast, CAVE_TRAIT_UNIQUE);
  if (design->template != NULL && cast->rooms->len == 0)
    {
      CaveRoom *room = cave_room_new (design->template->kind, cave_area_grown (design->size, -1));

      room->template = design->template->name;
      g_ptr_array_add (cast->rooms, room);
    }

  for (guint i = 0; i < cast->rooms->len; i++)
    ((CaveRoom *) cast->rooms->pdata[i])->node = cave_flow_graph_name (self->graph, node);

  return cast;
}

/* The tile inside its entry, or else its spawn's. */
static CaveCell
find_way_in (const Painter *self, int node)
{
  int entry = find_entry (self, node);
  CaveSocket socket;

  if (entry < 0)
    return cave_floor_find (self->casts[node], CAVE_OBJECT_SPAWN)->cell;

  socket = self->layout->designs[node].sockets.at[entry];
  CAVE_FOREACH_CELL (
    cell, cave_area_moved (socket.area, cave_side_step (cave_side_opposite (socket.side))))
    if (!cave_floor_is_blocked (self->casts[node], cell))
      return cell;

  return cave_area_corner (socket.area);
}

static CaveDoorSign
choose_sign (const Painter *self, int node)
{
  const CaveRoomDesign *design = &self->layout->designs[node];

  if (self->bounties[node].keys > 0)
    return CAVE_DOOR_SIGN_KEY;
  if (self->bounties[node].prize != NULL)
    return self->bounties[node].prize->sign;
  if (design->template != NULL && design->template->sign != CAVE_DOOR_SIGN_NONE)
    return design->template->sign;
  if (design->template == NULL && design->plot.kind == CAVE_ROOM_TREASURE)
    return CAVE_DOOR_SIGN_TREASURE;

  return self->graph->exits & CAVE_NODE (node) ? CAVE_DOOR_SIGN_EXIT : CAVE_DOOR_SIGN_NONE;
}

/* A lock and a secret are at a link's near end, and a one-way door at its far one. */
static void
fit_doors (const Painter *self, int index, int node)
{
  const CaveGraphLink *link = &self->graph->links[index];
  CaveSocket socket = self->layout->designs[node].sockets.at[find_socket (self, index, node)];
  CaveFloor *cast = self->casts[node];
  gboolean is_near = node == link->from;

  for (guint i = 0; i < cast->objects->len; i++)
    {
      CaveObject *door = cast->objects->pdata[i];

      if (door->type != CAVE_OBJECT_DOOR || !cave_area_contains (socket.area, door->cell))
        continue;

      door->locked |= is_near && link->kind == CAVE_FLOW_LINK_LOCKED;
      if (!is_near && link->kind == CAVE_FLOW_LINK_ONE_WAY)
        door->one_way = (int) cave_side_opposite (socket.side);
      if (is_near && link->to != self->graph->start && link->kind != CAVE_FLOW_LINK_SECRET)
        door->sign = choose_sign (self, link->to);
    }

  if (is_near && link->kind == CAVE_FLOW_LINK_SECRET)
    cave_object_set_area (cave_floor_add (cast, CAVE_OBJECT_CRACK, CAVE_NOWHERE), socket.area);
}

static void
paint (Painter *self, CaveFloor *floor)
{
  const CaveFlowGraph *graph = self->graph;
  CaveRandom random = cave_random_new (self->commission->seed, STREAM_BOUNTIES);

  floor->tiles =
    cave_grid_new (self->layout->bounds.width, self->layout->bounds.height, CAVE_TILE_WALL);
  for (int i = 0; i < graph->n_nodes; i++)
    self->casts[i] = cast_room (self, i);

  cave_deal_bounties (graph, self->commission->generator, self->casts, &random, self->bounties);
  for (int i = 0; i < graph->n_links; i++)
    {
      const CaveCorridor *corridor = &self->layout->links[i].corridor;

      fit_doors (self, i, graph->links[i].from);
      fit_doors (self, i, graph->links[i].to);
      for (int j = 0; j < corridor->count; j++)
        cave_grid_fill (floor->tiles, corridor->parts[j], CAVE_TILE_OPEN);
    }

  for (int i = 0; i < graph->n_nodes; i++)
    {
      cave_cast_add_bounty (self->casts[i], self->bounties[i], find_way_in (self, i));
      cave_floor_lay (floor, self->casts[i], self->layout->places[i].transform);
      cave_record_free (self->casts[i]);
    }
}

gboolean
cave_flow_paint (const CaveCommission *commission, CaveFloor *floor, GError **error)
{
  const CaveGenerator *generator = commission->generator;
  int picked = pick_flow (commission, error);
  g_autoptr (CaveFlowGraph) graph =
    picked >= 0 ? cave_flow_graph_new (generator->flows->pdata[picked], commission, error) : NULL;
  g_autofree CaveFlowLayout *layout = NULL;

  if (graph == NULL)
    return FALSE;

  layout = lay_out (graph, generator, commission->seed, NULL);
  layout = layout != NULL ? layout : lay_out (graph, generator, PROVING_SEED, error);
  if (layout == NULL)
    return FALSE;

  if (graph->flow->title != NULL)
    {
      g_free (floor->title);
      floor->title = g_strdup (graph->flow->title);
    }

  paint (&(Painter){ commission, graph, layout }, floor);
  return TRUE;
}
