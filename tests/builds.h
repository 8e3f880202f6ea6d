/* What the tests of builds share. */
#pragma once

#include "kit.h"
#include "sim/builds.h"

/* A definition of the item "it", for kit_sketch (). */
#define BUILDS_IT(members) "'items': {'it': {" members "}}"

/* Takes the dungeon. `items` are names with spaces between, which the first player then holds. */
CaveRun *builds_start (CaveDungeon *dungeon, const char *items);
void builds_give (CaveRun *run, int player, const char *item);
/* A copy of every item that can be held, as far as there is room. */
void builds_give_all (CaveRun *run);

/* Plays those ticks, and returns how many events of that type they had. */
int builds_count_events (CaveRun *run, CaveCommand command, int ticks, CaveEventType type);

static inline CavePlayer *
builds_player (const CaveRun *run)
{
  return run->world->players.at;
}
