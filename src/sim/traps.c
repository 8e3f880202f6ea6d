/* The clock that every trap keeps, and the carrying out of its class's strike. A trap never hurts
 * an enemy. */

#include "sim/world-private.h"

/* Traps further off than this leave no event, so that a floor of them cannot crowd out the rest. */
#define EARSHOT 10

/* The first strike comes a whole period after the delay or, with wires, as soon as it has warned.
 */
static gint64
time_of (const CaveWorld *world, const CaveObject *trap, int tick)
{
  const CaveProp *prop;

  if (trap->when == NULL)
    return (gint64) tick * CAVE_TICK - cave_time (trap->delay);

  prop = world->wiring.props[cave_circuit_find (world->wiring.circuit, trap)];
  return (gint64) (tick - (prop != NULL ? prop->changed_at : 0)) * CAVE_TICK +
         MAX (cave_time (trap->every - world->catalogue->rules->trap_warning), 0);
}

static CaveTrapState
state_at (const CaveWorld *world, const CaveTrap *trap, int tick)
{
  gint64 period = cave_time (trap->object->every);
  gint64 time = time_of (world, trap->object, tick);

  if (!cave_object_works (world, trap->object))
    return CAVE_TRAP_RESTING;

  if (time >= period && time % period < MAX (cave_time (trap->strike.seconds), CAVE_TICK))
    return CAVE_TRAP_STRIKING;

  return time > 0 && period - time % period <= cave_time (world->catalogue->rules->trap_warning)
           ? CAVE_TRAP_WARNING
           : CAVE_TRAP_RESTING;
}

CaveTrapState
cave_trap_state (const CaveWorld *world, const CaveObject *trap)
{
  return state_at (
    world, &(CaveTrap){ trap, cave_prop_class (trap)->strike (world->catalogue->rules, trap) },
    world->tick);
}

double
cave_trap_seconds_left (const CaveWorld *world, const CaveObject *trap)
{
  gint64 period = cave_time (trap->every);

  return cave_time_seconds ((CaveTime) (period - time_of (world, trap, world->tick) % period));
}

static gboolean
shares_zone_with_a_player (const CaveWorld *world, CaveCell cell)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_is_noticed (world, player) &&
        cave_world_zone_at (world, cell) ==
          cave_world_zone_at (world, cave_cell_at (player->body.position)))
      return TRUE;

  return FALSE;
}

/* Shots fly only where a player is, since they would be cleared on the way there anyway. */
static void
fire (CaveWorld *world, const CaveTrap *trap)
{
  const CaveStrike *strike = &trap->strike;
  CaveVec middle = cave_cell_centre (trap->object->cell);

  if (!shares_zone_with_a_player (world, trap->object->cell) ||
      state_at (world, trap, world->tick) != CAVE_TRAP_STRIKING)
    return;

  cave_volley_fire (world, strike->volley, strike->aim,
                    (CaveProjectile){ middle, .damage = strike->damage, .hostile = TRUE });
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_VOLLEY_FIRED, middle, .volley = strike->volley });
}

static gboolean
is_in_earshot (const CaveWorld *world, CaveArea area)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_is_noticed (world, player) &&
        cave_vec_within (
          cave_cell_centre (cave_area_clamp (area, cave_cell_at (player->body.position))),
          player->body.position, EARSHOT))
      return TRUE;

  return FALSE;
}

static void
hurt_area (CaveWorld *world, const CaveTrap *trap, const CaveStrike *underfoot[CAVE_MOST_PLAYERS])
{
  if (!is_in_earshot (world, trap->strike.area) ||
      state_at (world, trap, world->tick) != CAVE_TRAP_STRIKING)
    return;

  if (state_at (world, trap, world->tick - 1) != CAVE_TRAP_STRIKING)
    cave_world_emit (world,
                     (CaveEvent){ CAVE_EVENT_TRAP_STRUCK, cave_cell_centre (trap->object->cell),
                                  .object = trap->object });

  CAVE_FOREACH_PLAYER (player, world)
    if (cave_area_contains (trap->strike.area, cave_cell_at (player->body.position)))
      underfoot[player->index] = &trap->strike;
}

void
cave_traps_strike (CaveWorld *world, const CaveStrike *underfoot[CAVE_MOST_PLAYERS])
{
  for (const CaveTrap *trap = world->traps.at; trap < world->traps.at + world->traps.count; trap++)
    if (trap->strike.volley != NULL)
      fire (world, trap);
    else
      hurt_area (world, trap, underfoot);
}
