/* What each type of object does in play. The checker and the bot ask the same classes, so they need
 * no rules of their own about any type. */
#pragma once

#include "sim/signals.h"

/* What a player does to a thing to have the good of it. */
typedef enum
{
  CAVE_DEED_NONE,
  CAVE_DEED_TOUCH,
  CAVE_DEED_USE,
  CAVE_DEED_KILL,
  CAVE_DEED_BREAK,
  CAVE_DEED_SHOOT,  /* Only a player's shot will do. */
  CAVE_DEED_STAND,  /* It is on while a player is in its area. */
  CAVE_DEED_TRAVEL, /* Stepping on it takes the player elsewhere. */
} CaveDeed;

/* The layers in which objects lie over a floor's tiles, from the lowest. */
typedef enum
{
  CAVE_COAT_NONE,
  CAVE_COAT_HOLE,  /* While active, bodies meet lava wherever there is no wall. */
  CAVE_COAT_PATCH, /* While active, the tiles are its own. */
  CAVE_COAT_ROCK,  /* Until it is active, the tiles are wall. */
  CAVE_N_COATS
} CaveCoat;

static inline gboolean
cave_coat_is_laid (CaveCoat coat, gboolean is_active)
{
  return is_active != (coat == CAVE_COAT_ROCK);
}

/* What a thing gives for that deed: coins, and one of an item, a roll or an enemy's loot. */
typedef struct
{
  int coins;
  const char *item;
  const char *table;
  gboolean is_one_item;   /* Of all that the table rolls. */
  const char *enemy_kind; /* Whose loot it is, unless `table` overrules that. */
  gboolean is_elite;
} CaveReward;

/* How a prop answers the Use button. One that is locked takes a key first. */
typedef struct
{
  double
    allowance; /* From how much further than a chest it can be used; up to CAVE_MOST_ALLOWANCE. */
  /* Of two things in reach it counts as this much further, so that it hides no door behind it. */
  double modesty;
  gboolean is_trade; /* A press makes only one, and a player may well pass it by. */
  gboolean is_sale;  /* It takes the price of what it holds. */
  gboolean (*is_usable) (const CaveProp *prop, const CavePlayer *player);
  void (*use) (CaveWorld *world, CaveProp *prop, CavePlayer *player);
} CaveUsage;

#define CAVE_MOST_ALLOWANCE 0.75

typedef struct
{
  CaveDeed deed;
  CaveReward (*reward) (const CaveObject *object); /* NULL if it gives nothing. */

  /* Whether each has a CaveProp, which is saved. Saves count on this staying as it is. */
  gboolean has_state;
  const CaveSchema *holds; /* The sort of definition that the prop holds, if any. */
  gboolean is_never_empty;
  CaveTile shut_tile;     /* If it blocks: what its tile is while it is shut. */
  CaveWorldStatus ending; /* If it is a way out. */
  const CaveUsage *usage; /* If the deed is Use. */
  CaveCoat coat;          /* If it changes tiles. */
  const CaveHarm *harm;   /* If it is deadly. */
  gboolean toggles;       /* Its deed turns it off as well as on, unless it is `once`. */

  /* Any of these may be NULL. The first is for each object of a new world, in the floor's order. */
  void (*place) (CaveWorld *world, guint index);
  /* These are for all the type's objects at once, on a floor that has any. */
  void (*start) (CaveWorld *world);
  void (*step_before_players) (CaveWorld *world);
  void (*step_after_players) (CaveWorld *world);
  /* If it blocks: a shot or an enemy has struck it. */
  void (*hit) (CaveWorld *world, CaveProp *prop, double damage);
  /* A player's shot has struck it. */
  void (*shot) (CaveWorld *world, CaveProp *prop);
  /* If it blocks: whether it does just now. */
  gboolean (*is_shut) (const CaveProp *prop);
  /* It has got power, after the floor began. `prop` may be NULL. */
  void (*appear) (CaveWorld *world, guint index, CaveProp *prop);
  /* Its signal has gone off. */
  void (*spring_back) (CaveWorld *world, guint index);
  /* Brings it in line with its power. FALSE if it has to wait, and is to be asked again. */
  gboolean (*follow_power) (CaveWorld *world, CaveProp *prop, gboolean has_power);
  /* Of a toy: a player has set it off; and it has given way under them. */
  void (*set_off) (CaveWorld *world, const CaveProp *prop, const CavePlayer *player);
  void (*give_way) (CaveWorld *world, const CaveProp *prop);
  /* Makes it a trap, which strikes by its `every` and `delay`. */
  CaveStrike (*strike) (const CaveRules *rules, const CaveObject *trap);
} CavePropClass;

#define DECLARE(TYPE, type) extern const CavePropClass cave_##type##_prop_class;
CAVE_OBJECT_TYPES (DECLARE)
#undef DECLARE

extern const CavePropClass *const cave_prop_classes[CAVE_N_OBJECT_TYPES];

static inline const CavePropClass *
cave_prop_class (const CaveObject *object)
{
  return cave_prop_classes[object->type];
}

static inline CaveDeed
cave_object_deed (const CaveObject *object)
{
  return cave_prop_class (object)->deed;
}

static inline CaveReward
cave_object_reward (const CaveObject *object)
{
  const CavePropClass *class = cave_prop_class (object);

  return class->reward != NULL ? class->reward (object) : (CaveReward){ 0 };
}

/* What bodies meet where it is laid. */
static inline CaveTile
cave_coat_tile (const CaveObject *object)
{
  CaveCoat coat = cave_prop_class (object)->coat;

  return coat == CAVE_COAT_PATCH  ? (CaveTile) object->tile
         : coat == CAVE_COAT_HOLE ? CAVE_TILE_LAVA
                                  : CAVE_TILE_WALL;
}

/* Whether it shuts a way that is opened and not broken. A battle bars such things again. */
static inline gboolean
cave_object_is_door (const CaveObject *object)
{
  return cave_object_is (object, CAVE_TRAIT_BLOCKS) && cave_object_deed (object) == CAVE_DEED_USE;
}

/* Whether the second, if it stands beside the first, is part of the same doorway. */
static inline gboolean
cave_doors_open_together (const CaveObject *door, const CaveObject *next)
{
  return next->type == door->type && next->locked == door->locked && next->one_way == door->one_way;
}

static inline gboolean
cave_object_is_locked_door (const CaveObject *object)
{
  return object->locked && cave_object_is_door (object);
}

static inline gboolean
cave_object_is_trade (const CaveObject *object)
{
  return cave_object_deed (object) == CAVE_DEED_USE && cave_prop_class (object)->usage->is_trade;
}

static inline gboolean
cave_object_is_sale (const CaveObject *object)
{
  return cave_object_deed (object) == CAVE_DEED_USE && cave_prop_class (object)->usage->is_sale;
}

/* One that blocks is left out where it is in a wall, since it would open a way through. */
static inline gboolean
cave_object_is_left_out (const CaveObject *object, const CaveFloor *floor)
{
  return cave_object_is (object, CAVE_TRAIT_BLOCKS) && cave_floor_is_solid (floor, object->cell);
}
