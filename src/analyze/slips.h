/* Rooms and objects that will not do what their designer meant. None stops a floor from being
 * finished. */
#pragma once

#include "analyze/inspection.h"

void cave_check_slips (const CaveInspection *site);
