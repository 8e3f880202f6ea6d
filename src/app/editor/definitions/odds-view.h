/* What a table gives, item by item: bars of the exact odds, and a histogram of trial rolls. Both
 * come from another thread. */
#pragma once

#include <adwaita.h>

#include "app/editor/background/swatches.h"

#define CAVE_TYPE_ODDS_VIEW (cave_odds_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveOddsView, cave_odds_view, CAVE, ODDS_VIEW, AdwBin)

void cave_odds_view_bind (CaveOddsView *self, CaveDocument *document, CaveSwatches *swatches);

/* Call it after every change to the document. `table` is interned. */
void cave_odds_view_show (CaveOddsView *self, const char *table, int depth);
