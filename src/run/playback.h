/* A replay that is open: it can be stepped through, and sought in at once. One that today's rules
 * do not play the same way shows only its ghost, on floors that stand still. */
#pragma once

#include <gio/gio.h>

#include "run/replay.h"

typedef struct _CavePlayback CavePlayback;

/* Takes the replay, and plays it through once; so call it in another thread. It fails only if it is
 * cancelled, or the dungeon cannot be played at all. */
CavePlayback *cave_playback_new (CaveReplay *replay, GCancellable *cancellable, GError **error);
/* Each of these shares it, and needs a free of its own. */
CavePlayback *cave_playback_ref (CavePlayback *self);
void cave_playback_free (CavePlayback *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CavePlayback, cave_playback_free)

const CaveReplay *cave_playback_get_replay (const CavePlayback *self);

/* Why it cannot be played again exactly, as a translated sentence; NULL if it can. */
const char *cave_playback_get_flaw (const CavePlayback *self);

/* The first and the last of the run's ticks that it has. */
CaveSpan cave_playback_get_span (const CavePlayback *self);

/* The run as it stands; its `tick` is the place. Seeking and stepping may replace its world. With a
 * flaw, the world never moves, and the run's `ghost` is the replay's track. */
const CaveRun *cave_playback_get_run (const CavePlayback *self);

/* One tick. FALSE at the end. */
gboolean cave_playback_step (CavePlayback *self);
void cave_playback_seek (CavePlayback *self, int tick);

/* Whether going there takes no more than a step on the same floor. */
gboolean cave_playback_is_near (const CavePlayback *self, int tick);

/* A seek in two parts, for one that is not near. The first may be called in another thread, and
 * meanwhile the playback may be looked at but not moved. If it was abandoned, so is the seek. */
void cave_playback_prepare_seek (CavePlayback *self, int tick);
void cave_playback_finish_seek (CavePlayback *self);

/* A run of its own that plays on from a tick of its span, with the recording so far. It must have
 * no flaw. This may be called in another thread, even while the playback moves. */
CaveRun *cave_playback_branch (const CavePlayback *self, int tick);
