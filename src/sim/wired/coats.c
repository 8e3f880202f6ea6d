/* Patches, cracked walls, pits and stakes. sim/retiling.c lays them over the tiles. */

#include <glib/gi18n.h>

#include "sim/world-private.h"

/* A patch that makes or leaves any wall waits, as a whole, until it is clear. */
static gboolean
vacate_for (CaveWorld *world, const CaveProp *patch, gboolean is_laid)
{
  CaveArea area = cave_floor_area_of (world->floor, patch->object);
  CaveTileSet solids = cave_floor_solids (world->floor);

  if (is_laid)
    return !(solids >> patch->object->tile & 1) || cave_world_vacate (world, area);

  CAVE_FOREACH_CELL (cell, area)
    if (cave_grid_is (world->retiling.base, cell, solids))
      return cave_world_vacate (world, area);

  return TRUE;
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
