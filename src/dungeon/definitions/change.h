/* The figures that items, weapons and characters can change, and one such change. */
#pragma once

#include "dungeon/definitions/definition.h"

#define CAVE_MOST_CHANGES 16

typedef enum
{
  CAVE_STAT_DAMAGE,
  CAVE_STAT_COOLDOWN,
  CAVE_STAT_SPEED,
  CAVE_STAT_MAX_HEALTH,
  CAVE_STAT_DAMAGE_TAKEN, /* A factor. */
  CAVE_STAT_DASH_COOLDOWN,
  CAVE_STAT_ABILITY_COOLDOWN,
  CAVE_STAT_MAGNET, /* Tiles from which pickups fly to the player. */
  CAVE_STAT_PRICES, /* A factor. */

  CAVE_STAT_SHOTS,      /* The fewest in a volley. */
  CAVE_STAT_SPREAD,     /* Degrees. */
  CAVE_STAT_SCATTER,    /* Degrees. */
  CAVE_STAT_SHOT_SPEED, /* This and the next two are factors, so they suit any volley. */
  CAVE_STAT_RANGE,
  CAVE_STAT_SIZE,
  CAVE_STAT_KNOCKBACK,
  CAVE_STAT_PIERCE, /* Further enemies that a shot goes through. */
  CAVE_STAT_BOUNCES,
  CAVE_STAT_HOMING,  /* Degrees that a shot turns in a second. */
  CAVE_STAT_SPLIT,   /* Pieces that it breaks into. */
  CAVE_STAT_EXPLODE, /* The radius of its blast. */
  CAVE_STAT_CHAIN,   /* Further enemies that a hit leaps to. */
  CAVE_STAT_BURN,    /* Seconds. */
  CAVE_STAT_CHILL,   /* Seconds. */
  CAVE_STAT_ORBIT,   /* Seconds for which it circles the player. */
  CAVE_STAT_RETURN,  /* 1 if it comes back. */
  CAVE_STAT_PUDDLE,  /* Seconds for which its puddle lasts. */
  CAVE_N_STATS
} CaveStat;

typedef double CaveStats[CAVE_N_STATS];

typedef enum
{
  CAVE_UNIT_PLAIN,
  CAVE_UNIT_COUNT, /* Rounded down. */
  CAVE_UNIT_FACTOR,
  CAVE_UNIT_SECONDS,
  CAVE_UNIT_TILES,
  CAVE_UNIT_DEGREES,
} CaveUnit;

typedef struct
{
  double low, high; /* No change takes it past these. */
  CaveUnit unit;
  gboolean is_less_better;
} CaveStatTraits;

extern const CaveStatTraits cave_stat_traits[CAVE_N_STATS];
/* As files have them. */
extern const char *const cave_stat_names[];

/* Translated. */
const char *cave_stat_title (CaveStat stat);

typedef enum
{
  CAVE_CONDITION_ALWAYS,
  CAVE_CONDITION_STILL,
  CAVE_CONDITION_MOVING,
  CAVE_CONDITION_LOW_HEALTH,
  CAVE_CONDITION_FULL_HEALTH,
  CAVE_CONDITION_IN_BATTLE,
  CAVE_CONDITION_BOOSTED, /* By a trigger of the same definition. */
  CAVE_CONDITION_HAS_COINS,
  CAVE_CONDITION_DASHING,
  CAVE_N_CONDITIONS
} CaveCondition;

typedef enum
{
  CAVE_COUNTER_NONE,
  CAVE_COUNTER_COIN,
  CAVE_COUNTER_KEY,
  CAVE_COUNTER_ITEM,           /* Held, copies included. */
  CAVE_COUNTER_GROWTH,         /* From the triggers of the same definition. */
  CAVE_COUNTER_MISSING_HEALTH, /* Each whole per cent. */
  CAVE_N_COUNTERS
} CaveCounter;

#define CAVE_HIGHEST_COUNT 1000000

/* The labels are untranslated. */
extern const char *const cave_condition_names[], *const cave_condition_labels[];
extern const char *const cave_counter_names[], *const cave_counter_labels[];

/* With a counter at n, it adds n × `add`, and multiplies by 1 + n × (`times` − 1). */
typedef struct
{
  CaveRecord record;
  CaveStat stat;
  double add, times;
  CaveCondition condition;
  CaveCounter per;
  int most; /* Where the counter stops; 0 for CAVE_HIGHEST_COUNT. */
} CaveChange;

extern const CaveSchema cave_change_schema;

/* A row in a definition's table of fields. */
#define CAVE_CHANGES_FIELD(Struct)                                                                 \
  CAVE_FIELD (Struct, changes, "changes", LIST), .max = CAVE_MOST_CHANGES,                         \
                                                 .schema = &cave_change_schema, .since = 2

/* NULL, or why it cannot be played. */
char *cave_change_find_fault (const CaveChange *self);
