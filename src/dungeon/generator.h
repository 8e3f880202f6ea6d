/* The parameters of a generated floor. The algorithms are in generate/. */

#pragma once

#include "dungeon/flow.h"
#include "dungeon/twist.h"

#define CAVE_MOST_STAMPS 16 /* In a list, and from one of its rows. */

typedef enum
{
  CAVE_GENERATOR_CAVE,
  CAVE_GENERATOR_ROOMS,
  CAVE_GENERATOR_ARENA,
  CAVE_GENERATOR_LEDGES,
  CAVE_GENERATOR_FLOW,
} CaveGeneratorType;

typedef enum
{
  CAVE_SHAPE_SMALL,
  CAVE_SHAPE_LARGE,
  CAVE_SHAPE_WIDE,
  CAVE_SHAPE_TALL,
  CAVE_SHAPE_CARVED,
  CAVE_N_SHAPES
} CaveShape;

typedef enum
{
  CAVE_TRAP_SPIKES,
  CAVE_TRAP_DARTS,
  CAVE_TRAP_VENT,
  CAVE_N_TRAPS
} CaveFurnishingTrap;

typedef enum
{
  CAVE_POOL_RIVER,
  CAVE_POOL_LAVA,
  CAVE_POOL_ICE,
  CAVE_N_POOLS
} CavePoolKind;

/* One kind of enemy in a mix. */
typedef struct
{
  CaveRecord record;
  const char *kind;
  double weight;
} CaveShare;

/* Templates that a cave has in its rock, or a course of ledges along its way. */
typedef struct
{
  CaveRecord record;
  const char *tag; /* As a node's. */
  CaveSpan count;
} CaveSetPiece;

/* What goes into each battle room. */
typedef struct
{
  CaveSpan waves, enemies, cover, traps, pools, pool_size;
  const char *cover_loot;
  double trap_weights[CAVE_N_TRAPS], pool_weights[CAVE_N_POOLS];
  int margin, spacing, safe_distance, torch_spacing;
} CaveFurnishing;

/* A member that its type does not have is zero. */
typedef struct
{
  CaveRecord record;
  CaveGeneratorType type;
  int revision;
  CaveSeed seed;
  const char *enemy_kind, *enemy_loot;
  GPtrArray *mix; /* Of CaveShare. If it has any weight, it takes the place of `enemy_kind`. */
  double elites, elites_per_depth; /* Their share of the enemies. */
  int width, height;               /* Of a cave or an arena; ledges have a height. */
  CaveFurnishing furnishing;       /* Of rooms or an arena. */
  const char *offer;               /* The stock of an offer by the exit; or NULL. */
  int reroll_price;
  GPtrArray *stamps; /* Of CaveSetPiece, for a cave or ledges. */

  /* Of a cave; ledges have enemies and pickups. */
  double fill;
  int enemies;
  double enemies_per_depth;
  int pickups;
  double pickups_per_depth;
  const char *pickup_loot;
  int torches;
  CaveGroundPlan ground; /* Its cover drops the furnishing's `cover_loot`. */
  GPtrArray *twists;     /* Of CaveTwist. */
  CaveSpan twist_count;

  /* Of rooms. */
  CaveSpan rooms, branches, branch_rooms, locks, chest_coins;
  const char *carrier, *chest_loot;
  double shape_weights[CAVE_N_SHAPES];
  CaveSpan small_width, small_height, large_width, large_height, long_length, long_breadth;
  CaveSpan corridor_length;
  int corridor_width;

  /* Of an arena. */
  const char *boss;

  /* Of ledges. */
  int length;
  double difficulty, hazards, ice, coins;
  int checkpoint_every;

  /* Of a flow, which also has what `rooms` has for a room. */
  GPtrArray *flows, *prizes;
  const char *collection; /* A tag that all its templates must have; or NULL. */
} CaveGenerator;

extern const CaveSchema cave_share_schema;
extern const CaveSchema cave_set_piece_schema;
extern const CaveSchema cave_generator_schema;

/* `kind` is interned. */
CaveShare *cave_share_new (const char *kind, double weight);
/* What to call it on screen, translated. */
const char *cave_generator_title (const CaveGenerator *self);
