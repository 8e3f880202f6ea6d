/* All of this file is revision 1 of `flow`. */

#include "generate/flow/order.h"

/* What is left once dead ends have been cut off: the loops, and the ways between them. */
static CaveNodeSet
find_core (const CaveFlowGraph *self)
{
  CaveNodeSet core = ~(CaveNodeSet) 0, before;

  do
    {
      int degrees[CAVE_MOST_FLOW_NODES] = { 0 };

      before = core;
      for (const CaveGraphLink *link = self->links; link < self->links + self->n_links; link++)
        if ((core & CAVE_NODE (link->from)) && (core & CAVE_NODE (link->to)))
          {
            degrees[link->from]++;
            degrees[link->to]++;
          }

      for (int i = 0; i < CAVE_MOST_FLOW_NODES; i++)
        core &= degrees[i] < 2 ? ~CAVE_NODE (i) : core;
    }
  while (core != before);

  return core;
}

/* Finds its shortest way back to what is placed, by other links than its own. */
static void
find_goal (const CaveFlowGraph *self, CaveNodeSet placed, CavePlacing *placing)
{
  CaveNodeSet seen = CAVE_NODE (placing->node), rim = seen;

  for (int length = 1; rim != 0; length++)
    {
      CaveNodeSet next = 0;

      for (int i = 0; i < self->n_links; i++)
        {
          CaveNodeSet ends = CAVE_NODE (self->links[i].from) | CAVE_NODE (self->links[i].to);

          next |= i != placing->link && (ends & rim) ? ends & ~seen : 0;
        }

      if (next & placed)
        {
          placing->goal = __builtin_ctzll (next & placed);
          placing->links_to_goal = length;
          return;
        }

      seen |= rim = next;
    }
}

/* Lower is sooner. A loop is followed from its newest end, and dead ends grow from their oldest. */
static int
rank (const CavePlacing *placing, CaveNodeSet core, int age)
{
  if (placing->goal >= 0)
    return placing->links_to_goal * CAVE_MOST_FLOW_NODES + age;

  return CAVE_MOST_FLOW_NODES * CAVE_MOST_FLOW_NODES * (core & CAVE_NODE (placing->node) ? 2 : 3) -
         age;
}

static CavePlacing
choose_next (const CaveFlowGraph *self, const CavePlacing *order, int count, CaveNodeSet placed,
             CaveNodeSet core)
{
  CavePlacing best = { 0 };
  int least = G_MAXINT;

  for (int age = 0; age < count; age++)
    for (int i = 0; i < self->n_links; i++)
      {
        CavePlacing placing = {
          cave_graph_link_other_end (&self->links[i], order[count - 1 - age].node), i, -1
        };

        if (placing.node < 0 || (placed & CAVE_NODE (placing.node)))
          continue;

        if (core & CAVE_NODE (placing.node))
          find_goal (self, placed, &placing);
        if (rank (&placing, core, age) < least)
          {
            least = rank (&placing, core, age);
            best = placing;
          }
      }

  return best;
}

void
cave_flow_graph_order (const CaveFlowGraph *self, CavePlacing *order)
{
  CaveNodeSet core = find_core (self), placed = 0;

  order[0] = (CavePlacing){ core != 0 ? __builtin_ctzll (core) : self->start, -1, -1 };
  for (int count = 1; count < self->n_nodes; count++)
    {
      placed |= CAVE_NODE (order[count - 1].node);
      order[count] = choose_next (self, order, count, placed, core);
    }
}
