/* Puddles hurt the enemies that stand in them, in pulses. */

#include "sim/shots/targets.h"
#include "sim/shots/trick-shot.h"

/* From the side, how far above the ground a puddle's middle is. */
#define DEPTH 0.05

/* FALSE if it runs into lava or a pit. */
static gboolean
settle (const CaveWorld *world, CaveVec *position)
{
  CaveCell cell = cave_cell_at (*position);

  if (!cave_floor_is_side_on (world->floor))
    return TRUE;

  if (!cave_fall_straight (world->floor, world->terrain, &cell))
    return FALSE;

  position->y = cell.y + 1 - DEPTH;
  return TRUE;
}

/* The one that it runs into; or NULL. */
static CavePuddle *
find_under (CaveWorld *world, const CavePuddle *puddle)
{
  for (CavePuddle *other = world->puddles.at; other < world->puddles.at + world->puddles.count;
       other++)
    if (cave_vec_within (other->position, puddle->position, other->radius * 0.75) &&
        other->owner == puddle->owner &&
        cave_is_in_sight (world->terrain, other->position, puddle->position))
      return other;

  return NULL;
}

static CavePuddle *
make_room (CaveWorld *world)
{
  CavePuddle *driest = world->puddles.at;

  if (world->puddles.count < world->puddles.capacity)
    return &world->puddles.at[world->puddles.count++];

  for (int i = 1; i < world->puddles.count; i++)
    if (world->puddles.at[i].left < driest->left)
      driest = &world->puddles.at[i];

  return driest;
}

void
cave_puddle_pour (CaveWorld *world, CavePuddle puddle)
{
  CavePuddle *under;

  if (puddle.left <= 0 || !settle (world, &puddle.position))
    return;

  puddle.depth = world->trigger_depth;
  under = find_under (world, &puddle);

  if (under == NULL)
    {
      *make_room (world) = puddle;
      cave_world_emit (
        world, (CaveEvent){ CAVE_EVENT_PUDDLE_MADE, puddle.position, .amount = puddle.radius });
      return;
    }

  cave_top_up (&under->damage, &under->left, puddle.damage, puddle.left);
  under->radius = MAX (under->radius, puddle.radius);
  under->burn = MAX (under->burn, puddle.burn);
  under->chill = MAX (under->chill, puddle.chill);
  under->depth = MAX (under->depth, puddle.depth);
}

void
cave_puddle_add (CaveWorld *world, const CavePlayer *player, CaveVec centre, double radius,
                 double damage, double seconds)
{
  cave_puddle_pour (world, (CavePuddle){ centre, MIN (radius, CAVE_WIDEST_ACTION),
                                         MIN (damage, CAVE_HIGHEST_DAMAGE),
                                         .left = cave_time (MIN (seconds, CAVE_LONGEST_ACTION)),
                                         .owner = player->index });
}

static void
scald (CaveWorld *world, const CavePuddle *puddle)
{
  const CavePlayer *owner = &world->players.at[puddle->owner];
  double damage = puddle->damage * CAVE_TICKS_IN_A_PULSE * CAVE_TICK_SECONDS;
  CaveTargets targets = cave_targets (world, puddle->position, puddle->radius);
  CaveEnemy *enemy;

  world->trigger_depth = puddle->depth;
  while ((enemy = cave_targets_next (&targets)) != NULL)
    {
      cave_enemy_scald (world, enemy, owner, damage);
      cave_enemy_afflict (world, enemy, owner, damage, puddle->burn, puddle->chill);
    }

  world->trigger_depth = 0;
}

void
cave_step_puddles (CaveWorld *world)
{
  int kept = 0;

  for (int i = 0; i < world->puddles.count; i++)
    {
      CavePuddle *puddle = &world->puddles.at[i];

      if (puddle->age % CAVE_TICKS_IN_A_PULSE == 0)
        scald (world, puddle);

      cave_count_up (&puddle->age, 1);
      puddle->left -= CAVE_TICK;
      if (puddle->left > 0)
        world->puddles.at[kept++] = *puddle;
    }

  world->puddles.count = kept;
}
