/* One save slot on the home view: its run, and the ways into it. */
#pragma once

#include <adwaita.h>

#include "render/stage.h"

#define CAVE_TYPE_SLOT_CARD (cave_slot_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveSlotCard, cave_slot_card, CAVE, SLOT_CARD, AdwBin)

CaveSlotCard *cave_slot_card_new (int slot);

/* The slow part, which can wait until the window is on screen. */
void cave_slot_card_draw_picture (CaveSlotCard *self, CaveStage *stage);
