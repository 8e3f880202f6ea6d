/* Shows a player what they have just set off: a spark runs from them to it, and a ring spreads
 * there. The HUD points out those that are out of sight. */
#pragma once

#include "render/painter/painter.h"

/* One lever may work hundreds of things. The few that matter most stand for them all. */
#define CAVE_MOST_CUES 4
#define CAVE_CUE_SECONDS 2.6

typedef struct
{
  const CaveObject *object;
  CaveVec from, to; /* The same if it has no spark. */
  gboolean is_on;
  gboolean is_unseen; /* It was out of the picture, or in the dark. */
  double age;
} CaveWireCue;

/* Starts zeroed. The one that matters most comes first. */
typedef struct
{
  CaveWireCue at[CAVE_MOST_CUES];
  int count;
  int due_at; /* The tick at which the last countdown to be heard runs out. */
} CaveCues;

/* Most events give none. Returns the new cue, or NULL. */
const CaveWireCue *cave_cues_add (CaveCues *self, const CaveWorld *world, const CaveEvent *event,
                                  const CaveCamera *camera);
void cave_cues_advance (CaveCues *self, double seconds);
void cave_cues_draw (const CaveCues *self, CavePainter *painter);
