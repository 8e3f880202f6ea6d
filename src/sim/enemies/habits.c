#include "sim/enemies/habits.h"

#include "sim/enemies/goals.h"
#include "sim/enemies/perils.h"
#include "sim/enemies/shields.h"

/* The share of a blow's push that gets through a shield. */
#define GUARDED_PUSH 0.4
/* From one slick of a trail to the next, in their radii. */
#define TRAIL_GAP 1.1

gboolean
cave_enemy_kind_has_habits (const CaveEnemyKind *kind)
{
  return (kind->pause_time > 0 && cave_enemy_kind_is_boss (kind)) ||
         cave_enemy_kind_ever_has (kind, CAVE_GOAL_GUARD) ||
         cave_enemy_kind_ever_has (kind, CAVE_GOAL_TRAIL) ||
         cave_enemy_kind_ever_has (kind, CAVE_GOAL_BURROW) ||
         cave_enemy_kind_ever_has (kind, CAVE_GOAL_BLINK);
}

gboolean
cave_guard_blocks (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *attacker, double damage,
                   CaveVec impulse)
{
  const CaveEnemyKind *kind = enemy->kind;
  CaveVec source = cave_blow_source (enemy, attacker, impulse);
  CaveEvent event = { CAVE_EVENT_GUARDED,
                      cave_vec_along (enemy->position, source, kind->radius),
                      source,
                      damage,
                      kind,
                      .player = attacker };

  if (!cave_is_in_arc (source, 0, 2, enemy->guard, kind->shield_arc))
    return FALSE;

  cave_enemy_alert (world, enemy);
  cave_enemy_push (enemy, cave_vec_scale (impulse, GUARDED_PUSH));
  enemy->guard_wear += damage;

  /* So even one that cannot be got round can be killed. */
  if (enemy->guard_wear >= kind->shield_strength * cave_enemy_plain_health (world, enemy))
    {
      enemy->guard_wear = 0;
      cave_enemy_begin (enemy, CAVE_ACT_STUNNED, MAX (kind->stun_time, 1));
      event.type = CAVE_EVENT_GUARD_BROKEN;
    }

  cave_world_emit (world, event);
  return event.type == CAVE_EVENT_GUARDED;
}

void
cave_boss_pose (CaveWorld *world, CaveEnemy *boss)
{
  boss->has_posed = TRUE;
  cave_enemy_begin (boss, CAVE_ACT_POSING, boss->kind->pause_time);

  for (int i = 0; i < world->projectiles.count; i++)
    if (world->projectiles.at[i].shooter == boss->kind_name)
      world->projectiles.at[i].life = 0;
}

static void
turn_guard (const CaveWorld *world, CaveEnemy *enemy)
{
  if (!cave_goals_have (cave_enemy_goals (enemy), CAVE_GOAL_GUARD))
    enemy->guard = cave_vec (0, 0);
  else if (cave_vec_is_zero (enemy->guard))
    enemy->guard = cave_enemy_bearing (world, enemy);
  else if (enemy->act != CAVE_ACT_STUNNED)
    enemy->guard = cave_shield_turned (enemy->guard, cave_enemy_bearing (world, enemy),
                                       enemy->kind->shield_turn * (1 - enemy->slow));
}

static void
lay_trail (CaveWorld *world, CaveEnemy *enemy)
{
  const CaveEnemyKind *kind = enemy->kind;

  if (cave_vec_within (enemy->position, enemy->trail_end, TRAIL_GAP * kind->trail_radius) ||
      enemy->is_faded || (cave_floor_is_side_on (world->floor) && !enemy->is_grounded))
    return;

  enemy->trail_end = enemy->position;
  cave_slick_add (world, cave_peril_of (world, enemy, enemy->position, kind->trail_radius),
                  kind->trail_time);
}

static void
step_habits (CaveWorld *world, CaveEnemy *enemy)
{
  if (!enemy->has_posed && enemy->kind->pause_time > 0 && cave_enemy_kind_is_boss (enemy->kind))
    cave_boss_pose (world, enemy);

  turn_guard (world, enemy);
  if (cave_goals_have (cave_enemy_goals (enemy), CAVE_GOAL_TRAIL))
    lay_trail (world, enemy);

  if (enemy->act == CAVE_ACT_NONE)
    {
      CaveTime passed = (CaveTime) (CAVE_TICK * cave_enemy_pace (enemy));

      enemy->burrow_timer = MAX (enemy->burrow_timer - passed, 0);
      enemy->blink_timer = MAX (enemy->blink_timer - passed, 0);
    }
}

void
cave_step_habits (CaveWorld *world)
{
  const CaveEnemyKind *plain = NULL; /* Most of a crowd is of one kind. */

  world->may_have_habits = FALSE;

  for (CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (enemy->kind == plain || !cave_enemy_kind_has_habits (enemy->kind))
      plain = enemy->kind;
    else
      {
        world->may_have_habits = TRUE;
        if (enemy->act != CAVE_ACT_ARRIVING && !cave_enemy_is_waiting (world, enemy))
          step_habits (world, enemy);
      }
}
