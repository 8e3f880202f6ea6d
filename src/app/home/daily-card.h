/* Today's run on the home view: what it is, and what a slot has made of its scored try. */
#pragma once

#include <adwaita.h>

#include "run/slots/career.h"

#define CAVE_TYPE_DAILY_CARD (cave_daily_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveDailyCard, cave_daily_card, CAVE, DAILY_CARD, GtkButton)

/* It borrows both. `unfinished` is the date whose scored try is the slot's run, or NULL. */
void cave_daily_card_show (CaveDailyCard *self, const CaveCareer *career, const char *unfinished);
