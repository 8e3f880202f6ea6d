/* A world between two ticks, as it is to be drawn. */

#pragma once

#include "render/objects/object-drawing.h"
#include "render/world/cues.h"
#include "render/world/effects.h"

typedef struct
{
  CaveVec position;
  CaveVec velocity; /* In tiles a second. */
  gboolean faces_left;
  const CaveCharacter *character;
  int player; /* Its index in its own run. */
} CaveGhost;

typedef struct
{
  const CaveWorld *world;
  const CaveEffects *effects; /* May be NULL. */
  double blend;               /* 0 is the tick before, and 1 the latest. */
  const CaveGhost *ghost;     /* May be NULL. */
  gboolean hides_players;
  double down_for[CAVE_MOST_PLAYERS]; /* The seconds since each player fell. */
  const CaveCues *cues;               /* May be NULL. */
  const CaveGhost *second_ghost;      /* Likewise. */
} CaveInterpolatedWorld;

/* One who floats is on the way to where their body already is. */
CaveVec cave_interpolate_player (const CaveInterpolatedWorld *self, const CavePlayer *player);
/* From 0 to 1: how far the dark has lifted from a zone, which may be NULL, or from the one at a
 * point. It lies only on rooms whose doors have yet to open. */
double cave_zone_visibility (const CaveInterpolatedWorld *self, const CaveZone *zone);
double cave_visibility_at (const CaveInterpolatedWorld *self, CaveVec point);
/* A GArray of CaveDrawnObject: those that show, near enough to the picture to light it. */
GArray *cave_list_visible_objects (const CaveInterpolatedWorld *self, const CaveCamera *camera);
