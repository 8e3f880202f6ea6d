/* What a floor sets loose: enemies and pickups. */

#include "dungeon/objects/object-private.h"

static const char *const slots[] = { "none", "any", "ranged", "melee", NULL };
static const char *const slot_labels[] = { N_ ("Always This Kind"), N_ ("Any of the Mix"),
                                           N_ ("One That Shoots"), N_ ("One That Closes In"),
                                           NULL };

static const CaveField enemy_fields[] = {
  TYPE,
  { FIELD (kind, NAME), .fallback_name = "chaser", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_enemy_kind_schema, .label = N_ ("Kind") },
  PLACE,
  DROPS (N_ ("As its kind")),
  { FIELD (wave, INTEGER), CAVE_RANGE (1, CAVE_MOST_WAVES), .fallback = 1, .label = N_ ("Wave") },
  { FIELD (elite, CHOICE), .choices = cave_elite_names, .choice_labels = cave_elite_labels,
    .since = 2, .label = N_ ("Elite") },
  { FIELD (route, CUSTOM), .codec = &cave_route_codec, .label = N_ ("Patrol route") },
  { CAVE_FIELD (CaveObject, on_for, "respawn", NUMBER), CAVE_RANGE (0.5, 600), .since = 2,
    .label = N_ ("Gets up again after (s)"), .step = 0.5, .unset_label = N_ ("Never") },
  { FIELD (slot, CHOICE), .choices = slots, .choice_labels = slot_labels, .since = 2,
    .flags = CAVE_FIELD_OF_TEMPLATES, .label = N_ ("Slot") },
  WIRING,
};

const CaveObjectClass cave_enemy_class = {
  SCHEMA (enemy_fields),
  .title = N_ ("Enemy"),
  .traits = CAVE_TRAIT_BODY | CAVE_TRAIT_ROUTE | CAVE_TRAIT_SOURCE,
  .named_by = &enemy_fields[1],
};

static const CaveField pickup_fields[] = {
  TYPE,
  { FIELD (item, NAME), .fallback_name = "heal", .flags = CAVE_FIELD_ALWAYS,
    .schema = &cave_item_schema, .label = N_ ("Item") },
  PLACE,
  WIRING,
};

const CaveObjectClass cave_pickup_class = {
  SCHEMA (pickup_fields),
  .title = N_ ("Pickup"),
  .traits = CAVE_TRAIT_BODY | CAVE_TRAIT_SOURCE,
  .named_by = &pickup_fields[1],
};
