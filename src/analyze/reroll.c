#include "analyze/reroll.h"

#include <glib/gi18n.h>

#include "analyze/check.h"
#include "base/abandon.h"
#include "generate/generate.h"
#include "generate/splice.h"

#define MOST_TRIES 60
/* The first tries pass over a layout of rooms that a lock would cut into. */
#define CHOOSY_TRIES 40

static gboolean
has_open_ground (const CaveFloor *floor, CaveArea area)
{
  CAVE_FOREACH_CELL (cell, area)
    if (!cave_floor_is_blocked (floor, cell))
      return TRUE;

  return FALSE;
}

static gboolean
is_walled_in (const CaveFloor *floor, CaveArea area)
{
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (has_open_ground (floor, cave_area_edge (area, side)))
      return FALSE;

  return has_open_ground (floor, area);
}

static gboolean
check_openings (const CaveFloor *floor, GError **error)
{
  for (guint i = 0; i < floor->locked_areas->len; i++)
    {
      CaveArea area = cave_floor_locked_area (floor, i);

      if (is_walled_in (floor, area))
        {
          g_set_error (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
                       _ ("The locked area at %d, %d is walled in. Leave a door or a gap on its "
                          "edge, for the rest to join."),
                       area.x, area.y);
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
is_entered (const CaveFlood *flood, CaveArea area)
{
  CAVE_FOREACH_CELL (cell, area)
    if (cave_flood_has (flood, cell))
      return TRUE;

  return FALSE;
}

static gboolean
is_joined_up (const CaveDungeon *dungeon, int number, const CaveFloor *floor)
{
  g_auto (CaveReach) reach = { 0 };

  if (!cave_reach_can_start (floor) || floor->objects->len > CAVE_MOST_OBJECTS)
    return FALSE;

  reach = cave_check_reach (dungeon, number, floor);

  for (guint i = 0; i < floor->locked_areas->len; i++)
    if (has_open_ground (floor, cave_floor_locked_area (floor, i)) &&
        !is_entered (reach.flood, cave_floor_locked_area (floor, i)))
      return FALSE;

  return cave_reach_has_exit (&reach, floor);
}

CaveFloor *
cave_reroll (const CaveDungeon *dungeon, int number, guint64 seed, GError **error)
{
  const CaveFloor *kept = cave_dungeon_floor (dungeon, number);
  g_autoptr (CaveDungeon) recipe = cave_recipe_new (dungeon, number, seed);
  CaveGenerator *generator = cave_dungeon_floor (recipe, 1)->generator;

  if (!check_openings (kept, error))
    return NULL;

  for (guint64 tries = 0; tries < MOST_TRIES && !cave_is_abandoned (); tries++)
    {
      g_autoptr (CaveFloor) fresh = NULL;

      generator->seed.value = seed + tries;
      fresh = cave_recipe_paint (recipe, error);
      if (fresh == NULL)
        return NULL;

      if (tries < CHOOSY_TRIES &&
          (generator->type == CAVE_GENERATOR_ROOMS || generator->type == CAVE_GENERATOR_FLOW) &&
          cave_splice_spoils_a_room (fresh, kept))
        continue;

      cave_splice (fresh, kept);
      if (is_joined_up (dungeon, number, fresh))
        return g_steal_pointer (&fresh);
    }

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
               _ ("None of %d tries led from the spawn to the locked areas and an exit. Try again, "
                  "or lock less."),
               MOST_TRIES);
  return NULL;
}
