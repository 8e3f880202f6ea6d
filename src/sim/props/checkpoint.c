/* A checkpoint is reached by coming near it. sim/players/revival.c brings players back there. */

#include "sim/world-private.h"

#define THIN_AS_A_GLANCE 0.05

gboolean
cave_checkpoint_is_within (const CaveObject *checkpoint, const CaveGrid *terrain, CaveVec player,
                           double distance)
{
  CaveVec place = cave_cell_centre (checkpoint->cell);

  return cave_vec_within (player, place, distance) &&
         cave_sweep_is_clear (terrain, CAVE_TILES_SOLID, THIN_AS_A_GLANCE, player, place);
}

/* The nearest wins, so that two close together do not take turns. */
static void
step (CaveWorld *world)
{
  double least = world->catalogue->rules->checkpoint_radius;
  const CavePlayer *finder = NULL;
  int before = world->checkpoint;

  for (int i = 0; i < world->checkpoints.count; i++)
    {
      const CaveObject *checkpoint = world->floor->objects->pdata[world->checkpoints.at[i] - 1];
      CaveVec place = cave_cell_centre (checkpoint->cell);

      CAVE_FOREACH_PLAYER (player, world)
        if (!cave_player_is_down (player) &&
            cave_checkpoint_is_within (checkpoint, world->terrain, player->body.position, least) &&
            cave_object_works (world, checkpoint))
          {
            least = cave_vec_length (cave_vec_sub (player->body.position, place));
            world->checkpoint = world->checkpoints.at[i];
            finder = player;
          }
    }

  if (world->checkpoint != before)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_CHECKPOINT_REACHED,
                                         cave_cell_centre (cave_world_checkpoint (world)->cell),
                                         .player = finder });
}

static void
place (CaveWorld *world, guint index)
{
  world->checkpoints.at[world->checkpoints.count++] = (int) index + 1;
}

/* Nothing may lie over it from now on. */
static void
appear (CaveWorld *world, guint index, CaveProp *prop)
{
  world->retiling.is_stale = world->retiling.painted != NULL;
}

const CavePropClass cave_checkpoint_prop_class = {
  .deed = CAVE_DEED_TOUCH,
  .place = place,
  .appear = appear,
  .step_after_players = step,
};
