/* All of this file is revision 1. Whatever would change a floor needs a new revision. */

#include "generate/rooms/arena.h"

#include "generate/parts/furnish.h"

#define CORNER 2

gboolean
cave_arena_check (const CaveGenerator *generator, GError **error)
{
  return cave_furnish_check (generator, generator->width - 2, generator->height - 2, error);
}

/* The exit is in the battle room, which keeps it shut until the last wave is dead. */
void
cave_arena_paint (const CaveCommission *commission, CaveFloor *floor)
{
  const CaveGenerator *generator = commission->generator;
  CaveArea area = { 1, 1, generator->width - 2, generator->height - 2 };
  CaveCell spawn = { generator->width / 2, area.height }, exit = { spawn.x, area.y };
  CaveSite site = { generator, floor,           cave_random_new (commission->seed, 0),
                    area,      { spawn, exit }, 2 };

  floor->tiles = cave_grid_new_room (generator->width, generator->height);
  g_ptr_array_add (floor->rooms, cave_room_new (CAVE_ROOM_BATTLE, area));
  cave_floor_add (floor, CAVE_OBJECT_SPAWN, spawn);
  cave_floor_add (floor, CAVE_OBJECT_EXIT, exit);
  cave_site_cut_corners (&site, 0xf, CORNER, CORNER);

  if (!cave_furnish_fits (&site))
    cave_grid_fill (floor->tiles, area, CAVE_TILE_OPEN);

  cave_furnish (&site, &(CaveBattlePlan){ .boss = generator->boss });
  cave_site_add_torches (&site);
}
