/* Turns a volley into shots, for the player, enemies and traps alike. A volley that leaves nothing
 * to chance draws no random number. */

#include "sim/world-private.h"

int
cave_volley_count (CaveWorld *world, const CaveVolley *volley)
{
  CaveSpan count = volley->count;

  return count.low < count.high ? cave_random_between (&world->random, count.low, count.high)
                                : count.low;
}

static double
stray (CaveWorld *world, double most)
{
  return most > 0 ? cave_random_range (&world->random, -most, most) : 0;
}

CaveVec
cave_volley_direction (CaveWorld *world, const CaveVolley *volley, CaveVec aim, int index,
                       int count)
{
  return cave_vec_turn (aim,
                        cave_volley_angle (volley, index, count) + stray (world, volley->scatter));
}

CaveVec
cave_volley_velocity (CaveWorld *world, const CaveVolley *volley, CaveVec aim, int index, int count)
{
  CaveVec direction = cave_volley_direction (world, volley, aim, index, count);

  return cave_vec_scale (direction, volley->speed * (1 + stray (world, volley->speed_scatter)));
}

void
cave_volley_fire (CaveWorld *world, const CaveVolley *volley, CaveVec aim, CaveProjectile model)
{
  int count = cave_volley_count (world, volley);
  /* However many shots are coming, the player can still fire back. */
  int room = world->projectiles.capacity - (model.hostile ? CAVE_SHOTS_KEPT_FOR_PLAYER : 0);

  model.previous = model.position;
  model.radius = volley->radius;
  model.life = cave_time (volley->life);
  model.look = volley->look;
  model.is_new = TRUE;

  for (int i = 0; i < count && world->projectiles.count < room; i++)
    {
      model.velocity = cave_volley_velocity (world, volley, aim, i, count);
      world->projectiles.at[world->projectiles.count++] = model;
    }
}
