/* What the ground and the timed traps do to the player. Enemies know where to tread. */

#include "sim/world-private.h"

/* Vents further off than this leave no event, so that a floor of them cannot crowd out the rest. */
#define EARSHOT 10

/* The first strike comes a whole period after the delay. */
static gint64
time_of (const CaveObject *trap, int tick)
{
  return (gint64) tick * CAVE_TICK - cave_time (trap->delay);
}

static CaveTrapState
state_at (const CaveWorld *world, const CaveObject *trap, int tick)
{
  const CaveRules *rules = world->catalogue->rules;
  gint64 period = cave_time (trap->every);
  gint64 strike = trap->type == CAVE_OBJECT_VENT ? cave_time (rules->vent_time) : CAVE_TICK;
  gint64 time = time_of (trap, tick);

  if (time >= period && time % period < strike)
    return CAVE_TRAP_STRIKING;

  return time > 0 && period - time % period <= cave_time (rules->trap_warning) ? CAVE_TRAP_WARNING
                                                                               : CAVE_TRAP_RESTING;
}

CaveTrapState
cave_trap_state (const CaveWorld *world, const CaveObject *trap)
{
  return state_at (world, trap, world->tick);
}

double
cave_trap_seconds_left (const CaveWorld *world, const CaveObject *trap)
{
  gint64 period = cave_time (trap->every);

  return cave_time_seconds ((CaveTime) (period - time_of (trap, world->tick) % period));
}

/* Darts fly only where the player is, and would be cleared on the way there anyway. */
static void
fire_dart (CaveWorld *world, const CaveObject *trap)
{
  const CaveRules *rules = world->catalogue->rules;
  CaveCell way = cave_side_step (trap->facing);
  CaveVec middle = cave_cell_centre (trap->cell);

  if (cave_world_zone_at (world, trap->cell) !=
      cave_world_zone_at (world, cave_cell_at (world->player.position)))
    return;

  cave_volley_fire (world, rules->dart, cave_vec (way.x, way.y),
                    (CaveProjectile){ middle, .damage = rules->dart_damage, .hostile = TRUE });
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_VOLLEY_FIRED, middle, .volley = rules->dart });
}

/* Returns whether it is alight, and near enough to matter. */
static gboolean
burn (CaveWorld *world, const CaveObject *vent)
{
  CaveVec middle = cave_cell_centre (vent->cell);

  if (!cave_vec_within (middle, world->player.position, EARSHOT) ||
      cave_trap_state (world, vent) != CAVE_TRAP_STRIKING)
    return FALSE;

  if (state_at (world, vent, world->tick - 1) != CAVE_TRAP_STRIKING)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_VENT_FLARED, middle });

  return TRUE;
}

/* Returns whether the player stands in a flame. */
static gboolean
spring_traps (CaveWorld *world, CaveCell underfoot)
{
  gboolean burns = FALSE;

  for (int i = 0; i < world->traps.count; i++)
    {
      const CaveObject *trap = world->traps.at[i];

      if (trap->type == CAVE_OBJECT_DARTS && cave_trap_state (world, trap) == CAVE_TRAP_STRIKING)
        fire_dart (world, trap);
      else if (trap->type == CAVE_OBJECT_VENT && burn (world, trap))
        burns |= cave_cell_equal (trap->cell, underfoot);
    }

  return burns;
}

static void
wear_down (CaveWorld *world, CaveHarm harm, double damage)
{
  if (!cave_player_is_immune (world, harm) &&
      cave_timer_take (&world->player.hazard_timer, world->catalogue->rules->hazard_every))
    cave_player_hurt (world, damage, harm, NULL);
}

void
cave_step_hazards (CaveWorld *world)
{
  const CaveRules *rules = world->catalogue->rules;
  CaveBody *player = &world->player;
  CaveCell underfoot = cave_cell_at (player->position);
  CaveTile tile = cave_grid_get (world->floor->tiles, underfoot);

  cave_timer_tick (&player->hazard_timer);
  player->dashed = player->dash_left > 0;

  if (spring_traps (world, underfoot))
    wear_down (world, CAVE_HARM_FLAME, rules->vent_damage);

  if (cave_floor_is_below (world->floor, player->position))
    cave_player_hurt (world, world->hero.health, CAVE_HARM_FALL, NULL);
  else if (tile == CAVE_TILE_LAVA)
    cave_player_hurt (world, world->hero.health, CAVE_HARM_LAVA, NULL);
  else if (tile == CAVE_TILE_RIVER)
    wear_down (world, CAVE_HARM_RIVER, rules->river_damage);
  else if (tile == CAVE_TILE_SPIKES)
    wear_down (world, CAVE_HARM_SPIKES, rules->spike_damage);
}
