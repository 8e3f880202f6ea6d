#include "analyze/reach/explorer.h"

#include "analyze/reach/reach.h"
#include "analyze/reach/walk.h"
#include "base/abandon.h"
#include "sim/world.h"

/* Few, so that a caller who needs only something near can stop early. */
#define MOMENTS_AT_ONCE 60
#define TILES_AT_ONCE 16

CaveExplorer *
cave_explorer_new (CavePlatforming platforming, const CaveBody *start, gint64 *budget)
{
  CaveExplorer *self = g_new (CaveExplorer, 1);

  *self = (CaveExplorer){ cave_flood_new (platforming.physics.terrain), platforming, *start, budget,
                          .is_coarse = TRUE };
  cave_flood_start (self->flood, cave_cell_at (start->position));

  if (cave_floor_is_side_on (platforming.physics.floor))
    self->climb = cave_climb_new (platforming, start, self->flood, budget);
  else
    *budget -= (gint64) cave_grid_count (self->flood->grid) / 8 / CAVE_TILES_IN_A_TICK;

  return self;
}

void
cave_explorer_free (CaveExplorer *self)
{
  g_clear_pointer (&self->climb, cave_climb_free);
  cave_flood_free (self->flood);
  g_free (self);
}

void
cave_explorer_refine (CaveExplorer *self)
{
  if (self->climb != NULL)
    {
      cave_climb_refine (self->climb);
      return;
    }

  cave_walk_hopefully (self->flood, self->platforming.character);
  self->n_dashed = self->flood->n_reached;
  *self->budget -= 4 * (gint64) self->flood->n_reached;
}

static gboolean
walk_on (CaveExplorer *self)
{
  CaveFlood *flood = self->flood;
  int first = self->n_dashed, known = flood->n_reached;
  gboolean has_lava = first > 0 || cave_has_lava (flood->grid);
  gint64 sweeps = cave_walk_advance (flood, self->platforming.character, first,
                                     has_lava ? first + TILES_AT_ONCE : 0);

  self->n_dashed = has_lava ? MIN (first + TILES_AT_ONCE, flood->n_reached) : flood->n_reached;
  *self->budget -= 1 + (sweeps + flood->n_reached - known) / CAVE_TILES_IN_A_TICK +
                   (has_lava ? self->n_dashed - first : 0);
  return *self->budget > 0 && self->n_dashed < flood->n_reached;
}

static gboolean
look_closer (CaveExplorer *self, const GArray *wanted)
{
  g_autoptr (GArray) missing = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  for (guint i = 0; i < wanted->len; i++)
    cave_reach_list_missing (self->flood, g_array_index (wanted, CaveCell, i), missing);

  return missing->len > 0 && cave_climb_look_closer (self->climb, missing);
}

gboolean
cave_explorer_advance (CaveExplorer *self, const GArray *wanted)
{
  if (cave_is_abandoned ())
    *self->budget = 0;

  if (self->climb == NULL)
    return walk_on (self);

  if (!self->is_coarse)
    return look_closer (self, wanted);

  self->is_coarse = cave_climb_spread (self->climb, MOMENTS_AT_ONCE);
  return TRUE;
}

CaveBody
cave_explorer_go_to (const CaveExplorer *self, CaveCell cell, const GPtrArray *checkpoints,
                     const CaveObject **checkpoint)
{
  g_autoptr (GArray) trace = cave_climb_trace (self->climb, cell);
  CaveBody player = self->start;

  for (guint tick = 0; tick < trace->len; tick++)
    {
      player = g_array_index (trace, CaveBody, tick);
      *self->budget -= 1 + checkpoints->len / CAVE_TILES_IN_A_TICK;

      for (guint i = 0; i < checkpoints->len; i++)
        if (cave_checkpoint_is_within (checkpoints->pdata[i], self->flood->grid, player.position,
                                       cave_rules_get ()->checkpoint_radius))
          *checkpoint = checkpoints->pdata[i];
    }

  return player;
}
