/* Keeps a copy of a document's unsaved work in the user's state folder, for after a crash. A copy
 * is an ordinary dungeon file, beside a note of where it came from. */
#pragma once

#include "edit/document.h"

typedef struct _CaveRecovery CaveRecovery;

/* Called once, the first time that a copy cannot be written. */
typedef void (*CaveTroubleFunc) (gpointer data, const GError *error);

/* `leftover` is the copy that the document was recovered from, which is then kept up; or NULL. */
CaveRecovery *cave_recovery_new (CaveDocument *document, int slot, const char *leftover,
                                 CaveTroubleFunc func, gpointer data);

/* The work has been saved or given up, so its copy goes too. */
void cave_recovery_free (CaveRecovery *self);

/* Brings the copy up to date before it returns. */
void cave_recovery_flush (CaveRecovery *self);

/* The paths of the copies that no open document is keeping, the newest first. */
GPtrArray *cave_recovery_list_leftovers (void);

/* A document with unsaved changes, whose file is the one that it had. */
CaveDocument *cave_recovery_open (const char *leftover, int *slot, GError **error);
void cave_recovery_discard (const char *leftover);
