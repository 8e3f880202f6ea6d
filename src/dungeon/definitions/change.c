#include "dungeon/definitions/change.h"

#include <glib/gi18n.h>

const char *const cave_stat_names[] = { "damage",
                                        "cooldown",
                                        "speed",
                                        "max_health",
                                        "damage_taken",
                                        "dash_cooldown",
                                        "ability_cooldown",
                                        "magnet",
                                        "prices",
                                        "shots",
                                        "spread",
                                        "scatter",
                                        "shot_speed",
                                        "range",
                                        "size",
                                        "knockback",
                                        "pierce",
                                        "bounces",
                                        "homing",
                                        "split",
                                        "explode",
                                        "chain",
                                        "burn",
                                        "chill",
                                        "orbit",
                                        "return",
                                        "puddle",
                                        NULL };
static const char *const stat_labels[] = { N_ ("Damage"),
                                           N_ ("Time between shots"),
                                           N_ ("Speed"),
                                           N_ ("Max health"),
                                           N_ ("Damage taken"),
                                           N_ ("Time between dashes"),
                                           N_ ("Ability recharge"),
                                           N_ ("Pickup range"),
                                           N_ ("Prices"),
                                           N_ ("Shots"),
                                           N_ ("Spread"),
                                           N_ ("Scatter"),
                                           N_ ("Shot speed"),
                                           N_ ("Range"),
                                           N_ ("Shot size"),
                                           N_ ("Knockback"),
                                           N_ ("Piercing"),
                                           N_ ("Bounces"),
                                           N_ ("Homing"),
                                           N_ ("Splitting"),
                                           N_ ("Blast radius"),
                                           N_ ("Chaining"),
                                           N_ ("Burning"),
                                           N_ ("Chilling"),
                                           N_ ("Orbiting"),
                                           N_ ("Returning"),
                                           N_ ("Puddles"),
                                           NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (cave_stat_names) == CAVE_N_STATS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (stat_labels) == CAVE_N_STATS + 1);

const CaveStatTraits cave_stat_traits[CAVE_N_STATS] = {
  [CAVE_STAT_DAMAGE] = { 0, 1e12, CAVE_UNIT_PLAIN },
  [CAVE_STAT_COOLDOWN] = { 0.02, 60, CAVE_UNIT_SECONDS, TRUE },
  [CAVE_STAT_SPEED] = { 1, 24, CAVE_UNIT_PLAIN },
  [CAVE_STAT_MAX_HEALTH] = { 1, 1e9, CAVE_UNIT_COUNT },
  [CAVE_STAT_DAMAGE_TAKEN] = { 0, 10, CAVE_UNIT_FACTOR, TRUE },
  [CAVE_STAT_DASH_COOLDOWN] = { 0.2, 60, CAVE_UNIT_SECONDS, TRUE },
  [CAVE_STAT_ABILITY_COOLDOWN] = { 0.5, 600, CAVE_UNIT_SECONDS, TRUE },
  [CAVE_STAT_MAGNET] = { 0, 30, CAVE_UNIT_TILES },
  [CAVE_STAT_PRICES] = { 0.1, 10, CAVE_UNIT_FACTOR, TRUE },
  [CAVE_STAT_SHOTS] = { 1, 64, CAVE_UNIT_COUNT },
  [CAVE_STAT_SPREAD] = { 0, 360, CAVE_UNIT_DEGREES, TRUE },
  [CAVE_STAT_SCATTER] = { 0, 180, CAVE_UNIT_DEGREES, TRUE },
  [CAVE_STAT_SHOT_SPEED] = { 0.2, 3, CAVE_UNIT_FACTOR },
  [CAVE_STAT_RANGE] = { 0.1, 5, CAVE_UNIT_FACTOR },
  [CAVE_STAT_SIZE] = { 0.25, 6, CAVE_UNIT_FACTOR },
  [CAVE_STAT_KNOCKBACK] = { 0, 100, CAVE_UNIT_PLAIN },
  [CAVE_STAT_PIERCE] = { 0, 100, CAVE_UNIT_COUNT },
  [CAVE_STAT_BOUNCES] = { 0, 100, CAVE_UNIT_COUNT },
  [CAVE_STAT_HOMING] = { 0, 1440, CAVE_UNIT_DEGREES },
  [CAVE_STAT_SPLIT] = { 0, 8, CAVE_UNIT_COUNT },
  [CAVE_STAT_EXPLODE] = { 0, 6, CAVE_UNIT_TILES },
  [CAVE_STAT_CHAIN] = { 0, 12, CAVE_UNIT_COUNT },
  [CAVE_STAT_BURN] = { 0, 30, CAVE_UNIT_SECONDS },
  [CAVE_STAT_CHILL] = { 0, 30, CAVE_UNIT_SECONDS },
  [CAVE_STAT_ORBIT] = { 0, 10, CAVE_UNIT_SECONDS },
  [CAVE_STAT_RETURN] = { 0, 1, CAVE_UNIT_COUNT },
  [CAVE_STAT_PUDDLE] = { 0, 30, CAVE_UNIT_SECONDS },
};

const char *
cave_stat_title (CaveStat stat)
{
  return _ (stat_labels[stat]);
}

const char *const cave_condition_names[] = { "always",      "still",     "moving",  "low-health",
                                             "full-health", "in-battle", "boosted", "has-coins",
                                             "dashing",     NULL };
const char *const cave_condition_labels[] = { N_ ("Always"),         N_ ("Standing still"),
                                              N_ ("Moving"),         N_ ("At low health"),
                                              N_ ("At full health"), N_ ("In a fight"),
                                              N_ ("Boosted"),        N_ ("Carrying coins"),
                                              N_ ("Dashing"),        NULL };

const char *const cave_counter_names[] = { "nothing", "coin",           "key", "item",
                                           "growth",  "missing-health", NULL };
const char *const cave_counter_labels[] = { N_ ("Nothing"),
                                            N_ ("Coin"),
                                            N_ ("Key"),
                                            N_ ("Item held"),
                                            N_ ("Growth"),
                                            N_ ("Per cent of health missing"),
                                            NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (cave_condition_names) == CAVE_N_CONDITIONS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cave_condition_labels) == CAVE_N_CONDITIONS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cave_counter_names) == CAVE_N_COUNTERS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cave_counter_labels) == CAVE_N_COUNTERS + 1);

static gboolean
counts (gconstpointer change)
{
  return ((const CaveChange *) change)->per != CAVE_COUNTER_NONE;
}

#define FIELD(member, kind) CAVE_FIELD (CaveChange, member, #member, kind)

static const CaveField fields[] = {
  { FIELD (stat, CHOICE), .choices = cave_stat_names, .choice_labels = stat_labels,
    .flags = CAVE_FIELD_REQUIRED, .label = N_ ("Figure") },
  { FIELD (add, NUMBER), CAVE_RANGE (-1000000, 1000000), .label = N_ ("Add"), .step = 1 },
  { FIELD (times, NUMBER), .max = 100, .fallback = 1, .label = N_ ("Multiply by"), .step = 0.05 },
  { CAVE_FIELD (CaveChange, condition, "while", CHOICE), .choices = cave_condition_names,
    .choice_labels = cave_condition_labels, .label = N_ ("While") },
  { FIELD (per, CHOICE), .choices = cave_counter_names, .choice_labels = cave_counter_labels,
    .label = N_ ("For each") },
  { FIELD (most, INTEGER), CAVE_RANGE (1, CAVE_HIGHEST_COUNT), .label = N_ ("Counting up to"),
    .unset_label = N_ ("No limit"), .matters = counts },
};

const CaveSchema cave_change_schema = { CAVE_SCHEMA (CaveChange, fields), CAVE_LAYOUT_LINE };

char *
cave_change_find_fault (const CaveChange *self)
{
  gboolean follows_health = self->condition == CAVE_CONDITION_LOW_HEALTH ||
                            self->condition == CAVE_CONDITION_FULL_HEALTH ||
                            self->per == CAVE_COUNTER_MISSING_HEALTH;

  if (self->stat == CAVE_STAT_MAX_HEALTH && follows_health)
    return g_strdup (_ ("“max_health” cannot depend on health"));

  return NULL;
}
