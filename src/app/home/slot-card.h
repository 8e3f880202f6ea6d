/* One save slot on the home view: its run, and the ways into it. */
#pragma once

#include <adwaita.h>

#include "run/run.h"

#define CAVE_TYPE_SLOT_CARD (cave_slot_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveSlotCard, cave_slot_card, CAVE, SLOT_CARD, AdwBin)

CaveSlotCard *cave_slot_card_new (int slot);

/* Call it once, with what loading the slot gave. It takes both, and either may be NULL. */
void cave_slot_card_set_run (CaveSlotCard *self, CaveRun *run, GError *error);

/* For drawing its picture, which is slow. NULL if the slot has none, or it has been taken. */
CaveRun *cave_slot_card_take_run (CaveSlotCard *self);
void cave_slot_card_set_picture (CaveSlotCard *self, GdkTexture *picture);
