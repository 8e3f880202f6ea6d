/* An enemy's life: how it appears, is hurt, changes phase and dies. */

#include "sim/enemies/elites.h"
#include "sim/enemies/goals.h"
#include "sim/enemies/habits.h"

#define FASTEST_KNOCKBACK 30
/* Nobody fires or charges sooner than this share of its interval after waking. */
#define LEAST_FIRST_WAIT 0.3
#define SPLIT_GAP 0.25
#define SPLIT_KICK 6

double
cave_world_full_health (const CaveWorld *self, const CaveEnemyKind *kind)
{
  return MIN (kind->health + kind->health_per_depth * self->floor->depth, CAVE_MOST_OF_ANYTHING);
}

double
cave_enemy_plain_health (const CaveWorld *world, const CaveEnemy *enemy)
{
  double toughness = world->players.count > 1 ? cave_enemy_pair_toughness (enemy) : 1;

  return MIN (cave_world_full_health (world, enemy->kind) * enemy->difficulty * toughness,
              CAVE_MOST_OF_ANYTHING);
}

double
cave_enemy_full_health (const CaveWorld *world, const CaveEnemy *enemy)
{
  return cave_enemy_plain_health (world, enemy) * cave_elite_toughness (enemy->elite, enemy->kind);
}

const CaveEnemy *
cave_world_find_boss (const CaveWorld *world)
{
  for (int i = 0; i < world->enemies.count; i++)
    if (cave_enemy_kind_is_boss (world->enemies.at[i].kind) &&
        world->enemies.at[i].act != CAVE_ACT_ARRIVING &&
        !cave_enemy_is_waiting (world, &world->enemies.at[i]))
      return &world->enemies.at[i];

  return NULL;
}

gboolean
cave_enemy_get_warning (const CaveEnemy *enemy, CaveWarning *warning)
{
  const guint marked = CAVE_ACTS (ERUPTING) | CAVE_ACTS (BLINKING);
  const guint blinks = CAVE_ACTS (BLINKING) | CAVE_ACTS (STRIKING);

  if (!cave_enemy_is_in (enemy, marked | blinks | CAVE_ACTS (FIZZING)))
    return FALSE;

  *warning = (CaveWarning){
    cave_enemy_is_in (enemy, marked) ? enemy->mark : enemy->position,
    enemy->kind->strike_radius,
    cave_time_seconds (enemy->act_left) +
      (enemy->act == CAVE_ACT_BLINKING ? CAVE_STRIKE_SECONDS : 0),
    enemy->kind->wind_up + (cave_enemy_is_in (enemy, blinks) ? CAVE_STRIKE_SECONDS : 0),
  };
  return TRUE;
}

/* A roomful that fired in step would be a wall of shots. */
static CaveTime
first_wait (CaveWorld *world, const CaveEnemy *enemy, CaveGoal goal, double every)
{
  return cave_goals_have (cave_enemy_goals (enemy), goal)
           ? cave_time (every * cave_random_range (&world->random, LEAST_FIRST_WAIT, 1))
           : 0;
}

static double
find_difficulty (const CaveWorld *world, CaveCell cell)
{
  const CaveZone *zone = cave_world_zone_at (world, cell);
  double of_room = zone != NULL && zone->room != NULL ? zone->room->difficulty : 1;

  return MIN (world->catalogue->difficulty * world->floor->difficulty * of_room,
              CAVE_MOST_DIFFICULTY_IN_ALL);
}

CaveEnemy *
cave_enemy_add_to_battle (CaveWorld *world, const char *kind_name, CaveCell cell, int room)
{
  const CaveEnemyKind *kind = cave_map_find (world->catalogue->enemy_kinds, kind_name);
  CaveEnemy *enemy;

  if (world->enemies.count + world->enemies_to_come >= world->enemies.capacity)
    return NULL;

  enemy = &world->enemies.at[world->enemies.count++];
  *enemy = (CaveEnemy){
    .kind = kind,
    .kind_name = kind->name,
    .id = world->next_id++,
    .position = cave_cell_centre (cell),
    .previous = cave_cell_centre (cell),
    .facing =
      cell.x > cave_world_nearest_player (world, cave_cell_centre (cell))->body.position.x ? -1 : 1,
    .room = room,
    .difficulty = find_difficulty (world, cell),
    .since_attack = CAVE_LONG_AGO,
    .since_hurt = CAVE_LONG_AGO,
  };
  enemy->health = cave_enemy_plain_health (world, enemy);
  enemy->shot_timer = first_wait (world, enemy, CAVE_GOAL_SHOOT, kind->shoot_every);
  enemy->charge_timer = first_wait (world, enemy, CAVE_GOAL_CHARGE, kind->charge_every);
  enemy->burrow_timer = first_wait (world, enemy, CAVE_GOAL_BURROW, kind->burrow_every);
  enemy->blink_timer = first_wait (world, enemy, CAVE_GOAL_BLINK, kind->blink_every);
  if (cave_goals_have (kind->goals, CAVE_GOAL_GUARD))
    enemy->guard = cave_enemy_bearing (world, enemy);

  world->may_have_habits |= cave_enemy_kind_has_habits (kind);
  return enemy;
}

CaveEnemy *
cave_enemy_add_beside (CaveWorld *world, const CaveEnemy *parent, const char *kind, CaveVec offset)
{
  CaveEnemy *enemy =
    cave_enemy_add_to_battle (world, kind, cave_cell_at (parent->position), parent->room);

  if (enemy != NULL)
    {
      enemy->position = enemy->previous = cave_world_place_beside (
        world, parent->position, cave_enemy_kind_wall_radius (enemy->kind), offset);
      enemy->summoned = parent->summoned;
    }

  return enemy;
}

/* Of the phases that its health has come down to, it takes the lowest. */
static void
advance_phase (CaveWorld *world, CaveEnemy *enemy)
{
  const GPtrArray *phases = enemy->kind->phases;
  double share = enemy->health / cave_enemy_full_health (world, enemy);
  int before = enemy->phase;

  for (guint i = 0; i < phases->len; i++)
    {
      const CavePhase *phase = phases->pdata[i];

      if (share <= phase->below &&
          (enemy->phase == 0 || phase->below < cave_enemy_phase (enemy)->below))
        enemy->phase = (int) i + 1;
    }

  if (enemy->phase == before)
    return;

  /* What it was doing may belong to a goal that it has no longer. */
  if (enemy->act != CAVE_ACT_STUNNED)
    cave_enemy_begin (enemy, CAVE_ACT_NONE, 0);

  enemy->volley = enemy->bursts_fired = 0;
  if (enemy->kind->pause_time > 0)
    cave_boss_pose (world, enemy);

  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_PHASE_BEGAN, enemy->position, .kind = enemy->kind });
}

void
cave_enemy_push (CaveEnemy *enemy, CaveVec impulse)
{
  CaveVec kick = cave_vec_scale (impulse, 1 / enemy->kind->mass);

  enemy->knockback = cave_vec_limit (cave_vec_add (enemy->knockback, kick), FASTEST_KNOCKBACK);
}

static void
wound (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *attacker, double damage)
{
  enemy->health -= damage;
  enemy->hurt_by = attacker->index;
  cave_enemy_alert (world, enemy);

  if (enemy->health > 0)
    advance_phase (world, enemy);
  else
    enemy->killed_at_depth = world->trigger_depth;
}

void
cave_enemy_hurt (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *attacker, double damage,
                 CaveVec impulse)
{
  if (enemy->shield > 0 && cave_elite_blocks (world, enemy, attacker, damage, impulse))
    return;
  if (cave_enemy_is_guarding (enemy) && cave_guard_blocks (world, enemy, attacker, damage, impulse))
    return;

  enemy->since_hurt = 0;
  cave_enemy_push (enemy, impulse);
  if (cave_world_has_room_for (world, CAVE_EVENT_ENEMY_HURT))
    cave_world_emit (world,
                     (CaveEvent){ CAVE_EVENT_ENEMY_HURT, enemy->position, cave_vec_unit (impulse),
                                  damage, enemy->kind, .player = attacker });
  wound (world, enemy, attacker, damage);
}

void
cave_enemy_scald (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *attacker, double damage)
{
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_ENEMY_SCALDED, enemy->position, .amount = damage,
                                       .kind = enemy->kind, .player = attacker });
  wound (world, enemy, attacker, damage);
}

static void
split (CaveWorld *world, const CaveEnemy *enemy)
{
  const CaveEnemyKind *kind = enemy->kind;

  for (int i = 0; i < kind->splits; i++)
    {
      CaveVec way =
        cave_vec_turn (cave_enemy_bearing (world, enemy), 90 + 360.0 * i / kind->splits);
      CaveEnemy *piece =
        cave_enemy_add_beside (world, enemy, kind->splits_into, cave_vec_scale (way, SPLIT_GAP));

      if (piece != NULL)
        piece->knockback = cave_vec_scale (way, SPLIT_KICK);
    }
}

static void
drop_loot (CaveWorld *world, const CaveEnemy *enemy)
{
  const CaveEnemyKind *kind = enemy->kind;
  CaveEnemyDrops drops =
    cave_enemy_drops (kind, enemy->loot, enemy->elite != CAVE_ELITE_NONE && !enemy->summoned);

  if (kind->carries != NULL)
    cave_pickup_add (world, cave_map_find (world->catalogue->items, kind->carries),
                     enemy->position);

  for (int i = 0; i < drops.rolls; i++)
    cave_pickups_drop (world, drops.table, enemy->position, CAVE_MOST_DROPS);
}

static void
die (CaveWorld *world, const CaveEnemy *enemy)
{
  const CaveEnemyKind *kind = enemy->kind;
  CavePlayer *killer = &world->players.at[enemy->hurt_by];

  cave_count_up (&killer->hero.kills, 1);
  cave_count_up (&world->purse.coins, enemy->summoned ? 0 : killer->character->coins_per_kill);
  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_ENEMY_DIED, enemy->position, cave_vec (enemy->facing, 0),
                                .kind = kind, .player = killer, .elite = enemy->elite });

  cave_triggers_fire (world, killer, CAVE_ON_KILL,
                      &(CaveTriggerContext){ enemy->position, cave_vec_unit (enemy->knockback),
                                             enemy, enemy->killed_at_depth });

  if (!cave_enemy_has_got_up (enemy))
    drop_loot (world, enemy);

  cave_elite_die (world, enemy);
  if (cave_goals_have (cave_enemy_goals (enemy), CAVE_GOAL_EXPLODE))
    cave_enemy_leave_keg (world, enemy);
  cave_world_signal (world, enemy->object, TRUE);

  if (kind->splits_into != NULL)
    split (world, enemy);

  if (enemy->starting && ++world->starting_kills == world->kills_to_open)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_EXIT_OPENED, enemy->position });
}

void
cave_enemies_remove_dead (CaveWorld *world)
{
  for (int i = world->enemies.count - 1; i >= 0; i--)
    if (world->enemies.at[i].health <= 0)
      {
        CaveEnemy dead = world->enemies.at[i];

        world->enemies.at[i] = world->enemies.at[--world->enemies.count];
        die (world, &dead);
      }
}
