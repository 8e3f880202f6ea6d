/* What gives a player something for a press of Use. */

#include "dungeon/objects/object-private.h"

static const CaveField chest_fields[] = {
  TYPE,
  PLACE,
  LOCKED,
  { FIELD (coins, INTEGER), .max = CAVE_HIGHEST_PRICE, .label = N_ ("Coins") },
  DROPS (N_ ("Nothing")),
};

const CaveObjectClass cave_chest_class = {
  SCHEMA (chest_fields),
  .title = N_ ("Chest"),
  .traits = CAVE_TRAIT_LOCKABLE,
  .locked_title = N_ ("Locked Chest"),
};

static const CaveField stand_fields[] = {
  TYPE,
  PLACE,
  { FIELD (item, NAME), .schema = &cave_item_schema, .label = N_ ("Sells"),
    .unset_label = N_ ("From its stock") },
  { FIELD (stock, NAME), .fallback_name = "shop", .schema = &cave_loot_table_schema,
    .label = N_ ("Stock") },
  { FIELD (price, INTEGER), .max = CAVE_HIGHEST_PRICE, .fallback = -1, .label = N_ ("Price"),
    .unset_label = N_ ("Auto") },
};

const CaveObjectClass cave_stand_class = {
  SCHEMA (stand_fields),
  .title = N_ ("Shop Stand"),
};

static const CaveField rack_fields[] = {
  TYPE,
  PLACE,
  { FIELD (weapon, NAME), .fallback_name = "grater", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_weapon_schema, .label = N_ ("Weapon") },
};

const CaveObjectClass cave_rack_class = {
  SCHEMA (rack_fields),
  .title = N_ ("Weapon Rack"),
};
