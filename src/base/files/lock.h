/* Locks between processes, on files that hold nothing. One is let go when its process ends, however
 * that happens. */
#pragma once

#include <glib.h>

typedef struct _CaveFileLock CaveFileLock;

/* NULL if another has it. Where locks cannot be had, as on a read-only disk, nobody is kept out. */
CaveFileLock *cave_lock_try (const char *path);

/* One that any number can have at once, and that keeps cave_lock_try () out. It waits its turn. */
CaveFileLock *cave_lock_share (const char *path);

void cave_lock_free (CaveFileLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveFileLock, cave_lock_free)
