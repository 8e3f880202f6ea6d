/* What bars the way until it is opened or broken. */

#include "dungeon/objects/object-private.h"

static const CaveField door_fields[] = {
  TYPE,
  PLACE,
  LOCKED,
  { FIELD (one_way, CHOICE), .choices = cave_side_names, .choice_labels = cave_side_labels,
    .fallback = -1, .since = 2, .label = N_ ("One way"), .unset_label = N_ ("No") },
  { CAVE_SIGN_FIELD (CaveObject), .label = N_ ("Shows") },
  WIRING,
};

const CaveObjectClass cave_door_class = {
  SCHEMA (door_fields),
  .title = N_ ("Door"),
  .traits = CAVE_TRAIT_BLOCKS | CAVE_TRAIT_LOCKABLE | CAVE_TRAIT_SOURCE | CAVE_TRAIT_SWITCHED,
  .locked_title = N_ ("Locked Door"),
};

static const CaveField cover_fields[] = { TYPE, PLACE, DROPS (N_ ("Nothing")), WIRING };

const CaveObjectClass cave_cover_class = {
  SCHEMA (cover_fields),
  .title = N_ ("Cover"),
  .traits = CAVE_TRAIT_BLOCKS | CAVE_TRAIT_SOURCE,
};

static const CaveField gate_fields[] = { TYPE, PLACE, WIRING };

const CaveObjectClass cave_gate_class = {
  SCHEMA (gate_fields),
  .title = N_ ("Gate"),
  .traits = CAVE_TRAIT_BLOCKS | CAVE_TRAIT_SWITCHED | CAVE_TRAIT_PUZZLE,
};
