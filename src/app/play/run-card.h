/* The card over the game when it is paused or over. Its buttons activate the play view's actions.
 */
#pragma once

#include <adwaita.h>

#include "app/pad/control-legend.h"
#include "run/run.h"

#define CAVE_TYPE_RUN_CARD (cave_run_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveRunCard, cave_run_card, CAVE, RUN_CARD, AdwBin)

void cave_run_card_fill_in (CaveRunCard *self, const CaveRun *run, const CaveLegend *legend,
                            gboolean is_playtest);

/* Shows it and gives it the focus. */
void cave_run_card_present (CaveRunCard *self);
