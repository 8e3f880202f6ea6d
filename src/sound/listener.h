/* Turns a tick's events, low health and the warnings of traps into cues, each as it would be heard
 * by the player, or by the nearer of two. */
#pragma once

#include "sim/world.h"
#include "sound/sampler.h"

/* More than there are tiles in earshot. */
#define CAVE_MOST_WARNERS 160

/* The traps that are about to strike. They are only compared, so their world may have gone. */
typedef struct
{
  gconstpointer at[CAVE_MOST_WARNERS];
  int count;
} CaveWarners;

typedef struct
{
  const CaveBank *bank;
  gboolean was_refused; /* In the tick before. */
  CaveWarners warners;  /* Likewise. */
  CaveCue cues[CAVE_MOST_CLIPS];
  int n_cues;
} CaveListener;

/* Replaces the cues with those of the world's last tick. Of several with one clip, only the loudest
 * is kept. */
void cave_listener_hear (CaveListener *self, const CaveWorld *world);

/* The effect that is named after the event and what it concerns, such as "shot-grater"; or else
 * after the event alone. */
const CaveClip *cave_event_clip (const CaveBank *bank, const CaveEvent *event);
