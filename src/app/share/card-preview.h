/* The face of a card, drawn from its dungeon and never from a file's pixels, which could say
 * anything. It is drawn and rated in other threads, and emits "changed" as that goes on. */
#pragma once

#include <adwaita.h>

#include "run/replay.h"

#define CAVE_TYPE_CARD_PREVIEW (cave_card_preview_get_type ())
G_DECLARE_FINAL_TYPE (CaveCardPreview, cave_card_preview, CAVE, CARD_PREVIEW, AdwBin)

/* Once. It borrows the dungeon until it leaves the window. */
void cave_card_preview_show (CaveCardPreview *self, const CaveDungeon *dungeon,
                             gboolean makes_file);
/* One that holds; or NULL. */
void cave_card_preview_set_proof (CaveCardPreview *self, const CaveReplay *proof);

/* Both transfer none, and are NULL until all is drawn. Then there is the one or the other. */
GBytes *cave_card_preview_get_file (CaveCardPreview *self);
const GError *cave_card_preview_get_error (CaveCardPreview *self);
