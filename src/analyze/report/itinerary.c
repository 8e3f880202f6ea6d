#include "analyze/report/itinerary.h"

#include "dungeon/floor-graph.h"

/* It may come back to old floors this often in a row, and twice more for each that it knows. */
#define SPARE_RETURNS 6

struct _CaveItinerary
{
  const CaveDungeon *dungeon;
  CaveFloorGraph *graph;
  GHashTable *visits; /* From a floor's number to their count. */
  int floor;
  int returns; /* Since it last came to a new floor. */
};

CaveItinerary *
cave_itinerary_new (const CaveDungeon *dungeon)
{
  CaveItinerary *self = g_new (CaveItinerary, 1);

  *self = (CaveItinerary){ dungeon, cave_floor_graph_new (dungeon), g_hash_table_new (NULL, NULL) };
  return self;
}

void
cave_itinerary_free (CaveItinerary *self)
{
  cave_floor_graph_free (self->graph);
  g_hash_table_unref (self->visits);
  g_free (self);
}

static int
count_visits (const CaveItinerary *self, int floor)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->visits, GINT_TO_POINTER (floor)));
}

gboolean
cave_itinerary_arrive (CaveItinerary *self, int floor)
{
  int visits = count_visits (self, floor);

  self->floor = floor;
  self->returns = visits > 0 ? self->returns + 1 : 0;
  g_hash_table_insert (self->visits, GINT_TO_POINTER (floor), GINT_TO_POINTER (visits + 1));
  return self->returns <= SPARE_RETURNS + 2 * (int) g_hash_table_size (self->visits);
}

static gboolean
is_secret (const CaveFloor *floor, const CaveObject *exit)
{
  for (guint i = 0; floor->generator == NULL && i < floor->objects->len; i++)
    if (cave_object_is (floor->objects->pdata[i], CAVE_TRAIT_HIDES) &&
        cave_area_contains (cave_object_area (floor->objects->pdata[i]), exit->cell))
      return TRUE;

  return FALSE;
}

int
cave_itinerary_rank_exit (const CaveObject *exit, gconstpointer itinerary)
{
  const CaveItinerary *self = itinerary;
  int floor = cave_dungeon_follow_exit (self->dungeon, self->floor, exit);
  int distance = cave_floor_graph_distance (self->graph, floor);
  int tier = 2 * count_visits (self, floor) +
             is_secret (cave_dungeon_floor (self->dungeon, self->floor), exit);

  return distance == CAVE_NEVER ? G_MAXINT : tier * CAVE_MOST_FLOORS + distance;
}
