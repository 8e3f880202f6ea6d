/* The card over the game when it is paused or over. Its buttons activate the play view's actions.
 */
#pragma once

#include <adwaita.h>

#include "app/pad/control-legend.h"
#include "input/seats.h"
#include "run/slots/career.h"

#define CAVE_TYPE_RUN_CARD (cave_run_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveRunCard, cave_run_card, CAVE, RUN_CARD, AdwBin)

/* `career` is the slot's from before the run; without it, the card compares nothing. */
void cave_run_card_fill_in (CaveRunCard *self, const CaveRun *run, const CaveCareer *career,
                            const CaveLegend *legend, gboolean is_playtest);

/* After that: the second player's part of the card. `shown` is whose build is beside it. */
void cave_run_card_show_company (CaveRunCard *self, const CaveRun *run, CavePartner partner,
                                 int shown);

/* If the run is won and its dungeon has an ending to tell, that takes the card's place. */
void cave_run_card_open_ending (CaveRunCard *self, const CaveRun *run);
/* Goes on from there to the card. FALSE if no ending was open. */
gboolean cave_run_card_close_ending (CaveRunCard *self);

/* Shows it and gives it the focus. */
void cave_run_card_present (CaveRunCard *self);
