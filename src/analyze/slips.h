/* Rooms and objects that will not do what their designer meant. None stops a floor from being
 * finished. */
#pragma once

#include "analyze/site.h"

void cave_check_slips (const CaveSite *site);
