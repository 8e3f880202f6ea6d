/* A slot's dungeons and records. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_SLOT_VIEW (cave_slot_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveSlotView, cave_slot_view, CAVE, SLOT_VIEW, AdwBin)

CaveSlotView *cave_slot_view_new (int slot, gboolean shows_records);

/* Offers Undo, until the toast goes. */
void cave_slot_view_delete (CaveSlotView *self, const char *path, const char *title);
