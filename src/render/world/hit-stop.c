#include "render/world/hit-stop.h"

/* In seconds. */
#define LIGHT 0.035
#define HEAVY 0.06
#define GREAT 0.14
/* A massacre would otherwise play in slow motion. */
#define REST_TICKS 40
#define HEAVY_BLOW 50 /* Of damage. */

/* Harm that comes again and again from the ground, or from an item, is no blow. */
static gboolean
is_blow (const CaveHarm *harm)
{
  return harm == &cave_harm_contact || harm == &cave_harm_shot || harm == &cave_harm_dart ||
         harm == &cave_harm_blast;
}

static double
weigh (const CaveEvent *event, const CavePlayer *viewer)
{
  gboolean is_theirs = event->player == viewer;

  switch (event->type)
    {
    case CAVE_EVENT_ENEMY_HURT:
      return is_theirs && event->amount >= HEAVY_BLOW ? LIGHT : 0;
    case CAVE_EVENT_ENEMY_DIED:
      if (cave_enemy_kind_is_boss (event->kind))
        return GREAT;
      return !is_theirs ? 0 : event->elite != CAVE_ELITE_NONE ? HEAVY : LIGHT;
    case CAVE_EVENT_PLAYER_HURT:
      return is_theirs && is_blow (event->harm) ? HEAVY : 0;
    case CAVE_EVENT_PLAYER_DIED:
      return is_theirs && is_blow (event->harm) ? GREAT : 0;
    case CAVE_EVENT_PHASE_BEGAN:
      return HEAVY;
    default:
      return 0;
    }
}

/* A stop holds up both, so it is kept for what concerns both. */
static double
weigh_for_pair (const CaveEvent *event, const CaveWorld *world)
{
  if (event->type == CAVE_EVENT_PLAYER_DIED && is_blow (event->harm))
    return cave_world_is_anyone_up (world) ? HEAVY : GREAT;

  return event->type == CAVE_EVENT_PHASE_BEGAN ||
             (event->type == CAVE_EVENT_ENEMY_DIED && cave_enemy_kind_is_boss (event->kind))
           ? weigh (event, event->player)
           : 0;
}

double
cave_hit_stop_observe (CaveHitStop *self, const CaveWorld *world, const CavePlayer *viewer,
                       CaveComfort comfort)
{
  double seconds = 0;

  for (const CaveEvent *event = world->events.at; event < world->events.at + world->events.count;
       event++)
    seconds = MAX (seconds, world->players.count > 1 ? weigh_for_pair (event, world)
                                                     : weigh (event, viewer));

  if (seconds == 0 || comfort.reduced_motion ||
      (world->tick < self->rests_until && seconds <= self->last))
    return 0;

  *self = (CaveHitStop){ world->tick + REST_TICKS, seconds };
  return seconds * comfort.shake;
}
