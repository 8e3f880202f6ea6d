/* Each room hangs from an earlier one by a straight corridor. On a loop it is steered towards where
 * the loop must close, by a corridor that may bend. A try that is boxed in backs up a little, and
 * then begins again with other templates and longer corridors.
 *
 * All of this file is revision 1 of `flow`. */

#include "generate/flow/layout.h"

#include "generate/flow/order.h"
#include "generate/parts/span.h"
#include "generate/templates/choice.h"

#define TRIES 40
/* Places looked at: in one try, for each room; and to choose one. */
#define LOOKS_FOR_EACH_ROOM 250
#define LOOKS_FOR_A_DEAD_END 24
#define LOOKS_ON_A_LOOP 40
#define CHOICES_BEFORE_BACKING_UP 3
/* A corridor that closes a loop may be this long at first, and so much longer with each try. */
#define SHORT_CORRIDOR 14
#define LENGTH_FOR_EACH_TRY 2
/* Clear ground outside a socket that is still needed. */
#define DOORSTEP 5
/* About the tiles that one more room takes a loop, and how much chance counts beside that. */
#define STRIDE 12
#define COST_JITTER 8

typedef struct
{
  const CaveFlowGraph *graph;
  const CaveGenerator *generator;
  CaveRandom random;
  CavePlacing order[CAVE_MOST_FLOW_NODES];
  int try, looks_left;
  int failures[CAVE_MOST_FLOW_NODES]; /* For each place in the order. */

  CaveFlowLayout *layout;
  CaveNodeSet placed;
  gboolean is_laid[CAVE_MOST_FLOW_LINKS];
} Planner;

static CaveRoomDesign
design_random_room (Planner *self, CaveRandomRoom room)
{
  static const CaveRoomKind kinds[] = { [CAVE_RANDOM_ROOM_BATTLE] = CAVE_ROOM_BATTLE,
                                        [CAVE_RANDOM_ROOM_START] = CAVE_ROOM_PREPARATION,
                                        [CAVE_RANDOM_ROOM_TREASURE] = CAVE_ROOM_TREASURE,
                                        [CAVE_RANDOM_ROOM_END] = CAVE_ROOM_END };
  CaveRoomDesign design = { .plot = cave_plot_draft (self->generator, kinds[room], &self->random),
                            .sockets.count = CAVE_N_SIDES };

  design.plot.area.x = design.plot.area.y = 1;
  design.size = cave_area_grown (design.plot.area, 1);
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    design.sockets.at[side] =
      (CaveSocket){ cave_plot_lane (&design.plot, side, 1, self->generator->corridor_width), side };

  return design;
}

/* The nodes with the fewest templates choose first, so that none need take one that is used. */
static void
design_rooms (Planner *self)
{
  g_autoptr (GPtrArray) used = g_ptr_array_new ();
  int left = self->graph->n_nodes;

  for (guint choice = 0; left > 0; choice++)
    for (int i = 0; i < self->graph->n_nodes; i++)
      {
        const GPtrArray *templates = self->graph->nodes[i].templates;
        const CaveTemplate *template;

        if ((templates != NULL ? templates->len : 0) != choice)
          continue;

        left--;
        template = templates != NULL ? cave_pick_template (templates, used, &self->random) : NULL;
        self->layout->designs[i] =
          template == NULL
            ? design_random_room (self, cave_flow_node (self->graph->flow, i)->room)
            : (CaveRoomDesign){ template, .size = cave_grid_area (template->floor.tiles),
                                .sockets = cave_template_find_sockets (template) };
      }
}

static CaveSocket
socket_of (const Planner *self, int node, int index)
{
  return cave_transform_socket (self->layout->places[node].transform,
                                self->layout->designs[node].sockets.at[index]);
}

static gboolean
is_free (const Planner *self, int node, int socket)
{
  return !(self->layout->places[node].open >> socket & 1);
}

/* Whether some rock lies between the area and all else. It may touch the rooms in `own`. */
static gboolean
is_clear (const Planner *self, CaveArea area, CaveNodeSet own)
{
  CaveArea round = cave_area_grown (area, 1);

  for (CaveNodeSet rest = self->placed; rest != 0; rest &= rest - 1)
    {
      int node = __builtin_ctzll (rest);

      if (cave_areas_meet (own & CAVE_NODE (node) ? area : round, self->layout->places[node].area))
        return FALSE;
    }

  for (int i = 0; i < self->graph->n_links; i++)
    for (int j = 0; self->is_laid[i] && j < self->layout->links[i].corridor.count; j++)
      if (cave_areas_meet (round, self->layout->links[i].corridor.parts[j]))
        return FALSE;

  return TRUE;
}

static gboolean
can_dig (const Planner *self, const CaveCorridor *corridor, const CaveGraphLink *link)
{
  for (int i = corridor->count - 1; i >= 0; i--)
    if (!is_clear (self, corridor->parts[i],
                   i < corridor->n_stubs ? CAVE_NODE (link->from) | CAVE_NODE (link->to) : 0))
      return FALSE;

  return corridor->count > 0;
}

static void
set_laid (Planner *self, int index, gboolean is_laid)
{
  self->is_laid[index] = is_laid;
  self->layout->places[self->graph->links[index].from].open ^=
    1U << self->layout->links[index].from_socket;
  self->layout->places[self->graph->links[index].to].open ^=
    1U << self->layout->links[index].to_socket;
}

/* Keeps in `best` any corridor between the two sockets that is shorter. */
static void
try_shapes (const Planner *self, const CaveGraphLink *link, int from, int to, CaveLaidLink *best)
{
  CaveSocket a = socket_of (self, link->from, from), b = socket_of (self, link->to, to);

  if (abs (a.area.x - b.area.x) + abs (a.area.y - b.area.y) > best->corridor.length + 1)
    return;

  for (int shape = 0; shape < CAVE_CORRIDOR_SHAPES; shape++)
    {
      CaveCorridor corridor = cave_corridor_between (a, b, shape);

      if (corridor.length < best->corridor.length && can_dig (self, &corridor, link))
        *best = (CaveLaidLink){ corridor, from, to };
    }
}

/* Joins two placed rooms by the shortest corridor. */
static gboolean
lay_link (Planner *self, int index, int longest)
{
  const CaveGraphLink *link = &self->graph->links[index];
  CaveLaidLink best = { .corridor.length = longest + 1 };

  for (int from = 0; from < self->layout->designs[link->from].sockets.count; from++)
    for (int to = 0; to < self->layout->designs[link->to].sockets.count; to++)
      if (is_free (self, link->from, from) && is_free (self, link->to, to))
        try_shapes (self, link, from, to, &best);

  if (best.corridor.count == 0)
    return FALSE;

  self->layout->links[index] = best;
  set_laid (self, index, TRUE);
  return TRUE;
}

static void
take_away (Planner *self, int node)
{
  for (int i = 0; i < self->graph->n_links; i++)
    if (self->is_laid[i] && cave_graph_link_other_end (&self->graph->links[i], node) >= 0)
      set_laid (self, i, FALSE);

  self->placed &= ~CAVE_NODE (node);
}

static gboolean
has_sockets_left (const Planner *self, int node)
{
  int needed =
    self->graph->nodes[node].degree - __builtin_popcount (self->layout->places[node].open);

  for (int i = 0; i < self->layout->designs[node].sockets.count && needed > 0; i++)
    needed -=
      is_free (self, node, i) &&
      is_clear (self, cave_socket_lane (socket_of (self, node, i), DOORSTEP), CAVE_NODE (node));

  return needed == 0;
}

/* Puts the room there, with every link that it has to those that are placed. Returns the length of
 * those corridors, or −1 if it does not fit; either way it must be taken away again to move it. */
static int
put_down (Planner *self, int node, CaveTransform transform)
{
  CaveArea area = cave_transform_area (transform, self->layout->designs[node].size);
  int longest = MAX (SHORT_CORRIDOR, self->generator->corridor_length.high) +
                self->try * LENGTH_FOR_EACH_TRY,
      length = 0;

  if (!is_clear (self, area, 0))
    return -1;

  self->layout->places[node] = (CaveRoomPlace){ transform, area };
  self->placed |= CAVE_NODE (node);
  for (int i = self->graph->n_links - 1; i >= 0; i--)
    {
      int other = cave_graph_link_other_end (&self->graph->links[i], node);

      if (other < 0 || !(self->placed & CAVE_NODE (other)))
        continue;
      /* Most are short, and those are much quicker to look for. */
      if (!lay_link (self, i, self->generator->corridor_length.high) &&
          !lay_link (self, i, longest))
        return -1;

      length += self->layout->links[i].corridor.length;
    }

  for (CaveNodeSet rest = self->placed; rest != 0; rest &= rest - 1)
    if (!has_sockets_left (self, __builtin_ctzll (rest)))
      return -1;

  return length;
}

static int
pick_free_socket (Planner *self, int node)
{
  int socket;

  do
    socket = cave_random_below (&self->random, self->layout->designs[node].sockets.count);
  while (!is_free (self, node, socket));

  return socket;
}

static CaveTransform
pick_turn (Planner *self, int node)
{
  const CaveTemplate *template = self->layout->designs[node].template;

  return template != NULL ? cave_template_pick_turn (template, &self->random) : CAVE_TRANSFORM_NONE;
}

/* In front of a socket of the room that it hangs from. If no socket of its own faces that way, it
 * stands aside, for the corridor to come round. */
static CaveTransform
propose (Planner *self, const CavePlacing *placing)
{
  const CaveRoomDesign *design = &self->layout->designs[placing->node];
  int parent = cave_graph_link_other_end (&self->graph->links[placing->link], placing->node);
  CaveSocket door = socket_of (self, parent, pick_free_socket (self, parent)), own = door;
  int gap = cave_pick_in_span (&self->random, self->generator->corridor_length) +
            cave_random_below (&self->random, 1 + self->try);
  CaveTransform transform = CAVE_TRANSFORM_NONE;

  for (int i = 0; i < 2 * CAVE_MOST_SOCKETS && own.side != cave_side_opposite (door.side); i++)
    {
      transform = pick_turn (self, placing->node);
      own = cave_transform_socket (
        transform, design->sockets.at[cave_random_below (&self->random, design->sockets.count)]);
    }

  /* As if it had one at the corner of a margin round it. */
  if (own.side != cave_side_opposite (door.side))
    {
      CaveArea margin = cave_area_grown (cave_transform_area (transform, design->size), DOORSTEP);
      CaveSide aside = own.side != door.side ? own.side : (own.side + 1) % CAVE_N_SIDES;

      own.area = cave_area_edge (cave_area_edge (margin, cave_side_opposite (door.side)), aside);
    }

  transform.origin =
    cave_cell_add (transform.origin, cave_cell_sub (cave_socket_find_opposite (door, own, gap),
                                                    cave_area_corner (own.area)));
  return transform;
}

/* By how much the loop's other rooms would fall short of closing it. */
static int
measure_straying (const Planner *self, const CavePlacing *placing)
{
  CaveArea a = self->layout->places[placing->node].area,
           b = self->layout->places[placing->goal].area;
  CaveArea between = cave_area_overlap (a, b);

  return MAX (
    MAX (-between.width, 0) + MAX (-between.height, 0) - (placing->links_to_goal - 1) * STRIDE, 0);
}

/* Leaves the room in the best of some places. */
static gboolean
choose_place (Planner *self, const CavePlacing *placing)
{
  gboolean is_on_loop = placing->goal >= 0;
  CaveTransform best = CAVE_TRANSFORM_NONE;
  int least = G_MAXINT;

  for (int looks = is_on_loop ? LOOKS_ON_A_LOOP : LOOKS_FOR_A_DEAD_END;
       looks > 0 && self->looks_left-- > 0; looks--)
    {
      CaveTransform transform = propose (self, placing);
      int cost = put_down (self, placing->node, transform);

      if (cost >= 0 && !is_on_loop && cost <= self->generator->corridor_length.high + self->try)
        return TRUE;

      if (cost >= 0)
        {
          cost += (is_on_loop ? 2 * measure_straying (self, placing) : 0) +
                  cave_random_below (&self->random, COST_JITTER);
          best = cost < least ? transform : best;
          least = MIN (least, cost);
          looks -= placing->links_to_goal > 1 ? LOOKS_ON_A_LOOP / 6 : 0;
        }

      take_away (self, placing->node);
    }

  return least < G_MAXINT && put_down (self, placing->node, best) >= 0;
}

static gboolean
place_from (Planner *self, int index)
{
  const CavePlacing *placing = &self->order[index];

  if (index == self->graph->n_nodes)
    return TRUE;

  for (int i = 0; i < CHOICES_BEFORE_BACKING_UP && self->looks_left > 0; i++)
    {
      if (!choose_place (self, placing))
        {
          self->failures[index]++;
          break;
        }

      if (place_from (self, index + 1))
        return TRUE;

      take_away (self, placing->node);
    }

  return FALSE;
}

static CaveArea
find_bounds (const Planner *self)
{
  CaveArea bounds = self->layout->places[0].area;

  for (int i = 0; i < self->graph->n_nodes; i++)
    bounds = cave_area_union (bounds, self->layout->places[i].area);

  for (int i = 0; i < self->graph->n_links; i++)
    for (int j = 0; j < self->layout->links[i].corridor.count; j++)
      bounds =
        cave_area_union (bounds, cave_area_grown (self->layout->links[i].corridor.parts[j], 1));

  return bounds;
}

/* FALSE if it is larger than a floor can be. */
static gboolean
move_to_corner (Planner *self)
{
  CaveFlowLayout *layout = self->layout;
  CaveArea bounds = find_bounds (self);
  CaveCell shift = { -bounds.x, -bounds.y };

  for (CaveRoomPlace *place = layout->places; place < layout->places + self->graph->n_nodes;
       place++)
    {
      place->area = cave_area_moved (place->area, shift);
      place->transform.origin = cave_cell_add (place->transform.origin, shift);
    }

  for (CaveLaidLink *link = layout->links; link < layout->links + self->graph->n_links; link++)
    for (int i = 0; i < link->corridor.count; i++)
      link->corridor.parts[i] = cave_area_moved (link->corridor.parts[i], shift);

  layout->bounds = cave_area_moved (bounds, shift);
  return MAX (bounds.width, bounds.height) <= CAVE_LONGEST_SIDE;
}

/* Names the room that most often found no place; or the link that would close a loop there. */
static void
explain_failure (const Planner *self, GError **error)
{
  const CavePlacing *worst = &self->order[self->graph->n_nodes - 1];

  for (int i = 1; i < self->graph->n_nodes; i++)
    worst = self->failures[i] > self->failures[worst - self->order] ? &self->order[i] : worst;

  if (worst->links_to_goal == 1)
    g_set_error (
      error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
      _ ("No corridor can be laid for the link between “%s” and “%s”. Links cannot cross."),
      cave_flow_graph_name (self->graph, worst->node),
      cave_flow_graph_name (self->graph, worst->goal));
  else
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
                 _ ("There is no space for the node “%s” among its neighbours"),
                 cave_flow_graph_name (self->graph, worst->node));
}

CaveFlowLayout *
cave_flow_layout_new (const CaveFlowGraph *graph, const CaveGenerator *generator, CaveRandom random,
                      GError **error)
{
  g_autofree CaveFlowLayout *layout = g_new (CaveFlowLayout, 1);
  Planner self = { graph, generator, random, .layout = layout };

  cave_flow_graph_order (graph, self.order);
  for (; self.try < TRIES; self.try++)
    {
      self.placed = 0;
      self.looks_left = LOOKS_FOR_EACH_ROOM * graph->n_nodes;
      memset (self.is_laid, 0, sizeof self.is_laid);
      design_rooms (&self);

      if (put_down (&self, self.order[0].node, pick_turn (&self, self.order[0].node)) >= 0 &&
          place_from (&self, 1) && move_to_corner (&self))
        return g_steal_pointer (&layout);
    }

  explain_failure (&self, error);
  return NULL;
}
