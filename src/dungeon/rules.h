/* The built-in figures, characters, weapons, items, enemy kinds and loot tables: data/rules.json.
 */
#pragma once

#include "dungeon/enemy-kind.h"
#include "dungeon/loot-table.h"

typedef struct
{
  CaveRecord record;
  const char *name;
  double radius, wall_radius;
  double health, speed;
  double dash_distance, dash_time, dash_cooldown;
  gboolean wades; /* Rivers do no harm. */
  int coins_per_kill;
} CaveCharacter;

typedef struct
{
  CaveRecord record;
  const char *name;
  double damage, damage_per_level;
  double cooldown, knockback;
  CaveVolley *volley;
  gboolean pierces;
  int bounces;
  double slow, slow_time; /* What it hits loses this share of its pace. */
} CaveWeapon;

typedef enum
{
  CAVE_EFFECT_HEAL,
  CAVE_EFFECT_MAX_HEALTH,
  CAVE_EFFECT_DAMAGE,
  CAVE_EFFECT_SPEED,
  CAVE_EFFECT_FIRE_RATE,
  CAVE_EFFECT_COIN,
  CAVE_EFFECT_KEY,
  CAVE_EFFECT_TRAP_BOOTS,
  CAVE_EFFECT_WEAPON_LEVEL,
} CaveEffect;

typedef struct
{
  CaveRecord record;
  const char *name;
  CaveEffect effect;
  double amount, limit;
  int price; /* At depth 1. */
} CaveItem;

typedef struct
{
  CaveRecord record;
  int format, version;
  int revision; /* Rises whenever the same commands would play out differently. */
  int years;    /* Leaving this floor of an endless dungeon earns the ending. */
  double pickup_radius, exit_radius;
  double river_damage, spike_damage, hazard_every, ice_grip;
  double knockback_decay, separation_rate;
  int most_enemies, most_pickups;
  double spawn_distance;
  int most_summoned;
  double use_reach, door_reach, arrival_time, coin_speed, price_per_depth;
  double cover_health;
  double trap_warning, vent_time, vent_damage, dart_damage;
  CaveVolley *dart;
  GPtrArray *characters, *weapons; /* The first of each is the default. */
  GPtrArray *items;
  CaveEnemyKind *enemy_defaults;
  GPtrArray *enemy_kinds, *loot_tables;
} CaveRules;

extern const CaveSchema cave_item_schema;
extern const CaveSchema cave_weapon_schema;

/* Read once, and never changed or freed. */
const CaveRules *cave_rules_get (void);
