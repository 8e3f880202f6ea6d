/* A dart trap fires the way that it faces. */

#include "sim/prop-class.h"

static CaveStrike
strike (const CaveRules *rules, const CaveObject *trap)
{
  CaveCell way = cave_side_step (trap->facing);

  return (CaveStrike){ rules->dart_damage, .volley = rules->dart, .aim = cave_vec (way.x, way.y) };
}

const CavePropClass cave_darts_prop_class = {
  .has_state = TRUE,
  .strike = strike,
};
