#include "toys.h"

CaveDungeon *
toys_new_hall (int width, int height, CaveCell spawn)
{
  CaveDungeon *dungeon = cave_dungeon_new (NULL);
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);

  floor->view = CAVE_VIEW_SIDE;
  floor->tiles = cave_grid_new (width, height + 1, CAVE_TILE_ICE);
  cave_grid_fill (floor->tiles, (CaveArea){ 1, 1, width - 2, height - 1 }, CAVE_TILE_OPEN);
  cave_grid_fill (floor->tiles, (CaveArea){ 0, height, width, 1 }, CAVE_TILE_WALL);
  cave_floor_add (floor, CAVE_OBJECT_SPAWN, spawn);
  g_ptr_array_add (dungeon->floors, floor);
  return dungeon;
}

void
toys_paint (CaveDungeon *dungeon, CaveArea area, CaveTile tile)
{
  cave_grid_fill (cave_dungeon_floor (dungeon, 1)->tiles, area, tile);
}

CaveObject *
toys_add (CaveDungeon *dungeon, CaveObjectType type, int x, int y, int width)
{
  CaveObject *object = cave_floor_add (cave_dungeon_floor (dungeon, 1), type, cave_cell (x, y));

  cave_object_set_area (object, (CaveArea){ x, y, width, 1 });
  return object;
}

CaveObject *
toys_add_mover (CaveDungeon *dungeon, CaveCell from, CaveCell to, int width, double speed)
{
  CaveObject *mover = toys_add (dungeon, CAVE_OBJECT_MOVER, from.x, from.y, width);

  mover->route = cave_route_new (&to, 1);
  mover->speed = speed;
  return mover;
}

static CaveCell
random_cell (CaveRandom *random, const CaveGrid *tiles)
{
  int x = cave_random_between (random, 1, tiles->width - 2);

  return cave_cell (x, cave_random_between (random, 1, tiles->height - 1));
}

CaveDungeon *
toys_new_random_box (CaveRandom *random)
{
  static const CaveObjectType types[] = { CAVE_OBJECT_MOVER,    CAVE_OBJECT_MOVER,
                                          CAVE_OBJECT_CRUMBLE,  CAVE_OBJECT_CRUMBLE,
                                          CAVE_OBJECT_CONVEYOR, CAVE_OBJECT_SPRING,
                                          CAVE_OBJECT_REFILL };
  CaveDungeon *dungeon = kit_random_side (random, 26, 14);
  const CaveGrid *tiles = cave_dungeon_floor (dungeon, 1)->tiles;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (types); i++)
    {
      CaveCell cell = random_cell (random, tiles);
      CaveCell stops[] = { random_cell (random, tiles), cell };
      CaveObject *toy = toys_add (dungeon, types[i % G_N_ELEMENTS (types)], cell.x, cell.y,
                                  cave_random_between (random, 1, 4));

      stops[1].x = cave_random_between (random, 0, 25);
      if (cave_object_is (toy, CAVE_TRAIT_ROUTE))
        toy->route = cave_route_new (stops, cave_random_between (random, 1, 2));
      if (cave_object_is (toy, CAVE_TRAIT_FACES) && cave_random_below (random, 2) == 0)
        toy->facing = CAVE_SIDE_LEFT;
      if (cave_object_is (toy, CAVE_TRAIT_ROUTE | CAVE_TRAIT_FACES))
        toy->speed = cave_random_between (random, 1, 12);
    }

  return dungeon;
}
