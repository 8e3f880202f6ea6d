#include "analyze/survey.h"

#include "analyze/reach/reach.h"

/* Of the steps that lead nearer, the one that keeps closest to a straight line. */
static CaveCell
step_back (const CaveFlood *flood, CaveCell from)
{
  CaveCell best = from;
  double least = G_MAXDOUBLE;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell next = cave_cell_add (from, cave_side_step (side));
      CaveVec gap = cave_vec_sub (cave_cell_centre (next), cave_cell_centre (flood->reached[0]));

      if (cave_flood_distance (flood, next) < cave_flood_distance (flood, from) &&
          cave_vec_dot (gap, gap) < least)
        {
          least = cave_vec_dot (gap, gap);
          best = next;
        }
    }

  return best;
}

static void
trace_route (const CaveFloor *floor, GArray *route)
{
  g_autoptr (CaveGrid) terrain = cave_floor_copy_terrain (floor);
  g_autoptr (CaveFlood) flood =
    cave_flood_new_from (terrain, cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell);
  CaveCell cell = { -1, -1 };

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is (object, CAVE_TRAIT_WAY_OUT) &&
          cave_flood_distance (flood, object->cell) < cave_flood_distance (flood, cell))
        cell = object->cell;
    }

  if (cave_flood_has (flood, cell))
    g_array_set_size (route, (guint) cave_flood_distance (flood, cell) + 1);

  for (guint i = route->len; i > 0; i--, cell = step_back (flood, cell))
    g_array_index (route, CaveCell, i - 1) = cell;
}

CaveSurvey
cave_survey_floor (const CaveFloor *floor)
{
  CaveSurvey self = { g_array_new (FALSE, FALSE, sizeof (CaveCell)),
                      cave_floor_count (floor, CAVE_OBJECT_ENEMY) };

  if (cave_reach_can_start (floor))
    trace_route (floor, self.route);

  return self;
}

void
cave_survey_clear (CaveSurvey *self)
{
  g_clear_pointer (&self->route, g_array_unref);
}
