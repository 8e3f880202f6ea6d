/* Plays a replay on a screen: it can be paused, hurried and sought in. It emits "changed" when it
 * has opened or failed to, and whenever its place, its speed or whether it is playing does. */
#pragma once

#include "app/screen/screen.h"
#include "run/playback.h"

#define CAVE_TYPE_REPLAY_PLAYER (cave_replay_player_get_type ())
G_DECLARE_FINAL_TYPE (CaveReplayPlayer, cave_replay_player, CAVE, REPLAY_PLAYER, GObject)

/* Takes the replay, opens it in another thread, and then shows that tick, paused. From then on the
 * screen must be stopped and shown something else, or have left its window, before this goes. */
CaveReplayPlayer *cave_replay_player_new (CaveScreen *screen, CaveReplay *replay, int tick);

/* NULL until it has opened. All that follows needs it to have. */
const CavePlayback *cave_replay_player_get_playback (CaveReplayPlayer *self);
/* Why it never will; or NULL. */
const GError *cave_replay_player_get_error (CaveReplayPlayer *self);

int cave_replay_player_get_tick (CaveReplayPlayer *self);
/* To the nearest tick that it has. That is its tick at once, though a far one is shown only when
 * another thread has got there. */
void cave_replay_player_seek (CaveReplayPlayer *self, int tick);

gboolean cave_replay_player_is_playing (CaveReplayPlayer *self);
/* At the end, playing starts it again. */
void cave_replay_player_set_playing (CaveReplayPlayer *self, gboolean plays);

/* In per cent. Each is twice the one before. */
#define CAVE_SLOWEST_REPLAY 25
#define CAVE_FASTEST_REPLAY 800

int cave_replay_player_get_speed (CaveReplayPlayer *self);
void cave_replay_player_set_speed (CaveReplayPlayer *self, int speed);
