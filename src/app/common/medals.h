/* The medals of a race against a card's proof, as widgets. */
#pragma once

#include <gtk/gtk.h>

#include "run/cards/medal.h"
#include "run/run.h"

/* One medal, with the time that earns it. */
GtkWidget *cave_medal_goal_new (CaveMedal medal, int author_ticks);

/* What a run has won, and what the next medal asks for. NULL unless it is such a race, and won. */
GtkWidget *cave_medal_award_new (const CaveRun *run);
