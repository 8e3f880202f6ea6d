/* What play-view.c and the other play-*.c files share. */
#pragma once

#include "app/play/join-card.h"
#include "app/play/play-view.h"
#include "app/play/run-card.h"
#include "app/replay/replay-controls.h"
#include "app/screen/screen.h"
#include "base/worker.h"
#include "bot/bot.h"
#include "input/controls.h"
#include "run/slots/autosave.h"

struct _CavePlayView
{
  AdwBin parent_instance;

  GtkWidget *header, *rewind_bar;
  CaveScreen *screen;
  GtkToggleButton *signals_toggle;
  AdwWindowTitle *title;
  CaveRunCard *card;
  CaveJoinCard *join_card;
  CaveReplayControls *rewind_controls;

  CaveRun *run;
  CavePlayMode mode;
  int slot, first_floor;
  CaveAutosave *autosave;    /* NULL in a playtest. */
  CaveCareer *career;        /* From before the run. NULL in a playtest, and until it is read. */
  CaveWorker *career_reader; /* Until then; otherwise NULL. */
  GPtrArray *trail;          /* Of a playtest; otherwise NULL. */
  GPtrArray *wins;           /* Likewise. */
  gboolean was_rewound;
  CaveReplayPlayer *rewinder; /* While it has the screen; otherwise NULL. */

  CaveScene *scene; /* The screen's. */
  double over_for;
  gboolean is_waiting; /* For the player's first move or shot. No tick runs until then. */

  CaveControls controls;
  CaveButtons asked; /* On the card, for the next tick. */
  guint last_key;    /* Until it is let go. */
  gboolean has_pointer;
  CaveVec pointer;
  gint64 last_scroll;
  gint64 keeps_pad_until; /* From the card, just after the end. */

  CaveSeats seats;
  CaveControls second;
  CaveBot *bot; /* While it plays the second; otherwise NULL. */
  CavePadList last_pads;
  int refused_pad;
  int shown_build;        /* Whose, on the card. */
  CaveCoach second_coach; /* A guest is taught afresh. */
  CaveLesson second_lesson;

  CaveCoach coach;
  CaveLesson lesson; /* The one that shows. */
  CaveLegend legend; /* What the prompts were made from. */

  CaveProceedFunc proceed;
  gpointer proceed_data;
};

static inline gboolean
cave_play_is_running (CavePlayView *self)
{
  return self->rewinder == NULL && cave_screen_is_running (self->screen);
}

static inline gboolean
cave_play_is_over (CavePlayView *self)
{
  return cave_run_status (self->run) != CAVE_RUN_PLAYING;
}

/* play-view.c */
void cave_play_show_card (CavePlayView *self);
void cave_play_resume (CavePlayView *self);
/* Takes the run in place of the one that it has, and starts it. */
void cave_play_replace_run (CavePlayView *self, CaveRun *run);

/* play-saving.c */
/* Saves in the background, unless this is a playtest. */
void cave_play_save_soon (CavePlayView *self);

/* play-again.c */
/* Does nothing unless the run is over for good. */
void cave_play_again (CavePlayView *self);
/* Gives the run up for a fresh one, after asking if there is anything to lose. */
void cave_play_restart (CavePlayView *self);

/* play-career.c */
/* In another thread. No tick runs meanwhile, so the run cannot get into it first. */
void cave_play_read_career (CavePlayView *self);
/* Takes it; it may be NULL. */
void cave_play_take_career (CavePlayView *self, CaveCareer *career);
/* As an endless run goes on, so that its last card does not repeat what its ending opened. */
void cave_play_note_ending (CavePlayView *self);

/* play-company.c */
/* Makes the run's players and the seats agree, before the run is shown. A pair that `is_resumed` is
 * seated as it was, if it can be. */
void cave_play_settle_company (CavePlayView *self, gboolean is_resumed);
/* Opens the join card, for that pad or for 0; and does what the card says. */
void cave_play_offer_seat (CavePlayView *self, int pad);
void cave_play_join (CavePlayView *self);
void cave_play_part (CavePlayView *self);
void cave_play_read_schemes (CavePlayView *self);
/* Hands each pad to its player's controls, while the game runs. */
CaveIntent cave_play_share_pads (CavePlayView *self, const CavePadList *pads);
/* Whether the first player does. */
gboolean cave_play_holds_pad (CavePlayView *self);
CaveCommand cave_play_take_second_command (CavePlayView *self);

/* play-actions.c */
void cave_play_actions_install (GtkWidgetClass *widget_class);

/* play-input.c */
void cave_play_input_install (GtkWidgetClass *widget_class);
/* Once it has its window. */
void cave_play_input_start (CavePlayView *self);
CaveCommand cave_play_take_command (CavePlayView *self);
/* Forgets what is held, and pauses. */
void cave_play_let_go (CavePlayView *self);
/* Keeps presses that were meant for the fight from the card, until they stop. */
void cave_play_keep_pad (CavePlayView *self);

/* play-rewind.c */
/* Does nothing but in a playtest. */
void cave_play_rewind (CavePlayView *self);
/* Plays on from where the rewind is. */
void cave_play_branch (CavePlayView *self);
/* Gives the screen back to the run, if it is being rewound. */
void cave_play_end_rewind (CavePlayView *self);

/* play-prompts.c */
/* Names the keys anew, on the picture and on the card. */
void cave_play_name_keys (CavePlayView *self);
/* After each tick. */
void cave_play_follow_lessons (CavePlayView *self, const CaveCommand *commands);
/* In each frame: notices a change of hands, of the view or of the lesson. */
void cave_play_follow_hands (CavePlayView *self);
