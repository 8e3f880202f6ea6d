/* What is there to give a signal, or to pass one on. */

#include "dungeon/objects/object-private.h"

#define A_SWITCH (CAVE_TRAIT_SOURCE | CAVE_TRAIT_SWITCHED | CAVE_TRAIT_PUZZLE)

static gboolean
can_turn_back (gconstpointer lever)
{
  return !((const CaveObject *) lever)->once;
}

static const CaveField lever_fields[] = {
  TYPE,
  PLACE,
  { FIELD (once, FLAG), .label = N_ ("Only once") },
  { ON_FOR (N_ ("Springs back after (s)"), N_ ("Never")), .matters = can_turn_back },
  WIRING,
};

const CaveObjectClass cave_lever_class = {
  SCHEMA (lever_fields),
  .title = N_ ("Lever"),
  .traits = A_SWITCH,
};

static const CaveField fields[] = { TYPE, PLACE, WIRING };

const CaveObjectClass cave_plate_class = {
  SCHEMA (fields),
  .title = N_ ("Pressure Plate"),
  .traits = A_SWITCH,
};

static const CaveField zone_fields[] = { TYPE, PLACE, SIZE, WIRING };

const CaveObjectClass cave_zone_class = {
  SCHEMA (zone_fields),
  .title = N_ ("Zone"),
  .traits = A_SWITCH | CAVE_TRAIT_AREA | CAVE_TRAIT_OVERLAY | CAVE_TRAIT_UNSEEN,
};

static const CaveField target_fields[] = {
  TYPE,
  PLACE,
  { ON_FOR (N_ ("Springs back after (s)"), N_ ("Never")) },
  WIRING,
};

const CaveObjectClass cave_target_class = {
  SCHEMA (target_fields),
  .title = N_ ("Target"),
  .traits = A_SWITCH | CAVE_TRAIT_BLOCKS,
};

static const CaveField timer_fields[] = {
  TYPE,
  PLACE,
  { FIELD (every, NUMBER), CAVE_RANGE (0.1, 600), .fallback = 4, .label = N_ ("Every (s)"),
    .step = 0.5 },
  { ON_FOR (N_ ("On for (s)"), N_ ("Half the time")) },
  WIRING,
};

const CaveObjectClass cave_timer_class = {
  SCHEMA (timer_fields),
  .title = N_ ("Timer"),
  .traits = A_SWITCH | CAVE_TRAIT_OVERLAY | CAVE_TRAIT_UNSEEN,
};

const CaveObjectClass cave_relay_class = {
  SCHEMA (fields),
  .title = N_ ("Relay"),
  .traits = CAVE_TRAIT_SWITCHED | CAVE_TRAIT_PUZZLE | CAVE_TRAIT_OVERLAY | CAVE_TRAIT_UNSEEN,
};
