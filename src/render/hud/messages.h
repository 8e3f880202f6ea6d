/* The short lines that say what just happened, stacked at the foot of the picture. */
#pragma once

#include "render/hud/place-choice.h"
#include "render/world/cues.h"

#define CAVE_MOST_MESSAGES 3

typedef struct
{
  char *text;
  CaveColour colour;
  double age;
  int topic; /* A new message replaces the last one on the same topic. */
  int about; /* The number, from 1, of the one of two players whom it concerns; or 0. */
} CaveMessage;

/* Starts zeroed. The newest message comes first. */
typedef struct
{
  CaveMessage lines[CAVE_MOST_MESSAGES];
  int count;
  CavePlaceChoice choice;
  CaveClearing clearing;
  int about; /* That of the lines which are being added. */
} CaveMessages;

void cave_messages_clear (CaveMessages *self);

/* Both take the text. */
void cave_messages_say (CaveMessages *self, char *text);
void cave_messages_say_of_ghost (CaveMessages *self, char *text);

/* Most events have nothing to say. */
void cave_messages_tell (CaveMessages *self, const CaveEvent *event);
/* The same while two play: what concerns one of them gets their badge. */
void cave_messages_tell_pair (CaveMessages *self, const CaveWorld *world, const CaveEvent *event);
void cave_messages_tell_of_cue (CaveMessages *self, const CaveWireCue *cue);

void cave_messages_advance (CaveMessages *self, double seconds);

/* Upwards from the pixel `foot` or, where that would hide more, below `top` or to one side. */
void cave_messages_draw (CaveMessages *self, const CaveHudPainter *hud, const CaveWorld *world,
                         int top, int foot);
