/* The ways out of a floor: an exit leads on, and a treasure wins the run. */

#include "sim/world-private.h"

int
cave_world_kills_needed (const CaveWorld *world)
{
  return MAX (world->kills_to_open - world->starting_kills, 0);
}

gboolean
cave_world_exit_is_open (const CaveWorld *world, const CaveObject *exit)
{
  const CaveZone *zone = cave_world_zone_at (world, exit->cell);

  return cave_world_kills_needed (world) == 0 &&
         (zone == NULL || zone->battle == CAVE_BATTLE_NONE) && cave_object_works (world, exit);
}

void
cave_step_exits (CaveWorld *world)
{
  for (int i = 0; i < world->exits.count; i++)
    {
      const CaveObject *exit = world->exits.at[i];
      CaveVec middle = cave_cell_centre (exit->cell);

      if (cave_vec_within (cave_world_nearest_player (world, middle)->body.position, middle,
                           world->catalogue->rules->exit_radius) &&
          cave_world_exit_is_open (world, exit))
        {
          world->status = cave_prop_class (exit)->ending;
          world->leads_to = world->status == CAVE_WORLD_LEFT ? exit->to_floor : 0;
        }
    }

  /* One who wins a battle while standing on its exit has still earned its prizes. */
  for (int i = world->pickups.count - 1; i >= 0 && world->status != CAVE_WORLD_PLAYING; i--)
    if (world->pickups.at[i].is_drawn)
      cave_pickup_take (world, cave_world_pick_player (world, world->pickups.at[i].position), i);
}

static void
place (CaveWorld *world, guint index)
{
  world->exits.at[world->exits.count++] = world->floor->objects->pdata[index];
}

const CavePropClass cave_exit_prop_class = {
  .deed = CAVE_DEED_TOUCH,
  .ending = CAVE_WORLD_LEFT,
  .place = place,
};

const CavePropClass cave_treasure_prop_class = {
  .deed = CAVE_DEED_TOUCH,
  .ending = CAVE_WORLD_WON,
  .place = place,
};
