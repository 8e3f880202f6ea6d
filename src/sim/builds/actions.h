/* What a trigger does when it fires. */
#pragma once

#include "sim/world-private.h"

typedef struct
{
  CaveWorld *world;
  CavePlayer *player;
  const CavePendingOccasion *occasion;
  const CaveItem *item; /* NULL for a character or a weapon. */
  CaveMemory *memory;
  const CaveTrigger *trigger;
  double amount, radius, seconds; /* With copies, counters and damage allowed for. */
} CaveActivation;

void cave_activation_act (const CaveActivation *self);
