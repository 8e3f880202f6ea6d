/* A slot's dungeons, records and replays. */
#pragma once

#include <adwaita.h>

#include "app/navigation.h"

#define CAVE_TYPE_SLOT_VIEW (cave_slot_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveSlotView, cave_slot_view, CAVE, SLOT_VIEW, AdwBin)

/* `place` says which page shows. */
CaveSlotView *cave_slot_view_new (int slot, CavePlace place);

/* Deletes the file of one of its rows, and offers Undo until the toast goes. The headings are for
 * the errors of each, and must outlive that. */
void cave_slot_view_delete (GtkWidget *row, const char *path, const char *heading,
                            const char *undo_heading);
