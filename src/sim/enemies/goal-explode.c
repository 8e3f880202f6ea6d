/* The `explode` goal: within reach, stand and fizz, and then blow up. One that is killed first
 * leaves a lit keg. Either blast hurts enemies too. */

#include "sim/enemies/goals.h"
#include "sim/enemies/perils.h"

/* Long enough for one who killed it at arm's length to get clear. */
#define KEG_SECONDS 0.65
/* What a blast does to enemies, in its own full healths, so that it keeps up with theirs. */
#define FORCE 3

static void
light_keg (CaveWorld *world, const CaveEnemy *enemy, double seconds)
{
  CavePeril keg = cave_peril_of (world, enemy, enemy->position, enemy->kind->strike_radius);

  keg.type = CAVE_PERIL_KEG;
  keg.damage_to_enemies = FORCE * cave_enemy_plain_health (world, enemy);
  cave_peril_add (world, keg, seconds);
}

gboolean
cave_goal_explode (CaveWorld *world, CaveEnemy *enemy)
{
  if (!cave_enemy_is_free (enemy) || !cave_enemy_sees_player (world, enemy, enemy->kind->reach))
    return FALSE;

  cave_enemy_begin (enemy, CAVE_ACT_FIZZING, MAX (enemy->kind->wind_up, CAVE_TICK_SECONDS));
  cave_enemy_announce (world, enemy, CAVE_EVENT_FUSE_LIT, enemy->position);
  return TRUE;
}

void
cave_enemy_fizz (CaveWorld *world, CaveEnemy *enemy)
{
  if (enemy->act_left > 0)
    return;

  light_keg (world, enemy, 0);
  enemy->health = 0;
}

void
cave_enemy_leave_keg (CaveWorld *world, const CaveEnemy *enemy)
{
  gboolean has_blown_up = enemy->act == CAVE_ACT_FIZZING && enemy->act_left <= 0;

  if (has_blown_up)
    return;

  light_keg (world, enemy, KEG_SECONDS);
  cave_enemy_announce (world, enemy, CAVE_EVENT_FUSE_LIT, enemy->position);
}
