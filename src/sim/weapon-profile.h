/* What a weapon is good for, from its definition and a player's stats. The bot, the checker, aim
 * assist and the pages that describe weapons ask this, so none of them knows a weapon by name. */
#pragma once

#include "dungeon/definitions/weapon.h"

/* Shares of a shot's damage: on its way back, for each piece, for each leap of a chain, and for
 * each second of the last two. */
#define CAVE_RETURN_SHARE 0.5
#define CAVE_PIECE_SHARE 0.33
#define CAVE_CHAIN_SHARE 0.4
#define CAVE_BURN_SHARE 0.15
#define CAVE_PUDDLE_SHARE 0.2

/* Half a tile for each step in which it is traced. */
#define CAVE_BEAM_SPEED 30
#define CAVE_NARROWEST_SWING 60

typedef struct
{
  double range;        /* The furthest that it hits, straight ahead. */
  double useful_range; /* Within which most of what it fires hits an ordinary enemy. */
  double shot_speed;   /* For leading a target; 0 if there is no need to. */
  double rate;         /* Attacks in a second, with Fire held. */
  double damage_rate;  /* In a second, to one enemy, if all of it hits. */
  double worth;        /* The same, allowing for crowds, misses and the risk of a short reach. */
  gboolean clears_cover;
} CaveWeaponProfile;

/* `stats` are those of a player who has it in hand. With NULL, it has only its own changes. */
CaveWeaponProfile cave_weapon_profile (const CaveWeapon *weapon, const double *stats);

/* How far a shot flies, a beam shines, a swing reaches, or a lob or a mine can be thrown. */
double cave_weapon_reach (const CaveWeapon *weapon, const CaveStats stats);

/* Whatever makes it fire faster makes it charge faster. */
static inline double
cave_weapon_charge_time (const CaveWeapon *weapon, const CaveStats stats)
{
  return weapon->charge_time * stats[CAVE_STAT_COOLDOWN] / weapon->cooldown;
}

/* The share of a shot's damage that its blast does. What is thrown has little else. */
static inline double
cave_blast_share (CaveFires way)
{
  return way == CAVE_FIRES_LOB || way == CAVE_FIRES_MINE ? 1 : 0.5;
}
