/* Doors open once and stay open, until a battle bars them. A one-way door opens only to those who
 * come from behind it, and swings shut after them. */

#include "dungeon/tiles/door.h"
#include "sim/world-private.h"

/* Two players who are this near have passed a door together. */
#define SIDE_BY_SIDE 1.5

static void
open_one (CaveWorld *world, CaveProp *door)
{
  cave_prop_use_up (world, door);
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

      if (next == NULL || !cave_doors_open_together (first, next->object) || next->used_at > 0 ||
          !cave_object_works (world, next->object))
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

/* In tiles, along the way that a one-way door lets people through. */
static int
measure_past (const CaveObject *door, CaveCell cell)
{
  CaveCell way = cave_side_step ((CaveSide) door->one_way), gap = cave_cell_sub (cell, door->cell);

  return gap.x * way.x + gap.y * way.y;
}

static gboolean
is_behind (const CaveObject *door, CaveCell cell)
{
  return door->one_way < 0 || measure_past (door, cell) < 0;
}

static gboolean
comes_from_behind (const CaveObject *door, const CavePlayer *player)
{
  return is_behind (door, cave_cell_at (player->body.position));
}

gboolean
cave_door_opens_from (const CaveWorld *world, const CaveProp *door, CaveCell cell)
{
  return is_behind (door->object, cell) &&
         (door->used_at > 0 || cave_object_works (world, door->object)) &&
         !cave_floor_is_solid (world->floor, door->object->cell);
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
          cave_vec_within (player->body.position, cave_cell_centre (cell), reach) &&
          comes_from_behind (door->object, player) && cave_object_works (world, door->object))
        {
          open_gate (world, door);
          cave_world_emit (world, (CaveEvent){ CAVE_EVENT_DOOR_OPENED, cave_cell_centre (cell),
                                               .player = player });
        }
    }
}

static gboolean
is_called_open (const CaveWorld *world, const CaveObject *door)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (!cave_player_is_down (player) && comes_from_behind (door, player) &&
        cave_vec_within (player->body.position, cave_cell_centre (door->cell),
                         world->catalogue->rules->door_reach))
      return TRUE;

  return FALSE;
}

static void
swing (CaveWorld *world, CaveProp *door)
{
  if (is_called_open (world, door->object) == door->is_active ||
      (door->is_active && !cave_world_vacate (world, cave_object_area (door->object))))
    return;

  door->is_active = !door->is_active;
  door->progress = world->tick;
  cave_obstacle_update (world, door);
  if (door->is_active && door->used_at < world->tick)
    cave_world_emit (world,
                     (CaveEvent){ CAVE_EVENT_DOOR_OPENED, cave_cell_centre (door->object->cell) });
}

static void
step (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_is_noticed (world, player))
      open_doors_near (world, player);

  for (int i = 0; i < world->props.count && world->wiring.circuit != NULL; i++)
    if (world->props.at[i].used_at > 0 && cave_object_one_way (world->props.at[i].object) >= 0)
      swing (world, &world->props.at[i]);

  cave_world_finish_vacating (world);
}

/* The one-way door that they have just stepped off, on its far side; or NULL. */
static const CaveObject *
find_door_passed (const CaveWorld *world, const CavePlayer *player)
{
  CaveCell from = cave_cell_at (player->body.previous), to = cave_cell_at (player->body.position);
  const CaveProp *door = cave_cell_equal (from, to) ? NULL : cave_obstacle_at (world, from);

  return door != NULL && cave_object_one_way (door->object) >= 0 &&
             measure_past (door->object, to) > 0
           ? door->object
           : NULL;
}

static void
bring_partners_through (CaveWorld *world)
{
  for (int i = 0; i < world->players.count && world->players.count > 1; i++)
    {
      CavePlayer *player = &world->players.at[i];
      const CaveObject *door = find_door_passed (world, player);
      CaveVec partner = cave_player_partner (world, player)->body.position;

      if (door != NULL && !(measure_past (door, cave_cell_at (partner)) > 0 &&
                            cave_vec_within (partner, player->body.position, SIDE_BY_SIDE)))
        cave_player_bring_partner (world, player);
    }
}

static gboolean
is_shut (const CaveProp *door)
{
  return door->used_at == 0 || door->barred || (door->object->one_way >= 0 && !door->is_active);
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
  return door->object->locked && door->used_at == 0 && !door->barred &&
         comes_from_behind (door->object, player);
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
  .is_shut = is_shut,
  .start = tell_rooms,
  .step_before_players = step,
  .step_after_players = bring_partners_through,
};
