/* Occasions wait in a queue until a point in the tick at which nothing is being walked over. */

#include "sim/builds/triggers.h"

#include "sim/builds/actions.h"

/* Hits leave the first this many places free, and the other common occasions the second. */
#define KEPT_FROM_HITS 128
#define KEPT_FOR_RARE 32

/* Whether a crowd can bring it about by the hundred. */
static gboolean
is_common (CaveOccasion on, int depth)
{
  return on == CAVE_ON_HIT || on == CAVE_ON_KILL || on == CAVE_ON_PICKUP || on == CAVE_ON_HURT ||
         depth > 0;
}

void
cave_triggers_fire (CaveWorld *world, const CavePlayer *player, CaveOccasion on,
                    const CaveTriggerContext *context)
{
  int depth = MAX (context->depth, world->trigger_depth);
  int kept = on == CAVE_ON_HIT ? KEPT_FROM_HITS : is_common (on, depth) ? KEPT_FOR_RARE : 0;

  if (!cave_player_listens (player, on) || depth >= CAVE_DEEPEST_TRIGGER ||
      world->occasions.count >= world->occasions.capacity - kept)
    return;

  world->occasions.at[world->occasions.count++] =
    (CavePendingOccasion){ on,
                           player->index,
                           depth,
                           context->enemy != NULL ? context->enemy->id : -1,
                           context->position,
                           context->direction };
}

static gboolean
reaches_into_floor (const CaveTrigger *trigger)
{
  return cave_trigger_has (trigger, CAVE_TAKES_RADIUS) || trigger->action == CAVE_DO_FIRE ||
         trigger->action == CAVE_DO_DROP;
}

static gboolean
is_lucky (CaveWorld *world, double chance)
{
  return chance >= 1 || cave_random_range (&world->random, 0, 1) < chance;
}

/* Copies multiply the amount or, if there is none, the seconds. */
static void
measure (CaveActivation *activation, const CaveSource *source, const CaveSurroundings *surroundings)
{
  const CaveTrigger *trigger = activation->trigger;
  gboolean has_amount = cave_trigger_has (trigger, CAVE_TAKES_AMOUNT);
  double amount = trigger->amount * source->copies *
                  cave_counter_read (trigger->per, trigger->most, activation->player, surroundings,
                                     source->memory);

  if (trigger->scales && cave_trigger_can_scale (trigger))
    amount *= cave_player_damage_factor (activation->player);

  activation->amount = CLAMP (amount, -CAVE_MOST_OF_ANYTHING, CAVE_MOST_OF_ANYTHING);
  activation->radius = cave_trigger_radius (trigger);
  activation->seconds =
    MIN (cave_trigger_seconds (trigger) * (has_amount ? 1 : source->copies), CAVE_LONGEST_ACTION);
}

static void
try_trigger (CaveActivation *activation, const CaveSource *source, CaveTime *wait,
             CaveSurroundings *surroundings)
{
  CaveWorld *world = activation->world;
  const CaveTrigger *trigger = activation->trigger;
  int *done = &world->actions_done[!is_common (trigger->on, activation->occasion->depth)];
  gboolean fires;

  surroundings->purse = world->purse;
  if ((reaches_into_floor (trigger) && *done == CAVE_MOST_ACTIONS) ||
      !cave_condition_holds (trigger->condition, activation->player, surroundings, source->memory))
    return;

  /* A timer that could try again in the next tick would make nothing of its chance. */
  fires = is_lucky (world, trigger->chance);
  if (trigger->every > 0 && (fires || trigger->on == CAVE_ON_TIMER))
    {
      *wait = cave_time (trigger->every);
      activation->player->holdings.has_timers = TRUE;
    }

  if (!fires)
    return;

  *done += reaches_into_floor (trigger);
  measure (activation, source, surroundings);
  cave_activation_act (activation);
}

static void
answer (CaveWorld *world, const CavePendingOccasion *occasion, CaveSurroundings *surroundings)
{
  CavePlayer *player = &world->players.at[occasion->player];

  /* On a floor that is full of pickups, a drop goes straight to the player and reorders the
   * sources. */
  for (int i = 0, count = cave_player_count_sources (player); i < count; i++)
    {
      CaveSource source;
      CaveActivation activation;

      if (!(player->holdings.source_occasions[i] & (1u << occasion->on)))
        continue;

      source = cave_player_source (player, i);
      activation =
        (CaveActivation){ world, player, occasion, source.item, cave_player_memory (player, i) };

      for (guint j = 0; j < source.triggers->len; j++)
        {
          activation.trigger = source.triggers->pdata[j];
          if (activation.trigger->on == occasion->on && activation.memory->waits[j] == 0)
            try_trigger (&activation, &source, &activation.memory->waits[j], surroundings);
        }
    }
}

void
cave_triggers_run (CaveWorld *world)
{
  CaveSurroundings surroundings[CAVE_MOST_PLAYERS];
  int next = 0;

  if (world->occasions.count == 0)
    return;

  CAVE_FOREACH_PLAYER (player, world)
    surroundings[player->index] = cave_player_surroundings (world, player);

  /* In rounds, so that what dies in one is a kill for the next. */
  while (next < world->occasions.count)
    {
      int before = world->actions_done[0] + world->actions_done[1];

      for (int end = world->occasions.count; next < end; next++)
        {
          const CavePendingOccasion *occasion = &world->occasions.at[next];

          world->trigger_depth = occasion->depth + 1;
          if (cave_player_is_up (world, &world->players.at[occasion->player]))
            answer (world, occasion, &surroundings[occasion->player]);
        }

      /* Each of the dead remembers the depth of what killed it. */
      world->trigger_depth = 0;
      if (world->actions_done[0] + world->actions_done[1] > before)
        cave_enemies_remove_dead (world);
    }

  world->occasions.count = 0;
}
