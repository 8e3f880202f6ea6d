/* The shots' part of a tick. */

#include "sim/shots/trick-shot.h"

void
cave_step_shots (CaveWorld *world)
{
  world->beam_parts.count = 0;

  if (world->projectiles.count == 0 && world->trick_shots.count == 0 && world->puddles.count == 0 &&
      !world->may_have_ailments)
    return;

  cave_enemies_index (world);
  world->shots_are_flying = TRUE;
  /* First, so that a swing bats a shot before that lands. */
  cave_step_trick_shots (world);
  cave_step_projectiles (world);
  cave_step_puddles (world);
  cave_step_ailments (world);
  world->shots_are_flying = FALSE;
  cave_enemies_remove_dead (world);
}

static gboolean
is_with_another (const CaveWorld *world, CaveVec place, const CavePlayer *leaver)
{
  int zone = cave_world_zone_number_at (world, cave_cell_at (place));
  const CavePlayer *partner = leaver != NULL ? cave_player_partner (world, leaver) : NULL;

  return partner != NULL && partner->zone == zone && !cave_player_is_down (partner);
}

void
cave_projectiles_leave_behind (CaveWorld *world, const CavePlayer *leaver)
{
  int kept = 0;

  for (int i = 0; i < world->projectiles.count; i++)
    if (is_with_another (world, world->projectiles.at[i].position, leaver))
      world->projectiles.at[kept++] = world->projectiles.at[i];

  world->projectiles.count = kept;
  kept = 0;

  for (int i = 0; i < world->trick_shots.count; i++)
    if (world->trick_shots.at[i].course == CAVE_COURSE_ORBITING ||
        is_with_another (world, world->trick_shots.at[i].body.position, leaver))
      world->trick_shots.at[kept++] = world->trick_shots.at[i];

  world->trick_shots.count = kept;

  kept = 0;
  for (int i = 0; i < world->perils.count; i++)
    if (is_with_another (world, world->perils.at[i].position, leaver))
      world->perils.at[kept++] = world->perils.at[i];
  world->perils.count = kept;
}
