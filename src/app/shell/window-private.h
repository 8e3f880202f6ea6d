/* What window.c and the window-*.c files share. */
#pragma once

#include "app/common/curtain.h"
#include "app/editor/editor-view.h"
#include "app/play/play-view.h"
#include "app/shell/window.h"
#include "run/daily.h"
#include "run/slots/slot.h"

struct _CaveWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *stack;
  CaveCurtain *curtain;
  GtkWidget *pad_legend;

  /* Only the view that shows exists, and the editor too during a playtest, a bot's replay, an
   * import or the making of a card. */
  GtkWidget *view;
  CaveEditorView *editor;

  /* Both are copies. */
  CaveDestination destination; /* Where it is going, or last went. */
  CaveDestination next;        /* Where it will go once the curtain opens, if `has_next`. */
  gboolean has_next;
  CaveRun *waiting_run; /* Until the user agrees to start it. */
  CaveDaily daily;      /* That the waiting run is, if the destination is the daily run. */

  CaveFileLock *presence;             /* Tells other instances that this one is open. */
  int played_slot;                    /* While the view is a run; 0 for a playtest. */
  CaveFileLock *claims[CAVE_N_SLOTS]; /* Of the slots that it is playing in, or about to. */

  gboolean has_offered_recovery;
  char *leftover; /* The recovery copy that was last asked about; may be NULL. */
};

/* Takes a floating view, and drops the ones that it replaces. */
void cave_window_show (CaveWindow *self, gpointer view);

/* Goes to the destination, again. */
void cave_window_arrive (gpointer data);

/* These three play in the destination's slot, after any questions. The second takes a dungeon or a
 * replay to race, and the other is NULL. */
void cave_window_continue_run (CaveWindow *self);
void cave_window_start_run (CaveWindow *self, CaveDungeon *dungeon, CaveReplay *rival);
void cave_window_start_daily (CaveWindow *self);

void cave_window_start_playtest (CaveWindow *self);

/* Lets go of the slots that no run is being played in. */
void cave_window_drop_claims (CaveWindow *self);

void cave_window_files_install (GtkWidgetClass *widget_class);
void cave_window_accept_drops (CaveWindow *self);
/* From Ctrl+V. */
void cave_window_accept_cards (CaveWindow *self);
/* Once a launch, when nothing else is going on. */
void cave_window_offer_recovery (CaveWindow *self);

/* With whether it is maximized, and fullscreen, which then follows its setting. */
void cave_window_restore_size (CaveWindow *self);
void cave_window_store_size (CaveWindow *self);

/* Shows the slot's dungeons, and asks about the destination's source. `picture` may be NULL. */
void cave_window_offer_dungeon (CaveWindow *self, const CaveDungeon *dungeon, GdkTexture *picture);
