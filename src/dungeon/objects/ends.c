/* Where a floor is begun, taken up again, and left. */

#include "dungeon/objects/object-private.h"

static const CaveField spawn_fields[] = { TYPE, PLACE };

const CaveObjectClass cave_spawn_class = {
  SCHEMA (spawn_fields),
  .title = N_ ("Spawn"),
  .traits = CAVE_TRAIT_START | CAVE_TRAIT_UNIQUE | CAVE_TRAIT_ESSENTIAL,
};

static const CaveField fields[] = { TYPE, PLACE, WIRING };

const CaveObjectClass cave_checkpoint_class = {
  SCHEMA (fields),
  .title = N_ ("Checkpoint"),
  .traits = CAVE_TRAIT_START,
};

static const CaveField exit_fields[] = {
  TYPE,
  PLACE,
  { FIELD (to_floor, INTEGER), CAVE_RANGE (1, CAVE_DEEPEST), .since = 2,
    .label = N_ ("Leads to floor"), .unset_label = N_ ("The next") },
  WIRING,
};

const CaveObjectClass cave_exit_class = {
  SCHEMA (exit_fields),
  .title = N_ ("Exit"),
  .traits = CAVE_TRAIT_WAY_OUT | CAVE_TRAIT_ESSENTIAL | CAVE_TRAIT_SWITCHED,
};

const CaveObjectClass cave_treasure_class = {
  SCHEMA (fields),
  .title = N_ ("Treasure"),
  .traits = CAVE_TRAIT_WAY_OUT | CAVE_TRAIT_SWITCHED,
};
