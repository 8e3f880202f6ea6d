/* The `flow` generator: templates and random rooms, laid along a graph. */
#pragma once

#include "generate/parts/commission.h"

/* It lays each flow out once, with a seed of its own. Painting falls back on that layout, so a flow
 * that passes can be painted with every seed. */
gboolean cave_flow_check (const CaveCommission *commission, GError **error);

/* Gives `floor` its tiles, rooms and objects. It fails only where the check does. */
gboolean cave_flow_paint (const CaveCommission *commission, CaveFloor *floor, GError **error);
