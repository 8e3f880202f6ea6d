/* What a roll of a loot table gives: worked out, with nested tables multiplied through, and tried.
 * The working takes each pick to be independent, and leaves out the limit on one roll's drops. */
#pragma once

#include "dungeon/catalogue.h"

typedef struct
{
  const char *item; /* CAVE_NOTHING stands for a roll that drops nothing at all. */
  double chance;    /* That a roll gives at least one. */
  double expected;  /* How many a roll gives, on average. */
  int rolled;       /* How many of the trial rolls gave at least one. */
  gint64 dropped;   /* How many they gave in all. */
} CaveOdds;

/* A CaveOdds for each item that the table can give at this depth, in the order of the rules. A name
 * that means nothing, or that leads back to its own table, gives nothing. */
GArray *cave_odds_new (const CaveCatalogue *catalogue, const char *table, int depth, int rolls,
                       guint64 seed);
