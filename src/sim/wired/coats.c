/* Patches, cracked walls, pits and stakes. sim/retiling.c lays them over the tiles. */

#include <glib/gi18n.h>

#include "sim/world-private.h"

static gboolean
is_wall (const CaveWorld *world, const CaveProp *coat)
{
  return (cave_floor_solids (world->floor) >> cave_coat_tile (coat->object) & 1) != 0;
}

static gboolean
lies_over_a_wall (const CaveWorld *world, const CaveProp *patch, CaveArea area)
{
  const CaveRetiling *retiling = &world->retiling;

  for (CaveProp *const *below = retiling->coats.at; *below != patch; below++)
    if ((*below)->is_active && is_wall (world, *below) &&
        cave_areas_meet (area, cave_object_area ((*below)->object)))
      return TRUE;

  CAVE_FOREACH_CELL (cell, area)
    if (cave_grid_is (retiling->base, cell, cave_floor_solids (world->floor)))
      return TRUE;

  return FALSE;
}

/* A patch that makes or leaves any wall waits, as a whole, until it is clear. */
static gboolean
vacate_for (CaveWorld *world, const CaveProp *patch, gboolean is_laid)
{
  CaveArea area = cave_floor_area_of (world->floor, patch->object);
  gboolean walls_up = is_laid ? is_wall (world, patch) : lies_over_a_wall (world, patch, area);

  return !walls_up || cave_world_vacate (world, area);
}

static gboolean
follow_power (CaveWorld *world, CaveProp *prop, gboolean has_power)
{
  if (prop->is_active == has_power)
    return TRUE;
  if (cave_prop_class (prop->object)->coat == CAVE_COAT_PATCH &&
      !vacate_for (world, prop, has_power))
    return FALSE;

  prop->is_active = has_power;
  prop->changed_at = world->tick;
  world->retiling.is_stale = TRUE;
  return TRUE;
}

const CavePropClass cave_patch_prop_class = {
  .has_state = TRUE,
  .coat = CAVE_COAT_PATCH,
  .follow_power = follow_power,
};

static void
break_through (CaveWorld *world, CaveProp *crack)
{
  if (crack->is_active)
    return;

  crack->is_active = world->retiling.is_stale = TRUE;
  cave_prop_use_up (world, crack);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_SECRET_FOUND,
                                       cave_area_centre (cave_object_area (crack->object)),
                                       .object = crack->object });
}

const CavePropClass cave_crack_prop_class = {
  .deed = CAVE_DEED_SHOOT,
  .has_state = TRUE,
  .coat = CAVE_COAT_ROCK,
  .shot = break_through,
};

static const CaveHarm pit = {
  .name = "pit",
  .title = N_ ("Pits"),
  .killer = N_ ("A Long Fall"),
  .message = N_ ("That hole was not in the cheese."),
  .is_fatal = TRUE,
};

const CavePropClass cave_pit_prop_class = {
  .has_state = TRUE,
  .coat = CAVE_COAT_HOLE,
  .harm = &pit,
  .follow_power = follow_power,
};

static const CaveHarm stakes = {
  .name = "stakes",
  .title = N_ ("Stakes"),
  .killer = N_ ("Deadly Stakes"),
  .message = N_ ("Cheese on a stick."),
  .is_fatal = TRUE,
};

const CavePropClass cave_stakes_prop_class = {
  .has_state = TRUE,
  .coat = CAVE_COAT_HOLE,
  .harm = &stakes,
  .follow_power = follow_power,
};
