/* Whom a player plays. */
#pragma once

#include "dungeon/definitions/definition.h"

typedef struct
{
  CaveRecord record;
  const char *name;
  char *spelling;
  const char *based_on;
  char *title, *description;
  const char *look; /* A sheet in art/creatures, and one in art/leaps. */
  double radius, wall_radius;
  double health, speed;
  double dash_distance, dash_time, dash_cooldown;
  gboolean wades; /* Rivers do no harm. */
  int coins_per_kill;
} CaveCharacter;
