/* The box in which somebody talks: a portrait, a name, words that appear as they are said, a dot
 * for each page and the key that goes on. It keeps out of the way of the player and of threats. */
#pragma once

#include <pango/pango.h>

#include "render/hud/clearing.h"
#include "render/hud/hud-painter.h"
#include "render/hud/key-names.h"

/* It borrows its strings, which are plain text. */
typedef struct
{
  const char *portrait; /* The name of its art. */
  const char *name, *text;
  int ticks;       /* Since the text began. */
  int page, pages; /* The first from 1. Both are 0 for a remark, which needs no key. */
  CaveSkin skin;
} CaveUtterance;

/* Starts zeroed. */
typedef struct
{
  CaveArea box;        /* Where it was last drawn; empty while nobody talks. */
  PangoLayout *layout; /* Of `text`, for a box of that size; NULL while nobody talks. */
  char *text;
  CaveCell room;
  gboolean is_high;
  double moved_at; /* The painter's time. */
  CaveClearing clearing;
} CaveSpeechBox;

/* The part of the picture that the rest of the HUD leaves free. */
typedef struct
{
  int top, foot;
  CaveArea minimap;
} CaveHudRoom;

/* Also for when a talk is over. */
void cave_speech_box_clear (CaveSpeechBox *self);

/* It takes its place out of the room. */
void cave_speech_box_draw (CaveSpeechBox *self, const CaveHudPainter *hud, const CaveWorld *world,
                           const CavePlayer *player, const CaveUtterance *utterance,
                           const CaveKeyNames *keys, CaveHudRoom *room);
