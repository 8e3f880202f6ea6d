/* Checkpoints. After one, a death costs only the way back to it: the floor stays as it is. */

#include "sim/world-private.h"

#define THIN_AS_A_GLANCE 0.05

void
cave_player_go_down (CaveWorld *world)
{
  world->player.dash_left = 0;
  world->player.dashed = FALSE;

  if (world->checkpoint == 0)
    world->status = CAVE_WORLD_DEAD;
  else
    world->revival_left = cave_time (world->catalogue->rules->revival_time);
}

static void
revive (CaveWorld *world)
{
  cave_player_appear (world, cave_world_checkpoint (world)->cell, world->player.aim);
  cave_battles_break_off (world);
  cave_count_up (&world->hero.revivals, 1);
  world->projectiles.count = 0;

  /* Going back of one's own accord is no cure. */
  if (world->hero.health == 0)
    {
      world->hero.health = world->hero.max_health;
      world->player.safety_left = cave_time (world->catalogue->rules->safety_time);
    }

  for (int i = 0; i < world->enemies.count; i++)
    world->enemies.at[i].alert_left = 0;

  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_PLAYER_REVIVED, world->player.position });
}

void
cave_step_revival (CaveWorld *world, const CaveCommand *command)
{
  gboolean is_due = world->revival_left > 0 && world->revival_left <= CAVE_TICK;

  if (is_due || ((command->buttons & CAVE_BUTTON_RETRY) && world->checkpoint > 0))
    {
      world->revival_left = 0;
      revive (world);
    }
  else if (world->revival_left > 0)
    world->revival_left -= CAVE_TICK;
}

gboolean
cave_checkpoint_is_within (const CaveObject *checkpoint, const CaveGrid *terrain, CaveVec player,
                           double distance)
{
  CaveVec place = cave_cell_centre (checkpoint->cell);

  return cave_vec_within (player, place, distance) &&
         cave_sweep_is_clear (terrain, CAVE_TILES_SOLID, THIN_AS_A_GLANCE, player, place);
}

/* The nearest wins, so that two close together do not take turns. */
void
cave_step_checkpoints (CaveWorld *world)
{
  double least = world->catalogue->rules->checkpoint_radius;
  CaveVec player = world->player.position;
  int before = world->checkpoint;

  for (int i = 0; i < world->checkpoints.count; i++)
    {
      const CaveObject *checkpoint = world->floor->objects->pdata[world->checkpoints.at[i] - 1];

      if (cave_checkpoint_is_within (checkpoint, world->terrain, player, least))
        {
          least = cave_vec_length (cave_vec_sub (player, cave_cell_centre (checkpoint->cell)));
          world->checkpoint = world->checkpoints.at[i];
        }
    }

  if (world->checkpoint != before)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_CHECKPOINT_REACHED,
                                         cave_cell_centre (cave_world_checkpoint (world)->cell) });
}
