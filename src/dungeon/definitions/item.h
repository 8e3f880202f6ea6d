/* What a player picks up or buys. */
#pragma once

#include "dungeon/definitions/companion.h"
#include "dungeon/definitions/name-list.h"
#include "dungeon/definitions/trigger.h"

#define CAVE_HIGHEST_WEAPON_LEVEL 3
#define CAVE_MOST_COMBOS 8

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
  CAVE_EFFECT_HELD, /* The player keeps it, for its changes, triggers and companion. */
} CaveEffect;

/* A name for holding an item together with others. It changes nothing in play. */
typedef struct
{
  CaveRecord record;
  CaveNames *with; /* Items, and perhaps a weapon. */
  char *title;
} CaveCombo;

extern const CaveSchema cave_combo_schema;

/* On one line, and translated if it is a shipped one. */
const char *cave_combo_title (const CaveCombo *self);

typedef struct
{
  CAVE_DEFINITION_MEMBERS;
  const char *look;  /* A sheet in art/items. */
  int colour;        /* Of its light, its mark on the map and its message. */
  const char *sound; /* It is heard as the effects "pickup-" and "drop-" and this. */
  CaveEffect effect;
  double amount, limit; /* Ask cave_item_limit () for the second. */
  int price;            /* At depth 1. */
  CaveNames *tags;      /* May be NULL. */
  GPtrArray *changes, *triggers, *combos;
  CaveCompanion *companion; /* May be NULL. */
} CaveItem;

/* Whether it is held and has the tag "bargain": nobody should take it by walking over it. */
gboolean cave_item_is_bargain (const CaveItem *self);

/* The speed factor, the cooldown factor or the weapon level past which it does no more. */
double cave_item_limit (const CaveItem *self);

/* NULL, or why an item with every field filled in cannot be played. */
char *cave_item_find_fault (gconstpointer item);

/* Makes an item held if it has changes, triggers or a companion of its own, and names no effect. */
void cave_item_imply (gpointer resolved, gconstpointer written);
