/* Whom a player plays. */
#pragma once

#include "dungeon/definitions/trigger.h"

typedef struct
{
  CAVE_DEFINITION_MEMBERS;
  const char *look; /* A sheet in art/creatures, and one in art/leaps. */
  double radius, wall_radius;
  double health, speed;
  double dash_distance, dash_time, dash_cooldown;
  gboolean wades; /* Rivers do no harm. */
  int coins_per_kill;
  const char *ability; /* An item that it always has; or NULL. */
  double ability_cooldown;
  GPtrArray *changes, *triggers;
} CaveCharacter;

/* NULL, or why a character with every field filled in cannot be played. */
char *cave_character_find_fault (gconstpointer character);
