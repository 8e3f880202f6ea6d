/* Going off to play the floor that shows, from its spawn or from the pointer. */
#pragma once

#include "app/editor/actions/editor-actions.h"
#include "app/editor/canvas/canvas.h"
#include "edit/play/setup.h"

typedef struct _CavePlaytestLauncher CavePlaytestLauncher;

/* Adds its actions, and borrows the setup. Free it with g_free (). */
CavePlaytestLauncher *cave_playtest_launcher_new (CaveEditorActions *actions, CaveCanvas *canvas,
                                                  const CavePlaySetup *setup);

/* A copy of the dungeon for the playtest that was last asked for, with its floor and its seed. */
CaveDungeon *cave_playtest_launcher_plan (CavePlaytestLauncher *self, int *floor, guint64 *seed);
