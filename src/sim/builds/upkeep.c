/* What a build does in every tick: its timers, its buttons and what it does unasked. */

#include "sim/builds/pets.h"
#include "sim/builds/triggers.h"
#include "sim/shots/shots.h"
#include "sim/shots/targets.h"

/* Any slower, in tiles a second, is not moving. */
#define LEAST_PACE 0.5

void
cave_player_begin_build (CaveWorld *world, CavePlayer *player, const CaveHero *arrived)
{
  cave_player_refresh (world, player);

  /* So a run begins at full health, whatever it begins with. */
  if (arrived->health == arrived->max_health)
    {
      player->hero.health = player->hero.max_health;
      cave_player_refresh (world, player);
    }
}

void
cave_builds_init (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    cave_player_begin_build (world, player, &world->arrival.players.at[player->index].hero);
}

void
cave_player_press_gear_buttons (CaveWorld *world, CavePlayer *player)
{
  gboolean swaps = (player->command.buttons & CAVE_BUTTON_SWAP) && player->spare_weapon != NULL;
  CaveBuild *build = &player->hero.build;

  if (swaps && !player->body.holds_swap)
    cave_player_swap_weapons (world, player);
  player->body.holds_swap = swaps;

  if ((player->command.buttons & CAVE_BUTTON_ABILITY) && cave_player_can_use_ability (player))
    {
      build->ability_timer = cave_time (player->stats[CAVE_STAT_ABILITY_COOLDOWN]);
      player->holdings.has_timers = TRUE;
      cave_world_emit (world,
                       (CaveEvent){ CAVE_EVENT_ABILITY_USED, player->body.position,
                                    player->body.aim, .item = player->ability, .player = player });
      cave_player_notify (world, player, CAVE_ON_ABILITY, player->body.aim);
    }
}

/* The steady harm of a river or of spikes would use a shield up at once. */
gboolean
cave_player_take_on_shield (CaveWorld *world, CavePlayer *player, const CaveHarm *harm)
{
  CaveBuild *build = &player->hero.build;

  if (cave_build_count_shields (build) == 0 || harm->is_fatal || !harm->shows_damage)
    return FALSE;

  if (build->brief_shield > 0)
    build->brief_shield--;
  else
    build->shield--;

  cave_world_emit (world,
                   (CaveEvent){ CAVE_EVENT_SHIELD_HIT, player->body.position,
                                .amount = cave_build_count_shields (build), .player = player });
  return TRUE;
}

/* Returns whether it is still running. */
static gboolean
run_down (CaveTime *timer)
{
  *timer = MAX (*timer - CAVE_TICK, 0);
  return *timer > 0;
}

static gboolean
run_memory_down (CaveMemory *memory)
{
  gboolean is_running = run_down (&memory->boost_left);

  for (int i = 0; i < CAVE_MOST_TRIGGERS; i++)
    is_running |= run_down (&memory->waits[i]);

  return is_running;
}

static gboolean
run_timers_down (CaveWorld *world, CavePlayer *player)
{
  CaveBuild *build = &player->hero.build;
  gboolean is_running = run_down (&build->reflect_left);

  if (build->ability_timer > 0 && !run_down (&build->ability_timer))
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_ABILITY_READY, player->body.position,
                                         .item = player->ability, .player = player });
  if (!run_down (&build->brief_shield_left))
    build->brief_shield = 0;

  for (int i = 0; i < CAVE_N_GEAR; i++)
    is_running |= run_memory_down (&build->gear[i]);
  for (int i = 0; i < build->items.count; i++)
    is_running |= run_memory_down (&build->items.at[i].memory);

  return is_running || build->ability_timer > 0 || build->brief_shield_left > 0;
}

static void
note_motion (CaveBody *body)
{
  body->is_moving =
    !cave_vec_within (body->position, body->previous, LEAST_PACE * CAVE_TICK_SECONDS);
  body->still_for = body->is_moving ? 0 : MIN (body->still_for + 1, CAVE_TICKS_TO_BE_STILL);
}

/* It wastes no heal, and forces no bargain on anyone. */
static void
draw_pickups (CaveWorld *world, const CavePlayer *player)
{
  for (int i = 0; i < world->pickups.count; i++)
    {
      CavePickup *pickup = &world->pickups.at[i];

      if (!pickup->is_drawn && cave_vec_within (pickup->position, player->body.position,
                                                player->stats[CAVE_STAT_MAGNET]))
        pickup->is_drawn =
          pickup->item->effect != CAVE_EFFECT_HELD &&
          cave_item_is_useful (world, player, pickup->item) &&
          cave_is_in_sight (world->terrain, pickup->position, player->body.position);
    }
}

static void
step_build (CaveWorld *world, CavePlayer *player)
{
  if (cave_player_minds_motion (player))
    note_motion (&player->body);
  if (player->stats[CAVE_STAT_MAGNET] > 0)
    draw_pickups (world, player);
  if (cave_pets_step (world, player))
    cave_enemies_remove_dead (world);

  if (world->tick == 1)
    cave_player_notify (world, player, CAVE_ON_NEW_FLOOR, cave_vec (0, 0));
  cave_player_notify (world, player, CAVE_ON_TIMER, cave_vec (0, 0));
}

void
cave_step_builds (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_is_up (world, player))
      step_build (world, player);

  cave_triggers_run (world);

  CAVE_FOREACH_PLAYER (player, world)
    if (player->hero.build.reflect_left > 0 && cave_player_is_up (world, player))
      cave_shots_reflect (world, player, player->body.position, player->hero.build.reflect_radius);
}

/* Between ticks the stats follow from the state alone, so a save need not hold them. */
void
cave_settle_builds (CaveWorld *world)
{
  cave_triggers_run (world);
  world->actions_done[0] = world->actions_done[1] = 0;

  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_has_active_build (player))
      {
        player->holdings.has_timers = run_timers_down (world, player);
        cave_player_refresh (world, player);
      }
}
