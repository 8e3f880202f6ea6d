/* The `shoot` goal: stand and aim, then fire the next of the kind's volleys, burst by burst. */

#include "sim/enemies/goals.h"
#include "sim/enemies/perils.h"

#define SUMMONS_GAP 0.9

static const GPtrArray *
volleys_of (const CaveEnemy *enemy)
{
  const CavePhase *phase = cave_enemy_phase (enemy);

  return phase != NULL && phase->volleys->len > 0 ? phase->volleys : enemy->kind->volleys;
}

const CaveVolley *
cave_enemy_volley (const CaveEnemy *enemy)
{
  const GPtrArray *volleys = volleys_of (enemy);

  return volleys->pdata[(guint) enemy->volley % volleys->len];
}

/* Once in a tick, since a great crowd may all summon in the same one. */
static void
count_summoned (CaveWorld *world)
{
  memset (world->summoned, 0, (world->floor->rooms->len + 1) * sizeof *world->summoned);
  for (int i = 0; i < world->enemies.count; i++)
    world->summoned[world->enemies.at[i].room] += world->enemies.at[i].summoned;

  world->has_counted_summoned = TRUE;
}

static void
summon (CaveWorld *world, const CaveEnemy *enemy, const CaveVolley *volley)
{
  const CaveRules *rules = world->catalogue->rules;
  int count = cave_volley_count (world, volley), room;

  if (!world->has_counted_summoned)
    count_summoned (world);

  room = (volley->brood > 0 ? volley->brood : rules->most_summoned) - world->summoned[enemy->room];
  for (int i = 0; i < MIN (count, room); i++)
    {
      CaveVec way = cave_volley_direction (world, volley, enemy->heading, i, count);
      CaveEnemy *minion = cave_enemy_add_beside (
        world, enemy, volley->summon, cave_vec_scale (way, enemy->kind->radius + SUMMONS_GAP));

      if (minion != NULL)
        {
          minion->summoned = TRUE;
          world->summoned[minion->room]++;
          cave_enemy_begin (minion, CAVE_ACT_ARRIVING, rules->arrival_time);
        }
    }
}

static void
take_aim (const CaveWorld *world, CaveEnemy *enemy, const CaveVolley *volley)
{
  if (enemy->bursts_fired > 0 && volley->turn != 0)
    enemy->heading = cave_vec_unit (cave_vec_turn (enemy->heading, volley->turn));
  else
    enemy->heading = cave_enemy_bearing (world, enemy);
}

static void
fire_burst (CaveWorld *world, CaveEnemy *enemy)
{
  const CaveVolley *volley = cave_enemy_volley (enemy);

  if (volley->summon != NULL)
    summon (world, enemy, volley);
  else if (volley->blast > 0)
    cave_enemy_lob (world, enemy, volley);
  else
    cave_volley_fire (world, volley, enemy->heading,
                      (CaveProjectile){ .position = enemy->position,
                                        .damage = cave_enemy_damage (world, enemy),
                                        .hostile = TRUE,
                                        .shooter = enemy->kind_name });

  enemy->since_attack = 0;
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_VOLLEY_FIRED, enemy->position, enemy->heading,
                                       .kind = enemy->kind, .volley = volley });

  if (++enemy->bursts_fired < volley->bursts)
    {
      cave_enemy_begin (enemy, CAVE_ACT_FIRING, volley->burst_every);
      return;
    }

  enemy->bursts_fired = 0;
  enemy->volley = (enemy->volley + 1) % (int) volleys_of (enemy)->len;
  cave_enemy_begin (enemy, CAVE_ACT_NONE, 0);
  cave_enemy_fall_back (world, enemy);
}

void
cave_enemy_hold_aim (CaveWorld *world, CaveEnemy *enemy)
{
  if (enemy->act_left <= 0)
    fire_burst (world, enemy);
}

/* One with a sight line gives up on a player who has got behind a wall. */
static void
finish_aiming (CaveWorld *world, CaveEnemy *enemy)
{
  const CaveVolley *volley = cave_enemy_volley (enemy);

  take_aim (world, enemy, volley);

  if (volley->lock == 0)
    fire_burst (world, enemy);
  else if (cave_enemy_sees_player (world, enemy, enemy->kind->shoot_range))
    {
      cave_enemy_begin (enemy, CAVE_ACT_LOCKED_ON, volley->lock);
      cave_enemy_announce (world, enemy, CAVE_EVENT_LOCKED_ON, enemy->position);
    }
  else
    {
      enemy->bursts_fired = 0;
      cave_enemy_begin (enemy, CAVE_ACT_NONE, 0);
    }
}

gboolean
cave_goal_shoot (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  const CaveEnemyKind *kind = enemy->kind;

  if (enemy->act == CAVE_ACT_NONE && enemy->shot_timer <= 0 &&
      cave_enemy_sees_player (world, enemy, kind->shoot_range))
    {
      cave_timer_take (&enemy->shot_timer, kind->shoot_every);
      cave_enemy_begin (enemy, CAVE_ACT_AIMING, kind->wind_up);
      cave_world_emit (world, (CaveEvent){ CAVE_EVENT_ENEMY_AIMED, enemy->position, .kind = kind });
    }

  if (enemy->act != CAVE_ACT_AIMING && enemy->act != CAVE_ACT_FIRING)
    return FALSE;

  cave_enemy_face (enemy, cave_vec_sub (cave_enemy_target (world, enemy), enemy->position));

  if (enemy->act_left <= 0)
    finish_aiming (world, enemy);

  return TRUE;
}
