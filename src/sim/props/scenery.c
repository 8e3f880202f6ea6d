/* The types that do nothing in play. */

#include "sim/prop-class.h"

const CavePropClass cave_spawn_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_torch_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_shopkeeper_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_sign_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_tint_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_ornament_prop_class = { CAVE_DEED_NONE };
