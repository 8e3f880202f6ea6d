/* What can be reached on the side-view floor that is being edited, and the jumps from the pointer.
 * The search runs in another thread after each edit; its result emits "changed". */
#pragma once

#include "edit/workspace.h"
#include "render/painter/painter.h"

#define CAVE_TYPE_REACH_OVERLAY (cave_reach_overlay_get_type ())
G_DECLARE_FINAL_TYPE (CaveReachOverlay, cave_reach_overlay, CAVE, REACH_OVERLAY, GObject)

CaveReachOverlay *cave_reach_overlay_new (CaveWorkspace *workspace);
void cave_reach_overlay_set_enabled (CaveReachOverlay *self, gboolean enabled);

/* On the floor just drawn. `cursor` may be NULL. */
void cave_reach_overlay_draw (CaveReachOverlay *self, CavePainter *painter, const CaveCell *cursor);

/* Whether the tile is within reach, in a few translated words; NULL if there is nothing to say. */
const char *cave_reach_overlay_describe (CaveReachOverlay *self, CaveCell cell);
