/* The enemies' turn: their timers run, their goals choose a step, and they jostle and move. */

#include "sim/enemies/elites.h"
#include "sim/enemies/footwork.h"
#include "sim/enemies/goals.h"
#include "sim/enemies/habits.h"

/* A heap of enemies would otherwise cost the square of its size. */
#define MOST_NEIGHBOURS 24

/* The older of two gives way less. Equals can wedge each other in a doorway for good. */
#define RIGHT_OF_WAY 0.6

#define SLOWEST_KNOCKBACK 0.05

/* FALSE if it gives up. From empty buckets, it never does. */
static gboolean
put_in_buckets (CaveWorld *world)
{
  const CaveEnemy *enemies = world->enemies.at;
  CaveBuckets *buckets = world->buckets;
  int count = world->enemies.count;
  double largest = 0;

  cave_buckets_set_count (buckets, count);

  for (int i = 0; i < count; i++)
    {
      if (cave_buckets_are_tangled (buckets))
        return FALSE;

      __builtin_prefetch (&enemies[MIN (i + 2 * CAVE_FETCH_AHEAD, count - 1)].position);
      cave_buckets_put (buckets, i, enemies[i].position);
      largest = MAX (largest, enemies[i].kind->radius);
    }

  world->largest_radius = largest;
  return TRUE;
}

void
cave_enemies_index (CaveWorld *world)
{
  while (!put_in_buckets (world))
    cave_buckets_set_count (world->buckets, 0);
}

/* Two on the very same spot part in a direction that their numbers decide. */
static CaveVec
break_tie (const CaveEnemy *enemy, const CaveEnemy *other)
{
  static const CaveVec ways[] = { { 1, 0 }, { 0.6, 0.8 }, { -0.28, 0.96 }, { -0.8, 0.6 } };

  return cave_vec_scale (ways[(guint) (enemy->id ^ other->id) % G_N_ELEMENTS (ways)],
                         enemy->id < other->id ? 1 : -1);
}

/* The buckets hold where each began the tick, so who has moved already makes no difference. */
static CaveVec
push_from_neighbours (const CaveWorld *world, const CaveEnemy *enemy)
{
  double radius = enemy->kind->radius, reach = radius + world->largest_radius;
  CaveNearby nearby = cave_nearby (world->buckets, enemy->previous, reach);
  CaveVec push = { 0, 0 };
  int index;

  if (cave_nearby_has_only (&nearby, (int) (enemy - world->enemies.at)))
    return push;

  for (int seen = 0; seen < MOST_NEIGHBOURS && cave_nearby_next (&nearby, &index); seen++)
    {
      const CaveEnemy *other = &world->enemies.at[index];
      CaveVec away = cave_vec_sub (enemy->previous, world->buckets->links[index].position);
      double touching, share, distance;

      /* One test for both, since neither can be foreseen. */
      if ((other == enemy) | (cave_vec_dot (away, away) >= reach * reach))
        continue;

      touching = radius + other->kind->radius;
      if (cave_vec_dot (away, away) >= touching * touching)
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

  if (cave_vec_is_zero (enemy->knockback))
    return step;

  if (cave_vec_within (enemy->knockback, cave_vec (0, 0), SLOWEST_KNOCKBACK))
    kept = 0;

  enemy->knockback = cave_vec_scale (enemy->knockback, kept);
  return step;
}

static void
tick_at_pace (CaveTime *timer, double pace)
{
  *timer = *timer > 0 ? *timer - (CaveTime) (CAVE_TICK * pace) : 0;
}

/* One that is due under a gate or a patch of wall waits until that has opened. */
static gboolean
is_walled_in (const CaveWorld *world, const CaveEnemy *enemy)
{
  return world->wiring.circuit != NULL &&
         cave_grid_is (world->terrain, cave_cell_at (enemy->position), CAVE_TILES_SOLID);
}

static void
run_timers (CaveWorld *world, CaveEnemy *enemy)
{
  cave_timer_tick (&enemy->attack_timer);
  cave_timer_tick (&enemy->act_left);
  cave_timer_tick (&enemy->retreat_left);
  cave_timer_tick (&enemy->slow_left);
  cave_timer_tick (&enemy->alert_left);
  cave_count_tick (&enemy->since_attack);
  cave_count_tick (&enemy->since_hurt);

  if (enemy->slow_left <= 0)
    enemy->slow = 0;

  /* A long volley or a charge is no rest before the next. */
  if (enemy->act == CAVE_ACT_NONE || enemy->act == CAVE_ACT_AIMING)
    {
      tick_at_pace (&enemy->shot_timer, cave_enemy_pace (enemy));
      tick_at_pace (&enemy->charge_timer, cave_enemy_pace (enemy));
    }
  else if (enemy->act_left <= 0 &&
           (enemy->act == CAVE_ACT_ARRIVING ? !is_walled_in (world, enemy)
                                            : enemy->act == CAVE_ACT_STUNNED))
    {
      if (enemy->act == CAVE_ACT_ARRIVING)
        cave_world_emit (world, (CaveEvent){ CAVE_EVENT_ENEMY_APPEARED, enemy->position,
                                             .kind = enemy->kind, .elite = enemy->elite });

      cave_enemy_begin (enemy, CAVE_ACT_NONE, 0);
    }
}

/* One that is wider than a tile would otherwise stand in the cover that it squeezes past. */
static void
trample (CaveWorld *world, const CaveEnemy *enemy)
{
  CaveArea around = cave_area_grown (cave_cell_area (cave_cell_at (enemy->position)),
                                     (int) enemy->kind->radius + 1);

  /* From the side, it spares what it stands on. */
  if (cave_floor_is_side_on (world->floor))
    around.height = (int) enemy->position.y + 1 - around.y;

  CAVE_FOREACH_CELL (cell, around)
    if (cave_vec_within (enemy->position, cave_cell_centre (cell), enemy->kind->radius + 0.25))
      cave_obstacle_hit (world, cell, world->catalogue->rules->cover_health);
}

/* From the side, only a blow takes it over an edge, or its own rush unless it is a boss. */
static void
move_enemy (const CaveWorld *world, CaveEnemy *enemy, CaveVec step, CaveVec knockback)
{
  if (!cave_floor_is_side_on (world->floor))
    cave_sweep (world->terrain, CAVE_TILES_UNWALKABLE, cave_enemy_kind_wall_radius (enemy->kind),
                &enemy->position, cave_vec_add (step, knockback));
  else if (enemy->act == CAVE_ACT_RUSHING && !cave_enemy_kind_is_boss (enemy->kind))
    cave_footwork_move (world, enemy, 0, step.x + knockback.x);
  else
    cave_footwork_move (world, enemy, step.x, knockback.x);
}

static void
step_enemy (CaveWorld *world, CaveEnemy *enemy)
{
  CaveVec step = { 0, 0 };

  run_timers (world, enemy);

  if (enemy->act == CAVE_ACT_ARRIVING)
    return;

  if (enemy->act != CAVE_ACT_STUNNED)
    step = cave_goals_run (world, enemy);

  step = cave_vec_add (step, push_from_neighbours (world, enemy));
  move_enemy (world, enemy, step, take_knockback_step (world, enemy));

  if (cave_enemy_kind_is_large (enemy->kind))
    trample (world, enemy);
}

/* On a large floor, each turn would otherwise begin by waiting for memory. */
G_ALWAYS_INLINE static inline void
fetch_surroundings (const CaveWorld *world, int index)
{
  const CaveBucketLink *link = &world->buckets->links[index];
  const CaveFlood *far = world->paths.far;
  const guint32 *mark =
    cave_flood_mark (far, cave_cell ((int) link->position.x, (int) link->position.y));

  __builtin_prefetch (&world->buckets->first[link->tile]);
  __builtin_prefetch (&world->buckets->first[link->tile] + world->buckets->stride);
  __builtin_prefetch (mark - far->stride);
  __builtin_prefetch (mark);
  __builtin_prefetch (mark + far->stride);
}

static void
lead_paths_to_players (CaveWorld *world)
{
  CaveCell cells[CAVE_MOST_PLAYERS];
  int count = 0;

  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_is_noticed (world, player))
      cells[count++] = cave_cell_at (player->body.position);

  cave_paths_update (&world->paths, cells, count);
}

void
cave_step_enemies (CaveWorld *world)
{
  /* Those summoned in this tick start in the next. */
  int count = world->enemies.count;
  gboolean is_side_on = cave_floor_is_side_on (world->floor);

  if (count == 0)
    return;

  if (!is_side_on)
    lead_paths_to_players (world);

  if (world->may_have_elites)
    cave_step_elites (world);
  if (world->may_have_habits)
    cave_step_habits (world);

  world->has_counted_summoned = FALSE;
  cave_enemies_keep_in_order (world);
  cave_enemies_index (world);

  for (int i = 0; i < count; i++)
    {
      CaveEnemy *enemy = &world->enemies.at[i];

      if (i + CAVE_FETCH_AHEAD < count)
        fetch_surroundings (world, i + CAVE_FETCH_AHEAD);

      enemy->previous = enemy->position;

      if (!cave_enemy_is_waiting (world, enemy))
        step_enemy (world, enemy);
      else if (is_side_on)
        cave_footwork_move (world, enemy, 0, 0);
    }

  if (is_side_on)
    cave_enemies_remove_dead (world);
}
