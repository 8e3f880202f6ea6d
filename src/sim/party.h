/* Those who play a floor: what each has, what they share, and what they take to the next floor. */
#pragma once

#include "dungeon/tiles/grid.h"
#include "sim/build.h"
#include "sim/motion/body.h"
#include "sim/tick/command.h"

/* What one player carries from floor to floor. */
typedef struct
{
  const char *character, *weapon;
  const char *spare_weapon; /* In the other hand; or NULL. */
  int weapon_level;
  double health, max_health; /* With no health, the player is down. */
  double base_health;        /* The maximum without changes; 0 if that is the same. */
  double damage_bonus;       /* A share of the weapon's base damage. */
  double speed_factor, cooldown_factor;
  gboolean trap_boots;
  int kills;
  int revivals; /* At checkpoints. */
  CaveBuild build;
} CaveHero;

/* What all the players share. */
typedef struct
{
  int coins, keys;
} CavePurse;

/* The share of their health that one of two has on getting up. */
#define CAVE_HEALTH_ON_GETTING_UP 0.3

/* What only one of two players keeps; alone it stays zero. See pair.h. */
typedef struct
{
  CaveCell foothold;    /* The last tile on which they stood safely; or CAVE_NOWHERE. */
  gboolean is_summoned; /* They will float to their partner once that one has a foothold. */
  CaveTime float_left;
  CaveVec float_from;
  CaveTime helped_for, called_for;
  double lead; /* The tiles by which they have lately moved away from their partner. */
} CavePairing;

typedef struct
{
  int index; /* In the world's list. */

  CaveHero hero;
  CaveBody body;
  int zone;              /* The number, from 1, of the one that they are in; or 0. */
  CaveTime revival_left; /* Until they come back at the checkpoint; 0 if they are not to. */
  CavePairing pair;
  struct
  {
    CavePet at[CAVE_MOST_COMPANIONS];
    int count;
  } pets;

  /* Those that the hero names. */
  const CaveCharacter *character;
  const CaveWeapon *weapon, *spare_weapon; /* The second may be NULL, and so may the ability. */
  const CaveItem *ability;
  CaveHoldings holdings;
  CaveStats stats; /* Upgrades and changes included. */

  CaveCommand command; /* Of this tick. */
} CavePlayer;

/* What a player begins a run with. Both names are interned. */
typedef struct
{
  const char *character, *weapon;
} CaveOutfit;

/* A player between floors. */
typedef struct
{
  CaveHero hero;
  CaveVec aim;
} CaveTraveller;

/* All that a floor takes over from the one before. */
typedef struct
{
  struct
  {
    CaveTraveller at[CAVE_MOST_PLAYERS];
    int count;
  } players;
  CavePurse purse;
  GArray *ledger; /* May be NULL. */
} CaveArrival;

/* Over the players of a world, or of an arrival. */
#define CAVE_FOREACH_PLAYER(player, owner)                                                         \
  for (__typeof__ (&(owner)->players.at[0]) (player) = (owner)->players.at;                        \
       (player) < (owner)->players.at + (owner)->players.count; (player)++)

/* As a run begins. */
CaveTraveller cave_traveller_new (const CaveCharacter *character, const CaveWeapon *weapon);
/* Up again, if they were down. */
CaveTraveller cave_traveller_rested (CaveTraveller self);
/* Of one such player. */
CaveArrival cave_arrival_new (const CaveCharacter *character, const CaveWeapon *weapon);

static inline double
cave_player_damage (const CavePlayer *self)
{
  return self->stats[CAVE_STAT_DAMAGE];
}

static inline double
cave_player_speed (const CavePlayer *self)
{
  return self->stats[CAVE_STAT_SPEED];
}

static inline double
cave_player_cooldown (const CavePlayer *self)
{
  return self->stats[CAVE_STAT_COOLDOWN];
}

static inline gboolean
cave_player_is_down (const CavePlayer *self)
{
  return self->hero.health == 0;
}
