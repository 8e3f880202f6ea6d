#include "bot/step-progress.h"

CaveStepStart
cave_step_begin (CaveStep step, const CaveTasks *tasks)
{
  return (CaveStepStart){ cave_tasks_hash_signals (tasks),
                          step.object != NULL && cave_object_is_on (tasks->world, step.object),
                          tasks->world->purse.keys };
}

gboolean
cave_has_just_teleported (const CaveWorld *world, const CavePlayer *player)
{
  for (int i = 0; i < world->events.count; i++)
    if (world->events.at[i].type == CAVE_EVENT_TELEPORTED && world->events.at[i].player == player)
      return TRUE;

  return FALSE;
}

/* Only a lever is ever turned off. Anything else may have been done on the way to an earlier step.
 */
static gboolean
has_done_deed (CaveStep step, const CaveWorld *world, const CavePlayer *player,
               const CaveStepStart *start)
{
  if (step.object == NULL)
    return world->purse.keys > start->keys ||
           cave_cell_equal (cave_cell_at (player->body.position), step.cell);
  if (cave_object_deed (step.object) == CAVE_DEED_TRAVEL)
    return cave_has_just_teleported (world, player);

  return cave_object_is_on (world, step.object) !=
         (start->was_on && cave_prop_class (step.object)->toggles && !step.object->once);
}

gboolean
cave_step_is_done (CaveStep step, const CaveTasks *tasks, const CavePlayer *player,
                   const CaveStepStart *start)
{
  const CaveWorld *world = tasks->world;

  switch (step.kind)
    {
    case CAVE_STEP_DO:
      return has_done_deed (step, world, player, start);
    case CAVE_STEP_ON:
      return cave_object_is_on (world, step.object) && player->body.stance.is_grounded;
    case CAVE_STEP_WAIT:
      return cave_tasks_hash_signals (tasks) != start->signals;
    case CAVE_STEP_LEAVE:
      return world->status == CAVE_WORLD_LEFT || world->status == CAVE_WORLD_WON;
    default:
      return cave_cell_equal (cave_cell_at (player->body.position), step.cell) &&
             player->body.stance.is_grounded;
    }
}
