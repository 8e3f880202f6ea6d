/* Levers and targets. sim/wiring.c works plates and zones, and the circuit timers and relays. */

#include "sim/world-private.h"

static gboolean
can_be_pulled (const CaveProp *lever, const CavePlayer *player)
{
  return lever->used_at == 0;
}

static void
pull (CaveWorld *world, CaveProp *lever, CavePlayer *player)
{
  lever->changed_at = world->tick;
  if (lever->object->once)
    cave_prop_use_up (world, lever);
  else
    cave_object_set_on (world, lever->object, !cave_object_is_on (world, lever->object));
}

static const CaveUsage lever_usage = {
  .modesty = 0.35, .is_trade = TRUE, .is_usable = can_be_pulled, .use = pull
};

const CavePropClass cave_lever_prop_class = {
  .deed = CAVE_DEED_USE,
  .has_state = TRUE,
  .usage = &lever_usage,
  .toggles = TRUE,
};

static gboolean
is_always_shut (const CaveProp *target)
{
  return TRUE;
}

static void
strike_target (CaveWorld *world, CaveProp *target)
{
  target->changed_at = world->tick;
  cave_object_set_on (world, target->object, TRUE);
}

const CavePropClass cave_target_prop_class = {
  .deed = CAVE_DEED_SHOOT,
  .has_state = TRUE,
  .shut_tile = CAVE_TILE_COVER,
  .is_shut = is_always_shut,
  .shot = strike_target,
};

const CavePropClass cave_plate_prop_class = { CAVE_DEED_STAND };
const CavePropClass cave_zone_prop_class = { CAVE_DEED_STAND };
const CavePropClass cave_timer_prop_class = { CAVE_DEED_NONE };
const CavePropClass cave_relay_prop_class = { CAVE_DEED_NONE };
