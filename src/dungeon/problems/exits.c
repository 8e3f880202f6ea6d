#include "dungeon/problems/exits.h"

#include <glib/gi18n.h>

#include "dungeon/floor-graph.h"

static gboolean
is_reachable (const CaveFloorGraph *graph, int number)
{
  return number == 1 || cave_floor_graph_connects (graph, 1, number);
}

/* Every circle has an exit that leads back, and only those are blamed for it. The exits of an
 * endless dungeon's last floor are those of its repeats too. */
static gboolean
closes_circle (const CaveDungeon *dungeon, const CaveFloorGraph *graph, int number, int to)
{
  int last = number == (int) dungeon->floors->len ? cave_floor_graph_count (graph) : number;

  for (int from = MAX (number, to); from <= last; from++)
    if (cave_floor_graph_distance (graph, from) == CAVE_NEVER &&
        cave_floor_graph_connects (graph, to, from) && is_reachable (graph, from))
      return TRUE;

  return FALSE;
}

static void
check_floor (const CaveDungeon *dungeon, const CaveFloorGraph *graph, int number,
             GPtrArray *problems)
{
  const CaveFloor *floor = cave_dungeon_floor (dungeon, number);

  if (!is_reachable (graph, number))
    cave_problems_add (problems, CAVE_SEVERITY_WARNING, "floor-unreachable", number, CAVE_NOWHERE,
                       _ ("No chain of exits leads to this floor from the first"));

  for (guint i = 0; floor->generator == NULL && i < floor->objects->len; i++)
    {
      const CaveObject *exit = floor->objects->pdata[i];
      int to = cave_object_to_floor (exit);

      if (to > 0 && cave_dungeon_floor (dungeon, to) == NULL)
        cave_problems_add (problems, CAVE_SEVERITY_FATAL, "unknown-floor", number, exit->cell,
                           _ ("This exit leads to floor %d, and there is no such floor"), to);
      else if (to > 0 && closes_circle (dungeon, graph, number, to))
        cave_problems_add (problems, CAVE_SEVERITY_ERROR, "exit-loop", number, exit->cell,
                           _ ("This exit leads to floor %d, and from there the exits only "
                              "lead round in a circle"),
                           to);
    }
}

void
cave_validate_exits (const CaveDungeon *dungeon, GPtrArray *problems)
{
  g_autoptr (CaveFloorGraph) graph = cave_floor_graph_new (dungeon);

  for (int number = 1; number <= (int) dungeon->floors->len; number++)
    check_floor (dungeon, graph, number, problems);
}
