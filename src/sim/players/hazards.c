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

/* Darts fly only where a player is, and would be cleared on the way there anyway. */
static void
fire_dart (CaveWorld *world, const CaveObject *trap)
{
  const CaveRules *rules = world->catalogue->rules;
  CaveCell way = cave_side_step (trap->facing);
  CaveVec middle = cave_cell_centre (trap->cell);

  if (!shares_zone_with_a_player (world, trap->cell))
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

  if (!cave_vec_within (middle, cave_world_nearest_player (world, middle)->body.position,
                        EARSHOT) ||
      cave_trap_state (world, vent) != CAVE_TRAP_STRIKING)
    return FALSE;

  if (state_at (world, vent, world->tick - 1) != CAVE_TRAP_STRIKING)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_VENT_FLARED, middle });

  return TRUE;
}

/* Returns a bit, by index, for each player who stands in a flame. */
static guint
spring_traps (CaveWorld *world)
{
  guint burning = 0;

  for (int i = 0; i < world->traps.count; i++)
    {
      const CaveObject *trap = world->traps.at[i];

      if (trap->type == CAVE_OBJECT_DARTS && cave_trap_state (world, trap) == CAVE_TRAP_STRIKING)
        fire_dart (world, trap);
      else if (trap->type == CAVE_OBJECT_VENT && burn (world, trap))
        CAVE_FOREACH_PLAYER (player, world)
          if (cave_cell_equal (trap->cell, cave_cell_at (player->body.position)))
            burning |= 1u << player->index;
    }

  return burning;
}

static void
wear_down (CaveWorld *world, CavePlayer *player, CaveHarm harm, double damage)
{
  if (!cave_player_is_immune (player, harm) &&
      cave_timer_take (&player->body.hazard_timer, world->catalogue->rules->hazard_every))
    cave_player_hurt (world, player, damage, harm, NULL);
}

static void
endure (CaveWorld *world, CavePlayer *player, gboolean is_in_a_flame)
{
  const CaveRules *rules = world->catalogue->rules;
  CaveBody *body = &player->body;
  CaveTile tile = cave_grid_get (world->floor->tiles, cave_cell_at (body->position));

  cave_timer_tick (&body->hazard_timer);
  body->dashed = body->dash_left > 0;

  if (is_in_a_flame)
    wear_down (world, player, CAVE_HARM_FLAME, rules->vent_damage);

  if (cave_floor_is_below (world->floor, body->position))
    cave_player_hurt (world, player, player->hero.health, CAVE_HARM_FALL, NULL);
  else if (tile == CAVE_TILE_LAVA)
    cave_player_hurt (world, player, player->hero.health, CAVE_HARM_LAVA, NULL);
  else if (tile == CAVE_TILE_RIVER)
    wear_down (world, player, CAVE_HARM_RIVER, rules->river_damage);
  else if (tile == CAVE_TILE_SPIKES)
    wear_down (world, player, CAVE_HARM_SPIKES, rules->spike_damage);
}

void
cave_step_hazards (CaveWorld *world)
{
  guint burning = spring_traps (world);

  CAVE_FOREACH_PLAYER (player, world)
    endure (world, player, (burning >> player->index & 1) != 0);
}
