/* What carries, drops or throws a body in the side view. */

#include "dungeon/objects/object-private.h"

#define A_TOY (CAVE_TRAIT_TOY | CAVE_TRAIT_SIDE_ONLY | CAVE_TRAIT_SWITCHED)
#define A_STRIP (A_TOY | CAVE_TRAIT_AREA | CAVE_TRAIT_STRIP)

#define WIDTH EXTENT (width, N_ ("Width"))
#define SPEED(least, most, usual)                                                                  \
  {                                                                                                \
    FIELD (speed, NUMBER), CAVE_RANGE (least, most), .fallback = (usual), .label = N_ ("Speed"),   \
                                                     .step = 0.5                                   \
  }

static const CaveField mover_fields[] = {
  TYPE,
  PLACE,
  WIDTH,
  SPEED (0.5, 12, 3),
  { FIELD (route, CUSTOM), .codec = &cave_route_codec, .label = N_ ("Route") },
  WIRING,
};

const CaveObjectClass cave_mover_class = {
  SCHEMA (mover_fields),
  .title = N_ ("Moving Platform"),
  .traits = A_STRIP | CAVE_TRAIT_ROUTE,
};

static const CaveField crumble_fields[] = { TYPE, PLACE, WIDTH, WIRING };

const CaveObjectClass cave_crumble_class = {
  SCHEMA (crumble_fields),
  .title = N_ ("Crumbling Ledge"),
  .traits = A_STRIP,
};

static const CaveField conveyor_fields[] = {
  TYPE, PLACE, WIDTH, FACING (N_ ("Runs")), SPEED (0.5, 12, 3), WIRING
};

const CaveObjectClass cave_conveyor_class = {
  SCHEMA (conveyor_fields),
  .title = N_ ("Conveyor"),
  .traits = A_STRIP | CAVE_TRAIT_FACES | CAVE_TRAIT_OVERLAY,
};

static const CaveField spring_fields[] = { TYPE, PLACE, SPEED (10, 45, 28), WIRING };

const CaveObjectClass cave_spring_class = {
  SCHEMA (spring_fields),
  .title = N_ ("Spring"),
  .traits = A_TOY,
};

static const CaveField refill_fields[] = { TYPE, PLACE, WIRING };

const CaveObjectClass cave_refill_class = {
  SCHEMA (refill_fields),
  .title = N_ ("Dash Refill"),
  .traits = A_TOY,
};
