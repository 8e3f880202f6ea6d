#include "sim/prop-class.h"

const CavePropClass cave_mover_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_crumble_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_conveyor_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_spring_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_refill_prop_class = { CAVE_DEED_NONE };
