/* The action "editor.watch-play", which takes one of the bot's plays and a tick. A report keeps no
 * recordings, so the play is run again in another thread, and then shown as a replay. */
#pragma once

#include "app/editor/actions/editor-actions.h"
#include "app/editor/background/playtester.h"

typedef struct _CavePlayWatcher CavePlayWatcher;

CavePlayWatcher *cave_play_watcher_new (CaveEditorActions *actions, CavePlaytester *playtester);
/* As the view leaves the window. */
void cave_play_watcher_free (CavePlayWatcher *self);

void cave_play_watcher_cancel (CavePlayWatcher *self);
