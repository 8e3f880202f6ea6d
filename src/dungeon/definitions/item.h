/* What a player picks up or buys. */
#pragma once

#include "dungeon/definitions/definition.h"

#define CAVE_HIGHEST_WEAPON_LEVEL 3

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
  char *spelling;
  const char *based_on;
  char *title, *description;
  const char *look;  /* A sheet in art/items. */
  int colour;        /* Of its light, its mark on the map and its message. */
  const char *sound; /* It is heard as the effects "pickup-" and "drop-" and this. */
  CaveEffect effect;
  double amount, limit; /* Ask cave_item_limit () for the second. */
  int price;            /* At depth 1. */
} CaveItem;

/* The speed factor, the cooldown factor or the weapon level past which it does no more. */
double cave_item_limit (const CaveItem *self);

/* NULL, or why an item with every field filled in cannot be played. */
char *cave_item_find_fault (gconstpointer item);
