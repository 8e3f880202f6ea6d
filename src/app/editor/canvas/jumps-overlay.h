/* The jumps on the most forgiving way through a side-view floor, each in the colour of its window
 * of timing. They are timed in another thread after each edit. It emits "changed". */
#pragma once

#include "edit/workspace.h"
#include "render/painter/painter.h"

#define CAVE_TYPE_JUMPS_OVERLAY (cave_jumps_overlay_get_type ())
G_DECLARE_FINAL_TYPE (CaveJumpsOverlay, cave_jumps_overlay, CAVE, JUMPS_OVERLAY, GObject)

/* It is not yet enabled. */
CaveJumpsOverlay *cave_jumps_overlay_new (CaveWorkspace *workspace);
void cave_jumps_overlay_set_enabled (CaveJumpsOverlay *self, gboolean enabled);

/* On the floor just drawn. */
void cave_jumps_overlay_draw (CaveJumpsOverlay *self, CavePainter *painter);

/* In words: the jump that passes through a tile or, for NULL, the tightest. NULL if there is none.
 */
char *cave_jumps_overlay_describe (CaveJumpsOverlay *self, const CaveCell *cell);
