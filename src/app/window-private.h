/* What window.c and the window-*.c files share. */
#pragma once

#include "app/editor/editor-view.h"
#include "app/play/play-view.h"
#include "app/window.h"

struct _CaveWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *stack;
  GtkWidget *pad_legend;

  /* Only the view that shows exists, and the editor too during a playtest or a bot's replay. */
  GtkWidget *view;
  CaveEditorView *editor;

  CaveDestination destination; /* Where it is going, or last went. */
  char *source;                /* The destination's. */
  CaveDungeon *imported;       /* The same. */
  CaveReplay *replay;          /* The same. */
  CaveRun *waiting_run;        /* Until the user agrees to start it. */
  GCancellable *check;         /* Of its dungeon; may be NULL. */

  gboolean has_offered_recovery;
  char *leftover; /* The recovery copy that was last asked about; may be NULL. */
};

/* Takes a floating view, and drops the ones that it replaces. */
void cave_window_show (CaveWindow *self, gpointer view);

/* Goes to the destination, again. */
void cave_window_arrive (gpointer data);

/* All three play in the destination's slot, after any questions. */
void cave_window_continue_run (CaveWindow *self);
void cave_window_start_run (CaveWindow *self);
void cave_window_start_race (CaveWindow *self);

/* Drops the run that is waiting, if there is one. */
void cave_window_forget_run (CaveWindow *self);

void cave_window_files_install (GtkWidgetClass *widget_class);
void cave_window_accept_drops (CaveWindow *self);
/* Once a launch, when nothing else is going on. */
void cave_window_offer_recovery (CaveWindow *self);

/* With whether it is maximized, and fullscreen, which then follows its setting. */
void cave_window_restore_size (CaveWindow *self);
void cave_window_store_size (CaveWindow *self);
