/* Keeps a slot's save up with the run that is being played in it. Each state of the run is stored
 * once at most, and never after a later one. */
#pragma once

#include "run/run.h"

typedef struct _CaveAutosave CaveAutosave;

#define CAVE_AUTOSAVE_TICKS (10 * CAVE_TICK_RATE)

/* The run must outlive it. `is_stored` if the slot has the run as it stands. */
CaveAutosave *cave_autosave_new (int slot, const CaveRun *run, gboolean is_stored);

/* Waits for a save that is being written, and begins no other. */
void cave_autosave_free (CaveAutosave *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveAutosave, cave_autosave_free)

/* Takes a snapshot, which costs no frame, and stores that from another thread. The first of a
 * series of failures is a notice. */
void cave_autosave_request (CaveAutosave *self);

/* After each tick. It makes that request on a new floor, at the end, and every ten seconds. */
void cave_autosave_follow (CaveAutosave *self);

/* Whether a request has still to be answered. */
gboolean cave_autosave_is_busy (const CaveAutosave *self);

/* Stores the run before it returns. Any thread may call it, while the run stands still. */
gboolean cave_autosave_flush (CaveAutosave *self, GError **error);
