/* The plan of a `ledges` floor: a row of platforms, each a jump from the one before. */
#pragma once

#include "base/random.h"
#include "dungeon/floor.h"
#include "generate/ledges/jumps.h"

typedef enum
{
  CAVE_BUILD_PILLAR, /* Rock all the way down. */
  CAVE_BUILD_ISLAND,
  CAVE_BUILD_LEDGE,
} CaveCourseBuild;

/* What is at the bottom of a gap. */
typedef enum
{
  CAVE_BED_GROUND,
  CAVE_BED_SPIKES,
  CAVE_BED_LAVA,
  CAVE_BED_PIT,
} CaveBed;

typedef struct
{
  const CaveJump *jump; /* That leads onto it; NULL for the first. */
  int x, width;
  int top; /* The row of the tiles that are stood on. */
  CaveCourseBuild build;
  CaveBed bed; /* Of the gap before it, and under it unless it is a pillar. */
  gboolean is_icy, has_checkpoint;
} CavePlatform;

/* A GArray of CavePlatform, from left to right. The first and the last are pillars. */
GArray *cave_course_plan (const CaveGenerator *generator, CaveRandom *random);

/* The tiles, with a bed under each gap and a roof over all. */
CaveGrid *cave_course_carve (const CaveGenerator *generator, const GArray *platforms,
                             CaveRandom *random);

static inline CavePlatform *
cave_course_platform (const GArray *platforms, guint index)
{
  return &g_array_index (platforms, CavePlatform, index);
}
