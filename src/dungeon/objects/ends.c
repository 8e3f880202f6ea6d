/* Where a floor is begun, taken up again, and left. */

#include "dungeon/objects/object-private.h"

static const CaveField fields[] = { TYPE, PLACE };

const CaveObjectClass cave_spawn_class = {
  SCHEMA (fields),
  .title = N_ ("Spawn"),
  .traits = CAVE_TRAIT_START | CAVE_TRAIT_UNIQUE | CAVE_TRAIT_ESSENTIAL,
};

const CaveObjectClass cave_checkpoint_class = {
  SCHEMA (fields),
  .title = N_ ("Checkpoint"),
  .traits = CAVE_TRAIT_START,
};

const CaveObjectClass cave_exit_class = {
  SCHEMA (fields),
  .title = N_ ("Exit"),
  .traits = CAVE_TRAIT_WAY_OUT | CAVE_TRAIT_ESSENTIAL,
};

const CaveObjectClass cave_treasure_class = {
  SCHEMA (fields),
  .title = N_ ("Treasure"),
  .traits = CAVE_TRAIT_WAY_OUT,
};
