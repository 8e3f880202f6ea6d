/* The `shoot` goal: stand and aim, then fire the next of the kind's volleys, burst by burst. */

#include "sim/enemies/goals.h"

#define SUMMONS_GAP 0.9

static const GPtrArray *
volleys_of (const CaveEnemy *enemy)
{
  const CavePhase *phase = cave_enemy_phase (enemy);

  return phase != NULL && phase->volleys->len > 0 ? phase->volleys : enemy->kind->volleys;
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

  room = rules->most_summoned - world->summoned[enemy->room];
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
fire_burst (CaveWorld *world, CaveEnemy *enemy)
{
  const GPtrArray *volleys = volleys_of (enemy);
  const CaveVolley *volley = volleys->pdata[(guint) enemy->volley % volleys->len];

  if (enemy->bursts_fired > 0 && volley->turn != 0)
    enemy->heading = cave_vec_unit (cave_vec_turn (enemy->heading, volley->turn));
  else
    enemy->heading = cave_enemy_bearing (world, enemy);

  if (volley->summon != NULL)
    summon (world, enemy, volley);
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
  enemy->volley = (enemy->volley + 1) % (int) volleys->len;
  cave_enemy_begin (enemy, CAVE_ACT_NONE, 0);
  cave_enemy_fall_back (world, enemy);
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
    fire_burst (world, enemy);

  return TRUE;
}
