/* The rules of builds: what held items, weapons and characters do to a player. They are in
 * builds/. */
#pragma once

#include "sim/world.h"

/* At this share of their health or less, a player's is low. */
#define CAVE_LOW_HEALTH 0.35
/* The ticks for which a player must not move, to be still. */
#define CAVE_TICKS_TO_BE_STILL 20

/* What a trigger does can set off others, until this many have followed one another. */
#define CAVE_DEEPEST_TRIGGER 3
/* In one tick, further occasions are dropped, and so are further actions that reach into the floor.
 * Rare occasions, such as a dash, have as many actions again, so that no rain of hits starves them.
 */
#define CAVE_MOST_OCCASIONS 256
#define CAVE_MOST_ACTIONS 64

/* What conditions and counters ask of a world. All zero suits a player who is in none. */
typedef struct
{
  CavePurse purse;
  gboolean is_in_battle, is_side_on;
} CaveSurroundings;

CaveSurroundings cave_player_surroundings (const CaveWorld *world, const CavePlayer *player);
/* Whether a battle is on round them, or an enemy is near. */
gboolean cave_player_is_fighting (const CaveWorld *world, const CavePlayer *player);

/* Looks up all that the hero names, and works out the stats. It needs no world. */
void cave_player_look_up (CavePlayer *player, const CaveCatalogue *catalogue,
                          const CaveSurroundings *surroundings);
/* Both of these change nothing. The first gives the stats as they are without any change. */
void cave_player_base_stats (const CavePlayer *player, CaveStats stats);
void cave_player_work_out_stats (const CavePlayer *player, const CaveSurroundings *surroundings,
                                 CaveStats stats);
/* Brings the stats, and the hero's maximum health, up to date. */
void cave_player_refresh (const CaveWorld *world, CavePlayer *player);

/* The stats that the player would have, just after taking it. */
void cave_player_preview_item (const CaveWorld *world, const CavePlayer *player,
                               const CaveItem *item, CaveStats stats);
void cave_player_preview_weapon (const CaveWorld *world, const CavePlayer *player,
                                 const CaveWeapon *weapon, CaveStats stats);

/* By how much upgrades and changes have multiplied the damage of the weapon in hand. */
static inline double
cave_player_damage_factor (const CavePlayer *player)
{
  return player->stats[CAVE_STAT_DAMAGE] / player->weapon->damage;
}

static inline gboolean
cave_player_can_use_ability (const CavePlayer *player)
{
  return (player->holdings.occasions & (1u << CAVE_ON_ABILITY)) &&
         player->hero.build.ability_timer == 0;
}

/* How many copies are held of the item with this interned name. */
int cave_hero_count_item (const CaveHero *hero, const char *name);
gboolean cave_hero_has_room_for (const CaveHero *hero, const char *name);
/* Adds a copy of a held item, quietly. FALSE if there is no room for it. */
gboolean cave_hero_hold (CaveHero *hero, const char *name);
/* Whether all that it is made with is held or carried. Its own item is not asked about. */
gboolean cave_hero_has_combo (const CaveHero *hero, const CaveCombo *combo);

/* Puts it in the hand. What was there becomes the spare or, if there is one, is returned. */
const CaveWeapon *cave_player_give_weapon (CaveWorld *world, CavePlayer *player,
                                           const CaveWeapon *weapon, CaveVec from);
