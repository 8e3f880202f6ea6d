/* The built-in figures and definitions: data/rules.json. */
#pragma once

#include "dungeon/definitions/character.h"
#include "dungeon/definitions/enemy-kind.h"
#include "dungeon/definitions/item.h"
#include "dungeon/definitions/loot-table.h"
#include "dungeon/definitions/weapon.h"

/* Movement in the side view. Stored floors count on the jumps that these allow: none may shrink. */
typedef struct
{
  CaveRecord record;
  double half; /* Of the player's side. */
  /* The seconds from rest to full speed, and back. */
  double run_up, pull_up, air_run_up, air_pull_up, ice_run_up, ice_pull_up;
  double crouch_share; /* Of height and speed. */
  double jump_speed, air_jump_speed;
  double jump_cut; /* The share of its speed that a jump keeps when it is let go. */
                   /* Slower than the first, a held jump feels that share of gravity. */
  double hang_speed, hang_gravity;
  double fall_gravity, fastest_fall;
  double slide_speed, kick_speed, kick_time;
  double grace_time, buffer_time, nudge;
} CaveSideRules;

typedef struct
{
  CaveRecord record;
  int format, version;
  int revision; /* Rises whenever the same commands would play out differently. */
  int years;    /* Leaving this floor of an endless dungeon earns the ending. */
  double pickup_radius, exit_radius;
  double river_damage, spike_damage, hazard_every, ice_grip;
  double knockback_decay, separation_rate;
  double pierce_share; /* Of its damage, that a shot keeps on going through an enemy. */
  int most_enemies, most_pickups;
  double spawn_distance;
  int most_summoned;
  double use_reach, door_reach, arrival_time, coin_speed, price_per_depth;
  double cover_health;
  double trap_warning, vent_time, vent_damage, dart_damage;
  double checkpoint_radius, revival_time, safety_time, alert_time;
  CaveVolley *dart;
  CaveSideRules *side;
  /* As the file has them, with fields left to their bases. Read them through a catalogue. */
  struct
  {
    GPtrArray *loot_tables, *enemy_kinds, *weapons, *items, *characters;
    CaveEnemyKind *enemy_defaults;
    CaveWeapon *weapon_defaults;
    CaveItem *item_defaults;
    CaveCharacter *character_defaults;
  } written;
} CaveRules;

/* Read once, and never changed or freed. */
const CaveRules *cave_rules_get (void);
/* A CaveEnemyKind: the rules' own, with the figures of the keys that came after the rules were
 * pinned. Files leave these out too, so they never change. */
gconstpointer cave_rules_enemy_defaults (void);
