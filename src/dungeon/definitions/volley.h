/* One attack from afar: a fan of shots, perhaps repeated, or a summons. */

#pragma once

#include "dungeon/definitions/definition.h"

/* In the order of cave_shot_looks. */
typedef enum
{
  CAVE_SHOT_WEDGE,
  CAVE_SHOT_SHRED,
  CAVE_SHOT_DROP,
  CAVE_SHOT_ROUND,
  CAVE_SHOT_FIREBALL,
  CAVE_SHOT_SPORE,
  CAVE_SHOT_SHARD,
  CAVE_SHOT_CURSE,
  CAVE_SHOT_DART,
  CAVE_SHOT_SPEAR,
  CAVE_SHOT_BALL,
  CAVE_SHOT_RIND,
  CAVE_SHOT_MOUSETRAP,
  CAVE_SHOT_MITE,
  CAVE_SHOT_SPARK,
  CAVE_SHOT_STICK,
  CAVE_SHOT_MAGGOT,
  CAVE_SHOT_CRUMB,
  CAVE_SHOT_FEATHER,
  CAVE_SHOT_NUGGET,
  CAVE_N_SHOT_LOOKS
} CaveShotLook;

#define CAVE_MOST_VOLLEYS 16
#define CAVE_MOST_BURSTS 100
#define CAVE_WIDEST_BLAST 6

/* Angles are in degrees. */
typedef struct
{
  CaveRecord record;
  CaveShotLook look;
  CaveSpan count;
  double spread;               /* From the first shot to the last; 360 makes a ring. */
  double scatter;              /* How far each shot may stray, either way. */
  double speed, speed_scatter; /* The second is a share of the first. */
  double radius, life;
  int bursts;
  double burst_every;
  double turn;        /* From one burst to the next. With 0, each is aimed afresh. */
  const char *summon; /* A kind that appears in place of each shot; or NULL. */
  int brood;     /* It summons until its room has this many summoned; 0 for the usual number. */
  double lock;   /* Above 0, it shows a sight line, which holds still this long before a burst. */
  double blast;  /* Above 0, each shot is a bomb with this radius, lobbed at a marked place. */
  double flight; /* Of a bomb, in seconds. */
  double slick;  /* The seconds for which a bomb leaves the ground harmful. */
} CaveVolley;

extern const CaveSchema cave_volley_schema;
/* Each is also the name of a sprite sheet. */
extern const char *const cave_shot_looks[];

/* NULL, or why a player's side cannot fire it. `self` may be NULL. */
char *cave_volley_find_player_fault (const CaveVolley *self);

/* From the aim to one of `count` shots, before any scatter. */
static inline double
cave_volley_angle (const CaveVolley *self, int index, int count)
{
  /* A ring's last shot would fall on its first. */
  if (self->spread == 360)
    return 360.0 * index / count;

  return count > 1 ? self->spread * ((double) index / (count - 1) - 0.5) : 0;
}

/* How far a shot flies, in tiles, if nothing stops it. */
static inline double
cave_volley_range (const CaveVolley *self)
{
  return self->speed * self->life;
}
