/* Which way to go right now, seen from above. It tries a fan of moves against all that the bot
 * believes is coming, and takes the one that does most for its wish at the least danger. */
#pragma once

#include "bot/mind.h"

typedef enum
{
  CAVE_WISH_WALK,  /* Straight to the place, and stop there. */
  CAVE_WISH_LEAP,  /* Dash towards the place, as soon as it can. */
  CAVE_WISH_FIGHT, /* Keep the target at a good distance, and out of the others' fire. */
} CaveWishKind;

typedef struct
{
  CaveWishKind kind;
  CaveVec place;
  gboolean may_leave; /* Otherwise it keeps clear of the exits. */
} CaveWish;

/* Zero it for a new floor. */
typedef struct
{
  CaveVec heading; /* The last move. */
  /* As a person does, it keeps to one reaction for a reaction time before it can have another. */
  int held_until;
} CaveHelm;

/* The command has a move, and perhaps a dash. */
CaveCommand cave_steer (CaveHelm *helm, const CaveMind *mind, CaveWish wish);
