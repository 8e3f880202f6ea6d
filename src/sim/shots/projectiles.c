#include "sim/motion/sweep.h"
#include "sim/world-private.h"

/* A shot of any size can be fired from against a wall. */
#define WIDEST_AT_WALLS 0.2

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

static void
strike (CaveWorld *world, CaveProjectile *shot, CaveEnemy *enemy)
{
  cave_enemy_hurt (world, enemy, &world->players.at[shot->owner], shot->damage,
                   cave_vec_scale (cave_vec_unit (shot->velocity), shot->knockback));

  if (shot->pierces)
    shot->damage *= world->catalogue->rules->pierce_share;

  if (shot->slow > 0)
    {
      enemy->slow = shot->slow;
      enemy->slow_left = cave_time (shot->slow_time);
    }
}

/* Returns whether the shot is spent. One that pierces strikes each enemy as it enters it. */
static gboolean
hit_enemies (CaveWorld *world, CaveProjectile *shot)
{
  CaveVec path = cave_vec_sub (shot->position, shot->previous);
  double reach = MAX (fabs (path.x), fabs (path.y)) / 2 + shot->radius + world->largest_radius;
  CaveVec middle = cave_vec_mix (shot->previous, shot->position, 0.5);
  CaveNearby nearby = cave_nearby (world->buckets, middle, reach);
  CaveEnemy *victim = NULL;
  double earliest = 2;
  int index;

  while (cave_nearby_next (&nearby, &index))
    {
      CaveEnemy *enemy = &world->enemies.at[index];
      CaveVec gap = cave_vec_sub (world->buckets->links[index].position, middle);
      double touching, contact;

      if (MAX (fabs (gap.x), fabs (gap.y)) > reach + CAVE_SKIN)
        continue;

      touching = shot->radius + enemy->kind->radius;
      contact = find_contact (shot->previous, path, enemy->position, touching);
      if (contact > 1 || contact >= earliest || enemy->health <= 0 ||
          !cave_enemy_is_awake (world, enemy))
        continue;

      if (!shot->pierces)
        {
          earliest = contact;
          victim = enemy;
        }
      else if (shot->is_new || !cave_vec_within (shot->previous, enemy->previous, touching))
        strike (world, shot, enemy);
    }

  if (victim != NULL)
    strike (world, shot, victim);

  return victim != NULL;
}

static const CaveHarm *
harm_of (const CaveProjectile *shot)
{
  if (!shot->hostile)
    return NULL;

  return shot->shooter != NULL ? &cave_harm_shot : &cave_harm_dart;
}

/* Returns whether the shot is spent. It passes through a player whom it cannot hurt. */
static gboolean
hit_players (CaveWorld *world, const CaveProjectile *shot)
{
  CaveVec path = cave_vec_sub (shot->position, shot->previous);
  CavePlayer *victim = NULL;
  double earliest = 2;

  CAVE_FOREACH_PLAYER (player, world)
    {
      double contact = find_contact (shot->previous, path, player->body.position,
                                     shot->radius + cave_player_radius (world, player));

      if (contact <= 1 && contact < earliest && !cave_player_is_immune (player, harm_of (shot)) &&
          cave_player_is_noticed (world, player))
        {
          earliest = contact;
          victim = player;
        }
    }

  if (victim != NULL)
    cave_player_hurt (world, victim, shot->damage, harm_of (shot),
                      cave_map_find (world->catalogue->enemy_kinds, shot->shooter));

  return victim != NULL;
}

/* Returns whether the shot is spent. */
static gboolean
hit_terrain (CaveWorld *world, CaveProjectile *shot, CaveBlocked blocked)
{
  if (!blocked.x && !blocked.y)
    return FALSE;

  /* A trap would otherwise clear its own line of fire before the player had use of the cover. */
  if (harm_of (shot) != &cave_harm_dart)
    cave_obstacle_hit (world, blocked.cell, shot->damage);

  if (shot->bounces == 0)
    return TRUE;

  shot->bounces--;
  shot->velocity = cave_vec (blocked.x ? -shot->velocity.x : shot->velocity.x,
                             blocked.y ? -shot->velocity.y : shot->velocity.y);
  return FALSE;
}

/* Returns whether it flies on. */
static gboolean
fly (CaveWorld *world, CaveProjectile *shot)
{
  gboolean is_spent = shot->life <= 0;

  if (!is_spent)
    {
      CaveBlocked blocked;

      shot->previous = shot->position;
      shot->life -= CAVE_TICK;
      blocked = cave_sweep (world->terrain, CAVE_TILES_SOLID, MIN (shot->radius, WIDEST_AT_WALLS),
                            &shot->position, cave_vec_scale (shot->velocity, CAVE_TICK_SECONDS));
      is_spent = (shot->hostile ? hit_players (world, shot) : hit_enemies (world, shot)) ||
                 hit_terrain (world, shot, blocked) || shot->life <= 0;
      shot->is_new = FALSE;
    }

  if (is_spent)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_SHOT_ENDED, shot->position,
                                         cave_vec_unit (shot->velocity), shot->damage,
                                         .harm = harm_of (shot) });

  return !is_spent;
}

/* Shots are in no order, so on a large floor each would wait for memory. */
G_ALWAYS_INLINE static inline void
fetch_surroundings (const CaveWorld *world, const CaveProjectile *shot)
{
  CaveVec next = cave_vec_along (shot->position, shot->velocity, CAVE_TICK_SECONDS);
  CaveCell upper = cave_buckets_cell (world->buckets, next.x, next.y - 0.5);
  CaveCell lower = { upper.x, MIN (upper.y + 1, world->terrain->height - 1) };

  __builtin_prefetch (&world->terrain->tiles[cave_grid_index (world->terrain, upper)]);
  __builtin_prefetch (&world->terrain->tiles[cave_grid_index (world->terrain, lower)]);
  __builtin_prefetch (&world->buckets->first[cave_buckets_tile (world->buckets, upper)]);
  __builtin_prefetch (&world->buckets->first[cave_buckets_tile (world->buckets, lower)]);
}

void
cave_step_projectiles (CaveWorld *world)
{
  int kept = 0;

  if (world->projectiles.count == 0)
    return;

  cave_enemies_index (world);
  for (int i = 0; i < world->projectiles.count; i++)
    {
      if (i + CAVE_FETCH_AHEAD < world->projectiles.count)
        fetch_surroundings (world, &world->projectiles.at[i + CAVE_FETCH_AHEAD]);

      if (fly (world, &world->projectiles.at[i]))
        world->projectiles.at[kept++] = world->projectiles.at[i];
    }

  world->projectiles.count = kept;
  cave_enemies_remove_dead (world);
}

void
cave_projectiles_leave_behind (CaveWorld *world, const CavePlayer *leaver)
{
  int kept = 0;

  for (int i = 0; i < world->projectiles.count; i++)
    {
      const CaveProjectile *shot = &world->projectiles.at[i];
      int zone = cave_world_zone_number_at (world, cave_cell_at (shot->position));

      if (cave_zone_has_other_player (world, zone, leaver))
        world->projectiles.at[kept++] = *shot;
    }

  world->projectiles.count = kept;
}
