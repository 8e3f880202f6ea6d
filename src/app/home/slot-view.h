/* A slot's dungeons, records, replays, feats and cellar book. Its rows ask it to delete their files
 * by the actions slot.delete-dungeon and slot.delete-replay, with a path and a title. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"

#define CAVE_TYPE_SLOT_VIEW (cave_slot_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveSlotView, cave_slot_view, CAVE, SLOT_VIEW, AdwBin)

/* `place` says which page shows. */
CaveSlotView *cave_slot_view_new (int slot, CavePlace place);
