#include "brawl.h"

#include "pairs.h"

CaveRun *
brawl_start_cave (int side, int enemies)
{
  g_autofree char *members = g_strdup_printf (
    "'floors': [{'generator': {'width': %d, 'height': %d, 'enemies': %d, 'torches': 300}}]", side,
    side, enemies);

  return kit_start (kit_dungeon (members));
}

CaveVec
brawl_pick_open_place (Brawl *self)
{
  const CaveWorld *world = self->run->world;

  for (;;)
    {
      double x = cave_random_range (&self->random, -self->spread, self->spread);
      double y = cave_random_range (&self->random, -self->spread, self->spread) * 1080 / 1920;
      CaveVec place = cave_vec_add (world->players.at[0].body.position, cave_vec (x, y));

      if (!cave_grid_is (world->floor->tiles, cave_cell_at (place), CAVE_TILES_SOLID))
        return place;
    }
}

void
brawl_refill (Brawl *self)
{
  CaveWorld *world = self->run->world;

  CAVE_FOREACH_PLAYER (player, world)
    player->hero.health = player->hero.max_health = CAVE_MOST_OF_ANYTHING;

  while (world->projectiles.count < self->shots)
    {
      double angle = cave_random_range (&self->random, 0, 2 * G_PI);
      CaveVec place = brawl_pick_open_place (self);

      world->projectiles.at[world->projectiles.count++] =
        (CaveProjectile){ place, place, cave_vec (18 * cos (angle), 18 * sin (angle)),
                          .radius = 0.12, .life = cave_time (1.5) };
    }
}

void
brawl_step (Brawl *self)
{
  double angle = self->run->tick / 30.0;

  pairs_hold (self->run, kit_move (cos (angle), sin (angle)), kit_move (sin (angle), cos (angle)),
              1);
}
