/* A player's controls: play and pause, a seek bar that marks the floors, the time and the speed.
 * Its keys work while the focus is in it. */
#pragma once

#include <adwaita.h>

#include "app/replay/replay-player.h"

#define CAVE_TYPE_REPLAY_CONTROLS (cave_replay_controls_get_type ())
G_DECLARE_FINAL_TYPE (CaveReplayControls, cave_replay_controls, CAVE, REPLAY_CONTROLS, AdwBin)

/* The player has opened. It is not kept alive; with NULL, the controls cannot be used. */
void cave_replay_controls_set_player (CaveReplayControls *self, CaveReplayPlayer *player);
