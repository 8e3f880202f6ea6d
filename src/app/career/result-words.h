/* A result in the few words that a card has room for. */
#pragma once

#include "run/records.h"

/* "Year 4", "Floor 4", "Won in 1:52" or "Won at ripeness 2". */
char *cave_sum_up_outcome (const CaveResult *result);
/* The same, and whether it is a pair's. */
char *cave_sum_up_result (const CaveResult *result);
