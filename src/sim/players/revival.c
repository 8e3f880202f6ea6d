/* Falling, and coming back. After a checkpoint a death costs only the way back to it: the floor
 * stays as it is. */

#include "sim/world-private.h"

void
cave_player_go_down (CaveWorld *world, CavePlayer *player)
{
  player->body.dash_left = 0;
  player->body.dashed = FALSE;

  if (world->checkpoint > 0)
    player->revival_left = cave_time (world->catalogue->rules->revival_time);

  /* Those who play on must not be shut out by a battle that nobody is left to win. */
  if (cave_world_is_anyone_up (world))
    cave_battles_break_off (world, player);
  else if (world->checkpoint == 0)
    world->status = CAVE_WORLD_DEAD;
}

static void
revive (CaveWorld *world, CavePlayer *player)
{
  player->revival_left = 0;
  cave_player_appear (player, cave_world_checkpoint (world)->cell, player->body.aim);
  cave_battles_break_off (world, player);
  cave_projectiles_leave_behind (world, player);
  cave_count_up (&player->hero.revivals, 1);

  /* Going back of one's own accord is no cure. */
  if (cave_player_is_down (player))
    {
      player->hero.health = player->hero.max_health;
      player->body.safety_left = cave_time (world->catalogue->rules->safety_time);
    }

  for (int i = 0; i < world->enemies.count; i++)
    world->enemies.at[i].alert_left = 0;

  cave_world_emit (
    world, (CaveEvent){ CAVE_EVENT_PLAYER_REVIVED, player->body.position, .player = player });
}

void
cave_step_revivals (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    {
      gboolean is_due = player->revival_left > 0 && player->revival_left <= CAVE_TICK;

      if (is_due || ((player->command.buttons & CAVE_BUTTON_RETRY) && world->checkpoint > 0))
        revive (world, player);
      else if (player->revival_left > 0)
        player->revival_left -= CAVE_TICK;
    }
}
