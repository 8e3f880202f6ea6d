/* Occasions wait in a queue until a point in the tick at which nothing is being walked over. */

#include "sim/builds/stats.h"

void
cave_triggers_fire (CaveWorld *world, const CavePlayer *player, CaveOccasion on,
                    const CaveTriggerContext *context)
{
  int depth = MAX (context->depth, world->trigger_depth);

  if (!cave_player_listens (player, on) || depth >= CAVE_DEEPEST_TRIGGER ||
      world->occasions.count == world->occasions.capacity)
    return;

  world->occasions.at[world->occasions.count++] =
    (CavePendingOccasion){ on,
                           player->index,
                           depth,
                           context->enemy != NULL ? context->enemy->id : -1,
                           context->position,
                           context->direction };
}
