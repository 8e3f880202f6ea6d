/* A badge on each room, with the health that it costs the bot. The bot plays in another thread
 * after each edit, until it has enough. It emits "changed". */
#pragma once

#include "edit/workspace.h"
#include "render/painter/painter.h"

#define CAVE_TYPE_COST_OVERLAY (cave_cost_overlay_get_type ())
G_DECLARE_FINAL_TYPE (CaveCostOverlay, cave_cost_overlay, CAVE, COST_OVERLAY, GObject)

/* It is not yet enabled. */
CaveCostOverlay *cave_cost_overlay_new (CaveWorkspace *workspace);
/* While it is not, it neither plays nor draws, and keeps what it knows. */
void cave_cost_overlay_set_enabled (CaveCostOverlay *self, gboolean enabled);

/* On the floor just drawn. */
void cave_cost_overlay_draw (CaveCostOverlay *self, CavePainter *painter);

/* The badge of the room that has this tile as its first, or in the wall under it, in words; or
 * NULL.
 */
char *cave_cost_overlay_describe (CaveCostOverlay *self, CaveCell cell);
