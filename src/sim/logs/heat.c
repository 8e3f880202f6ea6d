#include "sim/logs/heat.h"

CaveHeat *
cave_heat_new (const CaveFloor *painted)
{
  CaveHeat *self = g_new0 (CaveHeat, 1);

  self->area = cave_grid_area (painted->tiles);
  self->visits = g_new0 (int, cave_grid_count (painted->tiles));
  self->mishaps = g_array_new (FALSE, FALSE, sizeof (CaveMishap));
  return self;
}

void
cave_heat_free (CaveHeat *self)
{
  g_array_unref (self->mishaps);
  g_free (self->visits);
  g_free (self);
}

void
cave_heat_visit (CaveHeat *self, CaveVec position)
{
  CaveCell cell = cave_cell_at (position);

  if (cave_area_contains (self->area, cell))
    g_atomic_int_inc (&self->visits[cell.y * self->area.width + cell.x]);
}

void
cave_heat_settle (CaveHeat *self)
{
  for (int i = 0; i < self->area.width * self->area.height; i++)
    self->most_visits = MAX (self->most_visits, self->visits[i]);
}

const CaveMishap *
cave_heat_find_mishap (const CaveHeat *self, CaveVec point, double within)
{
  const CaveMishap *nearest = NULL;

  for (guint i = 0; i < self->mishaps->len; i++)
    {
      const CaveMishap *mishap = &g_array_index (self->mishaps, CaveMishap, i);
      double distance = cave_vec_length (cave_vec_sub (cave_heat_place (self, mishap), point));

      if (distance < within)
        {
          within = distance;
          nearest = mishap;
        }
    }

  return nearest;
}
