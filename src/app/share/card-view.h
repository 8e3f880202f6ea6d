/* A card that has been opened: its face, what came of checking its proof, and the ways on. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"
#include "run/cards/card.h"

#define CAVE_TYPE_CARD_VIEW (cave_card_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveCardView, cave_card_view, CAVE, CARD_VIEW, AdwBin)

/* Takes the card, which was read from the destination's source. */
CaveCardView *cave_card_view_new (CaveCard *card, const CaveDestination *destination);
