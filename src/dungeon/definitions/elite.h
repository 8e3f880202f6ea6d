/* A modifier that any kind of enemy can wear. sim/enemies/elites.c has what each does. */
#pragma once

#include "dungeon/definitions/enemy-kind.h"

/* Saves hold these as numbers, so they only grow at the end. */
typedef enum
{
  CAVE_ELITE_NONE,
  CAVE_ELITE_SWIFT,
  CAVE_ELITE_SHIELDED,
  CAVE_ELITE_VOLATILE,
  CAVE_ELITE_MENDING,
  CAVE_ELITE_SPITEFUL,
  CAVE_ELITE_GHOSTLY,
  CAVE_N_ELITES
} CaveElite;

/* By how much it multiplies health. */
static inline double
cave_elite_toughness (CaveElite elite, const CaveEnemyKind *kind)
{
  if (elite == CAVE_ELITE_NONE)
    return 1;

  return cave_enemy_kind_is_boss (kind) ? 1.25 : 2;
}
