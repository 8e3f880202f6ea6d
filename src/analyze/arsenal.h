/* The best, in each respect, of what a dungeon lets its players fight with: the rules' weapons, its
 * own definitions, and those of the library that it can reach. */
#pragma once

#include "solve/yields.h"

typedef struct
{
  /* Of weapons that fire plain shots. */
  double range, radius;
  double push; /* Knockback for each point of damage. */
  int bounces;

  /* Something homes, chains, explodes or the like. Then only walls keep an enemy safe. */
  gboolean has_tricks;
  gboolean has_magnet;
  CaveBoons boons; /* Of weapons and characters. Those of items are in their hauls. */
} CaveArsenal;

CaveArsenal cave_arsenal_find (const CaveDungeon *dungeon, const CaveCatalogue *catalogue);
