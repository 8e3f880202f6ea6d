/* Traps that strike by the clock. */

#include "dungeon/objects/object-private.h"

static const CaveField darts_fields[] = { TYPE, PLACE, FACING (N_ ("Fires")), TIMING (0.2, 2),
                                          WIRES };

const CaveObjectClass cave_darts_class = {
  SCHEMA (darts_fields),
  .title = N_ ("Dart Trap"),
  .traits = CAVE_TRAIT_FACES | CAVE_TRAIT_SWITCHED,
};

static const CaveField vent_fields[] = { TYPE, PLACE, TIMING (2, 3), WIRES };

const CaveObjectClass cave_vent_class = {
  SCHEMA (vent_fields),
  .title = N_ ("Flame Vent"),
  .traits = CAVE_TRAIT_HAZARD | CAVE_TRAIT_SWITCHED,
};
