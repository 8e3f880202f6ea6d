/* Something that an item, a weapon or a character does when something happens. */
#pragma once

#include "dungeon/definitions/change.h"
#include "dungeon/definitions/volley.h"

#define CAVE_MOST_TRIGGERS 6
#define CAVE_WIDEST_ACTION 16
#define CAVE_LONGEST_ACTION 60

typedef enum
{
  CAVE_ON_HIT,
  CAVE_ON_KILL,
  CAVE_ON_SHOT,
  CAVE_ON_DASH,
  CAVE_ON_HURT,
  CAVE_ON_PICKUP,
  CAVE_ON_ROOM_CLEARED,
  CAVE_ON_NEW_FLOOR,
  CAVE_ON_LOW_HEALTH,
  CAVE_ON_ABILITY,
  CAVE_ON_TIMER,
  CAVE_N_OCCASIONS
} CaveOccasion;

/* The comments say what `amount` is. */
typedef enum
{
  CAVE_DO_HEAL, /* Health. */
  CAVE_DO_HURT, /* Health; it leaves the player at least 1. */
  CAVE_DO_COINS,
  CAVE_DO_EXPLODE, /* Damage. */
  CAVE_DO_STRIKE,  /* Damage, with no blast. */
  CAVE_DO_FIRE,    /* Each shot's damage; with no volley, a share of the weapon's. */
  CAVE_DO_BURN,    /* Damage a second. */
  CAVE_DO_CHILL,
  CAVE_DO_STUN,
  CAVE_DO_PUSH,   /* The speed that it gives a mass of 1. */
  CAVE_DO_PUDDLE, /* Damage a second. */
  CAVE_DO_SHIELD, /* Blows that it takes. */
  CAVE_DO_CLEAR_SHOTS,
  CAVE_DO_REFLECT,
  CAVE_DO_BOOST,
  CAVE_DO_GROW,
  CAVE_DO_RECHARGE, /* It takes `seconds` off the waits for the ability and the dash. */
  CAVE_DO_DROP,
  CAVE_N_TRIGGER_ACTIONS
} CaveTriggerAction;

/* What an action makes use of. */
typedef enum
{
  CAVE_TAKES_AMOUNT = 1 << 0,
  CAVE_TAKES_DAMAGE = 1 << 1, /* Its amount is damage to enemies. */
  CAVE_TAKES_RADIUS = 1 << 2,
  CAVE_TAKES_TARGET = 1 << 3, /* On a hit, with no radius, it is for that enemy alone. */
  CAVE_TAKES_SECONDS = 1 << 4,
} CaveTriggerTraits;

extern const CaveTriggerTraits cave_trigger_action_traits[CAVE_N_TRIGGER_ACTIONS];
/* As files have them. */
extern const char *const cave_occasion_names[], *const cave_trigger_action_names[];

typedef struct
{
  CaveRecord record;
  CaveOccasion on;
  double chance;
  CaveCondition condition;
  double every; /* The least seconds between two firings. */
  CaveTriggerAction action;
  double amount;
  gboolean scales; /* The amount grows as the player's damage has, over the bare weapon's. */
  CaveCounter per; /* It multiplies the amount. */
  int most;
  double radius, seconds; /* Ask the functions below for these. */
  CaveVolley *volley;     /* NULL for the weapon's. */
  double angle;           /* By which the volley is turned, in degrees. */
  double homing;          /* Of its shots, on top of the player's. */
  const char *table;
} CaveTrigger;

extern const CaveSchema cave_trigger_schema;

/* A row in a definition's table of fields. */
#define CAVE_TRIGGERS_FIELD(Struct)                                                                \
  CAVE_FIELD (Struct, triggers, "triggers", LIST), .max = CAVE_MOST_TRIGGERS,                      \
                                                   .schema = &cave_trigger_schema, .since = 2

static inline gboolean
cave_trigger_has (const CaveTrigger *self, CaveTriggerTraits trait)
{
  return (cave_trigger_action_traits[self->action] & trait) != 0;
}

/* Whether `scales` has a meaning. A share of the weapon's damage grows anyway. */
gboolean cave_trigger_can_scale (const CaveTrigger *self);
/* 0 for only the enemy that was hit. */
double cave_trigger_radius (const CaveTrigger *self);
/* 0 for a shield that lasts until it is used. */
double cave_trigger_seconds (const CaveTrigger *self);

/* NULL, or which of a definition's changes and triggers cannot be played, and why. */
char *cave_powers_find_fault (const GPtrArray *changes, const GPtrArray *triggers);
