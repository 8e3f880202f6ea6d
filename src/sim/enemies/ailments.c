/* Burning, chills and stuns. A boss shrugs off most of a chill or a stun. */

#include "sim/world-private.h"

/* The share of its pace that a chilled enemy loses. */
#define CHILL 0.5
#define BOSS_CHILL 0.2

/* After a stun, the seconds before another can take. */
#define STEADY 1
#define BOSS_STEADY 6
#define BOSS_STUN_SHARE 0.3
#define LONGEST_BOSS_STUN 0.6

static CaveTime
lasting (double seconds)
{
  return cave_time (MIN (seconds, CAVE_LONGEST_ACTION));
}

static void
announce (CaveWorld *world, const CaveEnemy *enemy, CaveEventType type)
{
  world->may_have_ailments = TRUE;
  cave_world_emit (world, (CaveEvent){ type, enemy->position, .kind = enemy->kind });
}

void
cave_enemy_burn (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *player, double damage,
                 double seconds)
{
  CaveAilments *ailments = &enemy->ailments;

  if (lasting (seconds) <= 0 || enemy->health <= 0)
    return;

  if (ailments->burn_left <= 0)
    announce (world, enemy, CAVE_EVENT_ENEMY_IGNITED);

  cave_top_up (&ailments->burn, &ailments->burn_left, damage, lasting (seconds));
  ailments->burn_depth = MAX (ailments->burn_depth, world->trigger_depth);
  enemy->hurt_by = player->index;
}

void
cave_enemy_chill (CaveWorld *world, CaveEnemy *enemy, double seconds)
{
  CaveAilments *ailments = &enemy->ailments;

  if (lasting (seconds) <= 0 || enemy->health <= 0)
    return;

  if (ailments->chill_left <= 0)
    announce (world, enemy, CAVE_EVENT_ENEMY_CHILLED);

  ailments->chill_left = MAX (ailments->chill_left, lasting (seconds));
  cave_enemy_slow (enemy, cave_enemy_kind_is_boss (enemy->kind) ? BOSS_CHILL : CHILL, seconds);
}

void
cave_enemy_slow (CaveEnemy *enemy, double share, double seconds)
{
  /* A lesser slowing does not thaw it. */
  gboolean is_chilled = enemy->ailments.chill_left > 0;

  enemy->slow = MAX (share, is_chilled ? enemy->slow : 0);
  enemy->slow_left = MAX (lasting (seconds), is_chilled ? enemy->slow_left : 0);
}

void
cave_enemy_stun (CaveWorld *world, CaveEnemy *enemy, double seconds)
{
  gboolean is_boss = cave_enemy_kind_is_boss (enemy->kind);
  double stun = is_boss ? MIN (seconds * BOSS_STUN_SHARE, LONGEST_BOSS_STUN) : seconds;

  if (lasting (stun) <= 0 || enemy->ailments.steady_left > 0 || enemy->health <= 0 ||
      !cave_enemy_is_awake (world, enemy))
    return;

  enemy->act_left = MAX (lasting (stun), enemy->act == CAVE_ACT_STUNNED ? enemy->act_left : 0);
  enemy->act = CAVE_ACT_STUNNED;
  enemy->bursts_fired = 0;
  enemy->ailments.steady_left = lasting (stun) + cave_time (is_boss ? BOSS_STEADY : STEADY);
  announce (world, enemy, CAVE_EVENT_ENEMY_DAZED);
}

static void
count_down (CaveTime *timer)
{
  *timer = MAX (*timer - CAVE_TICK, 0);
}

static void
smoulder (CaveWorld *world, CaveEnemy *enemy)
{
  CaveAilments *ailments = &enemy->ailments;

  /* Each has its own beat, or a burning crowd would flash as one. */
  if (((guint) world->tick + (guint) enemy->id) % CAVE_TICKS_IN_A_PULSE == 0 && enemy->health > 0 &&
      cave_enemy_is_awake (world, enemy))
    {
      world->trigger_depth = ailments->burn_depth;
      cave_enemy_scald (world, enemy, &world->players.at[enemy->hurt_by],
                        ailments->burn * CAVE_TICKS_IN_A_PULSE * CAVE_TICK_SECONDS);
      world->trigger_depth = 0;
    }

  count_down (&ailments->burn_left);
  if (ailments->burn_left == 0)
    {
      ailments->burn = 0;
      ailments->burn_depth = 0;
    }
}

void
cave_step_ailments (CaveWorld *world)
{
  if (!world->may_have_ailments)
    return;

  world->may_have_ailments = FALSE;
  for (CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (cave_ailments_are_any (&enemy->ailments))
      {
        if (enemy->ailments.burn_left > 0)
          smoulder (world, enemy);

        count_down (&enemy->ailments.chill_left);
        count_down (&enemy->ailments.steady_left);
        world->may_have_ailments |= cave_ailments_are_any (&enemy->ailments);
      }
}
