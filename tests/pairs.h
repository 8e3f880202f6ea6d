/* Runs of two players, for the tests. */
#pragma once

#include "kit.h"
#include "sim/pair.h"

#define PAIRS_STILL ((CaveCommand){ 0 })

/* Takes the dungeon, and turns its first floor to that view. */
CaveRun *pairs_start (CaveDungeon *dungeon, CaveView view);
void pairs_hold (CaveRun *run, CaveCommand of_first, CaveCommand of_second, int ticks);
void pairs_assert_survives_a_save (const CaveRun *run);

static inline CavePlayer *
first (const CaveRun *run)
{
  return &run->world->players.at[0];
}

static inline CavePlayer *
second (const CaveRun *run)
{
  return &run->world->players.at[1];
}
