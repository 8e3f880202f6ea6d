/* What gives a player something for a press of Use. */

#include "dungeon/objects/object-private.h"

static const CaveField chest_fields[] = {
  TYPE,
  PLACE,
  LOCKED,
  { FIELD (coins, INTEGER), .max = CAVE_HIGHEST_PRICE, .label = N_ ("Coins") },
  DROPS (N_ ("Nothing")),
  WIRING,
};

const CaveObjectClass cave_chest_class = {
  SCHEMA (chest_fields),
  .title = N_ ("Chest"),
  .traits = CAVE_TRAIT_LOCKABLE | CAVE_TRAIT_SOURCE,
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
  { FIELD (weapon, NAME), .schema = &cave_weapon_schema, .since = 2, .label = N_ ("Sells a weapon"),
    .unset_label = N_ ("None"), .about = "In place of any item" },
  WIRING,
};

const CaveObjectClass cave_stand_class = {
  SCHEMA (stand_fields),
  .title = N_ ("Shop Stand"),
  .traits = CAVE_TRAIT_SOURCE,
};

static const CaveField rack_fields[] = {
  TYPE,
  PLACE,
  { FIELD (weapon, NAME), .fallback_name = "grater", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_weapon_schema, .label = N_ ("Weapon") },
  WIRING,
};

const CaveObjectClass cave_rack_class = {
  SCHEMA (rack_fields),
  .title = N_ ("Weapon Rack"),
};

static const CaveField offer_fields[] = {
  TYPE,
  PLACE,
  { FIELD (stock, NAME), .fallback_name = "cheeseboard", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_loot_table_schema, .label = N_ ("Stock") },
  { FIELD (choices, INTEGER), CAVE_RANGE (1, CAVE_MOST_CHOICES), .fallback = 3,
    .label = N_ ("Choices") },
  { FIELD (reroll_price, INTEGER), .max = CAVE_HIGHEST_PRICE, .fallback = CAVE_USUAL_REROLL_PRICE,
    .label = N_ ("First reroll costs"), .about = "It doubles each time; 0 for no rerolls" },
  WIRING,
};

const CaveObjectClass cave_offer_class = {
  SCHEMA (offer_fields),
  .title = N_ ("Offer"),
  .traits = CAVE_TRAIT_SOURCE,
};
