/* What a player fires. */
#pragma once

#include "dungeon/definitions/volley.h"

typedef struct
{
  CaveRecord record;
  const char *name;
  char *spelling;
  const char *based_on;
  char *title, *description;
  const char *look;  /* A sheet in art/weapons. */
  const char *sound; /* It is heard as the effect "shot-" and this. */
  double damage, damage_per_level;
  double cooldown, knockback;
  CaveVolley *volley;
  gboolean pierces;
  int bounces;
  double slow, slow_time; /* What it hits loses this share of its pace. */
} CaveWeapon;

/* NULL, or why a weapon with every field filled in cannot be played. */
char *cave_weapon_find_fault (gconstpointer weapon);
