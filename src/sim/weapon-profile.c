#include "sim/weapon-profile.h"

#include "base/vec.h"

#define LONGEST_BEAM 40
#define LONGEST_SWING 6
#define LONGEST_THROW 30
/* A mine is thrown as far as its speed would take it in this time, since its life is its wait. */
#define MINE_SECONDS 0.5

/* How far from its middle an ordinary enemy is still hit, more or less. */
#define TARGET_RADIUS 0.9
/* No fight is at a longer range than this, and one at the shortest is worth the share below. */
#define AMPLE_RANGE 8
#define WORTH_AT_ARMS_LENGTH 0.55

double
cave_weapon_reach (const CaveWeapon *weapon, const CaveStats stats)
{
  const CaveVolley *volley = weapon->volley;
  double range = cave_volley_range (volley) * stats[CAVE_STAT_RANGE];

  switch (weapon->fires)
    {
    case CAVE_FIRES_BEAM:
      return MIN (range, LONGEST_BEAM);
    case CAVE_FIRES_SWING:
      return MIN (range + volley->radius * stats[CAVE_STAT_SIZE], LONGEST_SWING);
    case CAVE_FIRES_LOB:
      return MIN (range, LONGEST_THROW);
    case CAVE_FIRES_MINE:
      return MIN (volley->speed * MINE_SECONDS * stats[CAVE_STAT_RANGE], LONGEST_THROW);
    default:
      return range;
    }
}

static void
find_own_stats (const CaveWeapon *weapon, CaveStats stats)
{
  const CaveStats base = {
    [CAVE_STAT_DAMAGE] = weapon->damage,
    [CAVE_STAT_COOLDOWN] = weapon->cooldown,
    [CAVE_STAT_SHOTS] = weapon->volley->count.low,
    [CAVE_STAT_SPREAD] = weapon->volley->spread,
    [CAVE_STAT_SCATTER] = weapon->volley->scatter,
    [CAVE_STAT_SHOT_SPEED] = 1,
    [CAVE_STAT_RANGE] = 1,
    [CAVE_STAT_SIZE] = 1,
    [CAVE_STAT_KNOCKBACK] = weapon->knockback,
    [CAVE_STAT_BOUNCES] = weapon->bounces,
  };

  for (CaveStat stat = 0; stat < CAVE_N_STATS; stat++)
    {
      double sum = base[stat], factor = 1;

      for (guint i = 0; i < weapon->changes->len; i++)
        {
          const CaveChange *change = weapon->changes->pdata[i];

          if (change->stat == stat && change->condition == CAVE_CONDITION_ALWAYS &&
              change->per == CAVE_COUNTER_NONE)
            {
              sum += change->add;
              factor *= change->times;
            }
        }

      stats[stat] = CLAMP (sum * factor, cave_stat_traits[stat].low, cave_stat_traits[stat].high);
    }
}

static double
find_useful_range (const CaveWeapon *weapon, const CaveStats stats, double range)
{
  double fan = stats[CAVE_STAT_SHOTS] > 1 ? stats[CAVE_STAT_SPREAD] / 2 : 0;
  double stray = (fan + stats[CAVE_STAT_SCATTER] / 2) * G_PI / 180;

  if (weapon->fires == CAVE_FIRES_SWING || stats[CAVE_STAT_HOMING] > 0 || stray == 0)
    return range;

  return MIN (range, MAX ((TARGET_RADIUS + stats[CAVE_STAT_EXPLODE]) / stray, 2));
}

/* What a shot does to others, as a share of what it does to its target, in a usual fight. */
static double
estimate_spill (const CaveWeapon *weapon, const CaveStats stats)
{
  double pierce = MIN (stats[CAVE_STAT_PIERCE] + weapon->pierces, 4);

  return 0.2 * sqrt (pierce) + 0.06 * sqrt (stats[CAVE_STAT_BOUNCES]) +
         0.3 * CAVE_PIECE_SHARE * stats[CAVE_STAT_SPLIT] +
         0.35 * cave_blast_share (weapon->fires) * stats[CAVE_STAT_EXPLODE] +
         0.6 * CAVE_CHAIN_SHARE * sqrt (stats[CAVE_STAT_CHAIN]) +
         0.4 * CAVE_PUDDLE_SHARE * MIN (stats[CAVE_STAT_PUDDLE], 5) +
         (weapon->fires == CAVE_FIRES_SWING ? 0.4 : 0);
}

/* What its effects are worth that do no damage. */
static double
estimate_ease (const CaveWeapon *weapon, const CaveStats stats)
{
  return 0.3 * MIN (stats[CAVE_STAT_HOMING] / 360, 1) + 0.2 * MIN (stats[CAVE_STAT_CHILL], 1) +
         0.05 * MIN (stats[CAVE_STAT_ORBIT], 1) + 0.05 * (sqrt (stats[CAVE_STAT_SIZE]) - 1) +
         0.4 * weapon->slow + (weapon->fires == CAVE_FIRES_BEAM ? 0.05 : 0);
}

CaveWeaponProfile
cave_weapon_profile (const CaveWeapon *weapon, const double *stats)
{
  CaveFires way = weapon->fires;
  CaveSpan count = weapon->volley->count;
  gboolean is_charged = way == CAVE_FIRES_CHARGED;
  CaveWeaponProfile self = { .clears_cover = way == CAVE_FIRES_LOB };
  CaveStats own;
  double reach_share;

  if (stats == NULL)
    {
      find_own_stats (weapon, own);
      stats = own;
    }

  self.range = cave_weapon_reach (weapon, stats);
  self.useful_range = find_useful_range (weapon, stats, self.range);
  if (way != CAVE_FIRES_BEAM && way != CAVE_FIRES_SWING)
    self.shot_speed = weapon->volley->speed * stats[CAVE_STAT_SHOT_SPEED];

  self.rate =
    1 / (stats[CAVE_STAT_COOLDOWN] + (is_charged ? cave_weapon_charge_time (weapon, stats) : 0));
  self.damage_rate = self.rate * stats[CAVE_STAT_DAMAGE] *
                     (is_charged ? weapon->charge_factor : 1) *
                     (stats[CAVE_STAT_SHOTS] + (count.high - count.low) / 2.0) *
                     (1 + CAVE_BURN_SHARE * MIN (stats[CAVE_STAT_BURN], 5)) *
                     (1 + CAVE_RETURN_SHARE * MIN (stats[CAVE_STAT_RETURN], 1));

  reach_share = MIN (self.useful_range / AMPLE_RANGE, 1);
  self.worth = self.damage_rate * (1 + estimate_spill (weapon, stats)) *
               (1 + estimate_ease (weapon, stats)) *
               (WORTH_AT_ARMS_LENGTH + (1 - WORTH_AT_ARMS_LENGTH) * reach_share);
  return self;
}
