/* Keeps a great crowd in the order of its tiles. Its turn then reads the floor and the neighbours
 * from top to bottom, where it would otherwise wait for memory at every enemy. */

#include "sim/world-private.h"

/* Fewer than these fit the processor's cache in any order. */
#define GREAT_CROWD 512
#define TICKS_BETWEEN_SORTS (2 * CAVE_TICK_RATE)

/* Gives each place the enemy that `sources` names, one cycle at a time. That uses `sources` up. */
static void
rearrange (CaveEnemy *enemies, int *sources, int count)
{
  for (int start = 0; start < count; start++)
    {
      CaveEnemy held;
      int place = start;

      if (sources[start] == start)
        continue;

      held = enemies[start];
      while (sources[place] != start)
        {
          int source = sources[place];

          enemies[place] = enemies[source];
          sources[place] = place;
          place = source;
        }

      enemies[place] = held;
      sources[place] = place;
    }
}

void
cave_enemies_keep_in_order (CaveWorld *world)
{
  if (world->enemies.count < GREAT_CROWD || world->tick % TICKS_BETWEEN_SORTS != 1)
    return;

  cave_enemies_index (world);
  rearrange (world->enemies.at, cave_buckets_list (world->buckets), world->enemies.count);
}
