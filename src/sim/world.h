/* One floor being played. A step is a pure function of the world and a command: no clock, no I/O,
 * no globals, and no allocation. Anyone may read a world; only sim/ changes one. */
#pragma once

#include "dungeon/definitions/elite.h"
#include "dungeon/dungeon.h"
#include "dungeon/loot.h"
#include "sim/circuit/circuit.h"
#include "sim/event.h"
#include "sim/motion/buckets.h"
#include "sim/motion/paths.h"
#include "sim/motion/physics.h"
#include "sim/party.h"
#include "sim/peril.h"
#include "sim/shot.h"

/* Where the counts of ticks since something happened stop. */
#define CAVE_LONG_AGO 600

/* Where health, coins and the like stop, so that a save can always hold them. */
#define CAVE_MOST_OF_ANYTHING 1000000000

/* Passages past this many zones all count as the last. */
#define CAVE_MOST_ZONES 1024

/* What an enemy is in the middle of. */
typedef enum
{
  CAVE_ACT_NONE,
  CAVE_ACT_ARRIVING, /* Its place is marked; it can neither act nor be hurt. */
  CAVE_ACT_AIMING,
  CAVE_ACT_FIRING,
  CAVE_ACT_WINDING_UP,
  CAVE_ACT_RUSHING,
  CAVE_ACT_STUNNED,
  CAVE_ACT_LOCKED_ON, /* Its sight line holds still, along its heading. */
  CAVE_ACT_BURROWING,
  CAVE_ACT_ERUPTING, /* It is about to come up at its mark. */
  CAVE_ACT_BLINKING, /* It is about to appear at its mark. */
  CAVE_ACT_STRIKING,
  CAVE_ACT_FIZZING,
  CAVE_ACT_POSING, /* A boss, before a phase. */
  CAVE_N_ACTS
} CaveAct;

#define CAVE_ACTS(name) (1u << CAVE_ACT_##name)
#define CAVE_ACTS_UNDERGROUND (CAVE_ACTS (BURROWING) | CAVE_ACTS (ERUPTING))
#define CAVE_ACTS_OUT_OF_REACH (CAVE_ACTS (ARRIVING) | CAVE_ACTS (POSING) | CAVE_ACTS_UNDERGROUND)

typedef struct
{
  /* What every tick reads comes first, so that a crowd needs little of the cache. */
  const CaveEnemyKind *kind;
  CaveVec position, previous, knockback;
  double facing; /* 1 for right, −1 for left. */
  double health;
  double slow, haste; /* Shares of its pace that it has lost, and has on top. */
  int id;
  int room;  /* The number, from 1, of the battle room that it keeps locked; or 0. */
  int phase; /* The number, from 1, of its phase; or 0. */
  CaveAct act;
  CaveTime act_left, attack_timer, shot_timer, charge_timer, retreat_left, slow_left;
  CaveTime alert_left; /* For which it keeps after a player whom it has noticed. */
  int since_attack, since_hurt;
  gboolean is_faded; /* A ghostly elite, while it can neither hurt nor be hurt. */

  const char *kind_name, *loot;
  double difficulty; /* Of where it appeared. It multiplies its health and its damage. */
  gboolean starting; /* The floor placed it. */
  gboolean summoned; /* It, or what it split from. There is no end of those, so they pay nothing. */
  int
    object; /* The number, from 1, of the floor's object, if that has a route or a signal; or 0. */
  int stop; /* On that route. */
  CaveVec heading; /* Of its volley, its charge or its retreat. */
  int volley, bursts_fired;
  CaveVec velocity; /* From the side: of its leap and its fall. */
  gboolean is_grounded;
  int hurt_by; /* The index of the player who last hit it, and is credited with its death. */
  int killed_at_depth; /* Of the trigger that did it; or 0. */
  CaveAilments ailments;
  CaveElite elite;
  CaveTime elite_timer; /* Until it next does what it does. */
  CaveVec shield_facing;
  double shield; /* The damage that it can still take. */

  CaveVec mark; /* Where it will erupt or appear, or where its patient is. */
  CaveTime burrow_timer, blink_timer;
  CaveVec guard;     /* The way that the shield of its `guard` goal faces; zero without one. */
  double guard_wear; /* The damage that this has taken since it was last knocked aside. */
  CaveVec trail_end; /* Where it last left a slick. */
  int mended_at;     /* The tick in which it last mended another; or 0. */
  double mended;     /* The share of its own health that others have given back. */
  gboolean circles_back, has_posed;
} CaveEnemy;

typedef struct
{
  const CaveItem *item;
  const char *item_name;
  CaveVec position, previous;
  gboolean is_drawn;   /* It flies to the nearest player. */
  gboolean is_falling; /* From the side, one that was dropped falls. One that was placed floats. */
  double fall_speed;
  int object; /* The number, from 1, of the floor's object, if that has a signal; or 0. */
} CavePickup;

/* An offer's place for one of its choices, its bell, or something dropped. See wares.h. */
typedef struct
{
  CaveGoods goods; /* Empty for a bell, and while an offer is covered or once it is taken. */
  const char *item_name, *weapon_name;
  CaveVec position;
  int offer; /* The number, from 1, of its prop; or 0. */
  gboolean is_bell;
  int object; /* As for a pickup. */
} CaveWare;

/* The state of an object that stays on its tile. Times are the world's ticks, 0 for never. */
typedef struct
{
  const CaveObject *object;
  int used_at; /* When it was opened, broken or sold. */
  /* When cover was last hit, bars or a gate moved, an offer was drawn or a trap got power. */
  int changed_at;
  double damage;     /* That cover has taken. */
  const char *holds; /* A stand's item or weapon, or a rack's weapon. */
  gboolean sells_weapon;
  int rolls; /* How often an offer has drawn its wares; the pages of a speaker's talk so far. */
  /* A gate or a one-way door stands open, a patch is laid, or cover has come. This lags behind its
   * power while a player is in the way. */
  gboolean is_active;
  /* What its class counts: a mover's ticks, a speaker's page, when a door last swung, or a bit for
   * each player who has had a pick of an offer that is still open. */
  int progress;
  gboolean barred; /* By a battle. It follows from the zones. */
  /* An offer's CaveStockLine, and its place among the wares. Both follow from the floor. */
  const GArray *stock;
  int first_ware;
} CaveProp;

/* What a trap does at each strike: it fires a volley, or hurts those who stand in an area. */
typedef struct
{
  double damage;
  const CaveVolley *volley;
  CaveVec aim;
  const CaveHarm *harm;
  CaveArea area;
  double seconds; /* For which that area is harmful. */
} CaveStrike;

typedef struct
{
  const CaveObject *object;
  CaveStrike strike;
} CaveTrap;

typedef enum
{
  CAVE_BATTLE_NONE, /* There never was one, or it is won. */
  CAVE_BATTLE_WAITING,
  CAVE_BATTLE_ON,
} CaveBattle;

/* A room, or a stretch of joined ground between rooms. */
typedef struct
{
  const CaveRoom *room; /* NULL for a passage. */
  CaveArea area;
  gboolean has_doors;
  int last_wave;

  int seen_at; /* The tick at which it came into view, or 0. */
  CaveBattle battle;
  int wave;
} CaveZone;

/* Something that has happened in this tick, whose triggers have yet to fire. */
typedef struct
{
  CaveOccasion on;
  int player, depth;
  int enemy_id; /* Or −1. */
  CaveVec position, direction;
} CavePendingOccasion;

/* A pool never grows. Its order is part of the state. */
#define CAVE_POOL(Type)                                                                            \
  struct                                                                                           \
  {                                                                                                \
    Type *at;                                                                                      \
    int count, capacity;                                                                           \
  }

/* What a world keeps about its wires, beside the state of their signals. */
typedef struct
{
  CaveCircuit *circuit;    /* NULL on a floor without ids or puzzles. */
  CaveProp **props;        /* For each node; some are NULL. */
  guint8 *shown;           /* For each node: what the world has last answered to. */
  CAVE_POOL (int) sensors; /* Nodes. */
  CaveOrigins sensed_from;
  gboolean is_waiting;  /* Something is to shut once a body is out of its way. */
  gboolean is_vacating; /* Only within a tick. */
} CaveWiring;

/* What it keeps about the objects that change tiles. */
typedef struct
{
  CaveGrid *painted; /* The floor's tiles as its file has them; NULL if nothing changes them. */
  CaveGrid *base;    /* The same, with every cracked wall broken. */
  CAVE_POOL (CaveProp *) coats; /* In the order in which they are laid. */
  GHashTable *strikable;        /* From a tile's index to the cracked wall on it. */
  gboolean is_stale;            /* Until the end of this tick. */
  int revision;                 /* It rises whenever the floor's tiles change. */
} CaveRetiling;

typedef enum
{
  CAVE_WORLD_PLAYING,
  CAVE_WORLD_DEAD, /* All are down, and none will come back. */
  CAVE_WORLD_LEFT, /* By an exit. */
  CAVE_WORLD_WON,  /* By taking a treasure. */
} CaveWorldStatus;

typedef struct
{
  /* Fixed for the floor. */
  const CaveCatalogue *catalogue;
  CaveFloor *floor; /* But for its tiles, which patches and cracked walls change. */
  CaveLoot *loot;
  CaveArrival arrival;
  CaveCell spawn;
  CAVE_POOL (const CaveObject *) exits;
  CAVE_POOL (int) checkpoints;      /* The numbers, from 1, of those among its objects. */
  CAVE_POOL (CaveCell) spawn_spots; /* Where timed spawns may appear. */
  int kills_to_open;
  guint16 *zone_map; /* Each tile's zone, from 1; NULL on a floor without rooms, which has none. */
  GHashTable *obstacles; /* From a tile's index to the door or the cover on it. */
  CaveBuckets *prop_buckets;
  CAVE_POOL (CaveTrap) traps;
  CAVE_POOL (CaveObjectType) types; /* Each that is on the floor, once. */
  CaveWiring wiring;
  CaveRetiling retiling;
  CaveToys *toys;       /* NULL on a floor without any. Their state follows from their props. */
  CaveProp **toy_props; /* For each toy. */

  /* The state, which world-state.c saves and hashes. */
  CaveWorldStatus status;
  int tick;
  CaveRandom random;
  int next_id, starting_kills, timed_pickups;
  CaveTime enemy_timer, pickup_timer;
  int leads_to;   /* The floor that the exit which was taken names; or 0. */
  int checkpoint; /* The number, from 1, of the object that players come back at; or 0. */
  struct
  {
    CavePlayer at[CAVE_MOST_PLAYERS];
    int count; /* At least 1. */
  } players;
  CavePurse purse;
  CAVE_POOL (CaveEnemy) enemies;
  CAVE_POOL (CaveProjectile) projectiles;
  CAVE_POOL (CaveTrickShot) trick_shots;
  CAVE_POOL (CavePuddle) puddles;
  CAVE_POOL (CavePeril) perils;
  CAVE_POOL (CavePickup) pickups;
  CAVE_POOL (CaveWare) wares; /* Those of offers first, which keep their places. */
  CAVE_POOL (CaveProp) props;
  CAVE_POOL (CaveZone) zones; /* The rooms first, in the floor's order. */
  CaveSignals signals;
  GArray *ledger;
  CavePaths paths;

  /* What follows from the state. */
  CaveGrid *terrain;   /* The floor's, with shut doors and cover written over it. */
  int enemies_to_come; /* In later waves. */
  /* Without these, a tick does not look for any. */
  gboolean may_have_ailments, may_have_elites, may_have_habits;

  /* Remade in each tick. */
  CaveBuckets *buckets;
  double largest_radius;
  gboolean shots_are_flying; /* The buckets are up to date, and no enemy comes, goes or moves. */
  int blasts, arcs;
  CAVE_POOL (CaveBeamPart) beam_parts;
  gboolean has_counted_summoned;
  int *summoned; /* For each number of a room, and for 0. */
  CAVE_POOL (CavePendingOccasion) occasions;
  int actions_done[2]; /* That reach into the floor: for common occasions, and for rare ones. */
  int trigger_depth;   /* Of what a trigger is doing just now; or 0. */
  CAVE_POOL (CaveEvent) events;
} CaveWorld;

/* Takes `floor`, which is painted, has a depth and has no fatal problem. The catalogue must outlive
 * the world. */
CaveWorld *cave_world_new (const CaveCatalogue *catalogue, CaveFloor *floor, guint64 seed,
                           const CaveArrival *arrival);
void cave_world_free (CaveWorld *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveWorld, cave_world_free)

/* Its floor as that began. It borrows all that it points to. */
static inline CaveFloor
cave_world_painted_floor (const CaveWorld *self)
{
  CaveFloor floor = *self->floor;

  floor.tiles = self->retiling.painted != NULL ? self->retiling.painted : floor.tiles;
  return floor;
}

/* Its tiles without any patch, pit or cracked wall. */
static inline const CaveGrid *
cave_world_bare_tiles (const CaveWorld *self)
{
  return self->retiling.base != NULL ? self->retiling.base : self->floor->tiles;
}

/* Gives one of an arrival's players an item of a dungeon's start. */
void cave_traveller_give (CaveTraveller *self, CavePurse *purse, const CaveCatalogue *catalogue,
                          const CaveItem *item);

/* What the next floor takes over. It borrows the world's ledger. */
CaveArrival cave_world_depart (const CaveWorld *self);

/* One tick, while the status is CAVE_WORLD_PLAYING. There is a command for each player. */
void cave_world_step (CaveWorld *self, const CaveCommand *commands);

/* As a target for shots. */
double cave_player_radius (const CaveWorld *world, const CavePlayer *player);

/* How near a pickup must be for them to take it. */
static inline double
cave_player_pickup_reach (const CaveWorld *world, const CavePlayer *player)
{
  return player->character->radius + world->catalogue->rules->pickup_radius;
}

/* Whether taking it would do anything for the player. */
gboolean cave_item_is_useful (const CaveWorld *world, const CavePlayer *player,
                              const CaveItem *item);

/* What the player would take, at each turn of the hazard timer, from standing in a river or on
 * spikes; 0 for any other tile. */
static inline double
cave_player_ground_damage (const CaveWorld *world, const CavePlayer *player, CaveTile tile)
{
  const CaveRules *rules = world->catalogue->rules;

  if (tile == CAVE_TILE_RIVER && !player->character->wades)
    return rules->river_damage;

  return tile == CAVE_TILE_SPIKES && !player->hero.trap_boots ? rules->spike_damage : 0;
}

/* How many more of the starting enemies must die before the exits open. */
int cave_world_kills_needed (const CaveWorld *world);

/* Whether enough of them have, any battle round the exit is won, and it has power. */
gboolean cave_world_exit_is_open (const CaveWorld *world, const CaveObject *exit);
/* At the floor's depth, whatever the difficulty. */
double cave_world_full_health (const CaveWorld *self, const CaveEnemyKind *kind);
/* What this one would have if it were no elite, and what it has. */
double cave_enemy_plain_health (const CaveWorld *world, const CaveEnemy *enemy);
double cave_enemy_full_health (const CaveWorld *world, const CaveEnemy *enemy);

static inline int
cave_world_count_shots (const CaveWorld *self)
{
  return self->projectiles.count + self->trick_shots.count;
}

/* Of either pool. */
static inline const CaveProjectile *
cave_world_shot (const CaveWorld *self, int index)
{
  return index < self->projectiles.count
           ? &self->projectiles.at[index]
           : &self->trick_shots.at[index - self->projectiles.count].body;
}

/* Whether they can act. Nobody can once the floor is over. */
static inline gboolean
cave_player_is_up (const CaveWorld *world, const CavePlayer *player)
{
  return world->status == CAVE_WORLD_PLAYING && !cave_player_is_down (player);
}

gboolean cave_world_is_anyone_up (const CaveWorld *self);
/* Of all the players, over the whole run. */
int cave_world_count_kills (const CaveWorld *self);

/* The nearest who is not down or, if all are, the nearest. Of two as near, the first. */
static inline const CavePlayer *
cave_world_nearest_player (const CaveWorld *self, CaveVec point)
{
  const CavePlayer *nearest = self->players.at;

  for (int i = 1; i < self->players.count; i++)
    {
      const CavePlayer *other = &self->players.at[i];
      CaveVec to_other = cave_vec_sub (other->body.position, point);
      CaveVec to_nearest = cave_vec_sub (nearest->body.position, point);

      if (cave_player_is_down (other) == cave_player_is_down (nearest)
            ? cave_vec_dot (to_other, to_other) < cave_vec_dot (to_nearest, to_nearest)
            : cave_player_is_down (nearest))
        nearest = other;
    }

  return nearest;
}

/* The one that a player would come back at, or NULL. */
static inline const CaveObject *
cave_world_checkpoint (const CaveWorld *self)
{
  return self->checkpoint > 0 ? self->floor->objects->pdata[self->checkpoint - 1] : NULL;
}

/* Whether CAVE_BUTTON_RETRY does anything. Gates can strand two, so without a checkpoint a dungeon
 * for two takes them to the spawn. */
static inline gboolean
cave_world_can_go_back (const CaveWorld *self)
{
  return self->checkpoint > 0 || (self->catalogue->needs_two && self->players.count > 1);
}

/* Whether it is so near to the player, with no wall between. */
gboolean cave_checkpoint_is_within (const CaveObject *checkpoint, const CaveGrid *terrain,
                                    CaveVec player, double distance);

static inline CavePhysics
cave_world_physics (const CaveWorld *self)
{
  return (CavePhysics){ self->floor, self->terrain, self->catalogue->rules->side, self->toys };
}

/* Zones are numbered from 1, so that 0 can stand for none. */
static inline CaveZone *
cave_world_zone (const CaveWorld *self, int number)
{
  return number > 0 ? &self->zones.at[number - 1] : NULL;
}

/* 0 in a wall, and on a floor without rooms. */
static inline int
cave_world_zone_number_at (const CaveWorld *self, CaveCell cell)
{
  return self->zone_map != NULL && cave_grid_contains (self->floor->tiles, cell)
           ? self->zone_map[cave_grid_index (self->terrain, cell)]
           : 0;
}

static inline CaveZone *
cave_world_zone_at (const CaveWorld *self, CaveCell cell)
{
  return cave_world_zone (self, cave_world_zone_number_at (self, cell));
}

/* The zone that the player is in, or was in last; NULL on a floor without rooms. */
static inline const CaveZone *
cave_player_zone (const CaveWorld *world, const CavePlayer *player)
{
  return cave_world_zone (world, player->zone);
}

gboolean cave_zone_has_player (const CaveWorld *world, const CaveZone *zone);

/* The room that the player is fighting in, or NULL. */
static inline const CaveZone *
cave_player_battle (const CaveWorld *world, const CavePlayer *player)
{
  const CaveZone *zone = cave_player_zone (world, player);

  return zone != NULL && zone->battle == CAVE_BATTLE_ON ? zone : NULL;
}

/* Whether it is waiting for a player to enter its room. */
static inline gboolean
cave_enemy_is_waiting (const CaveWorld *world, const CaveEnemy *enemy)
{
  return enemy->room > 0 && cave_world_zone (world, enemy->room)->battle == CAVE_BATTLE_WAITING;
}

/* `acts` is a set of CAVE_ACTS (). */
static inline gboolean
cave_enemy_is_in (const CaveEnemy *enemy, guint acts)
{
  return (acts >> enemy->act & 1) != 0;
}

/* Whether it is in the fight, and can be hurt. */
static inline gboolean
cave_enemy_is_awake (const CaveWorld *world, const CaveEnemy *enemy)
{
  return !cave_enemy_is_in (enemy, CAVE_ACTS_OUT_OF_REACH) && !enemy->is_faded &&
         !cave_enemy_is_waiting (world, enemy);
}

/* From one pulse of a mending elite to the next. */
#define CAVE_MENDING_SECONDS 2
/* From a blow until a spiteful elite heeds another. It bristles for the first of them. */
#define CAVE_SPITE_SECONDS 1.6
#define CAVE_BRISTLING_SECONDS 0.4

static inline gboolean
cave_enemy_is_bristling (const CaveEnemy *enemy)
{
  return enemy->elite == CAVE_ELITE_SPITEFUL &&
         enemy->elite_timer > cave_time (CAVE_SPITE_SECONDS - CAVE_BRISTLING_SECONDS);
}

/* The damage that a shielded elite's shield takes before it breaks. */
double cave_elite_shield_strength (const CaveWorld *world, const CaveEnemy *enemy);

/* The first enemy with phases that has joined the fight, or NULL. */
const CaveEnemy *cave_world_find_boss (const CaveWorld *world);
/* How far its charge goes if nothing stops it. */
double cave_enemy_rush_length (const CaveEnemy *enemy);

/* It lowers its shield to do anything but walk and bite. */
static inline gboolean
cave_enemy_is_guarding (const CaveEnemy *enemy)
{
  return enemy->act == CAVE_ACT_NONE && !cave_vec_is_zero (enemy->guard);
}

/* The volley that it is firing, or will fire next. */
const CaveVolley *cave_enemy_volley (const CaveEnemy *enemy);

/* From a blink's end to its blow. */
#define CAVE_STRIKE_SECONDS 0.3

/* A circle that an enemy is about to strike. */
typedef struct
{
  CaveVec centre;
  double radius;
  double left, whole; /* In seconds. */
} CaveWarning;

/* FALSE if it gives none just now. */
gboolean cave_enemy_get_warning (const CaveEnemy *enemy, CaveWarning *warning);
