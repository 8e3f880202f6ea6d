#include "sim/enemies/elites.h"

#include "sim/enemies/goals.h"
#include "sim/enemies/shields.h"

#define SWIFT_HASTE 0.6

/* As a share of a plain one's health. It always breaks in the end, so any enemy can be killed. */
#define SHIELD_STRENGTH 1.5
#define BOSS_SHIELD_STRENGTH 0.2
#define SHIELD_ARC 130
#define SHIELD_TURN 45 /* Degrees in a second: a player can run round it. */

#define MENDING_RANGE 4.5
#define MENDING_SHARE 0.25

#define GHOST_SOLID_SECONDS 2.5
#define GHOST_FADED_SECONDS 1.2
#define GHOST_HASTE 0.7
/* For which it is seen again before it can strike. */
#define GHOST_WARNING 0.35

/* Of the shots of an elite whose kind does no harm. */
#define LEAST_DAMAGE 5

static const CaveVolley embers = { .look = CAVE_SHOT_FIREBALL,
                                   .count = { 10, 10 },
                                   .spread = 360,
                                   .speed = 4,
                                   .radius = 0.12,
                                   .life = 1.5 };
static const CaveVolley thorns = {
  .look = CAVE_SHOT_SHARD, .count = { 3, 3 }, .spread = 36, .speed = 6.5, .radius = 0.12, .life = 2
};

double
cave_elite_shield_strength (const CaveWorld *world, const CaveEnemy *enemy)
{
  return cave_enemy_plain_health (world, enemy) *
         (cave_enemy_kind_is_boss (enemy->kind) ? BOSS_SHIELD_STRENGTH : SHIELD_STRENGTH);
}

void
cave_enemy_make_elite (CaveWorld *world, CaveEnemy *enemy, CaveElite elite)
{
  if (elite == CAVE_ELITE_NONE)
    return;

  world->may_have_elites = TRUE;
  enemy->elite = elite;
  enemy->health = cave_enemy_full_health (world, enemy);

  if (elite == CAVE_ELITE_SWIFT)
    enemy->haste = SWIFT_HASTE;
  else if (elite == CAVE_ELITE_GHOSTLY)
    enemy->elite_timer = cave_time (GHOST_SOLID_SECONDS);
  else if (elite == CAVE_ELITE_SHIELDED)
    {
      enemy->shield = cave_elite_shield_strength (world, enemy);
      enemy->shield_facing = cave_enemy_bearing (world, enemy);
    }
}

static void
announce (CaveWorld *world, const CaveEnemy *enemy, CaveVec where)
{
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_ELITE_ACTED, where, .kind = enemy->kind,
                                       .elite = enemy->elite });
}

static void
fire (CaveWorld *world, const CaveEnemy *enemy, const CaveVolley *volley, double turn)
{
  cave_volley_fire (
    world, volley, cave_vec_turn (cave_enemy_bearing (world, enemy), turn),
    (CaveProjectile){ .position = enemy->position,
                      .damage = MAX (cave_enemy_damage (world, enemy) / 2, LEAST_DAMAGE),
                      .hostile = TRUE,
                      .shooter = enemy->kind_name });
  announce (world, enemy, enemy->position);
}

gboolean
cave_elite_blocks (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *attacker, double damage,
                   CaveVec impulse)
{
  CaveVec source = cave_blow_source (enemy, attacker, impulse);

  if (!cave_is_in_arc (source, 0, 2, enemy->shield_facing, SHIELD_ARC))
    return FALSE;

  enemy->shield = MAX (enemy->shield - damage, 0);
  cave_enemy_alert (world, enemy);
  cave_world_emit (
    world, (CaveEvent){ CAVE_EVENT_ELITE_BLOCKED,
                        cave_vec_along (enemy->position, source, enemy->kind->radius), source,
                        enemy->shield, enemy->kind, .player = attacker, .elite = enemy->elite });
  return TRUE;
}

void
cave_elite_die (CaveWorld *world, const CaveEnemy *enemy)
{
  /* One who keeps their distance finds a gap in the ring just where they stand. */
  if (enemy->elite == CAVE_ELITE_VOLATILE)
    fire (world, enemy, &embers, 180.0 / embers.count.low);
}

/* Itself only while it is left alone, and never a boss or another elite, so no fight is endless. */
static void
mend (CaveWorld *world, CaveEnemy *mender)
{
  CaveTargets targets = cave_targets (world, mender->position, MENDING_RANGE);
  CaveEnemy *other;

  while ((other = cave_targets_next (&targets)) != NULL)
    {
      double full = cave_enemy_full_health (world, other);
      gboolean is_due = other == mender
                          ? mender->since_hurt >= CAVE_MENDING_SECONDS * CAVE_TICK_RATE
                          : other->elite == CAVE_ELITE_NONE;

      if (is_due && other->health < full && !cave_enemy_kind_is_boss (other->kind))
        {
          other->health = MIN (other->health + full * MENDING_SHARE, full);
          announce (world, mender, other->position);
        }
    }
}

static void
answer_blows (CaveWorld *world, CaveEnemy *enemy, gboolean was_bristling)
{
  if (enemy->elite_timer <= 0 && enemy->since_hurt == 0)
    enemy->elite_timer = cave_time (CAVE_SPITE_SECONDS);
  else if (was_bristling && !cave_enemy_is_bristling (enemy))
    fire (world, enemy, &thorns, 0);
}

static void
haunt (CaveWorld *world, CaveEnemy *enemy)
{
  if (enemy->elite_timer <= 0 && (enemy->is_faded || enemy->act == CAVE_ACT_NONE))
    {
      enemy->is_faded = !enemy->is_faded;
      enemy->haste = enemy->is_faded ? GHOST_HASTE : 0;
      enemy->elite_timer = cave_time (enemy->is_faded ? GHOST_FADED_SECONDS : GHOST_SOLID_SECONDS);
      announce (world, enemy, enemy->position);
    }

  if (enemy->is_faded)
    {
      enemy->attack_timer = MAX (enemy->attack_timer, cave_time (GHOST_WARNING));
      enemy->shot_timer = MAX (enemy->shot_timer, cave_time (GHOST_WARNING));
      enemy->charge_timer = MAX (enemy->charge_timer, cave_time (GHOST_WARNING));
    }
}

static void
step_elite (CaveWorld *world, CaveEnemy *enemy)
{
  gboolean was_bristling = cave_enemy_is_bristling (enemy);

  cave_timer_tick (&enemy->elite_timer);

  if (enemy->elite == CAVE_ELITE_SHIELDED && enemy->shield > 0)
    enemy->shield_facing =
      cave_shield_turned (enemy->shield_facing, cave_enemy_bearing (world, enemy), SHIELD_TURN);
  else if (enemy->elite == CAVE_ELITE_MENDING &&
           cave_timer_take (&enemy->elite_timer, CAVE_MENDING_SECONDS))
    mend (world, enemy);
  else if (enemy->elite == CAVE_ELITE_SPITEFUL)
    answer_blows (world, enemy, was_bristling);
  else if (enemy->elite == CAVE_ELITE_GHOSTLY)
    haunt (world, enemy);
}

void
cave_step_elites (CaveWorld *world)
{
  world->may_have_elites = FALSE;

  for (CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (enemy->elite != CAVE_ELITE_NONE)
      {
        world->may_have_elites = TRUE;
        if (enemy->act != CAVE_ACT_ARRIVING && enemy->act != CAVE_ACT_STUNNED &&
            !cave_enemy_is_waiting (world, enemy))
          step_elite (world, enemy);
      }
}
