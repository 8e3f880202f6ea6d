/* What rivers and spikes cost the default character, who dashes whenever there is a dash to be had.
 * From the side, any air within reach counts as a way over them. */
#pragma once

#include "analyze/inspection.h"

/* The tiles within reach that the player can pass alive on a way to an exit, from full health; or
 * NULL if that is all of them. Trap boots that lie on the way are picked up. */
CaveFlood *cave_toll_find_survivable (const CaveInspection *site, gboolean has_boots);
