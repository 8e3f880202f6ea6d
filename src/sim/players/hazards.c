/* What the ground and the timed traps do to the player. Enemies know where to tread. */

#include "sim/world-private.h"

static void
wear_down (CaveWorld *world, CavePlayer *player, const CaveHarm *harm, double damage)
{
  if (!cave_player_is_immune (player, harm) &&
      cave_timer_take (&player->body.hazard_timer, world->catalogue->rules->hazard_every))
    cave_player_hurt (world, player, damage, harm, NULL);
}

static void
endure (CaveWorld *world, CavePlayer *player, const CaveStrike *strike)
{
  const CaveRules *rules = world->catalogue->rules;
  CaveBody *body = &player->body;
  CaveTile tile = cave_grid_get (world->floor->tiles, cave_cell_at (body->position));
  const CaveObject *pitfall = world->retiling.coats.count > 0
                                ? cave_world_find_pitfall (world, cave_cell_at (body->position))
                                : NULL;

  cave_timer_tick (&body->hazard_timer);
  body->dashed = body->dash_left > 0;

  if (strike != NULL)
    wear_down (world, player, strike->harm, strike->damage);

  if (cave_floor_is_below (world->floor, body->position))
    cave_player_hurt (world, player, player->hero.health, &cave_harm_fall, NULL);
  else if (pitfall != NULL)
    cave_player_hurt (world, player, player->hero.health, cave_prop_class (pitfall)->harm, NULL);
  else if (tile == CAVE_TILE_LAVA)
    cave_player_hurt (world, player, player->hero.health, &cave_harm_lava, NULL);
  else if (tile == CAVE_TILE_RIVER)
    wear_down (world, player, &cave_harm_river, rules->river_damage);
  else if (tile == CAVE_TILE_SPIKES)
    wear_down (world, player, &cave_harm_spikes, rules->spike_damage);
}

void
cave_step_hazards (CaveWorld *world)
{
  const CaveStrike *underfoot[CAVE_MOST_PLAYERS] = { NULL };

  cave_traps_strike (world, underfoot);
  CAVE_FOREACH_PLAYER (player, world)
    endure (world, player, underfoot[player->index]);
}
