/* The game as a player sees it: a world with its camera, effects, messages, fades and HUD. */
#pragma once

#include "render/hud/hud.h"
#include "render/hud/key-names.h"
#include "render/hud/messages.h"
#include "render/hud/name-card.h"
#include "render/hud/prompt.h"
#include "render/hud/reticle.h"
#include "render/hud/speech.h"
#include "render/world/effects.h"

typedef struct
{
  int width, height;     /* In device pixels. */
  double scale;          /* Device pixels in a logical one. */
  double blend;          /* How far past the tick before, from 0 to 1. */
  gboolean halves_world; /* The HUD and its words keep the full resolution. */
} CaveFrame;

typedef struct _CaveScene CaveScene;

CaveScene *cave_scene_new (void);
void cave_scene_free (CaveScene *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveScene, cave_scene_free)

/* Shows another world, which must last until the next call. All its players are drawn; the camera
 * and the HUD are for `viewer` or, whenever there are two, for both. The title is copied. */
void cave_scene_enter (CaveScene *self, const CaveWorld *world, const CavePlayer *viewer,
                       const char *floor_title);

/* The same for a world that stands still. Its players are left out, and the ghost is followed. */
void cave_scene_enter_as_ghost (CaveScene *self, const CaveWorld *world, const CavePlayer *viewer,
                                const char *floor_title);

/* Its velocity is in tiles a second. Entering a world hides it. */
void cave_scene_show_ghost (CaveScene *self, CaveVec position, CaveVec velocity);
/* After that, each time, for a run of two. */
void cave_scene_show_second_ghost (CaveScene *self, CaveVec position, CaveVec velocity);
void cave_scene_hide_ghost (CaveScene *self);

/* Fades in from black, after fading out what was last drawn if `from_last` is set. The world
 * should wait while the scene is fading out, which lasts until the next floor's art is ready. A
 * scene that has drawn nothing yet waits for that in the dark too, unless its world moves on. */
void cave_scene_fade (CaveScene *self, gboolean from_last);
gboolean cave_scene_is_fading_out (const CaveScene *self);
/* Fading out, or waiting for its first picture. */
gboolean cave_scene_is_dark (const CaveScene *self);
void cave_scene_skip_fade (CaveScene *self);

/* As for a painter: a picture then waits only so long for its art. One that did not get it all is
 * not ready, and should be drawn again even if nothing moves. */
void cave_scene_set_patience (CaveScene *self, gint64 patience);
gboolean cave_scene_is_ready (const CaveScene *self);

/* After entering a world: its dungeon, which must last as long. Exits then say where they lead. */
void cave_scene_name_floors (CaveScene *self, const CaveDungeon *dungeon);
/* These three are for the player of that index, who need not have joined yet. */
/* Takes the names, which prompts and signs then show. */
void cave_scene_name_keys (CaveScene *self, int player, CaveKeyNames names);
/* Takes the prompt, which shows until it is replaced. */
void cave_scene_teach (CaveScene *self, int player, CavePrompt prompt);
/* `pointer` is in the picture's pixels. */
void cave_scene_show_reticle (CaveScene *self, int player, CaveReticlePlace place, CaveVec pointer);
/* For a designer: the wires, and what only the editor would show. */
void cave_scene_show_signals (CaveScene *self, gboolean shows);
void cave_scene_set_comfort (CaveScene *self, CaveComfort comfort);
/* Both take the text. */
void cave_scene_say (CaveScene *self, char *text);
void cave_scene_say_of_ghost (CaveScene *self, char *text);

/* Reads the events of the tick that has just run. */
void cave_scene_observe (CaveScene *self);
/* The seconds for which a blow in that tick should stop the game; mostly 0. */
double cave_scene_take_stop (CaveScene *self);

void cave_scene_advance (CaveScene *self, double seconds);

/* Transfer none: the picture lasts until the next one. */
cairo_surface_t *cave_scene_draw (CaveScene *self, const CaveFrame *frame);

/* The point of the floor under a pixel of the last picture, leaving shake out. FALSE if this world
 * has not been drawn yet. */
gboolean cave_scene_locate (const CaveScene *self, CaveVec pixel, CaveVec *point);

/* Transfer none. */
const CaveNameCard *cave_scene_get_name_card (const CaveScene *self);

/* For tests and benchmarks. Transfer none. */
CavePainter *cave_scene_get_painter (CaveScene *self);
const CaveHud *cave_scene_get_hud (const CaveScene *self);
const CaveCues *cave_scene_get_cues (const CaveScene *self);
const CaveMessages *cave_scene_get_messages (const CaveScene *self);

CaveEffects *cave_scene_get_effects (CaveScene *self);
const CaveSpeech *cave_scene_get_speech (CaveScene *self);
