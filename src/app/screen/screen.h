/* Shows a run and plays its sound, whoever is stepping it: a player or a replay. It owns the scene
 * and the clock, and draws nothing new while that is stopped. F3 shows its readout. */
#pragma once

#include <adwaita.h>

#include "render/scene.h"
#include "run/run.h"

#define CAVE_TYPE_SCREEN (cave_screen_get_type ())
G_DECLARE_FINAL_TYPE (CaveScreen, cave_screen, CAVE, SCREEN, GtkDrawingArea)

/* How long a death plays on after its tick. */
#define CAVE_DEATH_SECONDS 1.2

/* Transfer none. */
CaveScene *cave_screen_get_scene (CaveScreen *self);

/* Cuts to the run, which must last until the next call. Call it whenever its world is replaced.
 * With `follows_ghost`, its player is left out and its ghost is followed. */
void cave_screen_show (CaveScreen *self, const CaveRun *run, gboolean follows_ghost);

/* After showing a floor that has just begun: fades it in, and names it. */
void cave_screen_greet (CaveScreen *self, gboolean has_descended);

/* The point of the floor under a point of the widget. FALSE if this world has not been drawn yet.
 */
gboolean cave_screen_locate (CaveScreen *self, CaveVec place, CaveVec *point);

/* While there is one, it takes the place of the system's pointer. */
void cave_screen_set_reticle (CaveScreen *self, CaveReticlePlace place);

/* Shows the events of the tick that has just run. */
void cave_screen_observe (CaveScreen *self, gboolean is_heard);
/* After that, for a player: a heavy blow among them puts off the next tick for an instant. */
void cave_screen_stop_for_blows (CaveScreen *self);

/* Called in each frame, with the seconds by which the game moves on. */
typedef void (*CaveFrameFunc) (gpointer data, double seconds);

void cave_screen_start (CaveScreen *self, CaveFrameFunc func, gpointer data);
void cave_screen_stop (CaveScreen *self);
gboolean cave_screen_is_running (CaveScreen *self);

/* While it runs it keeps the monitor awake, unless it is told that keys and a mouse see to that. */
void cave_screen_let_sleep (CaveScreen *self, gboolean may_sleep);

/* In per cent. */
void cave_screen_set_speed (CaveScreen *self, int speed);

/* TRUE once for each tick that is due. None is while it is stopped, or a floor fades out. */
gboolean cave_screen_take_tick (CaveScreen *self);
