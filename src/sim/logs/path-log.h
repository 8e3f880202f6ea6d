/* Where a player went on each floor of a playtest, and where it hurt. */
#pragma once

#include "sim/world.h"

typedef struct
{
  CaveVec position;
  gboolean is_joined; /* To the point before; not after a return to a checkpoint. */
  gboolean is_last;   /* Before a death, or the end of the floor. */
  int tick;           /* Of its leg, from 1. */
} CaveFootprint;

typedef struct
{
  CaveVec position;
  double damage;
  gboolean is_fatal;
} CaveWound;

typedef struct
{
  int floor;
  GArray *footprints;
  GArray *wounds; /* Those close together are added up. */
  GArray *blows;  /* What they were added up from. */
  int ticks, deaths;
  double damage;
  gboolean is_down;
} CaveLeg;

/* An array that owns a CaveLeg for each stay on a floor, in their order. */
GPtrArray *cave_path_log_new (void);

/* Call it after each tick, always for the same player. */
void cave_path_log_observe (GPtrArray *legs, const CaveWorld *world, const CavePlayer *player,
                            int floor);

/* Leaves it as it was after that many ticks. */
void cave_path_log_truncate (GPtrArray *legs, int ticks);

/* That of the last stay on the floor; NULL if it was not played. */
const CaveLeg *cave_path_log_find (const GPtrArray *legs, int floor);
