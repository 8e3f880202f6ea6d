/* What the parts of the simulation ask of one another. */

#pragma once

#include "sim/builds.h"
#include "sim/pair.h"
#include "sim/props.h"

/* An empty one has room too, since a loop over it adds to `at`, which C forbids for NULL. */
#define CAVE_POOL_INIT(pool, size)                                                                 \
  ((pool).capacity = (size),                                                                       \
   (pool).at = g_malloc0_n ((gsize) MAX ((pool).capacity, 1), sizeof *(pool).at))

#define CAVE_SHOTS_KEPT_FOR_PLAYER 128

/* How many turns before its own a body's surroundings are asked for from memory. */
#define CAVE_FETCH_AHEAD 8

/* The phases of a tick, in order. */
void cave_step_revivals (CaveWorld *world);
void cave_step_zones (CaveWorld *world);
void cave_step_props_before_players (CaveWorld *world);
void cave_step_hazards (CaveWorld *world);
void cave_step_players (CaveWorld *world);
void cave_step_enemies (CaveWorld *world);
void cave_step_builds (CaveWorld *world);
void cave_step_shots (CaveWorld *world);
void cave_step_perils (CaveWorld *world);
void cave_step_pickups (CaveWorld *world);
void cave_step_props_after_players (CaveWorld *world);
void cave_step_exits (CaveWorld *world);
void cave_step_spawning (CaveWorld *world);
void cave_step_battles (CaveWorld *world);
void cave_step_toys (CaveWorld *world);
void cave_step_wiring (CaveWorld *world);
void cave_step_together (CaveWorld *world);
void cave_settle_builds (CaveWorld *world);

/* The parts of a new world, in order. */
void cave_retiling_init (CaveWorld *world);
void cave_wiring_init (CaveWorld *world);
void cave_zones_init (CaveWorld *world);
void cave_wares_init (CaveWorld *world);
void cave_props_init (CaveWorld *world);
void cave_retiling_list_coats (CaveWorld *world);
void cave_world_init_toys (CaveWorld *world);
void cave_together_init (CaveWorld *world);
void cave_battles_init (CaveWorld *world);
void cave_spawning_init (CaveWorld *world);
void cave_builds_init (CaveWorld *world);

void cave_props_clear (CaveWorld *world);
void cave_retiling_clear (CaveWorld *world);
void cave_wiring_clear (CaveWorld *world);
void cave_world_clear_toys (CaveWorld *world);

/* These work out again, in order, what follows from a state that has been loaded. */
void cave_battles_restore (CaveWorld *world);
void cave_doors_restore (CaveWorld *world);
void cave_props_restore (CaveWorld *world);
void cave_world_retile (CaveWorld *world);
void cave_wiring_restore (CaveWorld *world);
void cave_world_restore_toys (CaveWorld *world);

/* Both turn a source on or off: a part of the floor by its number from 1, or 0 for none. */
void cave_world_signal (CaveWorld *world, int number, gboolean is_on);
void cave_object_set_on (CaveWorld *world, const CaveObject *object, gboolean is_on);
/* The number to keep in a body that stands for the object at that index. */
static inline int
cave_world_signal_number (const CaveWorld *world, guint index)
{
  return world->wiring.circuit != NULL ? (int) index + 1 : 0;
}

/* Before an area turns solid: moves enemies out. FALSE while it must wait for a body. The second
 * follows once all that is to shut has, and before any enemy moves. */
gboolean cave_world_vacate (CaveWorld *world, CaveArea area);
void cave_world_finish_vacating (CaveWorld *world);

/* Sends in the enemy at that index among the floor's objects: for the first time, or again. */
void cave_battles_bring_in (CaveWorld *world, guint index, CaveProp *prop);
void cave_battles_bring_back (CaveWorld *world, guint index);

void cave_zone_see (const CaveWorld *world, CaveZone *zone);
/* Begins the battle of the room that the player is in, if it is time. */
void cave_battle_try_to_begin (CaveWorld *world, CavePlayer *player);

/* Sets every battle to wait again, with its doors open, but for that of `stayer`, who may be NULL.
 */
void cave_battles_break_off (CaveWorld *world, const CavePlayer *stayer);
/* Removes every shot but those in the zone of another player who is up. NULL is all of them. */
void cave_projectiles_leave_behind (CaveWorld *world, const CavePlayer *leaver);

/* Writes the state of a prop that blocks into the terrain. */
void cave_obstacle_update (CaveWorld *world, const CaveProp *prop);
/* Does nothing on a tile with nothing to break. */
void cave_obstacle_hit (CaveWorld *world, CaveCell cell, double damage);
/* The same for a player's shot, which also strikes targets and cracked walls. */
void cave_obstacle_shoot (CaveWorld *world, CaveCell cell, double damage);
/* It is opened, broken or sold, and so on. */
void cave_prop_use_up (CaveWorld *world, CaveProp *prop);
/* Lets every trap whose time has come strike. Fills in, by index, what each player stands in. */
void cave_traps_strike (CaveWorld *world, const CaveStrike *underfoot[CAVE_MOST_PLAYERS]);
/* Bars the doors of the rooms that have a battle on, and frees the rest. */
void cave_doors_follow_battles (CaveWorld *world);
/* Makes real what their body has just done to toys. */
void cave_player_set_off_toys (CaveWorld *world, CavePlayer *player);
/* Before they move. Once a call to the partner has begun, Use does nothing else. */
void cave_player_heed_call (CaveWorld *world, CavePlayer *player);
void cave_player_use (CaveWorld *world, CavePlayer *player);
/* Swap and Ability. */
void cave_player_press_gear_buttons (CaveWorld *world, CavePlayer *player);

/* Does nothing while the player is immune. `attacker` may be NULL. */
void cave_player_hurt (CaveWorld *world, CavePlayer *player, double blow, const CaveHarm *harm,
                       const CaveEnemyKind *attacker);
gboolean cave_player_is_immune (const CavePlayer *player, const CaveHarm *harm);
/* Puts a fresh body in the middle of the tile. */
void cave_player_appear (CavePlayer *player, CaveCell cell, CaveVec aim);
/* The last to fall ends the floor or, after a checkpoint, begins the wait to come back. */
void cave_player_go_down (CaveWorld *world, CavePlayer *player);
/* Where they lie. It does nothing to one who is up. */
void cave_player_get_up (CaveWorld *world, CavePlayer *player);
void cave_player_float_to (CaveWorld *world, CavePlayer *player, CaveCell cell);
/* For one who has gone where their partner, if any, could not follow. Returns whether the partner
 * came at once; otherwise they come when this one has safe ground. */
gboolean cave_player_bring_partner (CaveWorld *world, CavePlayer *player);
/* Works out the stats of one who has just come, with the hero that they came with. */
void cave_player_begin_build (CaveWorld *world, CavePlayer *player, const CaveHero *arrived);
/* Looks up all that the hero names, and works out the stats. */
void cave_player_equip (const CaveWorld *world, CavePlayer *player);
/* Both are quiet. The first returns FALSE if there is no room for the item. */
gboolean cave_player_hold (const CaveWorld *world, CavePlayer *player, const CaveItem *item);
void cave_player_replace_weapon (const CaveWorld *world, CavePlayer *player, const char *name);
void cave_player_swap_weapons (CaveWorld *world, CavePlayer *player);
/* Those that the item or the weapon of this name has just completed. */
void cave_player_announce_combos (CaveWorld *world, const CavePlayer *player, const char *newcomer);
/* Lets a shield take the blow, if there is one that can. */
gboolean cave_player_take_on_shield (CaveWorld *world, CavePlayer *player, const CaveHarm *harm);
/* Takes health, past any defence. The event has the amount and the cause. */
void cave_player_wound (CaveWorld *world, CavePlayer *player, CaveEvent event);

typedef struct
{
  CaveVec position, direction; /* The second is a unit, or zero. */
  const CaveEnemy *enemy;      /* That was hit or killed; or NULL. */
  int depth;                   /* Of the shot or the like that did it: 0 if no trigger made that. */
} CaveTriggerContext;

/* Safe anywhere in a tick, since the triggers fire later in it. */
void cave_triggers_fire (CaveWorld *world, const CavePlayer *player, CaveOccasion on,
                         const CaveTriggerContext *context);

static inline gboolean
cave_player_listens (const CavePlayer *player, CaveOccasion on)
{
  return (player->holdings.occasions & (1u << on)) != 0;
}

/* For what happens where the player is, and is not another trigger's shot. */
static inline void
cave_player_notify (CaveWorld *world, const CavePlayer *player, CaveOccasion on, CaveVec direction)
{
  if (cave_player_listens (player, on))
    cave_triggers_fire (world, player, on,
                        &(CaveTriggerContext){ player->body.position, direction });
}

/* Whether the two phases of builds have anything to do for them in this tick. */
static inline gboolean
cave_player_has_active_build (const CavePlayer *player)
{
  return player->holdings.needs_watching || player->holdings.has_timers;
}

/* NULL if the pool is full. It keeps the room of that number locked, unless that is 0. */
CaveEnemy *cave_enemy_add_to_battle (CaveWorld *world, const char *kind, CaveCell cell, int room);

static inline CaveEnemy *
cave_enemy_add (CaveWorld *world, const char *kind, CaveCell cell)
{
  return cave_enemy_add_to_battle (world, kind, cell, 0);
}

/* For one that has just been added. */
void cave_enemy_make_elite (CaveWorld *world, CaveEnemy *enemy, CaveElite elite);
/* One that a split or a summons leaves beside its parent, in the same battle; or NULL. */
CaveEnemy *cave_enemy_add_beside (CaveWorld *world, const CaveEnemy *parent, const char *kind,
                                  CaveVec offset);
void cave_enemy_hurt (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *attacker, double damage,
                      CaveVec impulse);
/* The same with no push and no flinch, and no shield stops it. */
void cave_enemy_scald (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *attacker,
                       double damage);
void cave_enemy_push (CaveEnemy *enemy, CaveVec impulse);
/* `damage` is for each second. Burns add up. */
void cave_enemy_burn (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *player, double damage,
                      double seconds);
void cave_enemy_chill (CaveWorld *world, CaveEnemy *enemy, double seconds);
/* It loses that share of its pace. */
void cave_enemy_slow (CaveEnemy *enemy, double share, double seconds);
/* Does nothing to one that was stunned a moment ago. */
void cave_enemy_stun (CaveWorld *world, CaveEnemy *enemy, double seconds);
void cave_step_ailments (CaveWorld *world);
/* Whether it needs the turn that enemies/habits.c gives. */
gboolean cave_enemy_kind_has_habits (const CaveEnemyKind *kind);
/* None of them can hurt a player any more, and the slicks dry. */
void cave_perils_disarm (CaveWorld *world, CaveArea area);
void cave_enemies_index (CaveWorld *world);
void cave_enemies_keep_in_order (CaveWorld *world);
void cave_enemies_remove_dead (CaveWorld *world);
/* Runs the first of the enemy's goals that can run, and returns the step that it wants to take. */
CaveVec cave_goals_run (CaveWorld *world, CaveEnemy *enemy);

/* How many shots a burst has this time, and the way that one of them goes. */
int cave_volley_count (CaveWorld *world, const CaveVolley *volley);
CaveVec cave_volley_direction (CaveWorld *world, const CaveVolley *volley, CaveVec aim, int index,
                               int count);
CaveVec cave_volley_velocity (CaveWorld *world, const CaveVolley *volley, CaveVec aim, int index,
                              int count);
/* One burst. The model gives the shots their place, their damage and what else a volley does not.
 */
void cave_volley_fire (CaveWorld *world, const CaveVolley *volley, CaveVec aim,
                       CaveProjectile model);

void cave_pickup_add (CaveWorld *world, const CaveItem *item, CaveVec position);
/* A tick for one that was dropped, in the side view. */
void cave_pickup_fall (const CaveWorld *world, CavePickup *pickup);
void cave_pickup_take (CaveWorld *world, CavePlayer *player, int index);
/* Rolls a table and leaves up to `most` of its items round `position`. Returns how many. */
int cave_pickups_drop (CaveWorld *world, const char *table, CaveVec position, int most);
void cave_item_give (CaveWorld *world, CavePlayer *player, const CaveItem *item, CaveVec from);

/* Past this many, the one that has lain longest goes. */
#define CAVE_MOST_DROPPED_WARES 64

/* The first puts it just there, and the second nearby where it can be got at. */
void cave_ware_add (CaveWorld *world, CaveGoods goods, CaveVec position);
void cave_ware_drop (CaveWorld *world, CaveGoods goods, CaveVec from);
void cave_ware_set_goods (CaveWare *self, CaveGoods goods);
void cave_ware_use (CaveWorld *world, CavePlayer *player, const CaveWare *ware);
/* Looks up the goods of wares that were loaded. FALSE if they do not fit the floor. */
gboolean cave_wares_link (CaveWorld *world);
/* With both hands full, a player puts a weapon down to take one. */
void cave_goods_give (CaveWorld *world, CavePlayer *player, CaveGoods goods, CaveVec from);
gboolean cave_goods_are_useful_to_anyone (const CaveWorld *world, CaveGoods goods);
/* By the `prices` of whoever has the lowest, since the purse is shared. */
int cave_world_adjust_price (const CaveWorld *world, double price);

/* Whether its stock has anything useful that it is not showing. */
gboolean cave_offer_has_more (const CaveWorld *world, const CaveProp *offer);
void cave_offer_reroll (CaveWorld *world, CaveProp *offer);
/* It closes once each player has had a pick. */
void cave_offer_note_pick (CaveWorld *world, CaveProp *offer, const CavePlayer *player);
/* Whether the wares are in the order in which the floor's offers have them. */
gboolean cave_offers_fit (const CaveWorld *world);

/* Where a body of this radius, up to half a tile, ends up if it is pushed `step` from `from`. */
CaveVec cave_world_place_beside (const CaveWorld *world, CaveVec from, double radius, CaveVec step);

/* The same as cave_world_nearest_player (), for changing them. */
static inline CavePlayer *
cave_world_pick_player (CaveWorld *world, CaveVec point)
{
  return &world->players.at[cave_world_nearest_player (world, point)->index];
}

static inline CavePlayer *
cave_world_pick_partner (CaveWorld *world, const CavePlayer *player)
{
  return (CavePlayer *) cave_player_partner (world, player);
}

/* Whether doors, rooms and traps react to them. They ignore the fallen while anyone is up. */
static inline gboolean
cave_player_is_noticed (const CaveWorld *world, const CavePlayer *player)
{
  return !cave_player_is_down (player) || !cave_world_is_anyone_up (world);
}

static inline gboolean
cave_world_has_room_for (const CaveWorld *world, CaveEventType type)
{
  return world->events.count <
         world->events.capacity - (cave_event_is_news (type) ? 0 : CAVE_EVENTS_KEPT_FOR_NEWS);
}

static inline void
cave_world_emit (CaveWorld *world, CaveEvent event)
{
  if (cave_world_has_room_for (world, event.type))
    world->events.at[world->events.count++] = event;
}

static inline void
cave_count_tick (int *since)
{
  *since += *since < CAVE_LONG_AGO;
}

static inline void
cave_count_up (int *count, int amount)
{
  *count = MIN (*count + amount, CAVE_MOST_OF_ANYTHING);
}

static inline void
cave_enemy_begin (CaveEnemy *enemy, CaveAct act, double seconds)
{
  enemy->act = act;
  enemy->act_left = cave_time (seconds);
}
