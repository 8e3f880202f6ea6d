/* Divides a floor into its rooms and the passages between them, and follows the player through. */

#include "sim/world-private.h"

static void
claim (CaveWorld *world, CaveGrid *unclaimed, CaveCell cell)
{
  world->zone_map[cave_grid_index (unclaimed, cell)] = (guint16) world->zones.count;
  cave_grid_set (unclaimed, cell, CAVE_TILE_WALL);
}

static void
add_room (CaveWorld *world, CaveGrid *unclaimed, const CaveRoom *room)
{
  CaveArea inside = cave_area_overlap (room->area, cave_grid_area (unclaimed));

  world->zones.at[world->zones.count++] = (CaveZone){ room, room->area };

  CAVE_FOREACH_CELL (cell, inside)
    if (cave_grid_get (unclaimed, cell) != CAVE_TILE_WALL)
      claim (world, unclaimed, cell);
}

static void
add_passage (CaveWorld *world, CaveGrid *unclaimed, CaveFlood *flood, CaveCell start)
{
  CaveZone *zone;

  if (world->zones.count < world->zones.capacity)
    world->zones.at[world->zones.count++].area = cave_cell_area (start);

  zone = &world->zones.at[world->zones.count - 1];
  cave_flood_start (flood, start);
  cave_flood_advance (flood, G_MAXINT);

  for (int i = 0; i < flood->n_reached; i++)
    {
      claim (world, unclaimed, flood->reached[i]);
      zone->area = cave_area_union (zone->area, cave_cell_area (flood->reached[i]));
    }
}

/* A wall that a patch may open has to be in some zone. */
static void
open_patches (const CaveFloor *floor, CaveGrid *grid)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_prop_class (object)->coat == CAVE_COAT_PATCH &&
          cave_coat_tile (object) != CAVE_TILE_WALL)
        cave_grid_fill (grid, cave_floor_area_of (floor, object), CAVE_TILE_OPEN);
    }
}

void
cave_zones_init (CaveWorld *world)
{
  const CaveFloor *floor = world->floor;
  g_autoptr (CaveGrid) unclaimed = NULL;
  g_autoptr (CaveFlood) flood = NULL;

  if (floor->rooms->len == 0)
    return;

  unclaimed = cave_grid_copy_drained (floor->tiles);
  open_patches (floor, unclaimed);
  flood = cave_flood_new (unclaimed);
  world->zone_map = g_new0 (guint16, cave_grid_count (unclaimed));
  CAVE_POOL_INIT (world->zones, CAVE_MOST_ZONES);

  for (guint i = 0; i < floor->rooms->len; i++)
    add_room (world, unclaimed, floor->rooms->pdata[i]);

  CAVE_FOREACH_CELL (cell, cave_grid_area (unclaimed))
    if (cave_grid_get (unclaimed, cell) != CAVE_TILE_WALL)
      add_passage (world, unclaimed, flood, cell);

  CAVE_FOREACH_PLAYER (player, world)
    player->zone = world->zone_map[cave_grid_index (unclaimed, world->spawn)];
}

void
cave_zone_see (const CaveWorld *world, CaveZone *zone)
{
  if (zone->seen_at == 0)
    zone->seen_at = world->tick;
}

gboolean
cave_zone_has_player (const CaveWorld *world, const CaveZone *zone)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_zone (world, player) == zone)
      return TRUE;

  return FALSE;
}

static void
follow_player (CaveWorld *world, CavePlayer *player)
{
  int number = cave_world_zone_number_at (world, cave_cell_at (player->body.position));
  CaveZone *here = cave_world_zone (world, number);
  const CaveZone *before = cave_player_zone (world, player);

  if (here == NULL)
    return;

  if (before != NULL && before != here && before->room != NULL)
    cave_projectiles_leave_behind (world, player);

  player->zone = number;
  cave_zone_see (world, here);
  cave_battle_try_to_begin (world, player);
}

void
cave_step_zones (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_is_noticed (world, player))
      follow_player (world, player);
}
