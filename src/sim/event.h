/* What a tick leaves for particles, shake and messages to read. No rule depends on an event. */
#pragma once

#include "base/vec.h"
#include "dungeon/rules.h"

/* Further events in the same tick are dropped. */
#define CAVE_MOST_EVENTS 512

typedef enum
{
  CAVE_EVENT_SHOT,
  CAVE_EVENT_SHOT_ENDED,
  CAVE_EVENT_DASHED,
  CAVE_EVENT_ENEMY_APPEARED,
  CAVE_EVENT_ENEMY_HURT,
  CAVE_EVENT_ENEMY_DIED,
  CAVE_EVENT_PLAYER_HURT,
  CAVE_EVENT_PLAYER_DIED,
  CAVE_EVENT_PICKUP_APPEARED,
  CAVE_EVENT_PICKUP_TAKEN,
  CAVE_EVENT_EXIT_OPENED,
} CaveEventType;

typedef struct
{
  CaveEventType type;
  CaveVec position;
  CaveVec direction;
  double amount;             /* Of damage, or what a pickup gave. */
  const CaveEnemyKind *kind; /* Of the enemy concerned; NULL if the ground did the harm. */
  const CaveItem *item;
} CaveEvent;
