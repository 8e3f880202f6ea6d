/* A generated cave, to be stocked with more than its generator would put in it. */
#pragma once

#include "dungeon/tiles/flood.h"
#include "run/run.h"

typedef struct
{
  CaveDungeon *dungeon;
  CaveFloor *floor; /* The dungeon's. */
  CaveFlood *ground;
  CaveRandom random;
} PaintedCave;

PaintedCave *painted_cave_new (int side);
void painted_cave_free (PaintedCave *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaintedCave, painted_cave_free)

/* Any open tile that is not close to the spawn. */
CaveCell painted_cave_pick (PaintedCave *self);
/* On such a tile. */
CaveObject *painted_cave_add (PaintedCave *self, CaveObjectType type);

CaveRun *painted_cave_start (const PaintedCave *self);
