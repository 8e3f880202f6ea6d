/* Words on a plate beside a thing: what a sign says, or what Use would do. It takes the side on
 * which it hides least. */
#pragma once

#include "render/hud/comparison.h"
#include "render/hud/key-names.h"
#include "render/hud/place-choice.h"

typedef struct
{
  const char *text;
  CaveColour colour;
  const char *detail;               /* May be NULL. */
  const CaveKeyNames *keys;         /* If set, the cap of Use comes first. */
  const CaveComparison *comparison; /* May be NULL. */
  CaveVec subject;                  /* Where the thing is. */
  /* On the floor: the box, round the thing and its reader, that it keeps outside. */
  CaveVec first, last;
  CaveArea partners; /* The pixels of the other player's placard, which it never covers. */
} CavePlacard;

/* What lasts from one picture to the next. Starts zeroed. */
typedef struct
{
  CaveVec subject;
  CaveArea box; /* Where it was last drawn. */
  CavePlaceChoice choice;
  CaveClearing clearing;
} CavePlacardPlace;

/* `others` is a GArray of CaveArea, which it would rather not cover. */
void cave_placard_draw (const CavePlacard *self, CavePlacardPlace *place, const CaveHudPainter *hud,
                        const CaveWorld *world, const GArray *others);
