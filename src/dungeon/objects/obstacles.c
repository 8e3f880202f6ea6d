/* What bars the way until it is opened or broken. */

#include "dungeon/objects/object-private.h"

static const CaveField door_fields[] = { TYPE, PLACE, LOCKED };

const CaveObjectClass cave_door_class = {
  SCHEMA (door_fields),
  .title = N_ ("Door"),
  .traits = CAVE_TRAIT_BLOCKS | CAVE_TRAIT_LOCKABLE,
  .locked_title = N_ ("Locked Door"),
};

static const CaveField cover_fields[] = { TYPE, PLACE, DROPS (N_ ("Nothing")) };

const CaveObjectClass cave_cover_class = {
  SCHEMA (cover_fields),
  .title = N_ ("Cover"),
  .traits = CAVE_TRAIT_BLOCKS,
};
