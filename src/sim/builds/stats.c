#include "sim/builds/stats.h"

/* No product of factors gets further, so none is ever infinite. */
#define LARGEST_FACTOR 1e30

CaveSurroundings
cave_player_surroundings (const CaveWorld *world, const CavePlayer *player)
{
  gboolean asks = (player->holdings.conditions & (1u << CAVE_CONDITION_IN_BATTLE)) != 0;

  return (CaveSurroundings){ world->purse, asks && cave_player_is_fighting (world, player),
                             cave_floor_is_side_on (world->floor) };
}

gboolean
cave_condition_holds (CaveCondition condition, const CavePlayer *player,
                      const CaveSurroundings *surroundings, const CaveMemory *memory)
{
  switch (condition)
    {
    case CAVE_CONDITION_STILL:
      return player->body.still_for >= CAVE_TICKS_TO_BE_STILL;
    case CAVE_CONDITION_MOVING:
      return player->body.is_moving;
    case CAVE_CONDITION_LOW_HEALTH:
      return player->hero.health <= player->hero.max_health * CAVE_LOW_HEALTH;
    case CAVE_CONDITION_FULL_HEALTH:
      return player->hero.health >= player->hero.max_health;
    case CAVE_CONDITION_IN_BATTLE:
      return surroundings->is_in_battle;
    case CAVE_CONDITION_BOOSTED:
      return memory->boost_left > 0;
    case CAVE_CONDITION_HAS_COINS:
      return surroundings->purse.coins > 0;
    case CAVE_CONDITION_DASHING:
      return player->body.dash_left > 0;
    default:
      return TRUE;
    }
}

static double
count (CaveCounter counter, const CavePlayer *player, const CaveSurroundings *surroundings,
       const CaveMemory *memory)
{
  const CaveHero *hero = &player->hero;

  switch (counter)
    {
    case CAVE_COUNTER_COIN:
      return surroundings->purse.coins;
    case CAVE_COUNTER_KEY:
      return surroundings->purse.keys;
    case CAVE_COUNTER_ITEM:
      return player->holdings.copies;
    case CAVE_COUNTER_GROWTH:
      return memory->growth;
    case CAVE_COUNTER_MISSING_HEALTH:
      return floor (100 * (hero->max_health - hero->health) / hero->max_health);
    default:
      return 1;
    }
}

double
cave_counter_read (CaveCounter counter, int most, const CavePlayer *player,
                   const CaveSurroundings *surroundings, const CaveMemory *memory)
{
  double counted = count (counter, player, surroundings, memory);

  return MIN (counted, most > 0 ? most : CAVE_HIGHEST_COUNT);
}

static double
base_damage (const CavePlayer *player)
{
  const CaveHero *hero = &player->hero;
  double share =
    1 + hero->damage_bonus + player->weapon->damage_per_level * (hero->weapon_level - 1);

  /* To thousandths, so that three upgrades give 55 and not a hair less. */
  return floor (player->weapon->damage * share * 1000 + 0.5) / 1000;
}

void
cave_player_base_stats (const CavePlayer *player, CaveStats stats)
{
  const CaveHero *hero = &player->hero;
  const CaveWeapon *weapon = player->weapon;
  const CaveStats base = {
    [CAVE_STAT_DAMAGE] = base_damage (player),
    [CAVE_STAT_COOLDOWN] = weapon->cooldown * hero->cooldown_factor,
    [CAVE_STAT_SPEED] = player->character->speed * hero->speed_factor,
    [CAVE_STAT_MAX_HEALTH] = hero->base_health > 0 ? hero->base_health : hero->max_health,
    [CAVE_STAT_DAMAGE_TAKEN] = 1,
    [CAVE_STAT_DASH_COOLDOWN] = player->character->dash_cooldown,
    [CAVE_STAT_ABILITY_COOLDOWN] = player->character->ability_cooldown,
    [CAVE_STAT_PRICES] = 1,
    [CAVE_STAT_SHOTS] = weapon->volley->count.low,
    [CAVE_STAT_SPREAD] = weapon->volley->spread,
    [CAVE_STAT_SCATTER] = weapon->volley->scatter,
    [CAVE_STAT_SHOT_SPEED] = 1,
    [CAVE_STAT_RANGE] = 1,
    [CAVE_STAT_SIZE] = 1,
    [CAVE_STAT_KNOCKBACK] = weapon->knockback,
    [CAVE_STAT_BOUNCES] = weapon->bounces,
  };

  memcpy (stats, base, sizeof base);
}

typedef struct
{
  double add, times;
} Total;

static void
add_up (Total *totals, const CaveSource *source, const CavePlayer *player,
        const CaveSurroundings *surroundings)
{
  for (guint i = 0; i < source->changes->len; i++)
    {
      const CaveChange *change = source->changes->pdata[i];
      Total *total = &totals[change->stat];
      double n, times;

      if (!cave_condition_holds (change->condition, player, surroundings, source->memory))
        continue;

      n = cave_counter_read (change->per, change->most, player, surroundings, source->memory);
      times = n == 1 ? change->times : MAX (1 + n * (change->times - 1), 0);
      total->add += change->add * n * source->copies;
      for (int copy = 0; copy < source->copies && times != 1; copy++)
        total->times = MIN (total->times * times, LARGEST_FACTOR);
    }
}

/* Upgrades can take a base outside the range. A change then takes it no further. */
static double
apply (CaveStat stat, double base, Total total)
{
  const CaveStatTraits *traits = &cave_stat_traits[stat];
  double value = (base + total.add) * total.times;

  if (traits->unit == CAVE_UNIT_COUNT)
    value = floor (value + 1e-9);

  return CLAMP (value, MIN (traits->low, base), MAX (traits->high, base));
}

void
cave_player_work_out_stats (const CavePlayer *player, const CaveSurroundings *surroundings,
                            CaveStats stats)
{
  const CaveCharacter *character = player->character;
  Total totals[CAVE_N_STATS];

  cave_player_base_stats (player, stats);
  for (int i = 0; i < CAVE_N_STATS; i++)
    totals[i] = (Total){ 0, 1 };

  for (int i = 0; i < cave_player_count_sources (player); i++)
    {
      CaveSource source = cave_player_source (player, i);

      add_up (totals, &source, player, surroundings);
    }

  for (int i = 0; i < CAVE_N_STATS; i++)
    if (totals[i].add != 0 || totals[i].times != 1)
      stats[i] = apply (i, stats[i], totals[i]);

  /* Nothing hurts a dash, so there is always a gap between two. */
  stats[CAVE_STAT_DASH_COOLDOWN] = MAX (stats[CAVE_STAT_DASH_COOLDOWN],
                                        MIN (1.5 * character->dash_time, character->dash_cooldown));

  /* Floors are checked with the character's own jumps. */
  if (surroundings->is_side_on)
    {
      stats[CAVE_STAT_SPEED] = MAX (stats[CAVE_STAT_SPEED], character->speed);
      stats[CAVE_STAT_DASH_COOLDOWN] =
        MIN (stats[CAVE_STAT_DASH_COOLDOWN], character->dash_cooldown);
    }
}

/* Returns whether the maximum moved. */
static gboolean
follow_max_health (CavePlayer *player)
{
  CaveHero *hero = &player->hero;
  double base = hero->base_health > 0 ? hero->base_health : hero->max_health;
  double before = hero->max_health;

  hero->max_health = player->stats[CAVE_STAT_MAX_HEALTH];
  hero->base_health = hero->max_health != base ? base : 0;
  hero->health = MIN (hero->health, hero->max_health);
  return hero->max_health != before;
}

void
cave_player_settle_stats (CavePlayer *player, const CaveSurroundings *surroundings)
{
  cave_player_work_out_stats (player, surroundings, player->stats);

  /* Other stats may depend on health. */
  if (follow_max_health (player))
    cave_player_work_out_stats (player, surroundings, player->stats);
}

void
cave_player_refresh (const CaveWorld *world, CavePlayer *player)
{
  CaveSurroundings surroundings = cave_player_surroundings (world, player);

  cave_player_settle_stats (player, &surroundings);
}
