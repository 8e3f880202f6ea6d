/* Fills a battle room with enemies, then cover, then traps and pools. Nothing touches a wall or
 * anything else, so there is always a harmless way round it all. */

#pragma once

#include "generate/parts/site.h"

typedef struct
{
  /* Below 0, each count is the lower of two draws from its range; above 0, the higher. */
  int bias;
  gboolean has_carrier;
  const char *boss; /* It comes alone, after the last wave; may be NULL. */
} CaveBattlePlan;

/* Whether a plain room of this size has the spots for the low end of every range. If not, the error
 * names the parameter. */
gboolean cave_furnish_check (const CaveGenerator *generator, int width, int height, GError **error);
/* Whether the site has them, as it is shaped. */
gboolean cave_furnish_fits (const CaveSite *site);
/* The most objects that a room of this size can get, torches included. */
int cave_furnish_most (const CaveGenerator *generator, int width, int height);

/* The site fits. What the ranges would add stops where it has no more spots. */
void cave_furnish (CaveSite *site, const CaveBattlePlan *plan);
