/* Where a replay is watched. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"

#define CAVE_TYPE_REPLAY_VIEW (cave_replay_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveReplayView, cave_replay_view, CAVE, REPLAY_VIEW, AdwBin)

/* Takes the replay. The destination gives the tick to start at, and says where Back leads. */
CaveReplayView *cave_replay_view_new (CaveReplay *replay, const CaveDestination *destination);

/* Before a question about leaving it. */
void cave_replay_view_pause (CaveReplayView *self);
