/* Something that a cave may draw by its seed, and have on top of its own parameters. */
#pragma once

#include "dungeon/tiles/theme-names.h"

#define CAVE_MOST_TWISTS 16
/* Between their titles, in a floor's. */
#define CAVE_TWIST_JOINER " · "

/* What a cave's open ground has on it. */
typedef struct
{
  double water, ice, lava, spikes; /* Shares of it. */
  CaveSpan cover, vents;
} CaveGroundPlan;

typedef struct
{
  CaveRecord record;
  char *title; /* May be NULL. */
  CaveTheme theme;
  double darkness;
  CaveGroundPlan ground;
  const char *enemy_kind; /* It joins the mix; or NULL. */
} CaveTwist;

extern const CaveSchema cave_twist_schema;

#define CAVE_GROUND_SHARE(Struct, of, member)                                                      \
  CAVE_FIELD (Struct, ground.member, #member, NUMBER), .variants = (of), .max = 1,                 \
                                                       .flags = CAVE_FIELD_SHARE, .since = 2
#define CAVE_GROUND_COUNT(Struct, of, member)                                                      \
  CAVE_FIELD (Struct, ground.member, #member, SPAN), .variants = (of), .max = 1000, .since = 2

/* For a struct with a CaveGroundPlan called `ground`, in its variants `of`. */
#define CAVE_GROUND_FIELDS(Struct, of)                                                             \
  { CAVE_GROUND_SHARE (Struct, of, water), .label = N_ ("Water (%)") },                            \
    { CAVE_GROUND_SHARE (Struct, of, ice), .label = N_ ("Ice (%)") },                              \
    { CAVE_GROUND_SHARE (Struct, of, lava), .label = N_ ("Lava (%)") },                            \
    { CAVE_GROUND_SHARE (Struct, of, spikes), .label = N_ ("Spikes (%)") },                        \
    { CAVE_GROUND_COUNT (Struct, of, cover), .label = N_ ("Cover") },                              \
  {                                                                                                \
    CAVE_GROUND_COUNT (Struct, of, vents), .label = N_ ("Flame vents")                             \
  }
