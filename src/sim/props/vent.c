/* A flame vent burns whoever stands on it. */

#include <glib/gi18n.h>

#include "sim/prop-class.h"

static const CaveHarm flame = {
  .name = "flame",
  .title = N_ ("Flames"),
  .message = N_ ("You are being grilled. Move!"),
  .killer = N_ ("Flame Vent"),
  .is_trap = TRUE,
};

static CaveStrike
strike (const CaveRules *rules, const CaveObject *trap)
{
  return (CaveStrike){ rules->vent_damage, .harm = &flame, .area = cave_object_area (trap),
                       .seconds = rules->vent_time };
}

const CavePropClass cave_vent_prop_class = {
  .has_state = TRUE,
  .strike = strike,
};
