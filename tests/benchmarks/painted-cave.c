#include "painted-cave.h"

#include "brawl.h"
#include "kit.h"

#define TILES_ROUND_THE_SPAWN 100

PaintedCave *
painted_cave_new (int side)
{
  g_autoptr (CaveRun) run = brawl_start_cave (side, 0);
  PaintedCave *self = g_new0 (PaintedCave, 1);

  self->dungeon = cave_dungeon_new (NULL);
  self->floor = cave_record_copy (run->world->floor);
  self->ground = cave_flood_new_from (self->floor->tiles, run->world->spawn);
  self->random = cave_random_new (1, 0);
  g_ptr_array_add (self->dungeon->floors, self->floor);
  return self;
}

void
painted_cave_free (PaintedCave *self)
{
  cave_flood_free (self->ground);
  cave_record_free (self->dungeon);
  g_free (self);
}

CaveCell
painted_cave_pick (PaintedCave *self)
{
  /* The last is the exit. */
  return self->ground->reached[cave_random_between (&self->random, TILES_ROUND_THE_SPAWN,
                                                    self->ground->n_reached - 2)];
}

CaveObject *
painted_cave_add (PaintedCave *self, CaveObjectType type)
{
  return cave_floor_add (self->floor, type, painted_cave_pick (self));
}

CaveRun *
painted_cave_start (const PaintedCave *self)
{
  return kit_start (cave_record_copy (self->dungeon));
}
