/* Doors open once and stay open, so none can shut on the player; only a battle bars them again. */

#include "dungeon/tiles/door.h"
#include "sim/world-private.h"

static void
open_one (CaveWorld *world, CaveProp *door)
{
  door->used_at = world->tick;
  cave_obstacle_update (world, door);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveZone *beyond =
        cave_world_zone_at (world, cave_cell_add (door->object->cell, cave_side_step (side)));

      if (beyond != NULL)
        cave_zone_see (world, beyond);
    }
}

static void
open_along (CaveWorld *world, const CaveObject *first, CaveCell step)
{
  for (CaveCell cell = cave_cell_add (first->cell, step);; cell = cave_cell_add (cell, step))
    {
      CaveProp *next = cave_obstacle_at (world, cell);

      if (next == NULL || next->object->type != CAVE_OBJECT_DOOR ||
          next->object->locked != first->locked || next->used_at > 0)
        return;

      open_one (world, next);
    }
}

static void
open_gate (CaveWorld *world, CaveProp *door)
{
  CaveCell axis = cave_door_axis (world->floor->tiles, door->object->cell);

  open_one (world, door);
  open_along (world, door->object, axis);
  open_along (world, door->object, cave_cell (-axis.x, -axis.y));
}

static gboolean
is_in_a_battle (const CaveWorld *world, CaveCell door)
{
  for (guint i = 0; i < world->floor->rooms->len; i++)
    if (world->zones.at[i].battle == CAVE_BATTLE_ON &&
        cave_room_has_door (world->zones.at[i].room, door))
      return TRUE;

  return FALSE;
}

void
cave_doors_restore (CaveWorld *world)
{
  for (int i = 0; i < world->props.count; i++)
    {
      CaveProp *door = &world->props.at[i];

      door->barred =
        door->object->type == CAVE_OBJECT_DOOR && is_in_a_battle (world, door->object->cell);
    }
}

void
cave_doors_follow_battles (CaveWorld *world)
{
  for (int i = 0; i < world->props.count; i++)
    {
      CaveProp *door = &world->props.at[i];

      if (door->object->type != CAVE_OBJECT_DOOR ||
          door->barred == is_in_a_battle (world, door->object->cell))
        continue;

      door->barred = !door->barred;
      door->changed_at = world->tick;
      cave_obstacle_update (world, door);
    }
}

static void
open_doors_near (CaveWorld *world, const CavePlayer *player)
{
  double reach = world->catalogue->rules->door_reach;
  CaveArea near =
    cave_area_grown (cave_cell_area (cave_cell_at (player->body.position)), (int) reach + 1);

  CAVE_FOREACH_CELL (cell, near)
    {
      /* A door that is shut is a wall, and few tiles are worth the look-up. */
      CaveProp *door = cave_grid_get (world->terrain, cell) == CAVE_TILE_WALL
                         ? cave_obstacle_at (world, cell)
                         : NULL;

      if (door != NULL && door->object->type == CAVE_OBJECT_DOOR && door->used_at == 0 &&
          !cave_door_is_locked (door) &&
          cave_vec_within (player->body.position, cave_cell_centre (cell), reach))
        {
          open_gate (world, door);
          cave_world_emit (world, (CaveEvent){ CAVE_EVENT_DOOR_OPENED, cave_cell_centre (cell),
                                               .player = player });
        }
    }
}

static void
step (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_is_noticed (world, player))
      open_doors_near (world, player);
}

static void
tell_rooms (CaveWorld *world)
{
  for (const CaveProp *door = world->props.at; door < world->props.at + world->props.count; door++)
    for (guint i = 0; door->object->type == CAVE_OBJECT_DOOR && i < world->floor->rooms->len; i++)
      world->zones.at[i].has_doors |=
        cave_room_has_door (world->zones.at[i].room, door->object->cell);
}

static gboolean
is_usable (const CaveProp *door, const CavePlayer *player)
{
  return door->object->locked && door->used_at == 0 && !door->barred;
}

static void
unlock (CaveWorld *world, CaveProp *door, CavePlayer *player)
{
  open_gate (world, door);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_DOOR_UNLOCKED,
                                       cave_cell_centre (door->object->cell), .player = player });
}

/* It is solid, so a player can come no nearer than its edge. */
static const CaveUsage usage = { .allowance = 0.5, .is_usable = is_usable, .use = unlock };

const CavePropClass cave_door_prop_class = {
  .deed = CAVE_DEED_USE,
  .has_state = TRUE,
  .shut_tile = CAVE_TILE_WALL,
  .usage = &usage,
  .start = tell_rooms,
  .step_before_players = step,
};
