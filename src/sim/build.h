/* What a player has gathered in a run, and what that has set going. builds.h has the rules. While
 * nothing has a change or a trigger, and no ability is used, all of it stays zero. */
#pragma once

#include "base/vec.h"
#include "dungeon/definitions/rules.h"
#include "sim/tick/timer.h"

#define CAVE_MOST_HELD 80 /* Different items. */
#define CAVE_MOST_COPIES 99
#define CAVE_MOST_COMPANIONS 12
#define CAVE_MOST_SHIELDS 999

/* What the triggers of one definition remember. */
typedef struct
{
  double growth;
  CaveTime boost_left;
  CaveTime waits[CAVE_MOST_TRIGGERS]; /* Until each can fire again. */
} CaveMemory;

typedef struct
{
  const char *name;
  int count;
  CaveMemory memory;
} CaveHeld;

/* What has changes and triggers without being held. */
typedef enum
{
  CAVE_GEAR_CHARACTER,
  CAVE_GEAR_ABILITY,
  CAVE_GEAR_WEAPON,
  CAVE_GEAR_SPARE_WEAPON, /* It does nothing until it is in the hand. */
  CAVE_N_GEAR
} CaveGear;

typedef struct
{
  struct
  {
    CaveHeld at[CAVE_MOST_HELD]; /* In the order in which they came. */
    int count;
  } items;
  CaveMemory gear[CAVE_N_GEAR];
  CaveTime ability_timer; /* Until it is ready. */
  int shield;             /* Blows that will do no harm. */
  int brief_shield;       /* More of them, until the time below is up. */
  CaveTime brief_shield_left;
  CaveTime reflect_left; /* For which hostile shots within the radius are thrown back. */
  double reflect_radius;
} CaveBuild;

/* The body of a companion. */
typedef struct
{
  const CaveItem *item;
  const char *item_name;
  CaveVec position, previous;
  double facing; /* 1 for right, −1 for left. */
  CaveTime attack_timer;
  int since_attack;
} CavePet;

/* What follows from the definitions that a hero names, so that a tick need not look for it. */
typedef struct
{
  const CaveItem *items[CAVE_MOST_HELD]; /* Beside those of the build. */
  guint8 by_name[CAVE_MOST_HELD];        /* Their indices, in the order in which they act. */
  int copies;                            /* Of all of them. */
  guint occasions;                       /* A bit for each that some trigger is on. */
  guint16 source_occasions[CAVE_N_GEAR + CAVE_MOST_HELD]; /* The same, for each source. */
  guint conditions; /* A bit for each that something asks about. */
  /* With neither of these, a tick has nothing to do for the build. */
  gboolean needs_watching; /* Something in it can change or act at any time. */
  gboolean has_timers;     /* Some may be running. */
} CaveHoldings;

static inline int
cave_build_count_shields (const CaveBuild *self)
{
  return self->shield + self->brief_shield;
}
