/* The `rooms` generator: a chain of rooms, with side branches. A flow borrows its rooms. */

#pragma once

#include "generate/parts/commission.h"
#include "generate/rooms/plan.h"

gboolean cave_rooms_check (const CaveGenerator *generator, GError **error);
/* Gives `floor` its tiles, rooms and objects. */
void cave_rooms_paint (const CaveCommission *commission, CaveFloor *floor);

/* Whether a room of every shape can be furnished; and how large and how full one can be. */
gboolean cave_rooms_check_shapes (const CaveGenerator *generator, int *longest_side,
                                  int *most_objects, GError **error);
/* One furnished room, whose corner is at 1, 1, with its wall and with doors where it is joined. */
CaveFloor *cave_plot_cast (const CavePlot *plot, const CaveGenerator *generator, CaveRandom random);
