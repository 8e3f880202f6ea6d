/* Stress majorisation: each node in turn moves to where the others would have it. */
#include "edit/flows/arrangement.h"

#include <math.h>

#define ROUNDS 60
/* Each begins in another way, and the one with the fewest crossings is kept. */
#define MOST_TRIES 8
/* Far nodes are wanted nearer than their links say, so that a long chain curls. */
#define CURL 0.85
#define APART (CAVE_MOST_FLOW_NODES + 1)
/* Places cannot be negative, so a drawing begins where it has room to grow each way. */
#define MIDDLE (CAVE_FURTHEST_NODE / 5.0)

typedef struct
{
  const CaveFlow *flow;
  int count, n_links;
  int ends[CAVE_MOST_FLOW_LINKS][2];
  double wanted[CAVE_MOST_FLOW_NODES][CAVE_MOST_FLOW_NODES];
} Graph;

static gboolean
is_placed (const CaveFlowNode *node)
{
  return node->x >= 0 && node->y >= 0;
}

static void
read_links (Graph *self)
{
  for (int i = 0; i < self->count; i++)
    for (int j = 0; j < self->count; j++)
      self->wanted[i][j] = i == j ? 0 : APART;

  for (int i = 0; i < (int) self->flow->links->len; i++)
    {
      int from = cave_flow_find_node (self->flow, cave_flow_link (self->flow, i)->from),
          to = cave_flow_find_node (self->flow, cave_flow_link (self->flow, i)->to);

      if (from < 0 || to < 0 || from == to)
        continue;

      self->wanted[from][to] = self->wanted[to][from] = 1;
      self->ends[self->n_links][0] = from;
      self->ends[self->n_links++][1] = to;
    }
}

static void
measure_distances (Graph *self)
{
  for (int via = 0; via < self->count; via++)
    for (int i = 0; i < self->count; i++)
      for (int j = 0; j < self->count; j++)
        self->wanted[i][j] = MIN (self->wanted[i][j], self->wanted[i][via] + self->wanted[via][j]);

  for (int i = 0; i < self->count; i++)
    for (int j = 0; j < self->count; j++)
      self->wanted[i][j] =
        CAVE_NODE_SPACING *
        (self->wanted[i][j] < APART ? pow (self->wanted[i][j], CURL) : sqrt (self->count));
}

static void
relax (const Graph *self, CaveVec *at, int node)
{
  CaveVec sum = { 0 };
  double total = 0;

  for (int other = 0; other < self->count; other++)
    if (other != node)
      {
        double wanted = self->wanted[node][other], weight = 1 / (wanted * wanted);

        sum = cave_vec_along (
          sum,
          cave_vec_along (at[other], cave_vec_unit (cave_vec_sub (at[node], at[other])), wanted),
          weight);
        total += weight;
      }

  if (total > 0)
    at[node] = cave_vec_scale (sum, 1 / total);
}

static CaveArrangement
try_arranging (const Graph *self, GRand *random)
{
  CaveArrangement result = { 0 };

  for (int i = 0; i < self->count; i++)
    {
      const CaveFlowNode *node = cave_flow_node (self->flow, i);

      result.at[i] =
        is_placed (node)
          ? cave_vec (node->x, node->y)
          : cave_vec (MIDDLE + self->wanted[0][i],
                      MIDDLE + g_rand_double_range (random, -2, 2) * CAVE_NODE_SPACING);
    }

  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < self->count; i++)
      if (!is_placed (cave_flow_node (self->flow, i)))
        relax (self, result.at, i);

  return result;
}

/* Whether the ends of one link lie on either side of the line of another. */
static gboolean
straddles (const CaveVec *at, const int *link, const int *line)
{
  CaveVec along = cave_vec_sub (at[line[1]], at[line[0]]), across = { -along.y, along.x };

  return cave_vec_dot (cave_vec_sub (at[link[0]], at[line[0]]), across) *
           cave_vec_dot (cave_vec_sub (at[link[1]], at[line[0]]), across) <
         -1;
}

/* Links that cross, and nodes that crowd each other. */
static int
count_flaws (const Graph *self, const CaveVec *at)
{
  int count = 0;

  for (int i = 0; i < self->n_links; i++)
    for (int j = 0; j < i; j++)
      count += straddles (at, self->ends[i], self->ends[j]) &&
               straddles (at, self->ends[j], self->ends[i]);

  for (int i = 0; i < self->count; i++)
    for (int j = 0; j < i; j++)
      count += cave_vec_within (at[i], at[j], CAVE_NODE_SPACING / 2.0);

  return count;
}

CaveArrangement
cave_flow_arrange (const CaveFlow *self)
{
  g_autofree Graph *graph = g_new0 (Graph, 1);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  CaveArrangement best = { 0 };
  int fewest = G_MAXINT;

  graph->flow = self;
  graph->count = (int) self->nodes->len;
  read_links (graph);
  measure_distances (graph);

  for (int i = 0; i < MOST_TRIES && fewest > 0; i++)
    {
      CaveArrangement tried = try_arranging (graph, random);
      int flaws = count_flaws (graph, tried.at);

      if (flaws < fewest)
        {
          best = tried;
          fewest = flaws;
        }
    }

  return best;
}

static gboolean
is_clear (const CaveArrangement *places, int count, CaveVec place)
{
  for (int i = 0; i < count; i++)
    if (cave_vec_within (places->at[i], place, 0.8 * CAVE_NODE_SPACING))
      return FALSE;

  return place.x >= 0 && place.y >= 0;
}

CaveVec
cave_flow_find_space (const CaveFlow *self, CaveVec near)
{
  CaveArrangement places = cave_flow_arrange (self);

  if (self->nodes->len == 0)
    return cave_vec (MIDDLE, MIDDLE);

  for (int ring = 1;; ring++)
    for (int degrees = 0; degrees < 360; degrees += 45)
      {
        CaveVec place =
          cave_vec_along (near, cave_vec_turn (cave_vec (1, 0), degrees), ring * CAVE_NODE_SPACING);

        if (is_clear (&places, (int) self->nodes->len, place))
          return place;
      }
}
