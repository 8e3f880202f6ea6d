/* What is only there to be seen or read. */

#include "dungeon/objects/object-private.h"

static const CaveField fields[] = { TYPE, PLACE, WIRING };

const CaveObjectClass cave_torch_class = {
  SCHEMA (fields),
  .title = N_ ("Torch"),
  .traits = CAVE_TRAIT_DECORATION | CAVE_TRAIT_SWITCHED,
};

const CaveObjectClass cave_shopkeeper_class = {
  SCHEMA (fields),
  .title = N_ ("Shopkeeper"),
};

static const CaveField sign_fields[] = {
  TYPE,
  PLACE,
  { FIELD (text, TEXT), .max = 200, .label = N_ ("Text"),
    .flags = CAVE_FIELD_PROSE | CAVE_FIELD_LEADING },
  { FIELD (names_keys, FLAG), .label = N_ ("Show {jump} as its key") },
  WIRING,
};

const CaveObjectClass cave_sign_class = {
  SCHEMA (sign_fields),
  .title = N_ ("Sign"),
  .traits = CAVE_TRAIT_SWITCHED,
};

static const CaveField tint_fields[] = {
  TYPE,
  PLACE,
  SIZE,
  { FIELD (colour, COLOUR), .fallback = 0xffb02e, .flags = CAVE_FIELD_ALWAYS,
    .label = N_ ("Colour") },
  WIRING,
};

const CaveObjectClass cave_tint_class = {
  SCHEMA (tint_fields),
  .title = N_ ("Tint"),
  .traits = CAVE_TRAIT_AREA | CAVE_TRAIT_OVERLAY | CAVE_TRAIT_DECORATION | CAVE_TRAIT_SWITCHED,
};
