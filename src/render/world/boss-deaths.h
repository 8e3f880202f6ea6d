/* A boss's last moments: it shudders, light breaks out of it, bursts run over it faster and faster,
 * and it falls apart. The world has already let it go. */
#pragma once

#include "render/painter/painter.h"
#include "sim/world.h"

#define CAVE_BOSS_DEATH_SECONDS 2.2
#define CAVE_MOST_BOSS_DEATHS 4

typedef struct
{
  const CaveEnemyKind *kind;
  CaveVec position;
  gboolean faces_left;
  double age;
  double next_burst; /* At this age. */
} CaveBossDeath;

/* Starts zeroed. */
typedef struct
{
  CaveBossDeath at[CAVE_MOST_BOSS_DEATHS];
  int count;
} CaveBossDeaths;

/* FALSE if there is no room for it. */
gboolean cave_boss_deaths_add (CaveBossDeaths *self, const CaveEvent *death);
/* Whether it is time for another burst, which is then counted. */
gboolean cave_boss_death_take_burst (CaveBossDeath *self);
void cave_boss_deaths_draw (const CaveBossDeaths *self, CavePainter *painter);
