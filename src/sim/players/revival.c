/* Falling, and coming back. After a checkpoint a death costs only the way back to it: the floor
 * stays as it is. Of two players, one helps the other up. */

#include "sim/players/footholds.h"
#include "sim/world-private.h"

/* Without help, getting up takes this many times as long, where it can be done at all. */
#define SLOWNESS_ALONE 2

/* They must lie where their partner can get to them. */
static void
lie_down_safely (CaveWorld *world, CavePlayer *player, CavePlayer *partner)
{
  gboolean were_parted = partner->pair.is_summoned;

  partner->pair.is_summoned = FALSE;
  player->pair.called_for = 0;

  if (!were_parted && cave_world_is_safe_at (world, cave_cell_at (player->body.position)))
    player->body.velocity = cave_vec (0, 0);
  else if (!were_parted && cave_world_is_safe_at (world, player->pair.foothold))
    cave_player_float_to (world, player, player->pair.foothold);
  else
    player->pair.is_summoned = TRUE;
}

void
cave_player_go_down (CaveWorld *world, CavePlayer *player)
{
  CavePlayer *partner = cave_world_pick_partner (world, player);

  player->body.dash_left = 0;
  player->body.dashed = FALSE;

  if (cave_world_is_anyone_up (world))
    {
      /* The other must not be shut out by a battle that nobody is left to win. */
      cave_battles_break_off (world, partner);
      lie_down_safely (world, player, partner);
    }
  else if (world->checkpoint == 0)
    world->status = CAVE_WORLD_DEAD;
  else
    CAVE_FOREACH_PLAYER (fallen, world)
      fallen->revival_left = cave_time (world->catalogue->rules->revival_time);
}

void
cave_player_get_up (CaveWorld *world, CavePlayer *player)
{
  if (!cave_player_is_down (player))
    return;

  player->hero.health = CAVE_HEALTH_ON_GETTING_UP * player->hero.max_health;
  player->revival_left = player->pair.helped_for = 0;
  player->body.safety_left = cave_time (world->catalogue->rules->safety_time);
  cave_player_refresh (world, player);
  cave_world_emit (
    world, (CaveEvent){ CAVE_EVENT_PLAYER_GOT_UP, player->body.position, .player = player });
}

/* What a tick adds to their getting up. Past a checkpoint a fall costs little anyway, and in a
 * dungeon for two the partner may be behind a gate. */
static CaveTime
find_help (const CaveWorld *world, const CavePlayer *player, const CavePlayer *partner)
{
  if (cave_vec_within (player->body.position, partner->body.position, CAVE_HELPING_REACH))
    return CAVE_TICK;

  return (world->checkpoint > 0 || world->catalogue->needs_two) &&
             cave_player_battle (world, partner) == NULL
           ? CAVE_TICK / SLOWNESS_ALONE
           : -CAVE_TICK / SLOWNESS_ALONE;
}

static void
help_up (CaveWorld *world, CavePlayer *player)
{
  const CavePlayer *partner = cave_player_partner (world, player);
  CavePairing *pair = &player->pair;

  if (partner == NULL || cave_player_is_down (partner) || pair->is_summoned)
    return;

  pair->helped_for = MAX (pair->helped_for + find_help (world, player, partner), 0);
  if (pair->helped_for >= cave_time (CAVE_HELPING_SECONDS))
    cave_player_get_up (world, player);
}

static void
take_back (CaveWorld *world, CavePlayer *player)
{
  CaveCell cell = world->checkpoint > 0 ? cave_world_checkpoint (world)->cell : world->spawn;

  player->revival_left = 0;
  if (world->players.count > 1)
    player->pair = (CavePairing){ cell };

  cave_player_appear (player, cell, player->body.aim);
  cave_count_up (&player->hero.revivals, 1);

  /* Going back of one's own accord is no cure. */
  if (cave_player_is_down (player) && world->checkpoint > 0)
    {
      player->hero.health = player->hero.max_health;
      player->body.safety_left = cave_time (world->catalogue->rules->safety_time);
    }

  cave_world_emit (
    world, (CaveEvent){ CAVE_EVENT_PLAYER_REVIVED, player->body.position, .player = player });
}

/* Two go back together. */
static void
go_back (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    take_back (world, player);

  cave_battles_break_off (world, NULL);
  cave_projectiles_leave_behind (world, NULL);
  for (int i = 0; i < world->enemies.count; i++)
    world->enemies.at[i].alert_left = 0;
}

void
cave_step_revivals (CaveWorld *world)
{
  gboolean goes_back = FALSE;

  CAVE_FOREACH_PLAYER (player, world)
    {
      goes_back |=
        (player->revival_left > 0 && player->revival_left <= CAVE_TICK) ||
        ((player->command.buttons & CAVE_BUTTON_RETRY) && cave_world_can_go_back (world));

      if (player->revival_left > 0)
        player->revival_left -= CAVE_TICK;
      else if (cave_player_is_down (player))
        help_up (world, player);
    }

  if (goes_back)
    go_back (world);
}
