/* All of this file is revision 1 of `flow`. */

#include "generate/flow/rewards.h"

#include "dungeon/parts/ids.h"
#include "dungeon/tiles/flood.h"

/* What speaks for and against a room as a key's. */
#define FOR_BEING_ASKED_FOR 16
#define FOR_A_BATTLE 4
#define FOR_BEING_ON_THE_WAY 2
#define FOR_EACH_KEY (-3)
#define FOR_A_PRIZE (-1)
#define FOR_AN_EXIT (-8)

static gboolean
is_locked_door_at (const CaveFloor *cast, CaveCell cell)
{
  const CaveObject *object = cave_floor_object_at (cast, cell);

  return object != NULL && object->type == CAVE_OBJECT_DOOR && object->locked;
}

/* Doors side by side take one key. */
static int
count_keys_needed (const CaveFloor *cast)
{
  int count = 0;

  for (guint i = 0; i < cast->objects->len; i++)
    {
      const CaveObject *object = cast->objects->pdata[i];
      CaveCell cell = object->cell;

      if (object->type == CAVE_OBJECT_PICKUP)
        count -= g_str_equal (object->item, "key");
      else if (object->locked)
        count += object->type != CAVE_OBJECT_DOOR ||
                 !(is_locked_door_at (cast, cave_cell (cell.x - 1, cell.y)) ||
                   is_locked_door_at (cast, cave_cell (cell.x, cell.y - 1)));
    }

  return count;
}

/* The battle room that the tile is in, if it has enemies; or NULL. With CAVE_NOWHERE, any. */
static CaveRoom *
find_battle (const CaveFloor *cast, CaveCell cell)
{
  for (guint i = 0; i < cast->objects->len; i++)
    {
      const CaveObject *object = cast->objects->pdata[i];
      int room = object->type == CAVE_OBJECT_ENEMY && !cave_object_is_wired (object)
                   ? cave_floor_room_at (cast, object->cell)
                   : -1;

      if (room >= 0 && ((const CaveRoom *) cast->rooms->pdata[room])->kind == CAVE_ROOM_BATTLE &&
          (cave_cell_equal (cell, CAVE_NOWHERE) || cave_floor_room_at (cast, cell) == room))
        return cast->rooms->pdata[room];
    }

  return NULL;
}

static void
deal_key (const CaveFlowGraph *graph, int lock, CaveFloor *const *casts, CaveRandom *random,
          CaveBounty *bounties)
{
  CaveNodeSet within_reach = cave_flow_graph_find_round_trips (graph, lock);
  double highest = -G_MAXDOUBLE;
  int best = lock;

  for (int i = 0; i < graph->n_nodes; i++)
    {
      double rating;

      if (!(within_reach & CAVE_NODE (i)))
        continue;

      rating =
        FOR_BEING_ASKED_FOR * (cave_flow_node (graph->flow, i)->key && bounties[i].keys == 0) +
        FOR_A_BATTLE * (find_battle (casts[i], CAVE_NOWHERE) != NULL) +
        FOR_BEING_ON_THE_WAY * (graph->nodes[i].distance <= graph->nodes[lock].distance) +
        FOR_EACH_KEY * bounties[i].keys + FOR_A_PRIZE * (bounties[i].prize != NULL) +
        FOR_AN_EXIT * ((graph->exits & CAVE_NODE (i)) != 0) + cave_random_range (random, 0, 1);
      best = rating > highest ? i : best;
      highest = MAX (highest, rating);
    }

  bounties[best].keys++;
}

/* None comes twice until all have come. */
static void
deal_prizes (const CaveFlowGraph *graph, const GPtrArray *prizes, CaveRandom *random,
             CaveBounty *bounties)
{
  double weights[CAVE_MOST_FLOW_NODES] = { 0 };

  for (int i = 0; i < graph->n_nodes; i++)
    {
      int picked;

      if (!cave_flow_node (graph->flow, i)->prize)
        continue;

      picked = cave_random_pick (random, weights, (int) prizes->len);
      for (guint j = 0; picked < 0 && j < prizes->len; j++)
        weights[j] = ((const CavePrize *) prizes->pdata[j])->weight;

      picked = picked < 0 ? cave_random_pick (random, weights, (int) prizes->len) : picked;
      if (picked < 0)
        return;

      bounties[i].prize = prizes->pdata[picked];
      weights[picked] = 0;
    }
}

void
cave_deal_bounties (const CaveFlowGraph *graph, const CaveGenerator *generator,
                    CaveFloor *const *casts, CaveRandom *random, CaveBounty *bounties)
{
  memset (bounties, 0, (gsize) graph->n_nodes * sizeof *bounties);
  deal_prizes (graph, generator->prizes, random, bounties);

  for (int i = 0; i < graph->n_links; i++)
    if (graph->links[i].kind == CAVE_FLOW_LINK_LOCKED)
      deal_key (graph, graph->links[i].from, casts, random, bounties);

  for (int i = 0; i < graph->n_nodes; i++)
    for (int count = count_keys_needed (casts[i]); count > 0; count--)
      deal_key (graph, i, casts, random, bounties);
}

/* With wall wherever something may stop a walk, and spikes wherever nothing should be put. */
static CaveGrid *
map_ground (const CaveFloor *cast)
{
  CaveGrid *ground = cave_grid_copy (cast->tiles);

  for (int is_barrier = FALSE; is_barrier <= TRUE; is_barrier++)
    for (guint i = 0; i < cast->objects->len; i++)
      {
        const CaveObject *object = cast->objects->pdata[i];
        CaveArea area = cave_floor_area_of (cast, object);

        if (is_barrier &&
            (cave_object_is (object, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_RETILES | CAVE_TRAIT_WAY_OUT) ||
             object->type == CAVE_OBJECT_TELEPORTER))
          cave_grid_fill (ground, area, CAVE_TILE_WALL);
        else if (!is_barrier && !cave_object_is (object, CAVE_TRAIT_OVERLAY))
          CAVE_FOREACH_CELL (cell, area)
            if (!cave_grid_is (ground, cell, CAVE_TILES_UNWALKABLE))
              cave_grid_set (ground, cell, CAVE_TILE_SPIKES);
      }

  return ground;
}

static int
count_unfit_neighbours (const CaveGrid *ground, CaveCell cell)
{
  int count = 0;

  CAVE_FOREACH_CELL (near, cave_area_grown (cave_cell_area (cell), 1))
    count += !cave_grid_is (ground, near, CAVE_TILES (OPEN) | CAVE_TILES (ICE));

  return count;
}

/* If there is no better, it is `way_in` itself. */
static CaveCell
find_spot (const CaveFloor *cast, CaveCell way_in)
{
  g_autoptr (CaveGrid) ground = map_ground (cast);
  g_autoptr (CaveFlood) flood = cave_flood_new_from (ground, way_in);
  CaveVec middle = cave_area_centre (cave_grid_area (ground));
  double least = G_MAXDOUBLE;
  CaveCell best = way_in;

  for (int i = 1; i < flood->n_reached; i++)
    {
      CaveCell cell = flood->reached[i];
      double cost = cave_vec_length (cave_vec_sub (cave_cell_centre (cell), middle)) +
                    count_unfit_neighbours (ground, cell);

      if (cost < least && cave_grid_is (ground, cell, CAVE_TILES (OPEN) | CAVE_TILES (ICE)))
        {
          least = cost;
          best = cell;
        }
    }

  return best;
}

static CaveObject *
add_reward (CaveFloor *cast, CaveObjectType type, CaveCell way_in)
{
  CaveObject *reward = cave_floor_add (cast, type, find_spot (cast, way_in));
  CaveRoom *battle = find_battle (cast, reward->cell);

  if (battle != NULL)
    {
      g_autoptr (GHashTable) taken = cave_floor_index_ids (cast);

      battle->id = battle->id != NULL ? battle->id : cave_part_invent_id (battle, taken, 1);
      reward->when = g_strdupv ((char *[]){ battle->id, NULL });
    }

  return reward;
}

void
cave_cast_add_bounty (CaveFloor *cast, CaveBounty bounty, CaveCell way_in)
{
  if (bounty.prize != NULL)
    add_reward (cast, CAVE_OBJECT_CHEST, way_in)->loot = bounty.prize->loot;

  for (int i = 0; i < bounty.keys; i++)
    add_reward (cast, CAVE_OBJECT_PICKUP, way_in)->item = g_intern_static_string ("key");
}
