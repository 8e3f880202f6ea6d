/* What changes the ground, or where it leads. */

#include "dungeon/objects/object-private.h"

#define RETILES (CAVE_TRAIT_AREA | CAVE_TRAIT_OVERLAY | CAVE_TRAIT_RETILES | CAVE_TRAIT_SWITCHED)

static const CaveField patch_fields[] = {
  TYPE,
  PLACE,
  SIZE,
  { FIELD (tile, CHOICE), .choices = cave_tile_names, .choice_labels = cave_tile_labels,
    .fallback = CAVE_TILE_OPEN, .flags = CAVE_FIELD_ALWAYS, .label = N_ ("Becomes") },
  WIRING,
};

const CaveObjectClass cave_patch_class = {
  SCHEMA (patch_fields),
  .title = N_ ("Patch of Tiles"),
  .traits = RETILES | CAVE_TRAIT_PUZZLE,
};

static const CaveField area_fields[] = { TYPE, PLACE, SIZE, WIRING };

const CaveObjectClass cave_crack_class = {
  SCHEMA (area_fields),
  .title = N_ ("Cracked Wall"),
  .traits = RETILES | CAVE_TRAIT_HIDES | CAVE_TRAIT_SOURCE | CAVE_TRAIT_PUZZLE,
};

const CaveObjectClass cave_pit_class = {
  SCHEMA (area_fields),
  .title = N_ ("Pit"),
  .traits = RETILES | CAVE_TRAIT_DEADLY | CAVE_TRAIT_TOP_DOWN_ONLY,
};

const CaveObjectClass cave_stakes_class = {
  SCHEMA (area_fields),
  .title = N_ ("Deadly Stakes"),
  .traits = RETILES | CAVE_TRAIT_DEADLY,
};

static const CaveField teleporter_fields[] = {
  TYPE,
  PLACE,
  { FIELD (to, REFERENCE), .label = N_ ("Leads to"), .about = "The id of an object or a room" },
  WIRING,
};

const CaveObjectClass cave_teleporter_class = {
  SCHEMA (teleporter_fields),
  .title = N_ ("Teleporter"),
  .traits = CAVE_TRAIT_SWITCHED | CAVE_TRAIT_PUZZLE,
};
