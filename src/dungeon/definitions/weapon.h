/* What a player fires. */
#pragma once

#include "dungeon/definitions/name-list.h"
#include "dungeon/definitions/trigger.h"

typedef enum
{
  CAVE_FIRES_SHOTS,
  CAVE_FIRES_BEAM,
  CAVE_FIRES_CHARGED,
  CAVE_FIRES_LOB,
  CAVE_FIRES_MINE,
  CAVE_FIRES_SWING,
} CaveFires;

typedef struct
{
  CAVE_DEFINITION_MEMBERS;
  const char *look;  /* A sheet in art/weapons. */
  const char *sound; /* It is heard as the effect "shot-" and this. */
  CaveFires fires;
  double damage, damage_per_level;
  double cooldown, knockback;
  double charge_time, charge_factor; /* A full charge multiplies damage by the second. */
  double arm_time;                   /* Of a mine. */
  CaveVolley *volley;
  gboolean pierces;
  int bounces;
  double slow, slow_time;        /* What it hits loses this share of its pace. */
  int price;                     /* At depth 1. */
  CaveNames *tags;               /* May be NULL. */
  GPtrArray *changes, *triggers; /* They count while it is in the hand. */
} CaveWeapon;

/* NULL, or why a weapon with every field filled in cannot be played. */
char *cave_weapon_find_fault (gconstpointer weapon);
