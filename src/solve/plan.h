/* What a search for a way through a puzzle is given, and what it finds. */
#pragma once

#include "dungeon/definitions/character.h"
#include "dungeon/objects/object.h"

#define CAVE_MOST_DEAD_ENDS 5

/* What cannot be worked out exactly is judged twice. A way that is sure proves that the floor can
 * be finished, and the lack of even a hopeful one that it cannot. */
typedef enum
{
  CAVE_OUTLOOK_SURE,
  CAVE_OUTLOOK_HOPEFUL,
  CAVE_N_OUTLOOKS
} CaveOutlook;

/* What the player is taken to have. */
typedef struct
{
  CaveOutlook outlook;
  CaveCharacter character; /* With any upgrades of its speed. */
  int keys;
  double range; /* Of a sure shot. */
  /* Whether a way out is one to look for; NULL for any. */
  gboolean (*wants_exit) (const CaveObject *exit, gconstpointer data);
  gconstpointer data;
} CavePremise;

typedef enum
{
  CAVE_STEP_DO, /* Its object's deed. Without an object, taking a key that has been dropped. */
  CAVE_STEP_ON, /* A plate or a zone. */
  CAVE_STEP_OFF,
  CAVE_STEP_GO,     /* Over a threshold, which may be its object; or past a checkpoint. */
  CAVE_STEP_WAIT,   /* Until the signals change by themselves. */
  CAVE_STEP_RETURN, /* To the checkpoint. */
  CAVE_STEP_LEAVE,
} CaveStepKind;

typedef struct
{
  CaveStepKind kind;
  const CaveObject *object; /* Of the world's floor; or NULL. */
  CaveCell cell;            /* Where the player is for it. */
  int ticks;                /* From the step before until the end of a wait. */
  int idle;                 /* Those of them for which the player stands still. */
  int more_kills;           /* In its enemy's battle, that are part of the step. */
  int player;               /* In a way for two, who takes it: 1 or 2. Otherwise 0. */
  gboolean hands_over;      /* They then stay where they are, and the other goes on. */
  gboolean is_in_place;     /* They are there already. */
} CaveStep;

typedef enum
{
  CAVE_FINDING_SOLVED,
  CAVE_FINDING_NO_WAY,
  CAVE_FINDING_DOUBTFUL, /* It found no way, but has not tried every timing of two clocks. */
  CAVE_FINDING_CUT_SHORT,
} CaveFinding;
