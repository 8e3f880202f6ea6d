/* A crowded fight that can be kept up for as long as a benchmark needs. */
#pragma once

#include "run/run.h"

typedef struct
{
  CaveRun *run;
  CaveRandom random;
  int shots;
  double spread; /* How far from the player things are put, across; less upwards, as on a screen. */
} Brawl;

/* A run in a square cave with that many chasers, all over it. */
CaveRun *brawl_start_cave (int side, int enemies);

CaveVec brawl_pick_open_place (Brawl *self);

/* Nobody dies and the shots are topped up, so that every round does the same work. */
void brawl_refill (Brawl *self);

/* One tick, in which each player walks in a circle. */
void brawl_step (Brawl *self);
