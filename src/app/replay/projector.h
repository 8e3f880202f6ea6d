/* Plays a replay on a screen: it can be paused, hurried and sought in. It emits "changed" when it
 * has opened or failed to, and whenever its place, its speed or whether it is playing does. */
#pragma once

#include "app/play/screen.h"
#include "run/playback.h"

#define CAVE_TYPE_PROJECTOR (cave_projector_get_type ())
G_DECLARE_FINAL_TYPE (CaveProjector, cave_projector, CAVE, PROJECTOR, GObject)

/* Takes the replay, opens it in another thread, and then shows that tick, paused. From then on the
 * screen must be stopped and shown something else, or have left its window, before this goes. */
CaveProjector *cave_projector_new (CaveScreen *screen, CaveReplay *replay, int tick);

/* NULL until it has opened. All that follows needs it to have. */
const CavePlayback *cave_projector_get_playback (CaveProjector *self);
/* Why it never will; or NULL. */
const GError *cave_projector_get_error (CaveProjector *self);

int cave_projector_get_tick (CaveProjector *self);
/* To the nearest tick that it has. That is its tick at once, though a far one is shown only when
 * another thread has got there. */
void cave_projector_seek (CaveProjector *self, int tick);

gboolean cave_projector_is_playing (CaveProjector *self);
/* At the end, playing starts it again. */
void cave_projector_set_playing (CaveProjector *self, gboolean plays);

/* In per cent. Each is twice the one before. */
#define CAVE_SLOWEST_REPLAY 25
#define CAVE_FASTEST_REPLAY 800

int cave_projector_get_speed (CaveProjector *self);
void cave_projector_set_speed (CaveProjector *self, int speed);
