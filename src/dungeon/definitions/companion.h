/* A creature that an item brings along. Nothing can hurt it. */
#pragma once

#include "dungeon/definitions/volley.h"

typedef enum
{
  CAVE_MOVES_FOLLOW,
  CAVE_MOVES_ORBIT,
  CAVE_MOVES_HUNT,
} CaveCompanionMoves;

typedef struct
{
  CaveRecord record;
  int look; /* In cave_companion_looks. */
  CaveCompanionMoves moves;
  double distance; /* That it keeps from the player. */
  double speed, radius;
  gboolean blocks; /* Hostile shots that touch it end. */
  /* Of each shot or, with no volley, of a butt. It grows as the player's damage does. */
  double damage;
  double knockback; /* Of a butt. */
  double every;     /* Seconds from one attack to the next. */
  double range;     /* Within which it shoots or hunts. */
  CaveVolley *volley;
} CaveCompanion;

extern const CaveSchema cave_companion_schema;
/* Each is also the name of a sheet in art/companions. */
extern const char *const cave_companion_looks[];
