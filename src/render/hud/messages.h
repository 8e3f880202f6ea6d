/* The short lines that say what just happened, stacked at the foot of the picture. */
#pragma once

#include "render/hud/clearing.h"
#include "render/hud/hud-painter.h"
#include "render/world/cues.h"

#define CAVE_MOST_MESSAGES 3

typedef struct
{
  char *text;
  CaveColour colour;
  double age;
  int topic; /* A new message replaces the last one on the same topic. */
} CaveMessage;

/* Starts zeroed. The newest message comes first. */
typedef struct
{
  CaveMessage lines[CAVE_MOST_MESSAGES];
  int count;
  gboolean are_high; /* They have crossed to the top, to keep off the player. */
  CaveClearing clearing;
} CaveMessages;

void cave_messages_clear (CaveMessages *self);

/* Both take the text. */
void cave_messages_say (CaveMessages *self, char *text);
void cave_messages_say_of_ghost (CaveMessages *self, char *text);

/* Most events have nothing to say. */
void cave_messages_tell (CaveMessages *self, const CaveEvent *event);
void cave_messages_tell_of_cue (CaveMessages *self, const CaveWireCue *cue);

void cave_messages_advance (CaveMessages *self, double seconds);

/* Upwards from the pixel `foot` or, where that would cover the player, below `top`. */
void cave_messages_draw (CaveMessages *self, const CaveHudPainter *hud, const CaveWorld *world,
                         const CavePlayer *player, int top, int foot);
