/* A modifier that any kind of enemy can wear. sim/enemies/elites.c has what each does. */
#pragma once

#include "base/random.h"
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

/* As files have them; each but the first is also a picture. The labels are untranslated. */
extern const char *const cave_elite_names[], *const cave_elite_labels[];

typedef struct
{
  const char *table; /* May be NULL. */
  int rolls;
} CaveEnemyDrops;

/* `loot` overrules the kind's, unless it is NULL. An elite drops more, or else an upgrade. */
CaveEnemyDrops cave_enemy_drops (const CaveEnemyKind *kind, const char *loot, gboolean is_elite);

/* Makes that share of enemies elites, but no boss and none that is harmless. `kind` may be NULL. */
CaveElite cave_elite_roll (CaveRandom *random, double share, const CaveEnemyKind *kind);

/* A row for such a share in a table of fields. */
#define CAVE_ELITES_FIELD(Struct)                                                                  \
  CAVE_FIELD (Struct, elites, "elites", NUMBER), .max = 1, .flags = CAVE_FIELD_SHARE, .since = 2

/* By how much it multiplies health. */
static inline double
cave_elite_toughness (CaveElite elite, const CaveEnemyKind *kind)
{
  if (elite == CAVE_ELITE_NONE)
    return 1;

  return cave_enemy_kind_is_boss (kind) ? 1.25 : 2;
}
