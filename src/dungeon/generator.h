/* The parameters of a generated floor. The algorithms are in generate/. */
#pragma once

#include "base/schema.h"

typedef enum
{
  CAVE_GENERATOR_CAVE,
} CaveGeneratorType;

typedef struct
{
  CaveRecord record;
  CaveGeneratorType type;
  int revision;
  CaveSeed seed;
  int width, height;
  double fill;
  int enemies;
  double enemies_per_depth;
  const char *enemy_kind, *enemy_loot;
  int pickups;
  double pickups_per_depth;
  const char *pickup_loot;
  int torches;
} CaveGenerator;

extern const CaveSchema cave_generator_schema;
