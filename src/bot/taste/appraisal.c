/* Strength is the damage dealt in a second, times the harm that can be borne, times wealth. */
#include "bot/taste/appraisal.h"

#include "sim/builds.h"
#include "sim/weapon-profile.h"

/* A usual fight. Rates are in a second. */
#define HIT_SHARE 0.7
#define STRAY_HIT_SHARE 0.25 /* Of shots that are not aimed. */
#define KILL_RATE 0.7
#define BLOW_RATE 0.06
#define PICKUP_RATE 0.3
#define ROOM_SECONDS 20
#define FLOOR_SECONDS 60
#define ENEMIES_TO_A_TILE 0.5 /* Within an action, for each tile of its radius. */
#define USUAL_COINS 30
#define USUAL_MISSING_HEALTH 30

/* The seconds ahead for which it counts healing, and growth. */
#define HEALING_AHEAD 25
#define GROWTH_AHEAD 180

/* Shares of strength. */
#define FOR_A_COIN_A_SECOND 0.3
#define FOR_TRAP_BOOTS 0.08
#define FOR_A_TILE_OF_MAGNET 0.01
#define COINS_FOR_A_DROP 15

/* No product of factors gets further, so none is ever infinite. */
#define LARGEST_FACTOR 1e30

/* A definition with changes and triggers, and what those make of its own memory. */
typedef struct
{
  const GPtrArray *changes, *triggers;
  const CaveCompanion *companion;
  int copies;
  double growth;
  double boosted; /* A share of the time. */
} Source;

typedef struct
{
  const CaveWorld *world;
  const CavePlayer *player;
  CaveManner manner;
  Source sources[CAVE_N_GEAR + CAVE_MOST_HELD];
  int n_sources;
  CaveStats stats; /* On average. */
  CaveWeaponProfile weapon;

  /* What triggers and companions add in a second. */
  double damage, healing, coins;
  double blows_spared;
} Appraisal;

static double
dash_rate (const Appraisal *self)
{
  return self->manner.dashing / MAX (self->stats[CAVE_STAT_DASH_COOLDOWN], CAVE_TICK_SECONDS);
}

static double
share_of_time (const Appraisal *self, const Source *source, CaveCondition condition)
{
  switch (condition)
    {
    case CAVE_CONDITION_STILL:
      return self->manner.stillness;
    case CAVE_CONDITION_MOVING:
      return 1 - self->manner.stillness;
    case CAVE_CONDITION_LOW_HEALTH:
      return 0.15;
    case CAVE_CONDITION_FULL_HEALTH:
      return 0.35;
    case CAVE_CONDITION_BOOSTED:
      return source->boosted;
    case CAVE_CONDITION_HAS_COINS:
      return self->world->purse.coins > 0 ? 0.7 : 0.4;
    case CAVE_CONDITION_DASHING:
      return MIN (dash_rate (self) * self->player->character->dash_time, 1);
    default:
      return 1;
    }
}

static double
count (const Appraisal *self, const Source *source, CaveCounter counter, int most)
{
  const double counts[CAVE_N_COUNTERS] = {
    [CAVE_COUNTER_NONE] = 1,
    [CAVE_COUNTER_COIN] = (self->world->purse.coins + USUAL_COINS) / 2.0,
    [CAVE_COUNTER_KEY] = (self->world->purse.keys + 1) / 2.0,
    [CAVE_COUNTER_ITEM] = self->player->holdings.copies + 1,
    [CAVE_COUNTER_GROWTH] = source->growth,
    [CAVE_COUNTER_MISSING_HEALTH] = USUAL_MISSING_HEALTH,
  };

  return MIN (counts[counter], most > 0 ? most : CAVE_HIGHEST_COUNT);
}

static double
occasion_rate (const Appraisal *self, CaveOccasion on)
{
  switch (on)
    {
    case CAVE_ON_HIT:
      return self->weapon.rate * self->stats[CAVE_STAT_SHOTS] * HIT_SHARE;
    case CAVE_ON_KILL:
      return KILL_RATE;
    case CAVE_ON_SHOT:
      return self->weapon.rate;
    case CAVE_ON_DASH:
      return dash_rate (self);
    case CAVE_ON_HURT:
      return BLOW_RATE;
    case CAVE_ON_PICKUP:
      return PICKUP_RATE;
    case CAVE_ON_ROOM_CLEARED:
      return 1.0 / ROOM_SECONDS;
    case CAVE_ON_NEW_FLOOR:
      return 1.0 / FLOOR_SECONDS;
    case CAVE_ON_LOW_HEALTH:
      return 0.5 / FLOOR_SECONDS;
    case CAVE_ON_ABILITY:
      return 0.8 / MAX (self->stats[CAVE_STAT_ABILITY_COOLDOWN], CAVE_TICK_SECONDS);
    default:
      return CAVE_TICK_RATE;
    }
}

static double
firing_rate (const Appraisal *self, const Source *source, const CaveTrigger *trigger)
{
  double share = share_of_time (self, source, trigger->condition);
  double rate = occasion_rate (self, trigger->on) * share * trigger->chance;

  /* A slow timer is nearly always ready by the time that its condition next holds. */
  if (trigger->on == CAVE_ON_TIMER && trigger->every > 0)
    return MIN (share * (1 + trigger->every / 4), 1) * trigger->chance /
           MAX (trigger->every, CAVE_TICK_SECONDS);

  return rate / (1 + rate * trigger->every);
}

static void
add_source (Appraisal *self, Source source)
{
  for (guint i = 0; i < source.triggers->len; i++)
    {
      const CaveTrigger *trigger = source.triggers->pdata[i];
      double rate = firing_rate (self, &source, trigger) * source.copies;
      double boosted = source.boosted + rate * cave_trigger_seconds (trigger);

      if (trigger->action == CAVE_DO_BOOST)
        source.boosted = boosted / sqrt (1 + boosted * boosted);
      else if (trigger->action == CAVE_DO_GROW)
        source.growth = MAX (source.growth + rate * trigger->amount * GROWTH_AHEAD, 0);
    }

  self->sources[self->n_sources++] = source;
}

static void
add_item (Appraisal *self, const CaveItem *item, int copies, const CaveMemory *memory)
{
  add_source (self,
              (Source){ item->changes, item->triggers, item->companion, copies, memory->growth });
}

static void
list_sources (Appraisal *self)
{
  const CavePlayer *player = self->player;
  const CaveBuild *build = &player->hero.build;

  add_source (self, (Source){ player->character->changes, player->character->triggers, NULL, 1,
                              build->gear[CAVE_GEAR_CHARACTER].growth });
  add_source (self, (Source){ player->weapon->changes, player->weapon->triggers, NULL, 1,
                              build->gear[CAVE_GEAR_WEAPON].growth });
  if (player->ability != NULL)
    add_item (self, player->ability, 1, &build->gear[CAVE_GEAR_ABILITY]);

  for (int i = 0; i < build->items.count; i++)
    add_item (self, player->holdings.items[i], build->items.at[i].count,
              &build->items.at[i].memory);
}

/* A change counts by the share of the time for which it holds. */
static void
average_stats (Appraisal *self, const CaveStats base)
{
  CaveStats sums, factors;

  for (CaveStat stat = 0; stat < CAVE_N_STATS; stat++)
    {
      sums[stat] = base[stat];
      factors[stat] = 1;
    }

  for (const Source *source = self->sources; source < self->sources + self->n_sources; source++)
    for (guint i = 0; i < source->changes->len; i++)
      {
        const CaveChange *change = source->changes->pdata[i];
        double n = share_of_time (self, source, change->condition) *
                   count (self, source, change->per, change->most);

        sums[change->stat] += change->add * n * source->copies;
        for (int copy = 0; copy < source->copies; copy++)
          factors[change->stat] =
            MIN (factors[change->stat] * MAX (1 + n * (change->times - 1), 0), LARGEST_FACTOR);
      }

  for (CaveStat stat = 0; stat < CAVE_N_STATS; stat++)
    self->stats[stat] =
      CLAMP (sums[stat] * factors[stat], MIN (cave_stat_traits[stat].low, base[stat]),
             MAX (cave_stat_traits[stat].high, base[stat]));

  self->weapon = cave_weapon_profile (self->player->weapon, self->stats);
}

static double
damage_factor (const Appraisal *self)
{
  return self->stats[CAVE_STAT_DAMAGE] / self->player->weapon->damage;
}

static double
count_hits (const CaveVolley *volley, gboolean is_aimed)
{
  return (volley->count.low + volley->count.high) / 2.0 * (is_aimed ? HIT_SHARE : STRAY_HIT_SHARE);
}

/* For an amount of 1. */
static double
estimate_volley (const Appraisal *self, const CaveTrigger *trigger)
{
  gboolean homes = trigger->homing > 0 || self->stats[CAVE_STAT_HOMING] > 0;
  gboolean is_ahead = fabs (trigger->angle) < 30;

  if (trigger->volley != NULL)
    return count_hits (trigger->volley, homes || (is_ahead && trigger->volley->spread < 90));

  return self->weapon.worth / self->weapon.rate *
         (is_ahead ? HIT_SHARE : STRAY_HIT_SHARE / (homes ? 1 : 3));
}

/* `hold` is how many enemies are kept out of the fight, on average. */
static void
add_hold (Appraisal *self, double hold)
{
  self->blows_spared += BLOW_RATE * hold / (2 + fabs (hold));
}

static void
add_action (Appraisal *self, const CaveTrigger *trigger, double rate, double amount, double seconds)
{
  double radius = cave_trigger_radius (trigger);
  double enemies = radius > 0 ? ENEMIES_TO_A_TILE * radius : 1;

  switch (trigger->action)
    {
    case CAVE_DO_HEAL:
      self->healing += rate * MIN (amount, self->stats[CAVE_STAT_MAX_HEALTH]);
      break;
    case CAVE_DO_HURT:
      self->healing -= rate * amount;
      break;
    case CAVE_DO_COINS:
      self->coins += rate * amount;
      break;
    case CAVE_DO_DROP:
      self->coins += rate * COINS_FOR_A_DROP;
      break;
    case CAVE_DO_EXPLODE:
    case CAVE_DO_STRIKE:
      self->damage += rate * amount * enemies;
      break;
    case CAVE_DO_BURN:
      self->damage += MIN (rate * seconds, 1) * amount * enemies;
      break;
    case CAVE_DO_PUDDLE:
      self->damage += MIN (rate * seconds, 3) * amount * enemies / 3;
      break;
    case CAVE_DO_FIRE:
      self->damage += rate * amount * estimate_volley (self, trigger);
      break;
    case CAVE_DO_CHILL:
      add_hold (self, MIN (rate * seconds, 1) * enemies / 3);
      break;
    case CAVE_DO_STUN:
      add_hold (self, MIN (rate * seconds, 1) * enemies);
      break;
    case CAVE_DO_PUSH:
      add_hold (self, CLAMP (rate * amount / 30, -1, 1) * enemies);
      break;
    case CAVE_DO_SHIELD:
      /* One that does not last may be gone before the blow comes. */
      self->blows_spared +=
        seconds > 0 ? BLOW_RATE * MIN (rate * seconds, 1) / 2 : MIN (rate * amount, BLOW_RATE) / 2;
      break;
    case CAVE_DO_CLEAR_SHOTS:
      self->blows_spared += BLOW_RATE * MIN (rate * radius / 6, 0.6);
      break;
    case CAVE_DO_REFLECT:
      self->blows_spared += BLOW_RATE * MIN (rate * seconds, 0.6);
      break;
    case CAVE_DO_RECHARGE:
      self->blows_spared += BLOW_RATE * MIN (rate * seconds, 1) / 4;
      break;
    default:
      /* Boosts and growth are in the stats. */
      break;
    }
}

static void
add_triggers (Appraisal *self, const Source *source)
{
  for (guint i = 0; i < source->triggers->len; i++)
    {
      const CaveTrigger *trigger = source->triggers->pdata[i];
      gboolean scales = trigger->scales && cave_trigger_can_scale (trigger);

      add_action (self, trigger, firing_rate (self, source, trigger),
                  trigger->amount * source->copies * (scales ? damage_factor (self) : 1) *
                    count (self, source, trigger->per, trigger->most),
                  cave_trigger_seconds (trigger) *
                    (cave_trigger_has (trigger, CAVE_TAKES_AMOUNT) ? 1 : source->copies));
    }
}

static void
add_companion (Appraisal *self, const CaveCompanion *companion, int copies)
{
  double hits = companion->volley != NULL             ? count_hits (companion->volley, TRUE)
                : companion->moves == CAVE_MOVES_HUNT ? HIT_SHARE
                                                      : STRAY_HIT_SHARE / 2;

  self->damage += copies * hits * companion->damage * damage_factor (self) /
                  MAX (companion->every, CAVE_TICK_SECONDS);
  if (companion->blocks)
    self->blows_spared += copies * BLOW_RATE * MIN (companion->radius / 3, 0.5);
}

static double
find_endurance (const Appraisal *self)
{
  const CaveCharacter *character = self->player->character;
  const double *stats = self->stats;
  double health = MAX (stats[CAVE_STAT_MAX_HEALTH] + self->healing * HEALING_AHEAD,
                       stats[CAVE_STAT_MAX_HEALTH] / 10);
  double agility =
    sqrt (stats[CAVE_STAT_SPEED] / character->speed) *
    sqrt (sqrt ((character->dash_cooldown + 0.2) / (stats[CAVE_STAT_DASH_COOLDOWN] + 0.2)));

  return health * agility * MAX (1 + self->blows_spared / BLOW_RATE, 0.1) /
         MAX (stats[CAVE_STAT_DAMAGE_TAKEN], 0.05);
}

static double
find_wealth (const Appraisal *self)
{
  return (1 + FOR_A_COIN_A_SECOND * CLAMP (self->coins, -1, 3)) *
         (1 + FOR_A_TILE_OF_MAGNET * self->stats[CAVE_STAT_MAGNET]) *
         (1 + FOR_A_COIN_A_SECOND * (1 - MIN (self->stats[CAVE_STAT_PRICES], 2)));
}

/* `base` are the stats before any change. */
static double
appraise (const CaveWorld *world, const CavePlayer *player, CaveManner manner, const CaveStats base)
{
  Appraisal self = { world, player, manner };

  /* How often a boost comes depends on the stats, so those of the moment are a first guess. */
  memcpy (self.stats, player->stats, sizeof self.stats);
  self.weapon = cave_weapon_profile (player->weapon, self.stats);
  list_sources (&self);
  average_stats (&self, base);

  for (const Source *source = self.sources; source < self.sources + self.n_sources; source++)
    {
      add_triggers (&self, source);
      if (source->companion != NULL)
        add_companion (&self, source->companion, source->copies);
    }

  return MAX (self.weapon.worth * HIT_SHARE + self.damage, 1e-6) * find_endurance (&self) *
         find_wealth (&self);
}

double
cave_appraise (const CaveWorld *world, const CavePlayer *player, CaveManner manner)
{
  CaveStats base;

  cave_player_base_stats (player, base);
  return appraise (world, player, manner, base);
}

static double
appraise_trial (const CaveWorld *world, CavePlayer *trial)
{
  CaveSurroundings surroundings = cave_player_surroundings (world, trial);

  cave_player_look_up (trial, world->catalogue, &surroundings);
  return cave_appraise (world, trial, CAVE_USUAL_MANNER);
}

/* An upgrade raises the base, by as much as it would the present stats. */
static double
appraise_with_upgrade (const CaveWorld *world, const CavePlayer *player, const CaveItem *item)
{
  CaveStats base, after;

  cave_player_base_stats (player, base);
  cave_player_preview_item (world, player, item, after);
  for (CaveStat stat = 0; stat < CAVE_N_STATS; stat++)
    base[stat] *= player->stats[stat] > 0 ? after[stat] / player->stats[stat] : 1;

  return appraise (world, player, CAVE_USUAL_MANNER, base) *
         (item->effect == CAVE_EFFECT_TRAP_BOOTS ? 1 + FOR_TRAP_BOOTS : 1);
}

double
cave_appraise_with_item (const CaveWorld *world, const CavePlayer *player, const CaveItem *item)
{
  CavePlayer trial;

  if (item->effect != CAVE_EFFECT_HELD)
    return appraise_with_upgrade (world, player, item);

  trial = *player;
  cave_hero_hold (&trial.hero, item->name);
  return appraise_trial (world, &trial);
}

double
cave_appraise_with_weapon (const CaveWorld *world, const CavePlayer *player,
                           const CaveWeapon *weapon)
{
  CavePlayer trial = *player;

  trial.hero.weapon = weapon->name;
  trial.hero.build.gear[CAVE_GEAR_WEAPON] = (CaveMemory){ 0 };
  return appraise_trial (world, &trial);
}
