/* Plays a run: the frame clock drives it while it runs, and nothing does while it is paused. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"
#include "run/run.h"

typedef enum
{
  CAVE_PLAY_NEW,
  CAVE_PLAY_SAVED, /* It starts paused, at the tick at which it was left. */
  CAVE_PLAY_TEST,  /* It belongs to no slot, and leads back to the editor. */
} CavePlayMode;

#define CAVE_TYPE_PLAY_VIEW (cave_play_view_get_type ())
G_DECLARE_FINAL_TYPE (CavePlayView, cave_play_view, CAVE, PLAY_VIEW, AdwBin)

/* Takes the run, which waits for the player's first move or shot. The slot has been claimed. */
CavePlayView *cave_play_view_new (CaveRun *run, CavePlayMode mode, int slot);

/* The same in CAVE_PLAY_TEST. It records the last attempt in the trail; and adds its wins, unless
 * they were rewound, as cave_wins_add () does. */
CavePlayView *cave_play_view_new_playtest (CaveRun *run, GPtrArray *trail, GPtrArray *wins);

/* Before a new run is shown. It does nothing for a newcomer that is zero. */
void cave_play_view_seat (CavePlayView *self, const CaveNewcomer *second);

/* Pauses and saves. If that fails it says so, and proceeds only if told to. */
void cave_play_view_leave (CavePlayView *self, CaveProceedFunc proceed, gpointer data);

/* For when the session ends: pauses, and has saved when it returns. A failure is a notice. */
void cave_play_view_keep_work (CavePlayView *self);
