/* One floor being played. A step is a pure function of the world and a command: no clock, no I/O,
 * no globals, and no allocation. Anyone may read a world; only sim/ changes one. */
#pragma once

#include "dungeon/loot.h"
#include "sim/buckets.h"
#include "sim/command.h"
#include "sim/event.h"
#include "sim/paths.h"
#include "sim/timer.h"

/* Where the counts of ticks since something happened stop. */
#define CAVE_LONG_AGO 600

/* Where health, coins and the like stop, so that a save can always hold them. */
#define CAVE_MOST_OF_ANYTHING 1000000000

/* What the player carries from floor to floor. */
typedef struct
{
  const char *character, *weapon;
  int weapon_level;
  double health, max_health;
  double damage_bonus; /* A share of the weapon's base damage. */
  double speed_factor, cooldown_factor;
  int coins, keys, kills;
} CaveHero;

/* In each body, `previous` is where it was a tick ago, for drawing between steps. */
typedef struct
{
  CaveVec position, previous, velocity;
  CaveVec aim, dash_direction;
  CaveTime fire_timer, dash_timer, dash_left, hazard_timer;
  int since_shot, since_hurt;
  gboolean dashed; /* In this tick. */
} CavePlayer;

typedef struct
{
  const CaveEnemyKind *kind;
  const char *kind_name, *loot;
  int id;
  gboolean starting; /* It was there when the floor began. */
  CaveVec position, previous, knockback;
  double facing; /* 1 for right, −1 for left. */
  double health;
  CaveTime attack_timer;
  int since_attack, since_hurt;
} CaveEnemy;

typedef struct
{
  CaveVec position, previous, velocity;
  double damage, radius, knockback;
  CaveTime life;
} CaveProjectile;

typedef struct
{
  const CaveItem *item;
  const char *item_name;
  CaveVec position;
} CavePickup;

/* A pool never grows. Its order is part of the state. */
#define CAVE_POOL(Type)                                                                            \
  struct                                                                                           \
  {                                                                                                \
    Type *at;                                                                                      \
    int count, capacity;                                                                           \
  }

typedef enum
{
  CAVE_WORLD_PLAYING,
  CAVE_WORLD_DEAD,
  CAVE_WORLD_LEFT, /* By an exit. */
} CaveWorldStatus;

typedef struct
{
  /* Fixed for the floor. */
  const CaveCatalogue *catalogue;
  CaveFloor *floor;
  const CaveCharacter *character;
  const CaveWeapon *weapon;
  CaveCell spawn;
  CAVE_POOL (CaveCell) exits;
  CAVE_POOL (CaveCell) spawn_spots; /* Where timed spawns may appear. */
  int kills_to_open;

  /* The state, which world-state.c saves and hashes. */
  CaveWorldStatus status;
  int tick;
  CaveRandom random;
  int next_id, starting_kills, timed_pickups;
  CaveTime enemy_timer, pickup_timer;
  CaveHero hero;
  CavePlayer player;
  CAVE_POOL (CaveEnemy) enemies;
  CAVE_POOL (CaveProjectile) projectiles;
  CAVE_POOL (CavePickup) pickups;
  GArray *ledger;
  CavePaths paths;

  /* Remade in each tick. */
  CaveBuckets *buckets;
  double largest_radius;
  CAVE_POOL (CaveEvent) events;
} CaveWorld;

/* Takes `floor`, which is painted, has a depth and has no fatal problem. The catalogue must outlive
 * the world. The hero and the loot ledger come from `previous`, or are fresh if that is NULL. */
CaveWorld *cave_world_new (const CaveCatalogue *catalogue, CaveFloor *floor, guint64 seed,
                           const CaveWorld *previous);
void cave_world_free (CaveWorld *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveWorld, cave_world_free)

/* One tick, while the status is CAVE_WORLD_PLAYING. */
void cave_world_step (CaveWorld *self, const CaveCommand *command);

/* The player's figures, upgrades included. */
double cave_world_damage (const CaveWorld *self);
double cave_world_speed (const CaveWorld *self);
double cave_world_cooldown (const CaveWorld *self);

/* How many more of the starting enemies must die before the exits open. */
int cave_world_kills_needed (const CaveWorld *self);

double cave_world_full_health (const CaveWorld *self, const CaveEnemyKind *kind);
