/* Turns a tick's events into cues, each as it would be heard by the player whom it concerns, or
 * else by the nearest. */
#pragma once

#include "sim/world.h"
#include "sound/sampler.h"

typedef struct
{
  const CaveBank *bank;
  gboolean was_refused; /* In the tick before. */
  CaveCue cues[CAVE_MOST_CLIPS];
  int n_cues;
} CaveListener;

/* Replaces the cues with those of the world's last tick. Of several with one clip, only the loudest
 * is kept. */
void cave_listener_hear (CaveListener *self, const CaveWorld *world);

/* The effect that is named after the event and what it concerns, such as "shot-grater"; or else
 * after the event alone. */
const CaveClip *cave_event_clip (const CaveBank *bank, const CaveEvent *event);
