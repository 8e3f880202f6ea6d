/* When the bot uses its ability, and which of two weapons it holds. */
#include "bot/mind.h"
#include "sim/builds.h"
#include "sim/weapon-profile.h"

/* It uses the ability at once for a merit of 2, and for 1 once it has waited this long for more. */
#define SECONDS_TO_HOLD_BACK 1.5
#define NEAR_THREAT 3

#define TICKS_BETWEEN_SWAPS 90
#define CLEARLY_BETTER 1.15
/* A weapon's rating has paid for a short reach, which costs nothing once the enemy is that near. */
#define AMPLE_RANGE 8
#define AT_CLOSE_QUARTERS 0.5
#define OUT_OF_REACH 0.7

/* A boss counts for two. */
static double
count_foes (const CaveMind *self, double radius)
{
  const CaveGlimpse *belief = self->belief;
  double count = 0;

  for (const CaveFoe *foe = belief->foes; foe < belief->foes + belief->n_foes; foe++)
    if (foe->is_in_view && !foe->is_arriving && foe->distance - foe->kind->radius <= radius)
      count += foe->kind->phases->len > 0 ? 2 : 1;

  return count;
}

/* Those that are coming its way. */
static double
count_threats (const CaveMind *self, double radius)
{
  const CaveGlimpse *belief = self->belief;
  double count = 0;

  for (const CaveThreat *threat = belief->threats; threat < belief->threats + belief->n_threats;
       threat++)
    {
      CaveVec gap = cave_vec_sub (self->player->body.position, threat->position);

      count += cave_vec_length (gap) <= radius && cave_vec_dot (gap, threat->velocity) > 0;
    }

  return count;
}

static double
judge_volley (const CaveMind *self, const CaveVolley *volley)
{
  double range = volley != NULL ? cave_volley_range (volley) : cave_longest_shot (self->player);

  /* A ring is thin by the time that it has gone far. */
  if (volley != NULL && volley->spread >= 180)
    return count_foes (self, range / 2);

  return self->target != NULL && self->target->distance <= range ? count_foes (self, range) : 0;
}

/* About how many enemies or shots it would deal with just now. */
static double
judge_action (const CaveMind *self, const CaveTrigger *trigger)
{
  const CaveHero *hero = &self->player->hero;
  double radius = cave_trigger_radius (trigger);

  switch (trigger->action)
    {
    case CAVE_DO_HEAL:
      return hero->max_health - hero->health >= MIN (trigger->amount, hero->max_health / 2) ? 2 : 0;
    case CAVE_DO_HURT:
      return hero->health - trigger->amount <= CAVE_LOW_HEALTH * hero->max_health ? -100 : 0;
    case CAVE_DO_COINS:
      return trigger->amount > 0 ? 2 : 0;
    case CAVE_DO_DROP:
    case CAVE_DO_GROW:
      return 2;
    case CAVE_DO_FIRE:
      return judge_volley (self, trigger->volley);
    case CAVE_DO_SHIELD:
    case CAVE_DO_RECHARGE:
      return count_threats (self, NEAR_THREAT) + count_foes (self, NEAR_THREAT / 2.0);
    case CAVE_DO_CLEAR_SHOTS:
      return count_threats (self, radius);
    case CAVE_DO_REFLECT:
      return count_threats (self, radius + NEAR_THREAT);
    case CAVE_DO_BOOST:
      return self->target != NULL ? count_foes (self, cave_longest_shot (self->player)) : 0;
    default:
      return count_foes (self, radius);
    }
}

static double
judge_triggers (const CaveMind *self, const GPtrArray *triggers, double merit)
{
  for (guint i = 0; i < triggers->len; i++)
    {
      const CaveTrigger *trigger = triggers->pdata[i];
      double own = trigger->on == CAVE_ON_ABILITY ? judge_action (self, trigger) : 0;

      /* The best of them counts, unless one forbids it. */
      merit = own < 0 || merit < 0 ? -1 : MAX (merit, own);
    }

  return merit;
}

static gboolean
wants_ability (CaveMind *self)
{
  const CavePlayer *player = self->player;
  double merit = judge_triggers (self, player->character->triggers, 0);

  merit = judge_triggers (self, player->weapon->triggers, merit);
  if (player->ability != NULL)
    merit = judge_triggers (self, player->ability->triggers, merit);
  for (int i = 0; i < player->hero.build.items.count; i++)
    merit = judge_triggers (self, player->holdings.items[i]->triggers, merit);

  if (merit < 1)
    return FALSE;

  self->held_back += CAVE_THOUGHT_TICKS * CAVE_TICK_SECONDS;
  if (merit < 2 && self->held_back < SECONDS_TO_HOLD_BACK)
    return FALSE;

  self->held_back = 0;
  return TRUE;
}

/* `foe` may be NULL. */
static double
rate_against (const CaveMind *self, const CaveWeapon *weapon, const CaveFoe *foe)
{
  double rating = cave_taste_rate_weapon (self->taste, weapon), range;

  if (foe == NULL)
    return rating;

  range = cave_weapon_profile (weapon, NULL).useful_range;
  if (foe->distance - foe->kind->radius > range + 1)
    return rating * OUT_OF_REACH;

  return rating * (1 + AT_CLOSE_QUARTERS * (1 - MIN (range / AMPLE_RANGE, 1)));
}

static gboolean
wants_swap (CaveMind *self)
{
  const CavePlayer *player = self->player;
  const CaveGlimpse *belief = self->belief;
  const CaveFoe *foe = belief->foes;

  if (self->world->tick < self->swaps_at || player->body.charge > 0)
    return FALSE;

  while (foe < belief->foes + belief->n_foes && !foe->is_in_view)
    foe++;
  foe = foe < belief->foes + belief->n_foes ? foe : NULL;

  if (rate_against (self, player->spare_weapon, foe) <=
      (foe != NULL ? CLEARLY_BETTER : 1) * rate_against (self, player->weapon, foe))
    return FALSE;

  self->swaps_at = self->world->tick + TICKS_BETWEEN_SWAPS;
  return TRUE;
}

CaveButtons
cave_work_gear (CaveMind *self)
{
  return (cave_player_can_use_ability (self->player) && wants_ability (self) ? CAVE_BUTTON_ABILITY
                                                                             : 0) |
         (self->player->spare_weapon != NULL && wants_swap (self) ? CAVE_BUTTON_SWAP : 0);
}

CaveButtons
cave_reach_for_weapon (CaveMind *self)
{
  const CavePlayer *player = self->player;

  self->swaps_at = self->world->tick + CAVE_THOUGHT_TICKS + 1;
  if (player->spare_weapon == NULL || cave_taste_rate_weapon (self->taste, player->weapon) <=
                                        cave_taste_rate_weapon (self->taste, player->spare_weapon))
    return CAVE_BUTTON_USE;

  return player->body.holds_swap ? 0 : CAVE_BUTTON_SWAP;
}
