#include "sim/sweep.h"
#include "sim/world-private.h"

/* A heap of enemies would otherwise cost the square of its size. */
#define MOST_NEIGHBOURS 24

/* The older of two gives way less. Equals can wedge each other in a doorway for good. */
#define RIGHT_OF_WAY 0.6

#define SLOWEST_KNOCKBACK 0.05
#define FASTEST_KNOCKBACK 30

double
cave_world_full_health (const CaveWorld *self, const CaveEnemyKind *kind)
{
  return MIN (kind->health + kind->health_per_depth * self->floor->depth, CAVE_MOST_OF_ANYTHING);
}

CaveEnemy *
cave_enemy_add (CaveWorld *world, const char *kind_name, CaveCell cell)
{
  const CaveEnemyKind *kind = cave_map_find (world->catalogue->enemy_kinds, kind_name);
  CaveEnemy *enemy;

  if (world->enemies.count == world->enemies.capacity)
    return NULL;

  enemy = &world->enemies.at[world->enemies.count++];
  *enemy = (CaveEnemy){
    .kind = kind,
    .kind_name = kind->name,
    .id = world->next_id++,
    .position = cave_cell_centre (cell),
    .previous = cave_cell_centre (cell),
    .facing = cell.x > world->player.position.x ? -1 : 1,
    .health = cave_world_full_health (world, kind),
    .since_attack = CAVE_LONG_AGO,
    .since_hurt = CAVE_LONG_AGO,
  };
  return enemy;
}

void
cave_enemy_hurt (CaveWorld *world, CaveEnemy *enemy, double damage, CaveVec impulse)
{
  CaveVec kick = cave_vec_scale (impulse, 1 / enemy->kind->mass);

  enemy->health -= damage;
  enemy->since_hurt = 0;
  enemy->knockback = cave_vec_limit (cave_vec_add (enemy->knockback, kick), FASTEST_KNOCKBACK);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_ENEMY_HURT, enemy->position,
                                       cave_vec_unit (impulse), damage, enemy->kind });
}

static void
die (CaveWorld *world, const CaveEnemy *enemy)
{
  world->hero.kills += world->hero.kills < CAVE_MOST_OF_ANYTHING;
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_ENEMY_DIED, enemy->position,
                                       cave_vec (enemy->facing, 0), .kind = enemy->kind });
  cave_pickups_drop (world, enemy->loot != NULL ? enemy->loot : enemy->kind->loot, enemy->position,
                     CAVE_MOST_DROPS);

  if (enemy->starting && ++world->starting_kills == world->kills_to_open)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_EXIT_OPENED, enemy->position });
}

void
cave_enemies_remove_dead (CaveWorld *world)
{
  for (int i = world->enemies.count - 1; i >= 0; i--)
    if (world->enemies.at[i].health <= 0)
      {
        die (world, &world->enemies.at[i]);
        world->enemies.at[i] = world->enemies.at[--world->enemies.count];
      }
}

void
cave_enemies_index (CaveWorld *world)
{
  cave_buckets_clear (world->buckets);
  world->largest_radius = 0;

  for (int i = 0; i < world->enemies.count; i++)
    {
      const CaveEnemy *enemy = &world->enemies.at[i];

      cave_buckets_add (world->buckets, enemy->position);
      world->largest_radius = MAX (world->largest_radius, enemy->kind->radius);
    }
}

/* Two on the very same spot part in a direction that their numbers decide. */
static CaveVec
break_tie (const CaveEnemy *enemy, const CaveEnemy *other)
{
  static const CaveVec ways[] = { { 1, 0 }, { 0.6, 0.8 }, { -0.28, 0.96 }, { -0.8, 0.6 } };

  return cave_vec_scale (ways[(guint) (enemy->id ^ other->id) % G_N_ELEMENTS (ways)],
                         enemy->id < other->id ? 1 : -1);
}

/* Reads `previous`, so that who has moved already in this tick makes no difference. */
static CaveVec
push_from_neighbours (const CaveWorld *world, const CaveEnemy *enemy)
{
  double radius = enemy->kind->radius;
  CaveNearby nearby = cave_nearby (world->buckets, enemy->previous, radius + world->largest_radius);
  CaveVec push = { 0, 0 };
  int index;

  for (int seen = 0; seen < MOST_NEIGHBOURS && cave_nearby_next (&nearby, &index); seen++)
    {
      const CaveEnemy *other = &world->enemies.at[index];
      double touching = radius + other->kind->radius;
      CaveVec away = cave_vec_sub (enemy->previous, other->previous);
      double share, distance;

      if (other == enemy || cave_vec_dot (away, away) >= touching * touching)
        continue;

      share = 2 * other->kind->mass / (other->kind->mass + enemy->kind->mass);
      share *= enemy->id < other->id ? 1 - RIGHT_OF_WAY : 1 + RIGHT_OF_WAY;
      distance = cave_vec_length (away);
      away = distance > 0 ? cave_vec_scale (away, 1 / distance) : break_tie (enemy, other);
      push = cave_vec_add (push, cave_vec_scale (away, (touching - distance) * share));
    }

  return cave_vec_limit (
    cave_vec_scale (push, world->catalogue->rules->separation_rate * CAVE_TICK_SECONDS),
    radius / 2);
}

static CaveVec
take_knockback_step (const CaveWorld *world, CaveEnemy *enemy)
{
  CaveVec step = cave_vec_scale (enemy->knockback, CAVE_TICK_SECONDS);
  double kept = 1 - world->catalogue->rules->knockback_decay * CAVE_TICK_SECONDS;

  if (cave_vec_within (enemy->knockback, cave_vec (0, 0), SLOWEST_KNOCKBACK))
    kept = 0;

  enemy->knockback = cave_vec_scale (enemy->knockback, kept);
  return step;
}

void
cave_step_enemies (CaveWorld *world)
{
  if (world->enemies.count == 0)
    return;

  cave_paths_update (&world->paths, cave_cell_at (world->player.position));
  cave_enemies_index (world);
  for (int i = 0; i < world->enemies.count; i++)
    world->enemies.at[i].previous = world->enemies.at[i].position;

  for (int i = 0; i < world->enemies.count; i++)
    {
      CaveEnemy *enemy = &world->enemies.at[i];
      CaveVec step;

      cave_timer_tick (&enemy->attack_timer);
      cave_count_tick (&enemy->since_attack);
      cave_count_tick (&enemy->since_hurt);

      step = cave_goals_run (world, enemy);
      step = cave_vec_add (step, push_from_neighbours (world, enemy));
      step = cave_vec_add (step, take_knockback_step (world, enemy));
      cave_sweep (world->floor->tiles, CAVE_TILES_UNWALKABLE, cave_enemy_wall_radius (enemy),
                  &enemy->position, step);
    }
}
