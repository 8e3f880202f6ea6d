/* Fills a battle room with enemies, then cover, then traps and pools. Nothing touches a wall or
 * anything else, so there is always a harmless way round it all. */

#pragma once

#include "generate/site.h"

typedef struct
{
  double from, to; /* The part of each range, from 0 to 1, that this room's counts come from. */
  gboolean has_carrier;
  const char *boss; /* It comes alone, after the last wave; may be NULL. */
} CaveBattlePlan;

/* The spots that a room must have for the low end of every range. */
int cave_furnish_least (const CaveGenerator *generator);
/* Whether a plain room of this size has them. If not, the error names the parameter. */
gboolean cave_furnish_check (const CaveGenerator *generator, int width, int height, GError **error);
/* The most objects that a room of this size can get, torches included. */
int cave_furnish_most (const CaveGenerator *generator, int width, int height);

/* The site has the least spots. What the ranges would add stops where it has no more. */
void cave_furnish (CaveSite *site, const CaveBattlePlan *plan);
