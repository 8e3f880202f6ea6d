/* A jump as a person makes it: a few presses, each timed from the one before. Steering is taken to
 * be exact, so only those can go wrong. */
#pragma once

#include "sim/jumps/footing.h"

#define CAVE_MOST_PRESSES 32
/* In ticks. Any jump that forgives so much is as easy as any other. */
#define CAVE_WIDEST_WINDOW 37

typedef enum
{
  CAVE_PRESS_JUMP, /* It is held until the next. */
  CAVE_PRESS_LET_GO,
  CAVE_PRESS_DASH,
  CAVE_PRESS_TURN,
  CAVE_PRESS_STEER, /* A turn that is held only on the ground. In the air it heads for the target.
                     */
  CAVE_PRESS_KICK,  /* The last: off each wall under the target, timed from gripping that. */
} CavePressKind;

typedef struct
{
  CavePressKind kind;
  int after;      /* In ticks. Less than none counts as none. */
  CaveStick move; /* Of a turn. */
} CavePress;

typedef struct
{
  CaveFooting from, to;
  CaveBody start;
  CavePress first_turn; /* It needs no timing. */
  CavePress presses[CAVE_MOST_PRESSES];
  int n_presses;
  /* Any one press may come anywhere in so many ticks round its time. 0 until it is measured. */
  int window;
} CaveJumpPlan;

/* The physics, and the ticks that may still be tried in them. */
typedef struct
{
  CavePlatforming platforming;
  gint64 budget;
  int widest; /* Windows are measured up to so many ticks, which are odd, and no more than that. */
  gboolean
    is_exact; /* Otherwise it takes a press to do at any time between two near ones that do. */
} CaveJumpLab;

/* The body after the ticks of a GArray of CaveCommand from `first` up to `end`. */
CaveBody cave_jump_lab_play (const CaveJumpLab *self, CaveBody body, const GArray *commands,
                             guint first, guint end);

/* Whether it gets to its target. Each tick's CaveCommand is added to `commands`, which may be NULL.
 * It ends once it has missed for certain. */
gboolean cave_jump_fly (const CaveJumpPlan *self, CaveJumpLab *lab, GArray *commands);

/* FALSE if it has no room for another. */
gboolean cave_jump_add (CaveJumpPlan *self, CavePress press);
/* The others keep their times. */
void cave_jump_remove (CaveJumpPlan *self, int index);
