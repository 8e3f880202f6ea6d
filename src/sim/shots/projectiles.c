/* Hostile shots, and the players' plain ones. */

#include "sim/shots/trick-shot.h"

static void
strike (CaveWorld *world, CaveProjectile *shot, CaveEnemy *enemy)
{
  cave_shot_strike (world, shot, enemy);

  if (shot->pierces)
    shot->damage *= world->catalogue->rules->pierce_share;
}

/* Returns whether the shot is spent. */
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
      contact = cave_find_contact (shot->previous, path, enemy->position, touching);
      if (contact > 1 || contact >= earliest || enemy->health <= 0 ||
          !cave_enemy_is_awake (world, enemy))
        continue;

      if (!shot->pierces)
        {
          earliest = contact;
          victim = enemy;
        }
      else if (cave_shot_is_entering (shot, enemy, touching))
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
      double contact = cave_find_contact (shot->previous, path, player->body.position,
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
  if (!shot->hostile)
    cave_obstacle_shoot (world, blocked.cell, shot->damage);
  else if (harm_of (shot) != &cave_harm_dart)
    cave_obstacle_hit (world, blocked.cell, shot->damage);

  if (shot->bounces == 0)
    return TRUE;

  cave_shot_bounce (shot, blocked);
  return FALSE;
}

/* Whether a step keeps within two rows and two columns of tiles that stop no shot. One test of them
 * all is quicker than the sweep's, which cannot be foreseen. */
static inline gboolean
is_in_the_open (const CaveGrid *grid, CaveVec from, CaveVec to, double half)
{
  double left = MIN (from.x, to.x) - half, top = MIN (from.y, to.y) - half;
  int right = (int) (MAX (from.x, to.x) + half), bottom = (int) (MAX (from.y, to.y) + half);
  int across = right - (int) left, down = bottom - (int) top;
  const guint8 *upper, *lower;

  if (MIN (left, top) < 0 || right >= grid->width || bottom >= grid->height || (across | down) > 1)
    return FALSE;

  lower = &grid->tiles[cave_grid_index (grid, cave_cell (right, bottom))];
  upper = lower - (gssize) down * grid->width;
  return ((1U << upper[-across] | 1U << *upper | 1U << lower[-across] | 1U << *lower) &
          CAVE_TILES_SOLID) == 0;
}

static inline CaveBlocked
move (const CaveWorld *world, CaveProjectile *shot)
{
  CaveVec step = cave_vec_scale (shot->velocity, CAVE_TICK_SECONDS);
  CaveVec to = cave_vec_add (shot->position, step);
  double half = cave_shot_wall_radius (shot);

  if (!is_in_the_open (world->terrain, shot->position, to, half + 2 * CAVE_SKIN))
    return cave_sweep (world->terrain, CAVE_TILES_SOLID, half, &shot->position, step);

  shot->position = to;
  return (CaveBlocked){ 0 };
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
      blocked = move (world, shot);
      is_spent = (shot->hostile ? hit_players (world, shot) : hit_enemies (world, shot)) ||
                 hit_terrain (world, shot, blocked) || shot->life <= 0;
      /* A needless write would hold up the copy that follows. */
      if (shot->is_new)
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

  for (int i = 0; i < world->projectiles.count; i++)
    {
      if (i + CAVE_FETCH_AHEAD < world->projectiles.count)
        fetch_surroundings (world, &world->projectiles.at[i + CAVE_FETCH_AHEAD]);

      if (fly (world, &world->projectiles.at[i]))
        world->projectiles.at[kept++] = world->projectiles.at[i];
    }

  world->projectiles.count = kept;
}
