/* An action that takes one of the bot's plays and a tick. The plays of several playtests are
 * numbered one after another. A report keeps no recordings, so the play is run again in another
 * thread, and then shown as a replay. */
#pragma once

#include "app/editor/actions/editor-actions.h"
#include "app/editor/background/playtester.h"

typedef struct _CavePlayWatcher CavePlayWatcher;

CavePlayWatcher *cave_play_watcher_new (CaveEditorActions *actions, CavePlaytester *playtester,
                                        const char *action);
/* As the view leaves the window. */
void cave_play_watcher_free (CavePlayWatcher *self);

void cave_play_watcher_cancel (CavePlayWatcher *self);
