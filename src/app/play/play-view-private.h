/* What play-view.c, play-input.c and play-prompts.c share. */
#pragma once

#include "app/play/play-view.h"
#include "app/play/run-card.h"
#include "input/controls.h"
#include "render/scene.h"
#include "run/pacer.h"

struct _CavePlayView
{
  AdwBin parent_instance;

  GtkWidget *header;
  GtkDrawingArea *canvas;
  AdwWindowTitle *title;
  CaveRunCard *card;

  CaveRun *run;
  CavePlayMode mode;
  int slot, first_floor;
  gboolean is_stored; /* The slot has the run as it stands. */
  GPtrArray *trail;   /* Of a playtest; otherwise NULL. */

  CaveScene *scene;
  CavePacer pacer;
  guint clock; /* The tick callback; 0 while the card shows. */
  double over_for, ready_in;
  guint idle_source;
  gint64 idle_since;

  CaveControls controls;
  CaveButtons asked; /* On the card, for the next tick. */
  guint last_key;    /* Until it is let go. */
  gboolean has_pointer;
  CaveVec pointer;
  gint64 keeps_pad_until; /* From the card, just after the end. */
  guint wakefulness;      /* The cookie that keeps the screen on; or 0. */

  CaveCoach coach;
  CaveLesson lesson; /* The one that shows. */
  CaveHands hands;   /* Those that the prompts are for. */

  CaveProceedFunc proceed;
  gpointer proceed_data;
};

static inline gboolean
cave_play_is_running (CavePlayView *self)
{
  return self->clock != 0;
}

static inline gboolean
cave_play_is_over (CavePlayView *self)
{
  return cave_run_status (self->run) != CAVE_RUN_PLAYING;
}

/* play-view.c */
void cave_play_show_card (CavePlayView *self);
void cave_play_resume (CavePlayView *self);
/* Does nothing unless the run is over for good. */
void cave_play_again (CavePlayView *self);

/* play-input.c */
void cave_play_input_install (GtkWidgetClass *widget_class);
/* Once it has its window. */
void cave_play_input_start (CavePlayView *self);
CaveCommand cave_play_take_command (CavePlayView *self);
/* Keeps presses that were meant for the fight from the card, until they stop. */
void cave_play_keep_pad (CavePlayView *self);

/* play-prompts.c */
/* Names the keys anew, on the picture and on the card. */
void cave_play_name_keys (CavePlayView *self);
/* After a tick: moves the lessons on, and notices a change of hands. */
void cave_play_follow_hands (CavePlayView *self, const CaveCommand *command);
/* A gamepad's buttons do not keep the screen awake, as keys do. */
void cave_play_keep_awake (CavePlayView *self, gboolean awake);
