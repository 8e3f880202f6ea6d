/* Lays the HUD and all words over the picture of a world, for one player or two, so that each part
 * leaves room for the next. */
#pragma once

#include "render/hud/callouts.h"
#include "render/hud/hud.h"
#include "render/hud/messages.h"
#include "render/hud/name-card.h"
#include "render/hud/pair-callouts.h"
#include "render/hud/prompt.h"
#include "render/hud/speech.h"

/* Starts zeroed. */
typedef struct
{
  CaveMessages messages;
  CaveNameCard name_card;
  CaveHud hud;
  CaveSpeech speech;
  const CaveDungeon *dungeon; /* May be NULL. */
  CaveKeyNames keys[CAVE_MOST_PLAYERS];
  CavePrompt lesson[CAVE_MOST_PLAYERS];
  CaveCallouts callouts[CAVE_MOST_PLAYERS];
  CavePairCallouts pair_callouts;
  CaveClearing lesson_clearing[CAVE_MOST_PLAYERS], signpost_clearing[CAVE_MOST_PLAYERS];
} CaveOverlay;

void cave_overlay_clear (CaveOverlay *self);

/* What is pinned to things in the world, and fades with it. */
void cave_overlay_draw_callouts (CaveOverlay *self, const CaveHudPainter *hud,
                                 const CaveInterpolatedWorld *now);
/* The rest. `followed` is the one whom the camera keeps to. */
void cave_overlay_draw_hud (CaveOverlay *self, const CaveHudPainter *hud, const CaveWorld *world,
                            const CavePlayer *followed);
