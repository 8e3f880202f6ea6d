#include "sim/sweep.h"
#include "sim/world-private.h"

void
cave_projectile_fire (CaveWorld *world)
{
  const CaveWeapon *weapon = world->weapon;
  const CavePlayer *player = &world->player;

  if (world->projectiles.count == world->projectiles.capacity)
    return;

  world->projectiles.at[world->projectiles.count++] = (CaveProjectile){
    .position = player->position,
    .velocity = cave_vec_scale (player->aim, weapon->speed),
    .damage = cave_world_damage (world),
    .radius = weapon->radius,
    .knockback = weapon->knockback,
    .life = cave_time (weapon->life),
  };
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_SHOT, player->position, player->aim });
}

/* How far along `path` a point from `start` first comes within `radius` of `centre`: up to 1 if it
 * does, and more if it does not. */
static double
find_contact (CaveVec start, CaveVec path, CaveVec centre, double radius)
{
  CaveVec gap = cave_vec_sub (centre, start);
  double outside = cave_vec_dot (gap, gap) - radius * radius;
  double closing = cave_vec_dot (gap, path);
  double squared_length = cave_vec_dot (path, path);
  double discriminant = closing * closing - squared_length * outside;

  if (outside <= 0)
    return 0;
  if (closing <= 0 || discriminant < 0 || squared_length == 0)
    return 2;

  return (closing - sqrt (discriminant)) / squared_length;
}

static CaveEnemy *
find_victim (const CaveWorld *world, const CaveProjectile *shot)
{
  CaveVec path = cave_vec_sub (shot->position, shot->previous);
  double reach = MAX (fabs (path.x), fabs (path.y)) / 2 + shot->radius + world->largest_radius;
  CaveNearby nearby =
    cave_nearby (world->buckets, cave_vec_mix (shot->previous, shot->position, 0.5), reach);
  CaveEnemy *victim = NULL;
  double earliest = 2;
  int index;

  while (cave_nearby_next (&nearby, &index))
    {
      CaveEnemy *enemy = &world->enemies.at[index];
      double contact =
        find_contact (shot->previous, path, enemy->position, shot->radius + enemy->kind->radius);

      if (contact <= 1 && contact < earliest && enemy->health > 0)
        {
          earliest = contact;
          victim = enemy;
        }
    }

  return victim;
}

/* Returns whether it flies on. */
static gboolean
fly (CaveWorld *world, CaveProjectile *shot)
{
  CaveBlocked blocked;
  CaveEnemy *victim;
  CaveVec heading;

  shot->previous = shot->position;
  shot->life -= CAVE_TICK;
  blocked = cave_sweep (world->floor->tiles, CAVE_TILES_SOLID, shot->radius, &shot->position,
                        cave_vec_scale (shot->velocity, CAVE_TICK_SECONDS));
  victim = find_victim (world, shot);
  if (victim == NULL && !blocked.x && !blocked.y && shot->life > 0)
    return TRUE;

  heading = cave_vec_unit (shot->velocity);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_SHOT_ENDED, shot->position, heading });
  if (victim != NULL)
    cave_enemy_hurt (world, victim, shot->damage, cave_vec_scale (heading, shot->knockback));

  return FALSE;
}

void
cave_step_projectiles (CaveWorld *world)
{
  int kept = 0;

  if (world->projectiles.count == 0)
    return;

  cave_enemies_index (world);
  for (int i = 0; i < world->projectiles.count; i++)
    if (fly (world, &world->projectiles.at[i]))
      world->projectiles.at[kept++] = world->projectiles.at[i];

  world->projectiles.count = kept;
  cave_enemies_remove_dead (world);
}
