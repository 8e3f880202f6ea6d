/* What a roll of a loot table gives, over a run of many: worked out, with nested tables multiplied
 * through; or measured, where picks depend on each other or a roll may be cut short. */
#pragma once

#include "dungeon/definitions/catalogue.h"

typedef struct
{
  const char *item;   /* CAVE_NOTHING stands for a roll that drops nothing at all. */
  double chance;      /* That a roll gives at least one. */
  double expected;    /* How many a roll gives, on average. */
  int rolled;         /* How many of the trial rolls gave at least one. */
  gint64 dropped;     /* How many they gave in all. */
  gboolean is_weapon; /* Then `item` is the name of a weapon. */
} CaveOdds;

/* A CaveOdds for each item and then each weapon that the table can give at this depth, in the order
 * of the rules. A name that means nothing gives nothing. `n_measured` is set to 0 if the odds are
 * exact, and otherwise to how many rolls they were measured over. `rolls` and `seed` are for the
 * trial rolls alone. */
GArray *cave_odds_new (const CaveCatalogue *catalogue, const char *table, int depth, int rolls,
                       guint64 seed, int *n_measured);

/* How far a measured chance may be from the true one, 19 times in 20. */
double cave_odds_margin (int n_measured);
/* Says so, translated. */
char *cave_odds_describe_measuring (int n_measured);
