/* How much harder a run is than its dungeon: each level adds one hardship to those below it. A run
 * carries the figures, so tuning a level harms no save or replay. ripen.h applies them. */
#pragma once

#include "base/schema/schema.h"

#define CAVE_RIPEST 10

typedef struct
{
  CaveRecord record;
  int level;
  /* Each of these multiplies. */
  double enemy_health, boss_health, enemy_damage, enemy_speed, shot_speed, healing, prices;
  double elites; /* The share of plain enemies that become elites. */
  int more_bursts, fewer_choices;
} CaveRipeness;

extern const CaveSchema cave_ripeness_schema;

/* Here and below, `level` is from 1 to CAVE_RIPEST. */
CaveRipeness *cave_ripeness_new (int level);

/* Of the hardship that the level adds, translated. */
const char *cave_hardship_title (int level);
const char *cave_hardship_description (int level);
