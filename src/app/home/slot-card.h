/* One save slot on the home view: its run, its results, and the ways into a run. Its picture
 * chooses it, by the action home.slot. */
#pragma once

#include <adwaita.h>

#include "run/slots/career.h"

#define CAVE_TYPE_SLOT_CARD (cave_slot_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveSlotCard, cave_slot_card, CAVE, SLOT_CARD, AdwBin)

/* It can be played from at once, before any of its files has been read. */
CaveSlotCard *cave_slot_card_new (int slot);

/* Call it once, with what loading the slot gave. Either may be NULL. */
void cave_slot_card_set_run (CaveSlotCard *self, const CaveRun *run, const GError *error);

gboolean cave_slot_card_has_records (CaveSlotCard *self);

/* Makes room for what the second shows, so that nothing moves when that comes. */
void cave_slot_card_expect_results (CaveSlotCard *self);
void cave_slot_card_set_career (CaveSlotCard *self, const CaveCareer *career);

void cave_slot_card_set_chosen (CaveSlotCard *self, gboolean is_chosen);
void cave_slot_card_set_picture (CaveSlotCard *self, GdkTexture *picture);
