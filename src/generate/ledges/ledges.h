/* The `ledges` generator: a side-view course from left to right. */
#pragma once

#include "generate/parts/commission.h"

gboolean cave_ledges_check (const CaveGenerator *generator, GError **error);
void cave_ledges_paint (const CaveCommission *commission, CaveFloor *floor);
