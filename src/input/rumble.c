#include "input/rumble.h"

/* A stream of shots would only buzz. */
#define SLOW_WEAPON 0.5

/* Only the player whom it concerns feels it. The rest shake the whole cave. */
static gboolean
is_personal (CaveEventType type)
{
  return type != CAVE_EVENT_ENEMY_DIED && type != CAVE_EVENT_PHASE_BEGAN &&
         type != CAVE_EVENT_BATTLE_BEGAN;
}

static CaveRumble
rumble_of (const CaveEvent *event)
{
  CaveRumble none = { 0 };

  switch (event->type)
    {
    case CAVE_EVENT_PLAYER_DIED:
      return (CaveRumble){ 1, 0.8, 0.6 };
    case CAVE_EVENT_ENEMY_DIED:
      return cave_enemy_kind_is_boss (event->kind) ? (CaveRumble){ 0.9, 0.6, 0.9 } : none;
    case CAVE_EVENT_PHASE_BEGAN:
      return (CaveRumble){ 0.7, 0.2, 0.5 };
    case CAVE_EVENT_PLAYER_HURT:
      return event->kind != NULL ? (CaveRumble){ 0.6, 0.5, 0.2 } : (CaveRumble){ 0.3, 0.3, 0.12 };
    case CAVE_EVENT_BATTLE_BEGAN:
      return (CaveRumble){ 0.4, 0, 0.2 };
    case CAVE_EVENT_ABILITY_USED:
      return (CaveRumble){ 0.45, 0.35, 0.22 };
    case CAVE_EVENT_COMBO:
      return (CaveRumble){ 0.15, 0.45, 0.3 };
    case CAVE_EVENT_SHIELD_HIT:
      return (CaveRumble){ 0, 0.55, 0.1 };
    case CAVE_EVENT_SHOT_REFLECTED:
      return (CaveRumble){ 0, 0.45, 0.05 };
    case CAVE_EVENT_ABILITY_READY:
    case CAVE_EVENT_WEAPON_SWAPPED:
      return (CaveRumble){ 0, 0.2, 0.05 };
    case CAVE_EVENT_DASHED:
      return (CaveRumble){ 0, 0.25, 0.1 };
    case CAVE_EVENT_SHOT:
      return event->weapon->cooldown > SLOW_WEAPON ? (CaveRumble){ 0.1, 0.3, 0.07 } : none;
    default:
      return none;
    }
}

CaveRumble
cave_rumble_of_tick (const CaveWorld *world, const CavePlayer *player)
{
  CaveRumble strongest = { 0 };

  for (int i = 0; i < world->events.count; i++)
    {
      const CaveEvent *event = &world->events.at[i];
      CaveRumble rumble = rumble_of (event);

      if (is_personal (event->type) && event->player != player)
        continue;

      if (rumble.low + rumble.high > strongest.low + strongest.high)
        strongest = rumble;
    }

  return strongest;
}
