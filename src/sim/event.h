/* What a tick leaves for sound, particles, shake and messages to read. No rule reads an event. */

#pragma once

#include "base/vec.h"
#include "dungeon/objects/object.h"
#include "sim/harm.h"
#include "sim/party.h"

/* Further events in the same tick are dropped. The last few places are kept for news. */
#define CAVE_MOST_EVENTS 512
#define CAVE_EVENTS_KEPT_FOR_NEWS 32

typedef enum
{
  CAVE_EVENT_SHOT,
  CAVE_EVENT_SHOT_ENDED,
  CAVE_EVENT_DASHED,
  CAVE_EVENT_ENEMY_APPEARED,
  CAVE_EVENT_ENEMY_HURT,
  CAVE_EVENT_ENEMY_STUNNED,
  CAVE_EVENT_ENEMY_DIED,
  CAVE_EVENT_PHASE_BEGAN,
  CAVE_EVENT_PLAYER_HURT,
  CAVE_EVENT_PLAYER_DIED,
  CAVE_EVENT_PICKUP_APPEARED,
  CAVE_EVENT_PICKUP_TAKEN,
  CAVE_EVENT_EXIT_OPENED,
  CAVE_EVENT_BATTLE_BEGAN,
  CAVE_EVENT_WAVE_BEGAN,
  CAVE_EVENT_ROOM_CLEARED,
  CAVE_EVENT_DOOR_UNLOCKED,
  CAVE_EVENT_CHEST_OPENED,
  CAVE_EVENT_COVER_HIT,
  CAVE_EVENT_COVER_BROKE,
  CAVE_EVENT_WEAPON_TAKEN,
  CAVE_EVENT_JUMPED,
  CAVE_EVENT_LANDED,
  CAVE_EVENT_CHECKPOINT_REACHED,
  CAVE_EVENT_PLAYER_REVIVED,
  CAVE_EVENT_ENEMY_AIMED,
  CAVE_EVENT_VOLLEY_FIRED, /* By an enemy or a trap. */
  CAVE_EVENT_ENEMY_WOUND_UP,
  CAVE_EVENT_ENEMY_RUSHED,
  CAVE_EVENT_TRAP_STRUCK, /* One that fires nothing. */
  CAVE_EVENT_DOOR_OPENED, /* A plain one. */
  CAVE_EVENT_PURCHASED,   /* For a reroll, `amount` is its price. */
  CAVE_EVENT_USE_REFUSED, /* In every tick for which Use is held. */
  CAVE_EVENT_WEAPON_SWAPPED,
  CAVE_EVENT_ABILITY_USED,
  CAVE_EVENT_ABILITY_READY,
  CAVE_EVENT_TRIGGERED,  /* `amount` is what it gave or took, or else its radius. */
  CAVE_EVENT_SHIELD_HIT, /* `amount` is the blows that it can still take. */
  CAVE_EVENT_SHOT_REFLECTED,
  CAVE_EVENT_COMPANION_ATTACKED, /* With a `volley`, or else a butt. */
  CAVE_EVENT_COMBO,
  CAVE_EVENT_EXPLODED, /* `amount` is the radius. */
  CAVE_EVENT_CHAINED,  /* `direction` leads all the way to the next enemy. */
  CAVE_EVENT_SHOT_SPLIT,
  CAVE_EVENT_SHOT_BOUNCED, /* A trick shot. */
  CAVE_EVENT_SHOT_TURNED,  /* Back to its player. */
  CAVE_EVENT_PUDDLE_MADE,  /* `amount` is the radius. */
  CAVE_EVENT_ENEMY_IGNITED,
  CAVE_EVENT_ENEMY_CHILLED,
  CAVE_EVENT_ENEMY_DAZED,   /* Stunned by a player, and not by a wall. */
  CAVE_EVENT_ENEMY_SCALDED, /* Hurt by burning, or by a puddle. */
  CAVE_EVENT_CHARGE_BEGAN,
  CAVE_EVENT_MINE_ARMED,
  CAVE_EVENT_ELITE_BLOCKED, /* `amount` is what its shield can still take. */
  CAVE_EVENT_ELITE_ACTED,   /* At the enemy that it healed, or else at itself. */
  CAVE_EVENT_GUARDED,       /* `amount` is the damage that the shield took. */
  CAVE_EVENT_GUARD_BROKEN,
  CAVE_EVENT_MENDED, /* At the patient. */
  CAVE_EVENT_LOCKED_ON,
  CAVE_EVENT_BURROWED,
  CAVE_EVENT_RUMBLED, /* At the place where it will erupt. */
  CAVE_EVENT_BLINK_BEGAN,
  CAVE_EVENT_BLINKED, /* To `position`; `direction` leads all the way back. */
  CAVE_EVENT_FUSE_LIT,
  CAVE_EVENT_SLICK_LAID,
  /* For these three, `amount` is the radius. */
  CAVE_EVENT_ERUPTED,
  CAVE_EVENT_ENEMY_STRUCK,
  CAVE_EVENT_BOMB_BURST,
  CAVE_EVENT_GREW_RESTLESS, /* `amount` is the number of the turn, from 1. */
  CAVE_EVENT_OFFERED,       /* For each ware shown, with its item or its weapon. */
  CAVE_EVENT_WARE_DROPPED,  /* Likewise. */
  CAVE_EVENT_PLAYER_JOINED,
  CAVE_EVENT_PLAYER_LEFT,    /* It has no player. */
  CAVE_EVENT_PLAYER_GOT_UP,  /* One of two, where they lay. */
  CAVE_EVENT_PLAYER_FLOATED, /* To `position`; `direction` leads all the way back. */
  /* Each of the rest has its `object`. */
  CAVE_EVENT_SWITCHED, /* A lever, a plate or a target; `amount` is 1 for on. */
  /* Something that can be seen has appeared, or got or lost power; `amount` is 1 for on. It has a
   * player unless a timer did it. */
  CAVE_EVENT_POWERED,
  CAVE_EVENT_HURRIED, /* Twice a second while something is about to go off, in `amount` seconds. */
  CAVE_EVENT_TELEPORTED, /* To `position`; `direction` leads all the way back. */
  CAVE_EVENT_SECRET_FOUND,
  CAVE_EVENT_SPRUNG,
  CAVE_EVENT_REFILLED,
  CAVE_EVENT_CRUMBLED,
  CAVE_EVENT_SPOKE, /* `amount` is the number of the page; 0 if none holds. */
  CAVE_N_EVENT_TYPES
} CaveEventType;

typedef struct
{
  CaveEventType type;
  CaveVec position;
  CaveVec direction;
  /* Of damage, what a pickup or a chest gave, a wave's number, or a landing's speed. */
  double amount;
  const CaveEnemyKind *kind; /* Of the enemy concerned, if any is. */
  const CaveItem *item;
  const CaveWeapon *weapon;
  const CaveVolley *volley;
  const CaveTrigger *trigger;
  const CaveCombo *combo;
  const CaveObject *object; /* A trap, or the like. */
  const CaveHarm *harm;     /* What hurt a player, or what a hostile shot would have done. */
  const CavePlayer *player; /* Who did it, or to whom it happened; NULL if it concerns no one. */
  CaveElite elite;          /* Of an enemy that appeared, died or acted as one. */
} CaveEvent;

/* Whether it marks a turn in the game. The rest are effects, which a crowd makes by the hundred. */
static inline gboolean
cave_event_is_news (CaveEventType type)
{
  switch (type)
    {
    case CAVE_EVENT_PLAYER_DIED:
    case CAVE_EVENT_PLAYER_REVIVED:
    case CAVE_EVENT_PLAYER_GOT_UP:
    case CAVE_EVENT_PLAYER_FLOATED:
    case CAVE_EVENT_CHECKPOINT_REACHED:
    case CAVE_EVENT_EXIT_OPENED:
    case CAVE_EVENT_BATTLE_BEGAN:
    case CAVE_EVENT_WAVE_BEGAN:
    case CAVE_EVENT_ROOM_CLEARED:
    case CAVE_EVENT_ABILITY_USED:
    case CAVE_EVENT_COMBO:
    case CAVE_EVENT_TELEPORTED:
    case CAVE_EVENT_SECRET_FOUND:
      return TRUE;
    default:
      return FALSE;
    }
}
