#include "dungeon/floor-graph.h"

#define MOST_NODES (CAVE_MOST_FLOORS + 1) /* The ending is node 0. */

struct _CaveFloorGraph
{
  int count;
  guint8 leads[MOST_NODES][MOST_NODES], connects[MOST_NODES][MOST_NODES];
  int distances[MOST_NODES];
};

gboolean
cave_dungeon_has_jumps (const CaveDungeon *dungeon)
{
  for (guint i = 0; i < dungeon->floors->len; i++)
    {
      const CaveFloor *floor = dungeon->floors->pdata[i];

      for (guint j = 0; floor->generator == NULL && j < floor->objects->len; j++)
        if (cave_object_to_floor (floor->objects->pdata[j]) > 0)
          return TRUE;
    }

  return FALSE;
}

gboolean
cave_dungeon_ages_between (const CaveDungeon *dungeon, int from, int to)
{
  int years = cave_rules_get ()->years;

  return dungeon->endless && from <= years && to > years;
}

static int
arrive_at (const CaveDungeon *dungeon, int from, int to)
{
  return cave_dungeon_floor (dungeon, to) == NULL || cave_dungeon_ages_between (dungeon, from, to)
           ? CAVE_THE_ENDING
           : to;
}

static int
number_beyond (const CaveObject *exit, int number)
{
  return exit->to_floor > 0 ? exit->to_floor : number + 1;
}

int
cave_dungeon_follow_exit (const CaveDungeon *dungeon, int number, const CaveObject *exit)
{
  if (exit->type != CAVE_OBJECT_EXIT)
    return CAVE_THE_ENDING;

  return arrive_at (dungeon, number, number_beyond (exit, number));
}

static void
add_edge (CaveFloorGraph *self, const CaveDungeon *dungeon, int from, int to)
{
  self->leads[from][arrive_at (dungeon, from, to) == CAVE_THE_ENDING ? CAVE_THE_ENDING
                                                                     : MIN (to, self->count)] =
    TRUE;

  /* A run may go on after the ending of an endless dungeon, which it has then earned for good. */
  if (cave_dungeon_ages_between (dungeon, from, to) && self->count > cave_rules_get ()->years)
    self->leads[from][MIN (to, self->count)] = TRUE;
  if (dungeon->endless && from > cave_rules_get ()->years)
    self->leads[from][CAVE_THE_ENDING] = TRUE;
}

/* One that has yet to get an exit is taken to lead on, so that it is the only problem. */
static void
add_floor (CaveFloorGraph *self, const CaveDungeon *dungeon, int number)
{
  const CaveFloor *floor = cave_dungeon_floor (dungeon, number);

  if (floor->generator != NULL || !cave_floor_has (floor, CAVE_TRAIT_WAY_OUT))
    {
      add_edge (self, dungeon, number, number + 1);
      return;
    }

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_EXIT)
        add_edge (self, dungeon, number, number_beyond (object, number));
      else if (cave_object_is (object, CAVE_TRAIT_WAY_OUT))
        self->leads[number][CAVE_THE_ENDING] = TRUE;
    }
}

/* The transitive closure of `leads`, by Warshall's algorithm. */
static void
find_connections (CaveFloorGraph *self)
{
  memcpy (self->connects, self->leads, sizeof self->connects);
  for (int via = 1; via <= self->count; via++)
    for (int from = 1; from <= self->count; from++)
      if (self->connects[from][via])
        for (int to = 0; to <= self->count; to++)
          self->connects[from][to] |= self->connects[via][to];
}

static void
measure_distances (CaveFloorGraph *self)
{
  int queue[MOST_NODES] = { CAVE_THE_ENDING }, n_queued = 1;

  for (int number = 1; number <= self->count; number++)
    self->distances[number] = CAVE_NEVER;

  for (int i = 0; i < n_queued; i++)
    for (int from = 1; from <= self->count; from++)
      if (self->leads[from][queue[i]] && self->distances[from] == CAVE_NEVER)
        {
          self->distances[from] = self->distances[queue[i]] + 1;
          queue[n_queued++] = from;
        }
}

CaveFloorGraph *
cave_floor_graph_new (const CaveDungeon *dungeon)
{
  CaveFloorGraph *self = g_new0 (CaveFloorGraph, 1);

  self->count = MAX ((int) dungeon->floors->len, dungeon->endless ? cave_rules_get ()->years : 0);
  g_assert (self->count < MOST_NODES);

  for (int number = 1; number <= self->count; number++)
    add_floor (self, dungeon, number);

  find_connections (self);
  measure_distances (self);
  return self;
}

void
cave_floor_graph_free (CaveFloorGraph *self)
{
  g_free (self);
}

int
cave_floor_graph_count (const CaveFloorGraph *self)
{
  return self->count;
}

gboolean
cave_floor_graph_leads (const CaveFloorGraph *self, int from, int to)
{
  return self->leads[MIN (from, self->count)][MIN (to, self->count)];
}

gboolean
cave_floor_graph_connects (const CaveFloorGraph *self, int from, int to)
{
  return self->connects[MIN (from, self->count)][MIN (to, self->count)];
}

int
cave_floor_graph_distance (const CaveFloorGraph *self, int number)
{
  return self->distances[MIN (number, self->count)];
}
