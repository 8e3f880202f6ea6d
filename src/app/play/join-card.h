/* Asks a second player what they play with, and as whom. Its buttons activate the play view's
 * actions. */
#pragma once

#include <adwaita.h>

#include "input/seats.h"
#include "run/slots/progress.h"

#define CAVE_TYPE_JOIN_CARD (cave_join_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveJoinCard, cave_join_card, CAVE, JOIN_CARD, AdwBin)

/* Shows it and gives it the focus. With a NULL `progress`, nothing is locked. */
void cave_join_card_present (CaveJoinCard *self, const CaveRun *run, const CaveProgress *progress,
                             gboolean has_pad);

CavePartner cave_join_card_get_partner (CaveJoinCard *self);
/* Its names are NULL where there was no choice. */
CaveOutfit cave_join_card_get_outfit (CaveJoinCard *self);
