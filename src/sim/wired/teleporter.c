/* A teleporter acts on a player who steps on it, so one who arrives on another stays there. */

#include "dungeon/parts/part.h"
#include "sim/world-private.h"

CaveCell
cave_teleporter_destination (const CaveFloor *floor, const CaveCircuit *circuit,
                             const CaveObject *teleporter)
{
  int node = cave_circuit_find_id (circuit, teleporter->to);
  CaveArea area;

  if (node < 0)
    return CAVE_NOWHERE;

  area = cave_part_area (cave_floor_part (floor, (guint) circuit->nodes[node].part));
  return cave_cell (area.x + area.width / 2, area.y + area.height / 2);
}

/* It keeps the player's speed, but ends a dash. */
static void
send (CaveWorld *world, CavePlayer *player, const CaveObject *teleporter)
{
  CaveCell cell = cave_teleporter_destination (world->floor, world->wiring.circuit, teleporter);
  CaveVec place = cave_cell_centre (cell);
  CaveBody *body = &player->body;

  if (cave_grid_is (world->terrain, cell, CAVE_TILES_SOLID) ||
      !cave_grid_contains (world->floor->tiles, cell))
    return;

  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_TELEPORTED, place, cave_vec_sub (body->position, place),
                                .object = teleporter, .player = player });
  body->position = body->previous = place;
  body->dash_left = 0;
  body->stance.is_crouching = FALSE;
  for (int i = 0; i < player->pets.count; i++)
    player->pets.at[i].position = player->pets.at[i].previous = place;

  if (cave_world_zone_number_at (world, cell) != player->zone)
    cave_battles_break_off (world, NULL);

  cave_player_bring_partner (world, player);
}

static const CaveObject *
find_teleporter (const CaveWorld *world, CaveCell cell)
{
  CaveNearby nearby = cave_nearby (world->prop_buckets, cave_cell_centre (cell), 0.25);
  const CaveProp *first = NULL;
  int index;

  while (cave_nearby_next (&nearby, &index))
    {
      const CaveProp *prop = &world->props.at[index];

      if (cave_object_deed (prop->object) == CAVE_DEED_TRAVEL &&
          cave_cell_equal (prop->object->cell, cell) && cave_object_works (world, prop->object) &&
          (first == NULL || prop < first))
        first = prop;
    }

  return first != NULL ? first->object : NULL;
}

static void
step (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    {
      CaveCell cell = cave_cell_at (player->body.position);
      const CaveObject *teleporter =
        cave_player_is_down (player) || cave_cell_equal (cell, cave_cell_at (player->body.previous))
          ? NULL
          : find_teleporter (world, cell);

      if (teleporter != NULL)
        send (world, player, teleporter);
    }
}

const CavePropClass cave_teleporter_prop_class = {
  .deed = CAVE_DEED_TRAVEL,
  .has_state = TRUE,
  .step_after_players = step,
};
