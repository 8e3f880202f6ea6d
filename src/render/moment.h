/* A world between two ticks, as it is to be drawn. */

#pragma once

#include "render/effects.h"
#include "render/fixtures.h"

typedef struct
{
  CaveVec position;
  CaveVec velocity; /* In tiles a second. */
  gboolean faces_left;
} CaveGhost;

typedef struct
{
  const CaveWorld *world;
  const CaveEffects *effects; /* May be NULL. */
  double blend;               /* 0 is the tick before, and 1 the latest. */
  double dead_for;            /* The seconds since the player died. */
  const CaveGhost *ghost;     /* May be NULL. */
  gboolean hides_player;
} CaveMoment;

CaveVec cave_moment_player (const CaveMoment *self);
/* From 0 to 1: how far the dark has lifted from a zone, which may be NULL, or from the one at a
 * point. It lies only on rooms whose doors have yet to open. */
double cave_moment_zone_shown (const CaveMoment *self, const CaveZone *zone);
double cave_moment_shown_at (const CaveMoment *self, CaveVec point);
/* A GArray of CaveFixture: those that show, near enough to the picture to light it. */
GArray *cave_moment_list_fixtures (const CaveMoment *self, const CaveCamera *camera);
